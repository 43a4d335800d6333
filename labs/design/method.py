"""Least squares on a plan, and the tests of Cochran, Student and Fisher."""

import numpy as np
import scipy

from labs.arrays import Flags, Floats, Integers
from labs.design.plan import Term, plan_matrix
from labs.moments import mean


def denoised(values: Floats, y: Floats) -> Floats:
    """Clear zeros and short decimals of the rounding error of arithmetic on y."""
    noise = 4e-15 * np.abs(y).max() + 1e-12 * np.ptp(y)
    short = np.round(values, -4 - int(np.log10(noise or 1))) + 0.0
    return np.where(np.abs(values - short) > noise, values, short)


def squares_within(y: Floats) -> float:
    """The sum of squared deviations of one point's replicates."""
    return float((denoised(y - mean(y), y) ** 2).sum())


def pooled_variance(groups: list[Floats]) -> tuple[float | None, int]:
    """The error variance and its degrees of freedom."""
    df = sum(len(y) - 1 for y in groups)
    return sum(map(squares_within, groups)) / df if df else None, df


def cochran_statistic(groups: list[Floats]) -> float | None:
    """The largest variance over their sum. It needs equal replicates."""
    squares = [squares_within(y) for y in groups]
    if len({len(y) for y in groups}) > 1 or not any(squares):
        return None
    return max(squares) / sum(squares)


def f_quantile(alpha: float, df1: int, df2: int) -> float | None:
    """The value that Fisher's F exceeds with probability alpha."""
    if min(df1, df2) < 1:
        return None
    return 1 / float(scipy.special.fdtri(df2, df1, alpha))


def cochran_quantile(alpha: float, points: int, r: int) -> float | None:
    f = f_quantile(alpha / points, r - 1, (points - 1) * (r - 1))
    return f and f / (f + points - 1)


def f_ratio(variance: float | None, error: float | None) -> float | None:
    return variance / error if variance is not None and error else None


def exceeds(value: float | None, critical: float | None) -> bool | None:
    """None where the test cannot be made."""
    return None if value is None or critical is None else bool(value > critical)


def passes(value: float | None, critical: float | None) -> bool | None:
    verdict = exceeds(value, critical)
    return None if verdict is None else not verdict


def normal_matrix(x: Floats, r: Integers) -> Floats:
    """Scalar products of the columns, a point counting once for each run."""
    return x.T @ (x * r[:, None])


def least_squares(x: Floats, r: Integers, means: Floats) -> Floats:
    """On an orthogonal plan this is b_j = (x_j, y) / (x_j, x_j)."""
    root = np.sqrt(r)
    b = np.linalg.lstsq(x * root[:, None], (means - means[0]) * root)[0]
    b[0] += means[0]
    return denoised(b, means)


def in_natural_units(b: Floats, step: Floats, terms: list[Term]) -> Floats:
    """The coefficients of the powers of u - base."""
    return b / plan_matrix(step, terms)


def coefficient_variances(x: Floats, r: Integers, error: float) -> Floats:
    return error * np.linalg.inv(normal_matrix(x, r)).diagonal()


def are_significant(b: Floats, variances: Floats, alpha: float, df: int) -> Flags:
    """Student's two-sided test: t squared follows F on 1 and df."""
    critical = f_quantile(alpha, 1, df)
    return np.array([exceeds(t2, critical) for t2 in b**2 / variances], dtype=bool)


def lack_of_fit(x: Floats, r: Integers, means: Floats, b: Floats) -> float:
    return float(r @ denoised(means - x @ b, means) ** 2)


def corner_mean(r: Integers, means: Floats) -> tuple[float, float]:
    """The mean of the corners, and the number of runs that it is worth.

    Corners weigh equally, or unequal replicates would pass a slope for a bend.
    """
    return float(mean(means)), len(r) ** 2 / float((1 / r).sum())


def curvature_square(r: Integers, means: Floats, centre: Floats) -> float | None:
    """The mean square of the corners against the centre."""
    if not len(centre):
        return None
    (y_f, n_f), n_c = corner_mean(r, means), len(centre)
    gap = float(denoised(y_f - mean(centre), means))
    return n_f * n_c * gap**2 / (n_f + n_c)


def second_order_matrix(b: Floats, terms: list[Term], m: int) -> Floats:
    """B in y = b0 + b'x + x'Bx."""
    upper = np.zeros((m, m))
    for term, value in zip(terms[m + 1 :], b[m + 1 :], strict=True):
        upper[term] = value
    return (upper + upper.T) / 2


def stationary(b: Floats, terms: list[Term], m: int) -> Floats | None:
    """Where the gradient b + 2Bx is zero; None unless that is a single point."""
    matrix = second_order_matrix(b, terms, m)
    if np.abs(np.linalg.eigvalsh(matrix)).min() <= 1e-8 * np.abs(b[1:]).max():
        return None
    return np.asarray(np.linalg.solve(2 * matrix, -b[1 : m + 1]), dtype=float)
