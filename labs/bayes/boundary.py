"""The boundary between classes in a form that can be printed."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from labs.arrays import Floats, Integers


@dataclass(frozen=True)
class Quadric:
    """ln of the ratio of two weighted normal densities: Σ (a x² + b x) + c."""

    a: Floats
    b: Floats
    c: float

    @property
    def terms(self) -> list[float]:
        """a and b of each feature in turn, then c."""
        return [*np.column_stack([self.a, self.b]).ravel(), self.c]

    @property
    def solved(self) -> Floats | None:
        """For two features, x₂ as a polynomial in x₁ from the constant up, if it is one."""
        if len(self.a) != 2 or self.a[1] or not self.b[1]:
            return None
        return np.asarray(-np.array([self.c, self.b[0], self.a[0]]) / self.b[1])


def quadric(priors: Floats, means: Floats, variances: Floats) -> Quadric:
    constants = np.log(priors) - (means**2 / variances + np.log(variances)).sum(axis=1) / 2
    a, b = _difference(-0.5 / variances), _difference(means / variances)
    return Quadric(a, b, float(_difference(constants)))


def _difference(of_classes: Floats) -> Floats:
    """The first class's values less the second's, with rounding noise taken for zero."""
    first, second = of_classes
    return np.where(np.isclose(first, second, rtol=1e-12, atol=0), 0, first - second)


def decision_changes(decide: Callable[[Floats], Integers], low: float, high: float) -> Floats:
    """The values of a single feature, between `low` and `high`, where the decision changes."""
    grid = np.linspace(low, high, 4001)
    decisions = decide(grid[:, None])
    cells = np.flatnonzero(np.diff(decisions))
    left, right = grid[cells], grid[cells + 1]
    for _ in range(40):
        middle = (left + right) / 2
        as_left = decide(middle[:, None]) == decisions[cells]
        left, right = np.where(as_left, middle, left), np.where(as_left, right, middle)
    return np.where(np.abs(right) < 1e-9 * (high - low), 0, right)
