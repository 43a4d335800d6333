"""Finding the table in rows of cells, whichever kind of file they came from."""

import re
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import compress, count
from typing import NamedTuple

from labs.errors import Place, Refusal
from labs.fields import LONGEST_NAME
from labs.numbers import is_number, quoted
from labs.samples import is_class_heading
from labs.tables import Table, counts, refuse_all
from reports.reading.limits import (
    MOST_COLUMNS,
    MOST_HEAD_ROWS,
    MOST_ROWS,
    too_many_columns,
    too_many_rows,
)

#: How many rows show the layout of a table.
SAMPLE_ROWS = 2 * MOST_HEAD_ROWS
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")
_NO_VALUE = {"na", "n/a", "nan", "null", "none", "н/д", "нет", "немає", "brak"}


class Row(NamedTuple):
    line: int
    #: Stripped, with no empty ones at the end.
    cells: tuple[str, ...]
    #: How many cells were typed, the empty ones included.
    width: int

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    @property
    def pattern(self) -> tuple[bool, ...]:
        """Which of the filled cells are numbers."""
        return tuple(map(is_number, self.filled))


@dataclass(frozen=True)
class Grid:
    """The rows that are not empty, titles included."""

    file: str
    rows: Sequence[Row]
    #: What separated the cells: a space stands for any gap, and nothing for a sheet or a list.
    separator: str = ""
    #: Whether a row may stop early, as on a sheet, without moving any value to another column.
    may_end_early: bool = False

    def header_position(self) -> int | None:
        """The header of a table of numbers. No row that might be data is taken for a title."""
        sample = self.rows[:SAMPLE_ROWS]
        patterns = [row.pattern for row in sample]
        # Among equally frequent patterns the lowest wins, for titles stand above.
        usual = Counter(filter(any, reversed(patterns))).most_common(1)
        if not usual:
            return max(range(len(sample)), key=lambda i: len(patterns[i]), default=None)
        first_data, width = patterns.index(usual[0][0]), len(usual[0][0])
        for i, row in enumerate(sample[: first_data + 1]):
            is_whole = len(patterns[i]) == width and any(map(is_class_heading, row.cells))
            if is_whole and not self._recurs(i) and not self._is_title(i):
                return i
        wordy = [i for i in range(first_data) if not any(patterns[i])]
        fitting = [i for i in wordy if len(patterns[i]) == width]
        if fitting:
            return next((i for i in fitting if not self._is_title(i)), fitting[-1])
        named = [i for i in wordy if not self._recurs(i)]
        if self.separator == " ":
            return max(named, default=None)
        return max(reversed(named), key=lambda i: len(patterns[i]), default=None)

    def table(self) -> Table:
        """The table of numbers that the grid holds."""
        if not self.rows:
            remedy = "Give it a header and a row for each object."
            raise Refusal("The table is empty.", remedy, place=Place(self.file))
        position = self.header_position()
        if position is None:
            line, cells, _ = self.rows[0]
            column = next((i for i, cell in enumerate(cells) if is_number(cell)), 0)
            raise Refusal(
                f"The table has no header: row 1, column {column + 1} holds "
                f"{quoted(cells[column])} where a heading should be.",
                "Add a first row that names the columns, such as x1, x2 and class.",
                place=Place(self.file, line),
            )
        table = self.table_under(position)
        if len(table.header) > 1 and len(table.rows) > 1:
            first, second = self.rows[position + 1 : position + 3]
            if any(second.pattern) and not any(
                cell[0].isdigit() or is_number(cell) for cell in first.filled
            ):
                raise table.fault(
                    0,
                    table.header[0],
                    f"Expected a row of numbers, found {quoted(' '.join(first.filled))}.",
                    "Keep one row of headings: delete a row of units, "
                    "or leave an empty line below a title.",
                )
        return table

    def table_under(self, position: int) -> Table:
        top, body = self.rows[position], self.rows[position + 1 :]
        if len(body) > MOST_ROWS:
            raise too_many_rows(self.file)
        header = [" ".join(cell.split()) for cell in top.cells]
        if body and not header[0] and counts([row.cells[0] for row in body]):
            header[0] = "№"
        refuse_all(self._header_faults(header, top.line))
        refuse_all(self._row_faults(header, body))
        padding = ("",) * len(header)
        rows = (row.cells + padding[len(row.cells) :] for row in body)
        if not all(header):
            rows = (tuple(compress(cells, header)) for cells in rows)
        lines = tuple(row.line for row in body)
        return Table(tuple(filter(None, header)), tuple(rows), self.file, lines)

    def _recurs(self, position: int) -> bool:
        """Whether a word of this row stands below it too, as the name of a class would."""
        words = {cell for cell in self.rows[position].filled if not is_number(cell)}
        return any(words.intersection(r.cells) for r in self.rows[position + 1 : SAMPLE_ROWS])

    def _is_title(self, position: int) -> bool:
        """Whether a row is a title that happens to be as wide as the header under it."""
        if position + 1 == len(self.rows):
            return False
        row, below = self.rows[position : position + 2]
        is_prose = self.separator == " " if len(row.filled) > 1 else " " in row.filled[0]
        names = {cell.casefold() for cell in below.filled if re.match(r"[^\W\d]|[№#]", cell)}
        return (
            (is_prose or below.line > row.line + 1)
            and len(names - _NO_VALUE) == len(below.filled) == len(row.filled)
            and not self._recurs(position + 1)
        )

    def _header_faults(self, header: list[str], line: int) -> Iterator[Refusal]:
        for index, heading in enumerate(header):
            if heading and heading in header[:index]:
                yield Refusal(
                    f"Columns {header.index(heading) + 1} and {index + 1} "
                    f"are both called {quoted(heading)}.",
                    "Give each its own heading." + self._advice,
                    place=Place(self.file, line),
                )

    def _row_faults(self, header: list[str], body: Sequence[Row]) -> Iterator[Refusal]:
        unnamed = {index for index, heading in enumerate(header) if not heading}
        for number, (line, cells, width) in enumerate(body, 1):
            if width < len(header) and not self.may_end_early:
                cause = f"The row ends after {width} of the {len(header)} columns."
                remedy = "Fill in the missing value."
                column = repr(next(filter(None, header[width:])))
            elif len(cells) > len(header) or (unnamed and unnamed & set(compress(count(), cells))):
                index = next(
                    i for i in compress(count(), cells) if i in unnamed or i >= len(header)
                )
                cause = f"{quoted(cells[index])} has no heading above it."
                remedy = "Name the column, or delete the extra cell."
                column = str(index + 1)
            else:
                continue
            cause = f"Row {number}, column {column}: {cause}"
            yield Refusal(cause, remedy + self._advice, place=Place(self.file, line))

    @property
    def _advice(self) -> str:
        return {
            ",": " If the numbers have decimal commas, separate the columns with semicolons.",
            " ": " If a name holds a space, put two or more spaces between the columns.",
        }.get(self.separator, "")


def visible(text: str) -> str:
    """Without the unseen marks that copying brings along, and with accents on their letters."""
    return text if text.isascii() else unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def filled_rows(rows: Iterable[tuple[int, Iterable[str]]], file: str) -> Iterator[Row]:
    """The rows that hold something, up to the limits."""
    taken = 0
    for line, raw in rows:
        # Equal cells share one string, which keeps a large table small.
        cells = tuple(map(sys.intern, map(str.strip, raw)))
        if not any(cells):
            continue
        width = len(cells)
        if not cells[-1]:
            cells = cells[: max(compress(count(1), cells))]
        if len(cells) > MOST_COLUMNS and (
            len(cells) > 3 * MOST_COLUMNS or len(cells) - cells.count("") > MOST_COLUMNS
        ):
            raise too_many_columns(Place(file, line))
        if max(map(len, cells)) > LONGEST_NAME:
            cause = f"A cell holds more than the limit of {LONGEST_NAME} characters."
            raise Refusal(cause, "Shorten it.", place=Place(file, line))
        if (taken := taken + 1) > MOST_ROWS + MOST_HEAD_ROWS:
            raise too_many_rows(file)
        yield Row(line, cells, width)
