"""Writing XLSX files: text stays text, and equal workbooks give equal bytes."""

import io
import re
import zipfile
from datetime import datetime
from typing import Any

from openpyxl import Workbook
from openpyxl.cell.cell import Cell
from openpyxl.worksheet.worksheet import Worksheet
from openpyxl.writer.excel import ExcelWriter

#: Characters that no XML file may hold.
NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
# The earliest moment that a ZIP archive can record.
_EPOCH = (1980, 1, 1, 0, 0, 0)


def new_workbook() -> Workbook:
    """One with no sheets."""
    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    return workbook


def put(sheet: Worksheet, row: int, column: int, value: Any, **style: Any) -> Cell:
    """Fill a cell, counting from 1. `style` sets its `font`, `number_format` and so on.

    A string such as =1+1 or #N/A stays text, even after the user edits the cell.
    """
    cell = sheet.cell(row, column)
    assert isinstance(cell, Cell)
    if isinstance(value, str):
        cell.value = NOT_XML.sub(" ", value)
        cell.data_type = "s"
        if value.lstrip().startswith(("=", "+", "-", "@", "#")):
            cell.quotePrefix = True
    else:
        cell.value = value
    for name, setting in style.items():
        setattr(cell, name, setting)
    return cell


def workbook_bytes(workbook: Workbook) -> bytes:
    """The file, with no trace of when it was made."""
    workbook.properties.creator = "Labwright"
    workbook.properties.created = workbook.properties.modified = datetime(*_EPOCH)
    dated, undated = io.BytesIO(), io.BytesIO()
    # Workbook.save would put the present time into the properties.
    ExcelWriter(workbook, zipfile.ZipFile(dated, "w")).save()
    with zipfile.ZipFile(dated) as source, zipfile.ZipFile(undated, "w") as target:
        for name in source.namelist():
            entry = zipfile.ZipInfo(name, _EPOCH)
            entry.create_system = 0
            target.writestr(entry, source.read(name), zipfile.ZIP_DEFLATED)
    return undated.getvalue()
