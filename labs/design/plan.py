"""Coded factors, the points of a plan and the columns of its matrix."""

from fractions import Fraction
from itertools import combinations

import numpy as np

from labs.arrays import Floats

#: The factors that a model's term multiplies: () for 1, (0, 1) for x1·x2, (0, 0) for x1².
Term = tuple[int, ...]


def code(u: Floats, base: Floats, step: Floats) -> Floats:
    """x = (u - base) / step, exact on the decimals however large the base."""
    exact = np.frompyfunc(lambda value: Fraction(str(value)), 1, 1)
    x = np.asarray((exact(u) - exact(base)) / exact(step), dtype=float)
    return np.where(np.abs(x - x.round()) < 1e-6, x.round() + 0.0, x)


def plan_order(point: tuple[float, ...]) -> tuple[float, ...]:
    """Corners, star points axis by axis, then the centre; plus before minus."""
    axes = np.flatnonzero(point)
    return -len(axes), *axes[:1], *(-x for x in reversed(point))


def group_runs(x: Floats) -> tuple[Floats, list[list[int]]]:
    """The distinct points, and the numbers of the runs made at each."""
    runs: dict[tuple[float, ...], list[int]] = {}
    for run, point in enumerate(x.tolist()):
        runs.setdefault(tuple(point), []).append(run)
    points = sorted(runs, key=plan_order)
    return np.array(points), [runs[point] for point in points]


def model_terms(m: int, order: int) -> list[Term]:
    """The constant and the factors; for order 2, then products, then squares."""
    terms: list[Term] = [(), *((j,) for j in range(m))]
    if order == 2:
        terms += [*combinations(range(m), 2), *((j, j) for j in range(m))]
    return terms


def subscript(term: Term) -> str:
    return "".join(str(j + 1) for j in term) or "0"


def plan_matrix(points: Floats, terms: list[Term]) -> Floats:
    """A row for each point, a column for each term."""
    return np.stack([points[..., list(term)].prod(axis=-1) for term in terms], axis=-1)


def can_fit(matrix: Floats) -> bool:
    """False where the columns are dependent, or would be but for a rounded arm."""
    unit = matrix / np.linalg.norm(matrix, axis=0)
    return bool(np.linalg.matrix_rank(unit, rtol=5e-4) == matrix.shape[1])


def corners(m: int) -> Floats:
    """The full factorial plan, x1 changing fastest."""
    return np.array([[-1.0 if i >> j & 1 else 1.0 for j in range(m)] for i in range(2**m)])


def box_wilson_arm(m: int) -> float:
    """The star arm that makes the composite plan with one centre point orthogonal."""
    points = 2**m + 2 * m + 1
    return float(np.sqrt((np.sqrt(points * 2**m) - 2**m) / 2))


def standard_plan(m: int, order: int) -> Floats:
    """The corners or, for order 2, the Box–Wilson plan with its arm to four decimals."""
    if order == 1:
        return corners(m)
    arm = round(box_wilson_arm(m), 4)
    star = np.kron(np.eye(m), [[arm], [-arm]]) + 0.0
    return np.vstack([corners(m), star, np.zeros(m)])
