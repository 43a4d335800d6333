"""The files and tables that a variant or a course names."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from labs.errors import Refusal
from labs.numbers import quoted
from labs.samples import MOST_FEATURES, check_feature_count
from labs.tables import Table, name_key, refuse_all
from reports.reading.access import Access, read_limited
from reports.reading.decoding import code_page, decode
from reports.reading.grids import Grid, filled_rows, visible
from reports.reading.limits import MOST_COLUMNS, too_many_columns
from reports.reading.located import Text, place_of, texts_in
from reports.reading.text_tables import Rating, as_numbers, split_text
from reports.reading.workbooks import is_workbook, sheet_grids

_FILE_NAME = re.compile(r"\.(csv|tsv|txt|xlsx)$", re.IGNORECASE)
_SHEET_NAME = re.compile(r"(.+\.xls[xm])#(.+)", re.IGNORECASE)


@dataclass
class Sources:
    access: Access
    #: The keys of each YAML file that may name others: the variant's first, then the course's.
    layers: Mapping[Path, Mapping[str, Any]]
    #: The files that have been read.
    paths: list[Path] = field(default_factory=list)

    @property
    def context(self) -> dict[str, Any]:
        """What a field's validator finds in pydantic's `info.context`."""
        return {
            "read_file": self.read_file,
            "read_text": self.read_text,
            "read_table": self.read_table,
        }

    def read_file(self, name: object) -> tuple[Path, bytes]:
        if not isinstance(name, str):
            cause = f"Expected the name of a file, found {quoted(name)}."
            raise Refusal(cause, "Type its path from this file's folder.")
        path = self.access.locate(name, self._named_in(name))
        data = read_limited(path)
        self.paths.append(path)
        return path, data

    def read_text(self, name: str) -> str:
        return self._decoded(name, *self.read_file(name))

    def read_table(self, value: object) -> Table:
        if isinstance(value, list) and value:
            return _listed(value).table()
        if not isinstance(value, str) or not value.strip():
            raise Refusal(
                f"Expected a table, found {quoted(value)}.",
                "Give the name of a file, a list of rows, or | with the table indented below it.",
            )
        is_name = _FILE_NAME.search(value.strip())
        if isinstance(value, Text) and value.is_folded and not is_name:
            raise Refusal(
                "The lines of the table run together.",
                "Type | after the key's colon, with the table indented below it.",
            )
        if "\n" in value and not is_name:
            place = place_of(value)
            return split_text(value, place.file, place.line or 1).table()
        return self.read_grid(value).table()

    def read_grid(self, name: str, rating: Rating = as_numbers) -> Grid:
        """The cells of a text file, or of a sheet, which `book.xlsx#Sheet` chooses."""
        sheet = None
        if parts := _SHEET_NAME.fullmatch(name):
            name, sheet = Text(parts[1], str(self._named_in(name))), parts[2]
        path, data = self.read_file(name)
        if is_workbook(data):
            return _sheet(sheet_grids(data, str(path), self._check_width), sheet, name, rating)
        return split_text(self._decoded(name, path, data), str(path), rating=rating)

    def _check_width(self, top: Grid) -> None:
        """Unless some are chosen, all columns but row numbers and classes are features."""
        is_wide = any(len(row.filled) > MOST_FEATURES + 1 for row in top.rows)
        if is_wide and "features" not in set(texts_in(list(self.layers.values()))):
            table = top.table()
            check_feature_count(len(table.header) - 1 - bool(table.row_number_column))

    def _named_in(self, name: str) -> Path:
        if isinstance(name, Text):
            return Path(name.file)
        # A validator has made an ordinary string of it.
        naming = (path for path, keys in self.layers.items() if name in set(texts_in(keys)))
        return next(naming, next(iter(self.layers)))

    def _decoded(self, name: str, path: Path, data: bytes) -> str:
        # A course's own files do not follow the language of a variant.
        start = list(self.layers).index(self._named_in(name))
        encoding = None
        with suppress(Refusal):  # A wrong `encoding` is reported at its own key.
            encoding = code_page(*list(self.layers.values())[start:])
        return decode(data, str(path), encoding)


def _sheet(grids: dict[str, Grid], wanted: str | None, name: str, rating: Rating) -> Grid:
    if not grids:
        raise Refusal(f"The workbook {name} is empty.", "Put the table on a visible sheet.")
    if wanted:
        found = [grid for sheet, grid in grids.items() if name_key(sheet) == name_key(wanted)]
        cause = f"The workbook has no filled sheet {quoted(wanted)}."
    else:
        # A sheet of notes does not compete with the table.
        found = [grid for grid in grids.values() if len(grids) == 1 or any(rating(grid)[:1])]
        cause = f"The workbook has several sheets: {', '.join(grids)}."
    if len(found) != 1:
        raise Refusal(cause, f"Choose one, as in {name}#{next(iter(grids))}.")
    return found[0]


def _listed(rows: Sequence[Any]) -> Grid:
    """Rows are lists of cells, or single values, or mappings from headings to cells."""
    place = place_of(rows)
    if all(isinstance(row, dict) for row in rows):
        header = list(dict.fromkeys(key for row in rows for key in row))
        if len(header) > MOST_COLUMNS:
            raise too_many_columns(place)
        rows = [header, *([row.get(key) for key in header] for row in rows)]
    elif all(isinstance(row, Text) for row in rows):
        # Rows typed without brackets, one on each line, are a pasted block in all but form.
        by_line = {row.line: row for row in rows}
        if len(by_line) == len(rows):
            lines = (by_line.get(line, "") for line in range(1, max(by_line) + 1))
            return split_text("\n".join(lines), place.file)
    lists = [row if isinstance(row, list) else [row] for row in rows]
    refuse_all(
        Refusal(
            f"Expected a number or a name in each cell, found {quoted(cell)}.",
            "Type each row as one list, such as [1.5, 2, K1].",
            place=place_of(row),
        )
        for row in lists
        for cell in row
        if not isinstance(cell, str | None)
    )
    texts = ((place_of(row).line or 0, [visible(str(cell or "")) for cell in row]) for row in lists)
    return Grid(place.file, list(filled_rows(texts, place.file)))
