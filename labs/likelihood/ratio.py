"""The likelihood ratio of two laws. Between their knots its logarithm is a parabola."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from labs.laws import Law, log_density, support


class Piece(NamedTuple):
    """ln(p1/p2) = a·u² + b·u + c with u = x - centre; c is infinite at density 0."""

    low: float
    high: float
    a: float
    b: float
    c: float
    centre: float = 0.0


def knots(laws: list[Law]) -> list[float]:
    """The values of discrete laws, or the points where a density changes its formula."""
    if laws[0]["law"] == "discrete":
        return sorted({value for law in laws for value in law["values"]})
    peaks = [law["mean"] for law in laws if law["law"] == "laplace"]
    return sorted({-np.inf, np.inf, *peaks, *(x for law in laws for x in support(law))})


def log_terms(law: Law, low: float, high: float, centre: float) -> list[float]:
    """The a, b and c of a log density between two neighbouring knots."""
    mean, sd, (start, end) = law["mean"], law["sd"], support(law)
    if high <= start or low >= end:
        return [0, 0, -np.inf]
    shift, at_mean = centre - mean, float(log_density(law, mean))
    if law["law"] == "normal":
        return [-0.5 / sd**2, -shift / sd**2, at_mean - (shift / sd) ** 2 / 2]
    slopes = {"laplace": 2**0.5 if high <= mean else -(2**0.5), "exponential": -1}
    slope = slopes.get(law["law"], 0) / sd
    return [0, slope, at_mean + slope * shift]


def ratio_pieces(laws: list[Law]) -> list[Piece]:
    """From left to right, leaving out what neither law can reach."""
    if laws[0]["law"] == "discrete":
        values = knots(laws)
        of_first, of_second = (log_density(law, values).tolist() for law in laws)
        logs = zip(values, of_first, of_second, strict=True)
        return [Piece(x, x, 0, 0, p - q) for x, p, q in logs if max(p, q) > -np.inf]
    narrow, wide = sorted(laws, key=lambda law: law["sd"])
    centre, pieces = narrow["mean"], []
    for low, high in pairwise(knots(laws)):
        first, second = (log_terms(law, low, high, centre) for law in laws)
        if max(first[2], second[2]) > -np.inf:
            a, b, c = (p - q for p, q in zip(first, second, strict=True))
            # What is left of terms that cancel is rounding, not a far-off boundary.
            a *= np.isfinite(c) and abs(a) * wide["sd"] ** 2 > 1e-9
            b *= np.isfinite(c) and abs(b) * wide["sd"] > 1e-9
            pieces.append(Piece(low, high, a, b, c, centre))
    return pieces


def crossings(piece: Piece, level: float) -> list[float]:
    """Where the parabola crosses the level, inside its piece or not; ascending."""
    if not (piece.a or piece.b) or np.isinf(level):
        return []
    a, b, c = piece.a, piece.b, piece.c - level
    if not a:
        return [piece.centre - c / b]
    discriminant = b * b - 4 * a * c
    if discriminant <= 1e-14 * abs(a):
        return []
    q = -(b + np.copysign(discriminant**0.5, b)) / 2  # this form cancels no digits
    return sorted([piece.centre + q / a, piece.centre + c / q])
