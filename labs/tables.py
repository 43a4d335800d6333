"""A table of text cells, as a variant's key holds it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice, pairwise
from operator import itemgetter
from typing import Annotated

from pydantic import PlainSerializer, PlainValidator, ValidationInfo

from labs.errors import Place, Refusal
from labs.numbers import Typed, is_number, parse_number, quoted

_MOST_FAULTS = 20
_LOOK_ALIKES = str.maketrans("АВЕІКМНОРСТУХ−–’ʼ", "ABEIKMHOPCTYX--''")
#: A number whose only mark may as well separate thousands.
_MAYBE_THOUSANDS = re.compile(r"[-+−]?[1-9]\d{0,2}[.,]\d{3}")

#: Headings that never name a feature, and those that do unless the column counts 1, 2, 3…
_NUMBERING = "# п/п з/п nп/п nз/п noп/п noз/п lp nr id номер numer rownames"
# A code page that lacks № saves it as a question mark.
_MAYBE_NUMBERING = (
    "? n i no num number index row item object obs observation case sample run "
    "ном об'єкт объект виріб изделие дослід опыт зразок образец obiekt próbka pomiar"
)


def name_key(name: str) -> str:
    """Equal for names that differ only by case, spaces or look-alike Latin and Cyrillic letters."""
    letters = "".join(unicodedata.normalize("NFKC", name).split())
    return letters.upper().translate(_LOOK_ALIKES)


class Faults(Refusal):
    """Several faults of one table. It reads as the first of them."""

    each: Sequence[Refusal] = ()


def refuse_all(faults: Iterable[Refusal]) -> None:
    """Raise the first screenful of faults together, if there are any."""
    if each := list(islice(faults, _MOST_FAULTS)):
        together = Faults(each[0].cause, each[0].remedy, place=each[0].place)
        together.each = each
        raise together


@dataclass(frozen=True)
class Table:
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    file: str = ""
    #: The line of each row in `file`, where it is known.
    lines: tuple[int, ...] = ()

    def place(self, row: int) -> Place:
        return Place(self.file, self.lines[row] if self.lines else None)

    def fault(self, row: int, name: str, cause: str, remedy: str) -> Refusal:
        """A refusal of one cell."""
        return Refusal(f"Row {row + 1}, column {name!r}: {cause}", remedy, place=self.place(row))

    def find(self, name: str) -> int | None:
        """The position of a column, however its heading is spelled; t and T can still be two."""
        if name in self.header:
            return self.header.index(name)
        alike = [i for i, heading in enumerate(self.header) if name_key(heading) == name_key(name)]
        return alike[0] if len(alike) == 1 else None

    def position(self, name: str) -> int:
        position = self.find(name)
        if position is None:
            raise Refusal(
                f"The table has no column {name!r}.", f"Its columns are {', '.join(self.header)}."
            )
        return position

    @cached_property
    def row_number_column(self) -> str | None:
        """The heading of a first column that only numbers the rows."""
        if len(self.header) < 2:
            return None
        heading = self.header[0]
        key = name_key(heading).replace(".", "")
        if heading.startswith("№") or key in map(name_key, _NUMBERING.split()):
            return heading
        cells = self.cells(heading)
        counted = key in map(name_key, _MAYBE_NUMBERING.split()) and counts(cells)
        return heading if counted else None

    def cells(self, name: str) -> list[str]:
        """A column as it stands, empty cells included."""
        return list(map(itemgetter(self.position(name)), self.rows))

    def texts(self, name: str) -> list[str]:
        """A column of names. An empty cell is refused with its row and column."""
        cells = self.cells(name)
        refuse_all(self._empty(row, name) for row, cell in enumerate(cells) if not cell)
        tidy = {cell: " ".join(cell.split()) for cell in set(cells)}
        return [tidy[cell] for cell in cells]

    def numbers(self, name: str) -> list[Typed]:
        """A column of numbers. A cell that is not one is refused with its row and column."""
        return self.number_columns([name])[0]

    def number_columns(self, names: Sequence[str]) -> list[list[Typed]]:
        """Several columns of numbers, with the faults of all of them refused together."""
        columns = [self.cells(name) for name in names]
        try:
            numbers = {cell: parse_number(cell) for cell in set().union(*columns)}
        except Refusal:
            refuse_all(chain.from_iterable(map(self._not_numbers, names, columns)))
            raise
        refuse_all(chain.from_iterable(map(self._unclear_marks, names, columns)))
        return [list(map(numbers.__getitem__, cells)) for cells in columns]

    def as_rows(self) -> list[list[str]]:
        return [list(row) for row in (self.header, *self.rows)]

    def _empty(self, row: int, name: str) -> Refusal:
        return self.fault(row, name, "The cell is empty.", "Fill it in, or delete the row.")

    def _not_numbers(self, name: str, cells: list[str]) -> Iterator[Refusal]:
        is_text = len(cells) > 3 and not any(char.isdigit() for cell in cells for char in cell)
        for row, cell in enumerate(cells):
            try:
                parse_number(cell)
            except Refusal as refusal:
                if is_text:
                    cause = f"Expected numbers, found {quoted(cell)} and no number below it."
                    remedy = "Fill the column with numbers, or leave it out of the features."
                    yield self.fault(row, name, cause, remedy)
                    return
                yield (
                    self.fault(row, name, refusal.cause, refusal.remedy)
                    if cell
                    else self._empty(row, name)
                )

    def _unclear_marks(self, name: str, cells: list[str]) -> Iterator[Refusal]:
        """Refuse 1,234 where the rest of the table suggests that the mark separates thousands."""
        for mark, other in (",.", ".,"):
            marked = (cell for cell in cells if mark in cell and other not in cell)
            first = next(marked, None)
            if first is None or not all(map(_MAYBE_THOUSANDS.fullmatch, chain([first], marked))):
                continue
            hundreds = mark == "," and any(len(cell) == 3 and cell.isdigit() for cell in cells)
            doubted = hundreds or other in self._decimal_marks
            if any(other in cell for cell in cells) or (
                doubted and mark not in self._decimal_marks
            ):
                decimal, whole = first.replace(mark, other), first.replace(mark, "")
                cause = f"{first} may be a fraction or the whole number {whole}."
                remedy = f"Type {decimal} or {whole}, and use one decimal mark in the whole table."
                yield self.fault(cells.index(first), name, cause, remedy)
                return

    @cached_property
    def _decimal_marks(self) -> set[str]:
        """The marks that the first rows prove to be decimal ones."""
        cells = set().union(*self.rows[:1000])
        plain = (cell for cell in cells if is_number(cell) and not _MAYBE_THOUSANDS.fullmatch(cell))
        return {
            mark
            for cell in plain
            for mark in re.findall(r"([.,])\d*$", cell)
            if cell.count(mark) == 1
        }


def counts(cells: Sequence[str]) -> bool:
    """Whether the cells number the rows from 1 or 0.

    The count may start again for each class, and rows may have been sorted or a few deleted.
    """
    digits = [re.fullmatch(r"([0-9]{1,6})([.,]0*)?", cell) for cell in cells]
    numbers = [int(match[1]) for match in digits if match]
    if not numbers or len(numbers) < len(cells):
        return False
    if len(set(numbers)) == len(numbers):
        return max(numbers) <= 1.25 * len(numbers)
    first = numbers[0]
    return first <= 1 and all(b == a + 1 or b == first < a - 1 for a, b in pairwise(numbers))


def _as_table(value: object, info: ValidationInfo) -> Table:
    if isinstance(value, Table):
        return value
    # Paths and pasted blocks are the reader's business: it passes itself in the context.
    if info.context:
        table: Table = info.context["read_table"](value)
        return table
    if not (isinstance(value, list | tuple) and value):
        raise Refusal("Expected a list of rows.")
    header, *rows = (tuple(map(str, row)) for row in value)
    if any(len(row) != len(header) for row in rows):
        raise Refusal("Expected as many cells in each row as in the header.")
    return Table(header, tuple(rows))


TableField = Annotated[Table, PlainValidator(_as_table), PlainSerializer(Table.as_rows)]
