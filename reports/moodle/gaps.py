"""The gaps of a cloze question. Their number, kinds, weights and options reveal no result."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property, partial
from itertools import groupby
from typing import Any

import numpy as np

from labs.comparisons import Accepting, Close, Flag, Label, Subset
from labs.steps import Answer, Chain, plain
from reports.marking.cells import Cell, asked_answers, cells_of, names_for
from reports.marking.words import Words
from reports.variant import Variant

#: Stands for "no such value": a numerical gap takes no word, and a blank one earns nothing.
NO_VALUE = -999

# Any other character may end an option, or be read as markup.
_PLAIN_NAME = re.compile(r"\w[\w .,()+/-]*")
_AS_FEEDBACK = str.maketrans({"~": " ", "#": "\\#", "}": "\\}", "<": "&lt;", "&": "&amp;"})
# Moodle makes a field as wide as its longest answer, which would show the gaps that are left over.
_WIDEST = "%0%-9876543210123:0"
_FINEST_WEIGHT = 120
# Equally good values are sought this many half tolerances to each side: twice the answer's scale.
_REACH = 400


@dataclass(frozen=True)
class Gap:
    labels: tuple[str, ...]
    #: In Moodle's syntax.
    source: str


@dataclass(frozen=True)
class Blanks:
    """The gaps of one answer."""

    answer: Answer[Any]
    gaps: list[Gap]
    #: The names that the options 1, 2, 3… stand for, where the names cannot be options.
    legend: Sequence[str] = ()


def blanks_of(variant: Variant, solution: Chain[Any], words: Words) -> list[Blanks]:
    given = variant.data.given
    asked = [(answer, cells_of(answer, given)) for answer in asked_answers(variant)]
    # Answers weigh equally, as far as whole numbers of a modest size allow.
    counts = [len(cells) for _, cells in asked]
    whole = min(math.lcm(*counts), max(_FINEST_WEIGHT, *counts))
    return [
        _Maker(answer, solution, words, round(whole / len(cells))).blanks(cells)
        for answer, cells in asked
    ]


class _Maker:
    def __init__(
        self, answer: Answer[Any], solution: Chain[Any], words: Words, weight: int
    ) -> None:
        self._answer, self._solution, self._words, self._weight = answer, solution, words, weight
        self._exact = getattr(solution, answer.name)
        self._names = names_for(answer, solution.variant.given)

    def blanks(self, cells: list[Cell]) -> Blanks:
        answer, names, none = self._answer, self._names, self._words("key.none")
        yes_no = {True: self._words("yes"), False: self._words("no")}
        if isinstance(answer.comparison, Subset):
            chosen = self._exact or ()
            return Blanks(answer, [Gap((n,), self._choice(yes_no, n in chosen)) for n in names])
        options: dict[Any, str] = {}
        is_plain = all(map(_PLAIN_NAME.fullmatch, names)) and none not in names
        if isinstance(answer.comparison, Flag):
            options = {**yes_no, None: none}
        elif isinstance(answer.comparison, Label):
            options = {n: n if is_plain else str(k) for k, n in enumerate(names, 1)} | {None: none}
        gaps = [
            Gap(
                cell.labels,
                self._choice(options, _at(self._exact, cell)) if options else self._number(cell),
            )
            for cell in cells
        ]
        return Blanks(answer, gaps, () if is_plain else names)

    def _choice(self, options: dict[Any, str], right: object) -> str:
        """In a fixed order: a quiz may turn shuffling off, and then the first would tell."""
        marked = ("=" * (value == right) + text for value, text in options.items())
        return f"{{{self._weight}:MULTICHOICE:{'~'.join(marked)}}}"

    def _number(self, cell: Cell) -> str:
        value, comparison = _at(self._exact, cell), self._answer.comparison
        tolerance = 0.0
        if value is None or not isinstance(comparison, Close):
            spans = [(NO_VALUE if value is None else value, tolerance)]
        else:
            tolerance = float(_at(comparison.tolerance(self._exact, self._solution), cell))
            spans = [(value, tolerance)]
            if isinstance(comparison, Accepting):
                spans += _accepted(partial(comparison.accepts, self._solution), value, tolerance)
        right = (f"={_span(middle, reach)}" for middle, reach in spans)
        # Moodle takes the first answer that fits, so a slip can never beat a right value.
        slips = (
            f"%0%{_span(slip, tolerance)}#{feedback}"
            for values, feedback in (self._slips if value is not None else ())
            if (slip := _at(values, cell)) is not None and abs(slip - value) > tolerance
        )
        return f"{{{self._weight}:NUMERICAL:{'~'.join([*right, *slips, _WIDEST])}}}"

    @cached_property
    def _slips(self) -> list[tuple[Any, str]]:
        """What each usual slip would give, and the words for it."""
        return [
            (
                slip.value(self._exact, self._solution),
                self._words(f"slips.{slip.name}").translate(_AS_FEEDBACK),
            )
            for slip in self._answer.slips
        ]


def _at(value: Any, cell: Cell) -> Any:
    """None where the answer does not exist, or ends before this cell."""
    for position in cell.index:
        value = value[position] if value is not None and position < len(value) else None
    return plain(value)


def _accepted(
    accepts: Callable[[float], bool], value: float, tolerance: float
) -> Iterator[tuple[float, float]]:
    """The middle and half the width of each stretch of values that are as good as the answer."""
    step = tolerance / 2
    grid = (value + step * np.arange(-_REACH, _REACH + 1)).tolist()

    def edge(inside: float, outside: float) -> float:
        for _ in range(20):
            middle = (inside + outside) / 2
            inside, outside = (middle, outside) if accepts(middle) else (inside, middle)
        return inside

    for is_accepted, run in groupby(grid, lambda at: bool(accepts(at))):
        if is_accepted:
            points = list(run)
            low, high = edge(points[0], points[0] - step), edge(points[-1], points[-1] + step)
            if low < value - tolerance or high > value + tolerance:
                yield (low + high) / 2, (high - low) / 2


def _span(middle: float, reach: float) -> str:
    """With a point, an ASCII minus and no exponent, which every interface language reads."""
    decimals = 4 - math.floor(math.log10(reach)) if reach else 12
    return ":".join(f"{Decimal(f'{round(x, decimals):z.15g}'):f}" for x in (middle, reach))
