"""Writing a student's answer form."""

from itertools import groupby
from math import ceil
from typing import Any

from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from labs.comparisons import DIGITS, Flag
from labs.steps import Answer
from reports.marking.cells import Cell, asked_answers, cells_of, has_spare_cells, names_for
from reports.marking.layout import ID_ROW, LAB_ROW, SIGNATURE, STUDENT_ROW, VARIANT_ROW, row_key
from reports.marking.words import Words
from reports.spreadsheets import new_workbook, put, workbook_bytes
from reports.variant import Variant

_KEYS, _LABELS, _VALUES = 1, 2, 3
_ACROSS = 6
_LAST = _VALUES + _ACROSS - 1
_LABEL_WIDTH, _VALUE_WIDTH = 16, 15
_MOST_LIST_CHARACTERS = 255  # Excel's limit for a drop-down list

_PLAIN = Font(name="Calibri", size=11)
_BOLD = Font(name="Calibri", size=11, bold=True)
_TITLE = Font(name="Calibri", size=14, bold=True)
_QUIET = Font(name="Calibri", size=10, color="595959")
_EDGE = Side(style="thin", color="999999")
_INPUT = {
    # In any other format, Excel takes 1/3 or (where decimals have a comma) 1.5 for a date.
    "number_format": "@",
    "fill": PatternFill("solid", fgColor="FFF9DB"),
    "border": Border(_EDGE, _EDGE, _EDGE, _EDGE),
    "alignment": Alignment(horizontal="center", vertical="center", shrink_to_fit=True),
}


def answer_form(variant: Variant, form_id: str = "", student_name: str = "") -> bytes:
    """An XLSX file in the variant's language. It is made from the givens, without solving."""
    words, workbook = Words(variant.settings.lang, variant.installed), new_workbook()
    form = _Form(workbook.create_sheet(words("form.sheet")), words)
    title_page = variant.settings.title_page
    form.line(words("form.title"), _TITLE)
    form.line((title_page and title_page.topic) or words("topic"), _BOLD)
    form.row += 1
    form.fact(STUDENT_ROW, words("marking.student"), student_name)
    form.fact(VARIANT_ROW, words("header.variant"), variant.name)
    form.fact(ID_ROW, words("form.id"), form_id)
    form.fact(LAB_ROW, "", variant.lab)
    form.row += 1
    for hint in ("numbers", "none", "formulas"):
        form.line(words(f"form.hints.{hint}", digits=DIGITS), _QUIET)
    for number, answer in enumerate(asked_answers(variant), 1):
        form.answer(number, answer, variant.data.given)
    return workbook_bytes(workbook)


class _Form:
    """A sheet that is filled from the top down."""

    def __init__(self, sheet: Worksheet, words: Words) -> None:
        self.sheet, self.words, self.row = sheet, words, 2
        put(sheet, 1, _KEYS, SIGNATURE)
        for place in range(_ACROSS):
            put(sheet, 1, _VALUES + place, place + 1)
            sheet.column_dimensions[get_column_letter(_VALUES + place)].width = _VALUE_WIDTH
        sheet.column_dimensions[get_column_letter(_LABELS)].width = _LABEL_WIDTH
        sheet.row_dimensions[1].hidden = sheet.column_dimensions["A"].hidden = True
        sheet.sheet_view.showGridLines = False
        sheet.sheet_view.selection[0].activeCell = sheet.sheet_view.selection[0].sqref = "B2"
        sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
        sheet.page_setup.fitToHeight, sheet.page_setup.paperSize = 0, sheet.PAPERSIZE_A4

    def line(self, text: str, font: Font) -> None:
        """Text across the whole form."""
        wrapped = Alignment(wrap_text=True, vertical="top")
        put(self.sheet, self.row, _LABELS, text, font=font, alignment=wrapped)
        self.sheet.merge_cells(None, self.row, _LABELS, self.row, _LAST)
        # Spreadsheets do not fit a row's height to merged cells.
        lines = ceil(len(text) / (_LABEL_WIDTH + _ACROSS * _VALUE_WIDTH))
        self.sheet.row_dimensions[self.row].height = lines * 1.4 * float(font.size or 11)
        self.row += 1

    def fact(self, key: str, label: str, value: str) -> None:
        put(self.sheet, self.row, _KEYS, key)
        put(self.sheet, self.row, _LABELS, label, font=_QUIET)
        put(self.sheet, self.row, _VALUES, value, font=_PLAIN, number_format="@")
        self.sheet.row_dimensions[self.row].hidden = not label
        self.row += 1

    def answer(self, number: int, answer: Answer[Any], given: object) -> None:
        self.row += 1
        self.line(f"{number}. {self.words(f'answers.{answer.name}')}", _BOLD)
        if has_spare_cells(answer):
            self.line(self.words("form.hints.spare"), _QUIET)
        choices = self._drop_down(answer, given)
        rows = [list(row) for _, row in groupby(cells_of(answer, given), lambda c: c.labels[:-1])]
        for start in range(0, len(rows[0]), _ACROSS):
            self._headings(rows[0][start : start + _ACROSS])
            for row in rows:
                self._inputs(answer.name, row[start : start + _ACROSS], choices)

    def _headings(self, cells: list[Cell]) -> None:
        if cells[0].labels:
            centred = Alignment(horizontal="center", vertical="bottom", wrap_text=True)
            for column, cell in enumerate(cells, _VALUES):
                put(self.sheet, self.row, column, cell.labels[-1], font=_QUIET, alignment=centred)
            self.row += 1

    def _inputs(self, name: str, cells: list[Cell], choices: DataValidation | None) -> None:
        put(self.sheet, self.row, _KEYS, row_key(name, (cell.index for cell in cells)))
        right = Alignment(horizontal="right", vertical="center", wrap_text=True, indent=1)
        label = ", ".join(cells[0].labels[:-1]) or None
        put(self.sheet, self.row, _LABELS, label, font=_QUIET, alignment=right)
        for column in range(_VALUES, _VALUES + len(cells)):
            cell = put(self.sheet, self.row, column, None, **_INPUT)
            if choices:
                choices.add(cell)
        self.row += 1

    def _drop_down(self, answer: Answer[Any], given: object) -> DataValidation | None:
        """A help, not a rule: anything else may still be typed."""
        names = names_for(answer, given)
        if isinstance(answer.comparison, Flag):
            names = (self.words("yes"), self.words("no"))
        listed = ",".join([*names, self.words("key.none")])
        is_plain = all(n[:1].isalnum() and n.isprintable() and not {*n} & {*',;"'} for n in names)
        if not names or not is_plain or len(listed) > _MOST_LIST_CHARACTERS:
            return None
        choices = DataValidation(type="list", formula1=f'"{listed}"', allow_blank=True)
        self.sheet.add_data_validation(choices)
        return choices
