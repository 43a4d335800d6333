"""Word's XML, for the few things that python-docx has no names for."""

from typing import Any

from docx.oxml.ns import qn
from docx.oxml.parser import OxmlElement

#: An lxml element of a Word file.
Element = Any


def element(tag: str, *children: Element, **attributes: object) -> Element:
    """The attributes are in the namespace of the tag."""
    prefix = tag.partition(":")[0]
    made = OxmlElement(tag, {qn(f"{prefix}:{key}"): str(v) for key, v in attributes.items()})
    made.extend(children)
    return made


def border(side: str, points: float, space: int = 0) -> Element:
    return element(f"w:{side}", val="single", sz=round(8 * points), space=space, color="000000")


def field_start(instruction: str) -> list[Element]:
    """The runs that go before a field's shown result."""
    code = element("w:instrText")
    code.text = f" {instruction} "
    code.set(qn("xml:space"), "preserve")
    return [_field_mark("begin"), element("w:r", code), _field_mark("separate")]


def field_end() -> Element:
    return _field_mark("end")


def field(instruction: str, result: str) -> list[Element]:
    shown = element("w:r")
    shown.text = result
    return [*field_start(instruction), shown, field_end()]


def _field_mark(kind: str) -> Element:
    return element("w:r", element("w:fldChar", fldCharType=kind))
