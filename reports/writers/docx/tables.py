"""What pandoc does not carry over from a table: its style, widths, rules and page breaks."""

from collections.abc import Sequence
from dataclasses import dataclass

from docx.document import Document as Word
from docx.enum.table import WD_CELL_VERTICAL_ALIGNMENT, WD_ROW_HEIGHT_RULE
from docx.oxml.ns import qn
from docx.shared import Mm, Pt
from docx.table import Table

from reports.document.rules import PageRules
from reports.writers.docx.markup import Element, border, element
from reports.writers.docx.styles import style_id

# A page never holds fewer rows of a table than this.
_FEWEST_ROWS = 3


@dataclass(frozen=True)
class Layout:
    style: str
    #: Percentages of the text's width.
    widths: Sequence[float]
    #: The rows' least heights, as shares of the text's height.
    heights: Sequence[float] = ()
    #: Whether cells are centred vertically.
    centred: bool = False
    may_break: bool = False
    #: The columns that open a block of a folded table.
    blocks: Sequence[int] = ()


def finish(word: Word, layouts: Sequence[Layout], rules: PageRules) -> None:
    for table, layout in zip(word.element.body.iter(qn("w:tbl")), layouts, strict=True):
        _set_frame(table, layout, rules)
        for row in table.tr_lst:
            _set_cells(row, layout, rules)
        _keep_rows_together(table.tr_lst, layout.may_break)
        for row, share in zip(Table(table, word).rows, layout.heights, strict=False):
            row.height, row.height_rule = Mm(share * rules.text_height), WD_ROW_HEIGHT_RULE.AT_LEAST
        if layout.style == "Data Table":
            _leave_space_after(table, rules)


def _width(percent: float, rules: PageRules) -> Mm:
    return Mm(rules.text_width * percent / 100)


def _set_frame(table: Element, layout: Layout, rules: PageRules) -> None:
    table.tblPr[:] = [
        element("w:tblStyle", val=style_id(layout.style)),
        element("w:tblW", w=_width(100, rules).twips, type="dxa"),
        element("w:jc", val="center"),
        element("w:tblLayout", type="fixed"),
    ]
    table.tblGrid[:] = [element("w:gridCol", w=_width(w, rules).twips) for w in layout.widths]


def _is_header(row: Element) -> bool:
    return row.find(f"{qn('w:trPr')}/{qn('w:tblHeader')}") is not None


def _set_cells(row: Element, layout: Layout, rules: PageRules) -> None:
    is_grid, is_header, column = rules.table_lines == "grid", _is_header(row), 0
    for cell in row.tc_lst:
        span = cell.grid_span
        cell.width = _width(sum(layout.widths[column : column + span]), rules)
        lines = [border("left", 1.25 if is_grid else 0.5)] if column in layout.blocks else []
        lines += [border("bottom", 0.5)] if is_header and not is_grid else []
        if lines:
            cell.tcPr.append(element("w:tcBorders", *lines))
        if layout.centred:
            cell.tcPr.vAlign_val = WD_CELL_VERTICAL_ALIGNMENT.CENTER
        for paragraph in cell.p_lst:
            # The lower half of a merged heading comes without a style.
            paragraph.style = paragraph.style or style_id("Table Heading")
        column += span


def _keep_rows_together(rows: Sequence[Element], may_break: bool) -> None:
    start = sum(map(_is_header, rows)) + _FEWEST_ROWS - 1
    for index, row in enumerate(rows):
        row.get_or_add_trPr().insert(0, element("w:cantSplit"))
        may_end_page = may_break and start <= index < len(rows) - _FEWEST_ROWS
        if not may_end_page and row is not rows[-1]:
            for paragraph in row.iter(qn("w:p")):
                paragraph.get_or_add_pPr().keepNext_val = True


def _leave_space_after(table: Element, rules: PageRules) -> None:
    """A Word table has no margin of its own, so the text after it must keep the distance."""
    for following in table.xpath("following-sibling::*[1][self::w:p]"):
        if not (following.style or "").startswith(("Heading", "Table")):
            following.get_or_add_pPr().spacing_before = Pt(0.9 * rules.font_size)
