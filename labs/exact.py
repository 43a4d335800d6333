"""Arithmetic without rounding, on the numbers as they were typed."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

from labs.samples import Sample

#: An array of fractions or of Python's unbounded integers.
Exact = NDArray[Any]


def typed_rows(sample: Sample) -> list[list[str]]:
    return [[number.text for number in row] for row in sample.rows]


def extended(rows: Sequence[Sequence[str]], features: int) -> Exact:
    """The vectors (x, 1), as fractions."""
    vectors = [[*map(Fraction, row), Fraction(1)] for row in rows]
    return np.array(vectors, dtype=object).reshape(-1, features + 1)


def whole_numbers(values: Exact) -> tuple[Exact, int]:
    """The numerators over the common denominator, and that denominator."""
    unit = math.lcm(*{v.denominator for v in values.flat})
    whole = [v.numerator * (unit // v.denominator) for v in values.flat]
    return np.array(whole, dtype=object).reshape(values.shape), unit
