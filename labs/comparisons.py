"""How a student's value is compared with the expected one."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from labs.arrays import Flags, Floats

#: The significant digits that a task sheet asks the student to keep at every step.
DIGITS = 5
#: The share of an answer's scale by which it may be off.
TOLERANCE = 0.01
# Lets a value typed exactly on the tolerance pass, whatever binary rounding did to it.
_SLACK = 1 + 1e-9


def to_digits(values: ArrayLike, digits: int) -> Floats:
    """Round to significant digits."""
    array = np.asarray(values, dtype=float)
    return np.array([float(f"{v:.{digits}g}") for v in array.flat]).reshape(array.shape)


class Comparison:
    """Exact agreement. Both values have the same shape and neither is None."""

    def agrees(self, value: Any, expected: Any, solution: Any) -> Flags:
        """Element by element."""
        return np.asarray(np.array(value, dtype=object) == np.array(expected, dtype=object))

    def rounded(self, value: Any) -> Any:
        return value


class Count(Comparison):
    """Whole numbers."""


class Flag(Comparison):
    """Yes or no."""


@dataclass(frozen=True)
class Label(Comparison):
    """Names from the given that `among` names; None where there is no decision."""

    among: str = "classes"


class Subset(Label):
    """Some of those names, in any order. It is right or wrong as a whole."""

    def agrees(self, value: Any, expected: Any, solution: Any) -> Flags:
        return np.asarray(set(value) == set(expected))


@dataclass(frozen=True)
class Close(Comparison):
    """Real numbers, within `TOLERANCE` of their scale.

    The scale is each number's own size, unless `scale` finds a better one in the solution:
    the spread of a feature for its mean, say, or 1 for a correlation.
    """

    scale: Callable[[Any], ArrayLike] | None = None

    def tolerance(self, expected: Any, solution: Any) -> Floats:
        """Absolute, for each element, and short enough to print in full."""
        size = np.nan_to_num(np.abs(np.asarray(expected, dtype=float)))
        if self.scale is None:
            scale = np.maximum(size, 0.01 * size.max(initial=0))
        else:
            # Never less than what rounding the answer itself can cost.
            scale = np.maximum(
                np.abs(self.scale(solution)), size * 10.0 ** (1 - DIGITS) / TOLERANCE
            )
        return to_digits(TOLERANCE * np.where(scale > 0, scale, 0.01), 2)

    def agrees(self, value: Any, expected: Any, solution: Any) -> Flags:
        value, expected = np.asarray(value, dtype=float), np.asarray(expected, dtype=float)
        near = np.abs(value - expected) <= self.tolerance(expected, solution) * _SLACK
        return np.asarray(near | (np.isnan(value) & np.isnan(expected)))

    def rounded(self, value: Any) -> Any:
        return to_digits(value, DIGITS)[()]


class UpToScale(Close):
    """A vector of which any non-zero multiple is as good."""

    def agrees(self, value: Any, expected: Any, solution: Any) -> Flags:
        value, expected = np.asarray(value, dtype=float), np.asarray(expected, dtype=float)
        with np.errstate(divide="ignore", invalid="ignore"):
            ratios = expected / value
        # Take the factor that explains the most elements, so that one slip costs one element.
        factors = ratios[np.isfinite(ratios) & (ratios != 0)]
        trials = [Close.agrees(self, factor * value, expected, solution) for factor in factors]
        # Any one number is a multiple of any other, so a factor must explain a second one too.
        nonzero = expected != 0
        trials = [t for t in trials if (t & nonzero).sum() >= min(2, nonzero.sum())]
        return max([Close.agrees(self, value, expected, solution), *trials], key=np.count_nonzero)


@dataclass(frozen=True, kw_only=True)
class Accepting(Close):
    """A number that is also right wherever `accepts(solution, value)` says so."""

    accepts: Callable[[Any, float], bool]

    def agrees(self, value: Any, expected: Any, solution: Any) -> Flags:
        return super().agrees(value, expected, solution) | self.accepts(solution, float(value))
