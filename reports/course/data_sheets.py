"""A variant's given data as a spreadsheet."""

import re

from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from labs.numbers import is_number, parse_number
from labs.samples import Sample
from reports.marking.words import Words
from reports.spreadsheets import new_workbook, put, workbook_bytes
from reports.variant import Variant

_BOLD, _RIGHT = Font(name="Calibri", bold=True), Alignment(horizontal="right")


def data_workbook(variant: Variant) -> bytes | None:
    """A sheet for each table, with numbers as numbers; None if the givens hold no table."""
    given, workbook = variant.data.given, new_workbook()
    words = Words(variant.settings.lang, variant.installed)
    for name, table in given.tables().items():
        sheet = workbook.create_sheet(_title(words, name))
        sheet.freeze_panes = "A2"
        sample = getattr(given, name, None)
        for column, (heading, *cells) in enumerate(zip(*table.as_rows(), strict=True), 1):
            is_class = isinstance(sample, Sample) and column > len(sample.features)
            _column(sheet, column, heading, cells, not is_class and all(map(is_number, cells)))
    return workbook_bytes(workbook) if workbook.worksheets else None


def _title(words: Words, table: str) -> str:
    key = f"course.tables.{table}"
    # An instructor's lab may call its table anything.
    return words(key) if key in words.wording.catalogue.keys else table[:31]


def _column(
    sheet: Worksheet, column: int, heading: str, cells: list[str], is_numeric: bool
) -> None:
    put(sheet, 1, column, heading, font=_BOLD, alignment=_RIGHT)
    widest = max(map(len, [heading, *cells]))
    sheet.column_dimensions[get_column_letter(column)].width = min(max(10, widest + 3), 50)
    for row, cell in enumerate(cells, 2):
        if not is_numeric:
            put(sheet, row, column, cell, alignment=_RIGHT)
        elif decimals := re.fullmatch(r"-?\d+\.(\d+)", cell):
            put(sheet, row, column, float(cell), number_format=f"0.{'0' * len(decimals[1])}")
        else:
            put(sheet, row, column, float(parse_number(cell)))
