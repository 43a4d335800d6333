"""Sample means and variances that are exact for a constant feature."""

from collections.abc import Sequence

import numpy as np

from labs.arrays import Floats


def mean(x: Floats) -> Floats:
    """Column means. Measured from the first row, equal values leave no rounding."""
    means: Floats = x[0] + (x - x[0]).mean(axis=0)
    return means


def variance(x: Floats, means: Floats, ddof: int = 1) -> Floats:
    """Column variances with the divisor n - ddof."""
    variances: Floats = ((x - means) ** 2).sum(axis=0) / (len(x) - ddof)
    return variances


def class_means(groups: Sequence[Floats]) -> Floats:
    return np.array([mean(x) for x in groups])


def class_variances(groups: Sequence[Floats], means: Floats, ddof: int = 1) -> Floats:
    return np.array([variance(x, means[j], ddof) for j, x in enumerate(groups)])


def sums(values: Floats) -> tuple[float, float]:
    """What a worked mean and variance show: the sum, and the sum of squared deviations."""
    return float(values.sum()), float(((values - mean(values)) ** 2).sum())
