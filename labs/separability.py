"""Whether linear functions can tell classes apart, decided by a linear programme.

Objects are extended vectors (x, 1) of fractions, and labels count the classes from 0.
"""

from fractions import Fraction

import numpy as np
import scipy

from labs.arrays import Floats, Integers
from labs.exact import Exact, whole_numbers

# Equations^3 * unknowns. Larger systems are solved in floating point, for speed.
EXACT_WORK = 5_000_000


def rivals(y: Integers) -> tuple[Integers, Integers]:
    """Every pair of an object and a class other than its own."""
    objects, classes = np.nonzero(y[:, None] != np.arange(y.max() + 1))
    return objects, classes


def conditions(x: Exact, y: Integers) -> Exact:
    """A column z for each such pair: the own class wins where w'z > 0."""
    whole = whole_numbers(x)[0]
    # Moving the origin changes no verdict, and removes a large common offset.
    whole -= np.append(whole[0, :-1], 0)
    objects, classes = rivals(y)
    z = np.zeros((len(objects), y.max() + 1, x.shape[1]), dtype=object)
    z[range(len(z)), y[objects]] = whole[objects]
    z[range(len(z)), classes] = -whole[objects]
    return z[:, 1:].reshape(len(z), -1).T  # the first class's function may be 0


def contradiction(x: Exact, y: Integers) -> Floats | None:
    """Shares of the conditions that add up to 0 > 0; None for separable classes."""
    z = conditions(x, y)
    total = np.ones(z.shape[1], dtype=object)
    return solve_nonnegative(np.vstack([z, total]), np.array([0] * len(z) + [1]))


def is_separable(x: Exact, y: Integers) -> bool:
    return contradiction(x, y) is None


def is_weakly_separable(x: Exact, y: Integers) -> bool:
    """Whether some w gives all w'z >= 0, and not all of them 0."""
    z = conditions(x, y)
    return solve_nonnegative(z, -z.sum(axis=1)) is None


def solve_nonnegative(a: Exact, b: Exact) -> Floats | None:
    """Some u >= 0 with a u = b, or None if there is none."""
    system = np.column_stack([b, a]) * np.where(b < 0, -1, 1)[:, None]
    if len(a) ** 3 * a.shape[1] <= EXACT_WORK:
        return simplex(system)
    rows = system.astype(float)
    rows /= np.maximum(np.abs(rows[:, 1:]).max(axis=1, keepdims=True), 1)
    cost = np.zeros(a.shape[1])
    return scipy.optimize.linprog(cost, A_eq=rows[:, 1:], b_eq=rows[:, 0]).x


def simplex(system: Exact) -> Floats | None:
    """The first phase of the simplex method for the rows (b, a), in integers."""
    m, n = system.shape
    table = np.hstack([system[:, :1], np.eye(m, dtype=object), system[:, 1:]])
    table = np.vstack([table, table.sum(axis=0)])  # the last row: what is left of b
    basis, divisor = {}, 1
    while table[m, 0] > 0:
        column = m + 1 + table[m, m + 1 :].argmax()
        pivots = table[:, column].copy()
        if pivots[m] <= 0:
            return None
        # Comparing whole rows in the ratio test rules out cycling.
        rows = [i for i in range(m) if pivots[i] > 0]
        ratios = {i: [Fraction(v, pivots[i]) for v in table[i, : m + 1]] for i in rows}
        row = min(rows, key=ratios.__getitem__)
        kept = table[row]
        table = (table * pivots[row] - np.outer(pivots, kept)) // divisor
        table[row], basis[row], divisor = kept, column - m - 1, pivots[row]
    u = np.zeros(n - 1)
    u[list(basis.values())] = table[list(basis), 0] / divisor
    return u
