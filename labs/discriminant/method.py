"""Correlations and the coefficients of the discriminant function (steps 3.5 to 3.9)."""

import numpy as np
import scipy

from labs.arrays import Flags, Floats, Integers

NEGLIGIBLE = 1e-10


def correlation(x: Floats, means: Floats, variances: Floats) -> Floats:
    """Pair correlations in one class; NaN for a constant feature."""
    z = (x - means) / np.sqrt(np.where(variances > 0, variances, np.nan))
    r: Floats = np.clip(z.T @ z / (len(x) - 1), -1, 1)
    return r


def t_statistic(r: Floats, n: int) -> Floats:
    with np.errstate(divide="ignore", invalid="ignore"):
        t: Floats = r * np.sqrt((n - 2) / (1 - r**2))
    return t


def t_critical(alpha: float, n: int) -> float:
    """Student's two-sided critical value; NaN for two items."""
    return -float(scipy.special.stdtrit(n - 2, alpha / 2))


def is_significant(r: Floats, n: int, alpha: float) -> Flags:
    beyond = np.abs(t_statistic(r, n)) > t_critical(alpha, n)
    return beyond & ~np.eye(len(r), dtype=bool)


def covariance(variances: Floats, r: Floats, kept: Flags | bool) -> Floats:
    """Class × feature × feature. A correlation that is not kept is 0."""
    r = np.where(kept, np.nan_to_num(r), 0)
    r = np.where(np.eye(r.shape[1], dtype=bool), 1, r)
    sd = np.sqrt(variances)
    matrices: Floats = r * sd[:, :, None] * sd[:, None, :]
    return matrices


def class_weights(sizes: Integers, rule: str) -> Floats:
    """The weights of S1 and S2 in the matrix of the system."""
    return (sizes - 1.0) / (sum(sizes) - 2) if rule == "pooled" else np.ones(2)


def mean_difference(means: Floats, variances: Floats) -> Floats:
    """m1 - m2, with what is only rounding error set to 0."""
    difference = means[0] - means[1]
    noise = (4e-15 * np.abs(means) + 1e-12 * np.sqrt(variances)).max(axis=0)
    return np.where(np.abs(difference) > noise, difference, 0)


def solve_system(s: Floats, weights: Floats, difference: Floats) -> Floats | None:
    """Solve S b = m1 - m2; None unless S is positive definite."""
    matrix = weights[0] * s[0] + weights[1] * s[1]
    sd = np.sqrt(matrix.diagonal())
    if not sd.all():
        return None
    unit = matrix / sd / sd[:, None]  # free of the features' units
    if np.linalg.eigvalsh(unit)[0] < NEGLIGIBLE:
        return None
    b: Floats = np.linalg.solve(unit, difference / sd) / sd
    return b


def g_variance(b: Floats, s: Floats) -> Floats:
    """D[G] = b'Sb for each class."""
    d = s @ b @ b
    return np.where(np.abs(d) > NEGLIGIBLE * np.abs(d).sum(), d, 0)


def fit(
    difference: Floats, zeroed: Floats, whole: Floats, weights: Floats
) -> tuple[Floats | None, Floats]:
    """The coefficients, and the covariances that gave them."""
    b = solve_system(zeroed, weights, difference)
    if b is not None and g_variance(b, zeroed).min() > 0:
        return b, zeroed
    # Zeroing broke the matrices: keep all correlations.
    return solve_system(whole, weights, difference), whole


def criterion(g_means: Floats, g_variances: Floats) -> float:
    return float((g_means[0] - g_means[1]) ** 2 / g_variances.sum())
