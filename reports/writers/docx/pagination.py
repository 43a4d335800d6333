"""An estimate of the page that each heading falls on, for contents that nobody has updated yet.

Word replaces these numbers when it opens the file. LibreOffice and viewers show them as they are,
so the sizes here are those of LibreOffice. All are in points.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from pathlib import Path

from docx.document import Document as Word
from docx.oxml.ns import qn
from matplotlib import get_data_path
from PIL.ImageFont import FreeTypeFont

from reports.document.rules import POINTS_PER_MILLIMETRE, PageRules
from reports.formulas import mathml
from reports.writers.docx.markup import Element
from reports.writers.docx.styles import PADDING, Look, looks, style_id

_SINGLE_SPACING = 1.15
_MONOSPACE_WIDTH = 0.6
_RULE = 0.5
_EQUATION_SIZE = 12
# Ems that a part of an equation adds to the height of what it holds.
_EXTRA_HEIGHT = {"f": 0.1, "rad": 0.1, "nary": 1.4, "limLow": 0.6, "sSubSup": 0.3, "m": 0.1}
_EXTRA_HEIGHT |= dict.fromkeys(["sSub", "sSup"], 0.15)


@dataclass
class _Strip:
    """A line of text or a row of a table: what no page break can divide."""

    height: float
    before: float = 0
    after: float = 0
    keep_with_next: bool = False
    new_page: bool = False
    #: The height of the table header that is repeated if this strip starts a page.
    header: float = 0
    bookmarks: list[str] = field(default_factory=list)


def pages_of_bookmarks(word: Word, rules: PageRules) -> dict[str, int]:
    room = rules.text_height * POINTS_PER_MILLIMETRE
    strips = _Ruler(rules).strips(word.element.body, rules.text_width * POINTS_PER_MILLIMETRE)
    pages: dict[str, int] = {}
    page, used, after = 1, 0.0, 0.0
    for run in _kept_together(strips):
        first, height = run[0], _height(run)
        gap = max(first.before, after)
        if used and (first.new_page or used + gap + height > room):
            page, used, gap = page + 1, first.header, 0
        used, after = used + gap + height, run[-1].after
        pages |= {name: page for strip in run for name in strip.bookmarks}
        while used > room:
            page, used = page + 1, used - room
    return pages


def _kept_together(strips: Iterator[_Strip]) -> Iterator[list[_Strip]]:
    run: list[_Strip] = []
    for strip in strips:
        if run and (strip.new_page or not run[-1].keep_with_next):
            yield run
            run = []
        run.append(strip)
    yield run


def _height(strips: list[_Strip]) -> float:
    gaps = (max(a.after, b.before) for a, b in pairwise(strips))
    return sum(strip.height for strip in strips) + sum(gaps)


class _Ruler:
    def __init__(self, rules: PageRules) -> None:
        self._rules = rules
        self._looks = {style_id(name): look for name, look in looks(rules).items()}
        self._padding = {style_id(name): padding for name, padding in PADDING.items()}

    def strips(self, holder: Element, width: float) -> Iterator[_Strip]:
        for block in holder:
            if block.tag == qn("w:p"):
                yield from self._lines(block, width)
            elif block.tag == qn("w:tbl"):
                yield from self._rows(block)

    def _rows(self, table: Element) -> Iterator[_Strip]:
        above, beside = (ems * self._rules.table_size for ems in self._padding[table.tblStyle_val])
        header = 0.0
        for row in table.tr_lst:
            cells = [list(self.strips(c, c.width.pt - 2 * beside)) for c in row.tc_lst]
            inner = max(cell[0].before + _height(cell) + cell[-1].after for cell in cells)
            height = inner + 2 * above + _RULE * bool(above)
            height = max(height, row.trHeight_val.pt if row.trHeight_val else 0)
            yield _Strip(height, keep_with_next=cells[0][-1].keep_with_next, header=header)
            header += height * bool(row.xpath("w:trPr/w:tblHeader"))

    def _lines(self, paragraph: Element, width: float) -> list[_Strip]:
        look = self._looks.get(paragraph.style, self._looks["Normal"])
        own = paragraph.get_or_add_pPr()
        line = _SINGLE_SPACING * look.size
        heights, used = [line], look.indent
        for length, space, height in _words(paragraph, look):
            if used + length > width - look.left and used > look.indent:
                heights.append(line)
                used = 0
            used += length + space
            heights[-1] = max(heights[-1], height)
        lines = [_Strip(height + line * (look.spacing - 1)) for height in heights]
        # No page holds a single line of a paragraph.
        for strip in lines[:-1][:1] + lines[-2:-1]:
            strip.keep_with_next = True
        first, last = lines[0], lines[-1]
        first.before = look.before if own.spacing_before is None else own.spacing_before.pt
        first.new_page = bool(own.pageBreakBefore_val)
        first.bookmarks = [mark.get(qn("w:name")) for mark in paragraph.iter(qn("w:bookmarkStart"))]
        last.after, last.keep_with_next = look.after, look.keep_with_next or bool(own.keepNext_val)
        return lines


def _words(paragraph: Element, look: Look) -> Iterator[tuple[float, float, float]]:
    """The width, the space after it and the height of each piece that a line cannot break."""
    text = ""
    for node in paragraph.iter(*map(qn, ("w:t", "w:br", "m:oMath", "wp:extent"))):
        if node.tag == qn("w:t"):
            text += node.text or ""
            continue
        yield from _text_words(text, look, paragraph.style or "")
        text = ""
        if node.tag == qn("m:oMath"):
            width, height = _equation_size(node)
            is_display = node.getparent().tag == qn("m:oMathPara")
            yield _EQUATION_SIZE * width * (not is_display), 0, _EQUATION_SIZE * height
        elif node.tag == qn("wp:extent"):
            yield 0, 0, node.cy.pt
        else:
            yield 0, float("inf"), 0
    yield from _text_words(text, look, paragraph.style or "")


def _text_words(text: str, look: Look, style: str) -> Iterator[tuple[float, float, float]]:
    def width(piece: str) -> float:
        ems = _MONOSPACE_WIDTH * len(piece) if "Listing" in style else sum(map(_advance, piece))
        return ems * look.size * (1.06 if look.bold else 1)

    for word, spaces in re.findall(r"(?=.)([^ -]*-?)( *)", text):
        yield width(word), width(spaces), 0


def _equation_size(node: Element) -> tuple[float, float]:
    """In ems."""
    kind = node.tag.rpartition("}")[2]
    if kind == "r":
        text = node.findtext(qn("m:t"))
        is_sign = text in mathml.RELATIONS | mathml.OPERATORS
        return 0.8 if is_sign else 0.1 + sum(map(_advance, text)), 1.1
    parts = [_equation_size(child) for child in node if not child.tag.endswith("Pr")]
    widths, heights = zip(*parts or [(0, 0)], strict=True)
    extra = _EXTRA_HEIGHT.get(kind, 0)
    if kind in ("f", "m"):
        return max(widths) + 0.2, sum(heights) + extra
    if kind in ("sub", "sup", "lim"):
        return 0.6 * sum(widths), 0
    return sum(widths) + 0.7 * (kind in ("d", "rad", "nary")), max(heights) + extra


@cache
def _advance(character: str) -> float:
    """In ems. STIX has the widths of Times."""
    return float(_font().getlength(character)) / 1000


@cache
def _font() -> FreeTypeFont:
    return FreeTypeFont(Path(get_data_path(), "fonts", "ttf", "STIXGeneral.ttf"), 1000)
