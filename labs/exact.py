"""Arithmetic without rounding, on the numbers as they were typed."""

import math
from collections.abc import Iterable, Sequence
from decimal import Context, Inexact
from fractions import Fraction
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from labs.numbers import Typed
from labs.samples import Sample

#: An array of fractions or of Python's unbounded integers.
Exact = NDArray[Any]

# A number that takes more digits than this is printed rounded.
_MOST_DIGITS = 12


def written(values: Iterable[Fraction]) -> list[float]:
    """Numbers that print exactly, as decimals or else as short fractions, where they can."""
    return [_written(value) for value in values]


def _written(value: Fraction) -> float:
    context = Context(prec=_MOST_DIGITS)
    decimal = context.divide(value.numerator, value.denominator)
    if context.flags[Inexact]:
        return Typed(str(value)) if len(str(value)) < _MOST_DIGITS else float(value)
    return Typed(f"{decimal:f}" if -5 <= decimal.adjusted() <= 9 else f"{decimal.normalize():e}")


def typed_rows(sample: Sample) -> list[list[str]]:
    return [[number.text for number in row] for row in sample.rows]


def extended(rows: Sequence[Sequence[str]], features: int) -> Exact:
    """The vectors (x, 1), as fractions."""
    read = cache(Fraction)  # a long table repeats its numbers
    vectors = [[*map(read, row), read("1")] for row in rows]
    return np.array(vectors, dtype=object).reshape(-1, features + 1)


def whole_numbers(values: Exact) -> tuple[Exact, int]:
    """The numerators over the common denominator, and that denominator."""
    unit = math.lcm(*{v.denominator for v in values.flat})
    whole = [v.numerator * (unit // v.denominator) for v in values.flat]
    return np.array(whole, dtype=object).reshape(values.shape), unit
