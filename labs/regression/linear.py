"""Least squares on the indicator matrix, and the rule of the largest score."""

import numpy as np

from labs.arrays import Floats, Integers


def with_ones(x: Floats) -> Floats:
    return np.column_stack([np.ones(len(x)), x])


def indicators(y: Integers) -> Floats:
    return np.asarray(np.eye(y.max() + 1)[y])


def orthonormal(x: Floats) -> tuple[Floats, Floats]:
    """Q with orthonormal columns, and T such that Q = [1, x] T.

    A fit on Q is accurate whatever the features' units; T carries it back to them.
    """
    centre = x.mean(axis=0)
    q, r = np.linalg.qr(with_ones(x - centre))
    t = np.linalg.inv(r)
    t[0] -= centre @ t[1:]
    return q, t


def from_basis(t: Floats, fit: Floats) -> Floats:
    """A row of coefficients for each column of the fit, without rounding noise."""
    noise = 1e-13 * np.abs(fit).max()
    b = t @ np.where(np.abs(fit) > noise, fit, 0)
    return np.where(np.abs(b.T) > noise * np.abs(t).sum(axis=1), b.T, 0)


def least_squares(x: Floats, targets: Floats) -> Floats:
    """B = (X'X)^-1 X'Y, as a row for each column of the targets."""
    q, t = orthonormal(x)
    return from_basis(t, q.T @ targets)


def largest_score(x: Floats, coefficients: Floats) -> Integers:
    """Scores that differ by rounding error alone tie, and the first class wins."""
    scores = with_ones(x) @ coefficients.T
    noise = 1e-10 + 2e-15 * (np.abs(with_ones(x)) @ np.abs(coefficients.T)).max(axis=1)
    return np.asarray((scores >= (scores.max(axis=1) - noise)[:, None]).argmax(axis=1))
