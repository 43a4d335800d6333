"""Tables from columns of raw values: formatted, abridged if long, split if wide."""

import csv
import io
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from numbers import Real
from typing import Any

from markupsafe import Markup, escape

from labs.numbers import Typed
from reports import markers
from reports.document.rules import PageRules
from reports.document.widths import Extent, shares
from reports.text.wording import Wording, number_html

MOST_ROWS = 300
#: A wide table has fewer rows, since each cell takes about 30 kB to lay out.
MOST_CELLS = 6000
# An abridged table keeps this many rows at its start, and half as many at its end.
_HEAD_ROWS = 20
_UNBROKEN_ROWS = 9
_DIGIT_SPACE = "\u00a0\u00a0"


@dataclass(frozen=True)
class Column:
    heading: str
    values: Sequence[Any]
    #: A heading above this column and its neighbours of the same group.
    group: str = ""
    left: bool = False
    #: `digits`, `decimals` or `scale`, for `Notation.column`.
    style: dict[str, Any] = field(default_factory=dict)


def column(
    heading: str, values: Iterable[Any], group: str = "", left: bool = False, **style: Any
) -> Column:
    return Column(heading, list(values), group, left, style)


def columns(headings: Iterable[str], rows: Iterable[Sequence[Any]], **options: Any) -> list[Column]:
    """A column for each heading, from a matrix."""
    rows = list(rows)
    return [column(h, (row[i] for row in rows), **options) for i, h in enumerate(headings)]


def flattened(items: Iterable[Any]) -> Iterator[Column]:
    """Nested lists of columns, with None where a template left one out."""
    for item in items:
        if isinstance(item, Column):
            yield item
        elif item:
            yield from flattened(item)


@dataclass(frozen=True)
class _Printed:
    heading: str
    group: str
    cells: list[str]
    left: bool
    extent: Extent
    opens_block: bool = False

    @property
    def classes(self) -> str:
        names = " ".join(["left"] * self.left + ["block"] * self.opens_block)
        return names and f' class="{names}"'


