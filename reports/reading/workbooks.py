"""XLSX files, opened only once they are known to be within the limits."""

import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime, time
from itertools import islice, repeat
from pathlib import Path
from typing import TYPE_CHECKING, Any

from labs.errors import Place, Refusal
from reports.reading.access import read_limited
from reports.reading.decoding import CONTROL_CHARACTER
from reports.reading.grids import SAMPLE_ROWS, Grid, filled_rows, visible
from reports.reading.limits import (
    MEGABYTE,
    MOST_FILE_BYTES,
    MOST_HEAD_ROWS,
    MOST_ROWS,
    too_many_columns,
    too_many_rows,
)
from reports.reading.problems import refusing

if TYPE_CHECKING:
    from openpyxl import Workbook

_SAVE_AGAIN = "Open it in Excel or LibreOffice and save it as XLSX, without a password."
_TRIM = "Copy the cells that are used into a new workbook."
#: Counting the empty ones that openpyxl must visit or create.
_MOST_CELLS = 5_000_000
_MOST_MERGED_CELLS = 100_000
_LAST_ROW, _LAST_COLUMN = 2**20, 2**14
_RANGE = rb"""<(?:\w+:)?(?:mergeCell|hyperlink|comment)\s[^<>]*?ref\s*=\s*["']([^"'<>]*)"""


def is_workbook(data: bytes) -> bool:
    """Whether the bytes are a ZIP archive, as XLSX is, or an old binary Office file."""
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def open_workbook(path: str | Path, *, data_only: bool = True) -> "Workbook":
    """The whole workbook. Formulas give their saved values, or their text without `data_only`."""
    with refusing(Path(path)), _reading(str(path)):
        data = read_limited(Path(path))
        if sum(map(_merged_cells, _checked_parts(data, str(path)))) > _MOST_MERGED_CELLS:
            raise Refusal(f"The workbook merges more than {_MOST_MERGED_CELLS:,} cells.", _TRIM)
        workbook = _load(data, data_only=data_only)
        for sheet in workbook.worksheets:
            if sheet.max_row * sheet.max_column > _MOST_CELLS:
                raise _too_spread(sheet.title)
        return workbook


def sheet_grids(data: bytes, file: str, preview: Callable[[Grid], None]) -> dict[str, Grid]:
    """Each visible sheet that is not empty, by name. A row's line is its number in the sheet.

    Reading is slow, so `preview` may refuse a workbook of one sheet by its first rows.
    """
    with _reading(file):
        has_formulas = any(re.search(rb"<(\w+:)?f[ >]", p) for p in _checked_parts(data, file))
        values = _load(data, data_only=True, read_only=True)
        formulas = _load(data, read_only=True) if has_formulas else None
        grids = {}
        for sheet in values.worksheets:
            if sheet.sheet_state == "visible":
                texts = _texts(sheet, formulas[sheet.title] if formulas else None, file)
                rows = filled_rows(texts, file)
                top = Grid(file, list(islice(rows, SAMPLE_ROWS)), may_end_early=True)
                if len(values.worksheets) == 1:
                    preview(top)
                grids[sheet.title] = replace(top, rows=[*top.rows, *rows])
        return {name: grid for name, grid in grids.items() if grid.rows}


@contextmanager
def _reading(file: str) -> Iterator[None]:
    try:
        # openpyxl warns of features that it would lose on saving, and nothing is saved here.
        with warnings.catch_warnings(action="ignore"):
            yield
    except Refusal as refusal:
        refusal.place = refusal.place or Place(file)
        raise
    except Exception:  # A damaged part can fail in any way, deep inside the library.
        cause = "The file is not an XLSX workbook, or it is damaged."
        raise Refusal(cause, _SAVE_AGAIN, place=Place(file)) from None


def _load(data: bytes, **options: bool) -> "Workbook":
    import openpyxl

    return openpyxl.load_workbook(io.BytesIO(data), keep_links=False, **options)


def _checked_parts(data: bytes, file: str) -> list[bytes]:
    archive = zipfile.ZipFile(io.BytesIO(data))
    entries = archive.infolist()
    if sum(entry.file_size for entry in entries) > MOST_FILE_BYTES:
        raise Refusal(
            f"Unpacked, the workbook is larger than the limit of {MOST_FILE_BYTES // MEGABYTE} MB.",
            "Save the table as CSV, which is smaller, or use a part of the data.",
        )
    if any(e.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for e in entries):
        raise zipfile.BadZipFile
    # Asking for the declared size keeps an entry that lies about it from filling the memory.
    parts = [archive.open(entry).read(entry.file_size + 1) for entry in entries]
    for part in parts:
        # No spreadsheet writes XML entities, and they can expand without bound.
        if b"<!ENTITY" in part.replace(b"\0", b""):
            raise zipfile.BadZipFile
        rows = part.split(b"</row>") if b"<sheetData" in part else []
        if sum(b"</v>" in row or b"</is>" in row for row in rows) > MOST_ROWS + MOST_HEAD_ROWS:
            raise too_many_rows(file)
        # openpyxl holds a whole row in memory before it can be measured.
        if any(row.count(b"<c") > 2 * _LAST_COLUMN for row in rows):
            raise too_many_columns(Place(file))
    return parts


def _merged_cells(part: bytes) -> int:
    """openpyxl creates every cell of a merged or linked range."""
    from openpyxl.worksheet.cell_range import CellRange

    ranges = re.findall(_RANGE, part)
    sizes = (CellRange(text.decode()).size for text in ranges)
    return sum(size["rows"] * size["columns"] for size in sizes)


def _rows(sheet: Any) -> Iterator[tuple[Any, ...]]:
    # Programs other than Excel often declare a wrong size, and rows beyond it would be lost.
    sheet.reset_dimensions()
    visited = 0
    for number, cells in enumerate(sheet.iter_rows(), 1):
        visited += len(cells)
        if visited > _MOST_CELLS or number > _LAST_ROW:
            raise _too_spread(sheet.title)
        yield cells


def _too_spread(sheet: str) -> Refusal:
    return Refusal(
        f"Sheet {sheet!r} spreads over more than the limit of {_MOST_CELLS:,} cells.", _TRIM
    )


def _texts(sheet: Any, formulas: Any, file: str) -> Iterator[tuple[int, list[str]]]:
    typed_rows = _rows(formulas) if formulas else repeat(())
    for line, (cells, typed) in enumerate(zip(_rows(sheet), typed_rows, strict=False), 1):
        for cell, source in zip(cells, typed, strict=False):
            if source.data_type == "f" and cell.value is None and cell.data_type != "str":
                raise Refusal(
                    f"Cell {source.coordinate} holds a formula whose value was never saved.",
                    _SAVE_AGAIN,
                    place=Place(file, line),
                )
        if cells:
            yield line, ["" if cell.value is None else _text(cell) for cell in cells]


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, bool) or not isinstance(value, int | float):
        return CONTROL_CHARACTER.sub(" ", visible(str(value)).replace("_x000D_", ""))
    # Excel keeps 15 digits; any further ones are noise from its arithmetic.
    text = f"{value:.15g}"
    # A format such as 0.00 or 00000 shows zeros that were typed. It never rounds the value here.
    if shape := re.fullmatch(r"(0{1,15})(?:\.(0{1,15}))?", cell.number_format):
        shown = f"{value:0{len(shape[0])}.{len(shape[2] or '')}f}"
        return shown if float(shown) == float(text) else text
    return text
