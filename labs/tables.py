"""A table of text cells, as a variant's key holds it."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import PlainSerializer, PlainValidator, ValidationInfo

from labs.errors import Place, Refusal
from labs.numbers import Typed, parse_number


@dataclass(frozen=True)
class Table:
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    file: str = ""
    #: The line of each row in `file`, where it is known.
    lines: tuple[int, ...] = ()

    def place(self, row: int) -> Place:
        return Place(self.file, self.lines[row] if self.lines else None)

    def find(self, name: str) -> int | None:
        """The position of a column, whatever the letter case of its heading."""
        headings = [heading.casefold() for heading in self.header]
        return headings.index(name.casefold()) if name.casefold() in headings else None

    def position(self, name: str) -> int:
        position = self.find(name)
        if position is None:
            raise Refusal(
                f"The table has no column {name!r}.", f"Its columns are {', '.join(self.header)}."
            )
        return position

    def texts(self, name: str) -> list[str]:
        position = self.position(name)
        return [row[position] for row in self.rows]

    def numbers(self, name: str) -> list[Typed]:
        """A column of numbers. A cell that is not one is refused with its row and column."""
        numbers = []
        for row, cell in enumerate(self.texts(name)):
            try:
                numbers.append(parse_number(cell))
            except Refusal as refusal:
                cause = f"Row {row + 1}, column {name!r}: {refusal.cause}"
                raise Refusal(cause, refusal.remedy, place=self.place(row)) from None
        return numbers

    def as_rows(self) -> list[list[str]]:
        return [list(row) for row in (self.header, *self.rows)]


def _as_table(value: object, info: ValidationInfo) -> Table:
    if isinstance(value, Table):
        return value
    # Paths and pasted blocks are the reader's business: it passes itself in the context.
    if info.context:
        table: Table = info.context["read_table"](value)
        return table
    if not isinstance(value, list | tuple):
        raise Refusal("Expected a list of rows.")
    header, *rows = (tuple(map(str, row)) for row in value)
    return Table(header, tuple(rows))


TableField = Annotated[Table, PlainValidator(_as_table), PlainSerializer(Table.as_rows)]