class TableSetter:
    def __init__(self, wording: Wording, rules: PageRules) -> None:
        self._wording, self._rules = wording, rules
        self._room = rules.ems(rules.table_size)

    def html(
        self, name: str, caption: Markup, table: list[Column], most: int, fold: bool, keys: int
    ) -> Markup:
        """The first `keys` columns are repeated in each part of a table that is too wide."""
        printed = [self._printed(column, most) for column in table]
        if fold and len(table[0].values) <= most:
            printed = self._folded(printed)
        say, number = self._wording.say, markers.number(name)
        continued = say("table.continued", number=number)
        first, *others = self._split(printed, keys)
        label = say("table.label", number=markers.label("table", name))
        title = label + (caption and self._rules.caption_separator + caption)
        parts = [self._table(first, f' id="{name}"', title, continued)]
        parts += [self._table(part, "", continued, continued) for part in others]
        return Markup("".join(parts))

    def csv(self, table: list[Column]) -> bytes:
        """As Excel expects it in the document's language, with full precision."""
        notation, text = self._wording.notation, io.StringIO()

        def cell(value: Any) -> str:
            if _is_number(value) and value is not None and value == value:
                digits = value.text if isinstance(value, Typed) else f"{float(value):.15g}"
                return digits.replace(".", notation.decimal_mark)
            words = self._wording.show(value).striptags()
            if isinstance(value, Markup):
                words = re.sub(r"\\(?:math\w+|text)|[\\{}]", "", words).replace("−", "-")
            # A spreadsheet would run such text as a formula.
            return f"'{words}" if re.match(r"[=+@-]", words) else words

        writer = csv.writer(text, delimiter=notation.separator)
        writer.writerow(" ".join(map(cell, filter(None, [c.group, c.heading]))) for c in table)
        writer.writerows(zip(*(map(cell, c.values) for c in table), strict=True))
        return text.getvalue().encode("utf-8-sig")

    def _printed(self, column: Column, most: int) -> _Printed:
        values, abridged = column.values, len(column.values) > most
        head = min(_HEAD_ROWS, 2 * most // 3)
        if abridged:
            values = [*values[:head], *values[-(head // 2) :]]
        numbers = [value for value in values if _is_number(value)]
        texts = iter(_aligned(self._wording.notation.column(numbers, **column.style)))
        cells = [str(next(texts) if _is_number(v) else self._wording.show(v)) for v in values]
        if abridged:
            cells.insert(head, "…")
        heading = escape(column.heading)
        body = Extent.of(cells or [""], breakable=len(numbers) < len(values))
        top = Extent.of([heading], breakable=True)
        extent = Extent(max(body.least, top.least), max(body.most, top.least, min(top.most, 14)))
        return _Printed(heading, escape(column.group), cells, column.left, extent)

    def _folded(self, table: list[_Printed]) -> list[_Printed]:
        """A long, narrow table as several blocks side by side."""
        rows = len(table[0].cells)
        blocks = min(int(self._room / sum(c.extent.most for c in table)), rows // 5, 5)
        if blocks < 2:
            return table
        height = math.ceil(rows / blocks)
        return [
            replace(
                c,
                cells=(c.cells + [""] * height)[start : start + height],
                opens_block=start > 0 and c is table[0],
            )
            for start in range(0, rows, height)
            for c in table
        ]

    def _split(self, table: list[_Printed], keys: int) -> list[list[_Printed]]:
        def packed(most: int) -> list[list[_Printed]]:
            parts = [table[: keys + 1]]
            for column in table[keys + 1 :]:
                fits = sum(c.extent.least for c in [*parts[-1], column]) <= self._room
                if fits and len(parts[-1]) - keys < most:
                    parts[-1].append(column)
                else:
                    parts.append([*table[:keys], column])
            return parts

        # Pack once to count the parts, and again to even them out where that adds no part.
        tight = packed(len(table))
        even = packed(math.ceil((len(table) - keys) / len(tight)))
        return even if len(even) == len(tight) else tight

    def _table(self, table: list[_Printed], identity: str, caption: str, continued: str) -> str:
        widths = shares([column.extent for column in table], self._room)
        opening = [f"<td{column.classes}>" for column in table]
        rows = [
            "".join(f"{tag}{cell}</td>" for tag, cell in zip(opening, row, strict=True))
            for row in zip(*(column.cells for column in table), strict=True)
        ]
        length = "long" if len(rows) > _UNBROKEN_ROWS else "short"
        return (
            f'<table{identity} class="data {length}">\n<caption>{caption}</caption>\n<colgroup>'
            + "".join(f'<col style="width:{width}%">' for width in widths)
            + f"</colgroup>\n<thead>{_header(table)}</thead>\n"
            + f'<tbody data-continued="{continued}">\n'
            + "".join(f"<tr>{row}</tr>\n" for row in rows)
            + "</tbody>\n</table>\n"
        )


def _is_number(value: Any) -> bool:
    return value is None or (isinstance(value, Real) and not isinstance(value, bool))


def _aligned(texts: list[str]) -> list[str]:
    """Pad numbers so that their decimal marks line up in a centred column."""
    parts = [re.fullmatch(r"(−?\d+)([.,]\d+)?", text) for text in texts]
    whole = max((len(part[1]) for part in parts if part), default=0)
    fraction = max((len(part[2] or "") for part in parts if part), default=0)

    def padded(part: re.Match[str]) -> str:
        # Two no-break spaces are as wide as a digit, and one is as wide as the mark.
        after = 2 * (fraction - len(part[2] or "")) - bool(fraction and not part[2])
        return _DIGIT_SPACE * (whole - len(part[1])) + part[0] + "\u00a0" * after

    return [padded(p) if p else number_html(text) for p, text in zip(parts, texts, strict=True)]


def _header(table: list[_Printed]) -> str:
    def cell(column: _Printed, span: str = "") -> str:
        return f"<th{span}{column.classes}>{column.heading}</th>"

    if not any(column.group for column in table):
        return f"<tr>{''.join(map(cell, table))}</tr>"
    upper = ""
    for group, members in groupby(table, lambda column: column.group):
        if group:
            upper += f'<th colspan="{len(list(members))}" class="group">{group}</th>'
        else:
            upper += "".join(cell(column, ' rowspan="2"') for column in members)
    return f"<tr>{upper}</tr><tr>{''.join(cell(c) for c in table if c.group)}</tr>"
