"""Reading what a student sent: a filled-in form, or YAML or JSON with the answers by name."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from yaml.reader import Reader

from labs.numbers import quoted
from reports.errors import InputError, Problem
from reports.marking.attempts import FormCells
from reports.marking.entries import NULL
from reports.marking.layout import ID_ROW, LAB_ROW, SIGNATURE, VARIANT_ROW, parse_row_key
from reports.reading import open_workbook, place_of, read_yaml
from reports.reading.access import read_limited
from reports.reading.problems import refusing
from reports.reading.workbooks import is_workbook

#: Files that are meant as answers, though not all of these can be read.
SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods", ".yaml", ".yml", ".json")


@dataclass(frozen=True)
class Submission:
    #: By name: the `FormCells` of a form, or a value or nested lists. None is a blank.
    answers: Mapping[str, object]
    #: What the file says of itself; empty where it does not.
    form_id: str = ""
    lab: str = ""
    variant: str = ""


def read_submission(path: Path) -> Submission:
    with refusing(path):
        data = read_limited(path)
    if is_workbook(data) or path.suffix.lower().startswith(".xls"):
        return _read_form(path)
    keys = read_yaml(path)
    if not isinstance(keys, dict | None):
        cause, remedy = "Expected answers by name.", "Type lines such as 'errors: 2'."
        raise InputError(Problem(cause, remedy, str(path), 1))
    return from_keys(keys or {}, Reader(data).buffer.splitlines())


def from_keys(keys: Mapping[str, Any], lines: list[str] | None = None) -> Submission:
    """From answers by name, or from what `solve` gives. `lines` are those of the keys' file."""
    about = dict.fromkeys(("id", "lab", "variant"), "")
    typed = _by_name(keys)
    about |= {name: str(keys[typed[name]] or "").strip() for name in about.keys() & typed.keys()}
    answers = keys.get(typed.get("answers", ""))
    if not isinstance(answers, Mapping):
        answers = {key: keys[key] for name, key in typed.items() if name not in about}
    spelled = set(answers) if lines is None else set(_keys_with_null(answers, lines))
    return Submission(
        {
            name: _with_nulls(answers[key]) if key in spelled else answers[key]
            for name, key in _by_name(answers).items()
        },
        *about.values(),
    )


def _by_name(keys: Iterable[str]) -> dict[str, str]:
    """Each key as it was typed, by its plain spelling."""
    typed: dict[str, str] = {}
    for key in keys:
        first = typed.setdefault("_".join(str(key).lower().split()), key)
        if first != key:
            cause, place = f"{quoted(first)} and {quoted(key)} are the same key.", place_of(key)
            raise InputError(Problem(cause, "Keep one of them.", place.file, place.line))
    return typed


def _keys_with_null(answers: Mapping[Any, Any], lines: list[str]) -> Iterator[str]:
    """YAML reads a blank as null, but only a null that was typed may earn credit."""
    starts = sorted({key.line for key in answers})
    ends = dict(zip(starts, [*starts[1:], len(lines) + 1], strict=False))
    typed = {
        start
        for start, end in ends.items()
        if re.search(r"(?im)^[^#\n]*(\bnull\b|~)", "\n".join(lines[start - 1 : end - 1]))
    }
    return (key for key in answers if key.line in typed)


def _with_nulls(value: Any) -> object:
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, list | tuple):
        return [_with_nulls(item) for item in value]
    return NULL if value is None else value


def _read_form(path: Path) -> Submission:
    sheet, corner = _form_sheet(path)
    columns = [cell.column for cell in sheet[corner.row] if isinstance(cell.value, int)]
    saved = None
    answers: dict[str, FormCells] = {}
    for (key,) in sheet.iter_rows(corner.row + 1, None, corner.column, corner.column):
        if not (row := parse_row_key(key.value)):
            continue
        name, indices = row
        if len(indices) > len(columns):
            cause = "Some of the form's columns were deleted."
            raise InputError(Problem(cause, "Fill in a fresh copy of the form.", str(path)))
        for index, column in zip(indices, columns, strict=False):
            cell = sheet.cell(key.row, column)
            value = cell.value
            if cell.data_type == "f":
                saved = saved or open_workbook(path)[sheet.title]
                result = saved[cell.coordinate]
                if result.value is not None or result.data_type == "str":
                    value = result.value
            cells = answers.setdefault(name, FormCells())
            # A row that was copied, and left blank, takes nothing away.
            if value is not None or index not in cells:
                cells[index] = value
    about = (answers.get(row, FormCells()).get(()) for row in (ID_ROW, LAB_ROW, VARIANT_ROW))
    return Submission(
        {name: cells for name, cells in answers.items() if not name.startswith(":")},
        *(str(value or "").strip() for value in about),
    )


def _form_sheet(path: Path) -> tuple[Any, Any]:
    """The sheet that holds the form, and the cell with its signature."""
    found = [
        (sheet, cell)
        for sheet in open_workbook(path, data_only=False).worksheets
        for row in sheet.iter_rows(1, min(sheet.max_row, 20), 1, min(sheet.max_column, 20))
        for cell in row
        if str(cell.value).startswith(SIGNATURE.rpartition("-")[0])
    ]
    if not found:
        cause = "The workbook is not an answer form, or its hidden first row or column is gone."
        remedy = "Fill in the form that was handed out."
    elif len(found) > 1:
        cause = f"The workbook holds the form {len(found)} times."
        remedy = "Delete all sheets with it but the one to be marked."
    elif found[0][1].value != SIGNATURE:
        cause, remedy = "The form is from a later release.", "To read it, upgrade Labwright."
    else:
        return found[0]
    raise InputError(Problem(cause, remedy, str(path)))
