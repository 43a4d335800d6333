"""A style's page rules. They are stated once, in templates/styles, for every writer."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, Literal

import yaml
from pydantic import Field

from labs.fields import AnyCase, Model, Number
from reports.registry import TEMPLATES

PAGE_WIDTH, PAGE_HEIGHT = 210, 297
USUAL_FONT = "Times New Roman"
POINTS_PER_MILLIMETRE = 72 / 25.4

Millimetres = Annotated[Number, Field(ge=5, le=50)]
Points = Annotated[Number, Field(ge=6, le=24)]


class Margins(Model):
    left: Millimetres
    right: Millimetres
    top: Millimetres
    bottom: Millimetres


class PageRules(Model):
    margins: Margins
    font: Annotated[str, Field(pattern=r"^\w[\w .-]*$")] = USUAL_FONT
    font_size: Points
    heading_size: Points
    caption_size: Points
    table_size: Points
    listing_size: Points
    #: As Word counts it: 1.5 is one-and-a-half spacing.
    line_spacing: Annotated[Number, Field(ge=1, le=2)]
    #: Of a paragraph's first line, in centimetres. Without one, paragraphs are set apart.
    indent: Annotated[Number, Field(ge=0, le=3)]
    page_number: Annotated[
        Literal["top-center", "top-right", "bottom-center", "bottom-right"], AnyCase
    ]
    #: A report opens with a title page, or with a header table above its first section.
    opening: Annotated[Literal["title-page", "header-table"], AnyCase]
    contents: bool
    section_on_new_page: bool
    section_capitals: bool
    section_centred: bool
    #: Whether contents, conclusions and appendices have centred capitals and no section number.
    unnumbered_parts: bool
    #: Figure 3, or Figure 2.1.
    numbering: Annotated[Literal["continuous", "by-section"], AnyCase]
    formula_numbers: Annotated[Literal["all", "referred"], AnyCase]
    caption_separator: str
    table_caption_indented: bool
    table_lines: Annotated[Literal["grid", "horizontal"], AnyCase]

    @property
    def text_width(self) -> float:
        """In millimetres."""
        return PAGE_WIDTH - self.margins.left - self.margins.right

    @property
    def text_height(self) -> float:
        return PAGE_HEIGHT - self.margins.top - self.margins.bottom

    @property
    def line_height(self) -> float:
        """As CSS counts it: a single-spaced line of Times is 1.15 ems high."""
        return round(1.15 * self.line_spacing, 4)

    @property
    def pdf_fonts(self) -> str:
        """As CSS lists them. STIX, a Times that comes with Matplotlib, is the usual one."""
        return "'STIXGeneral'" if self.font == USUAL_FONT else f"'{self.font}', 'STIXGeneral'"

    def ems(self, size: float) -> float:
        """The text's width at a font size."""
        return self.text_width * POINTS_PER_MILLIMETRE / size

    def for_sheets(self) -> "PageRules":
        """The same style, set closer, for documents of a few pages."""
        return PageRules.model_validate(self.model_dump() | _style_file("sheet"))


@cache
def _style_file(name: str) -> dict[str, Any]:
    source = (TEMPLATES / "styles" / f"{name}.yaml").read_bytes()
    rules: dict[str, Any] = yaml.load(source, yaml.CBaseLoader)
    return rules


def page_rules(style: str, changes: Mapping[str, Any] | None = None) -> PageRules:
    return PageRules.model_validate(with_changes(style, changes or {}))


def with_changes(style: str, changes: Mapping[str, Any]) -> dict[str, Any]:
    """A style's keys under a course's `page`, which may give only some of the margins."""
    rules: dict[str, Any] = _style_file(style) | dict(changes)
    if isinstance(rules["margins"], dict):
        rules["margins"] = _style_file(style)["margins"] | rules["margins"]
    return rules
