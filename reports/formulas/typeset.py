"""Formulas for a page without MathML: as text where that is enough, and the rest as SVG."""

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from html import escape
from itertools import zip_longest
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from reports.formulas import mathml

_SPACE = "\u00a0"
# Two lines of text with a rule between them.
_FRACTION = '<span class="fraction"><span class="over">{}</span><span>{}</span></span>'
# In ems: a row of a matrix, as pdf.css sets it, and the height of a minus above the baseline.
_ROW, _AXIS = 1.35, 0.25
_SIZE = 100
# ziamath's STIX Two is a little larger than the text's STIX General at the same size.
_SCALE = 0.97 / _SIZE


class Drawing(NamedTuple):
    svg: bytes
    #: In ems: the width, and how far the drawing reaches below the baseline.
    width: float
    depth: float


def as_html(source: str, display: bool, address: Callable[[bytes], str]) -> str:
    """`address` takes an SVG and gives the URL under which the writer will serve it."""
    return "".join(
        piece
        if isinstance(piece, str)
        else f'<img src="{address(piece.svg)}" '
        f'style="width:{piece.width:.3f}em;vertical-align:{-piece.depth:.3f}em">'
        for piece in _pieces(source, display)
    )


@lru_cache(4096)
def _pieces(source: str, display: bool) -> list[str | Drawing]:
    pieces: list[str | Drawing] = []
    row = list(_top_level(mathml.parse(source, display)))
    for index, node in enumerate(row):
        if _is_text(node):
            pieces.append(_spaced(row, index))
        elif display and node.tag == "mfrac" and not node.attrib and all(map(_is_text, node)):
            pieces.append(_FRACTION.format(*map(_line, node)))
        elif node.get("class") == "matrix" and all(_is_text(c) for r in node[1] for c in r):
            pieces += _matrix(*node)
        else:
            pieces.append(_drawing(ElementTree.tostring(node, encoding="unicode"), display))
    return pieces


def _matrix(opening: Element, table: Element, closing: Element) -> list[str | Drawing]:
    """Columns of text between two drawn brackets, which every matrix of this height shares."""
    half = max(0.5 * _ROW * len(table) - 0.45, 0.4)
    strut = f'<mspace height="{half + _AXIS:.2f}em" depth="{half - _AXIS:.2f}em"/>'
    left, right = (
        _drawing(f'<mrow><mo stretchy="true">{bracket.text}</mo>{strut}</mrow>', True)
        for bracket in (opening, closing)
    )
    columns = zip_longest(*table, fillvalue=Element("mtd"))
    texts = ("<br>".join(_line(cell) or _SPACE for cell in cells) for cells in columns)
    return [left, "".join(f'<span class="column">{text}</span>' for text in texts), right]


def _top_level(node: Element) -> Iterator[Element]:
    children = list(node)
    while children:
        child = children.pop(0)
        if child.tag == "mrow" and len(child) and not any(part.get("fence") for part in child):
            yield from _top_level(child)
        elif _stretches(child) and len(children) > 1 and children[0].tag == "mtable":
            # A matrix comes as three siblings, but its brackets must grow with it.
            matrix = Element("mrow", {"class": "matrix"})
            matrix.extend([child, children.pop(0), children.pop(0)])
            yield matrix
        else:
            yield child


def _stretches(node: Element) -> bool:
    return node.tag == "mo" and (node.text or " ") in "()[]{}|‖" and node.get("stretchy") != "false"


def _is_text(node: Element, level: int = 0) -> bool:
    if node.tag in ("msub", "msup"):
        base, script = node
        under = base.text in mathml.FUNCTIONS and node.tag == "msub"
        return level < 2 and not under and _is_text(base, level) and _is_text(script, level + 1)
    if node.tag in ("mrow", "mtd"):
        return all(_is_text(child, level) for child in node)
    is_token = node.tag in ("mi", "mn", "mo", "mtext", "mspace")
    return is_token and (node.text or " ") not in "∑∏∫" and not _stretches(node)


def _line(node: Element) -> str:
    row = list(_top_level(node)) if node.tag in ("mrow", "mtd") else [node]
    return "".join(_spaced(row, index) for index in range(len(row)))


def _spaced(row: Sequence[Element], index: int) -> str:
    node, text = row[index], _text(row[index])
    before = row[index - 1] if index else None
    is_last = index == len(row) - 1
    follows_value = before is not None and mathml.ends_value(before)
    if node.text in mathml.RELATIONS or (node.text in mathml.OPERATORS and follows_value):
        return _SPACE * (before is not None) + text + _SPACE * (not is_last)
    if node.text in mathml.FUNCTIONS:
        bare = not is_last and row[index + 1].text not in ("(", ",", ".", ";")
        return _SPACE * follows_value + text + _SPACE * bare
    if node.tag == "mo" and node.text in (",", ";") and not is_last:
        # The only place where an inline formula, such as a long vector, may wrap.
        return text + " "
    return text


def _text(node: Element) -> str:
    if node.tag in ("msub", "msup"):
        if node[1].text in ("∗", "′"):
            return _text(node[0]) + node[1].text.replace("∗", "*")
        tag = node.tag[1:]
        return f"{_text(node[0])}<{tag}>{_text(node[1])}</{tag}>"
    if node.tag == "mrow":
        return "".join(map(_text, node))
    if node.tag == "mspace":
        return _SPACE * round(mathml.space_width(node) * 4 - 0.25)
    text, variant = node.text or "", node.get("mathvariant", "")
    if node.tag == "mi" and len(text) == 1 and text.isalpha():
        name = unicodedata.name(text)
        if name.startswith("MATHEMATICAL"):
            text, variant = unicodedata.normalize("NFKC", text), name.lower()
        if not variant or "italic" in variant:
            text = f"<i>{text}</i>"
        return f"<b>{text}</b>" if "bold" in variant else text
    # The text font's bar is so narrow that it would touch its neighbours.
    return '<span class="bar">|</span>' if text == "|" else escape(text)


@lru_cache(4096)
def _drawing(markup: str, display: bool) -> Drawing:
    import ziamath

    ziamath.config.svg2 = False  # plain paths, which WeasyPrint draws faster than symbols
    ziamath.config.precision = 1
    style = "block" if display else "inline"
    markup = markup.replace("\u0302", "ˆ")  # it would stretch the combining hat
    root = ElementTree.fromstring(f'<math display="{style}">{markup}</math>')
    svg = ziamath.Math(root, _SIZE, margin=4).svgxml()
    _, top, width, height = map(float, svg.get("viewBox").split())
    return Drawing(ElementTree.tostring(svg), width * _SCALE, (top + height) * _SCALE)
