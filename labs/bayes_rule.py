"""The Bayes rule for independent features, and the estimates that stand in for its parameters."""

from collections.abc import Sequence

import numpy as np

from labs.arrays import Floats, Integers
from labs.confusion import UNDECIDED
from labs.laws import Law, log_density
from labs.moments import class_means, class_variances

#: Priors, then means and variances by class × feature.
Estimates = tuple[Floats, Floats, Floats]


def estimate(groups: Sequence[Floats], ddof: int = 1) -> Estimates:
    """Each class's share of the objects, means and variances."""
    sizes, means = np.array([len(x) for x in groups]), class_means(groups)
    return sizes / sizes.sum(), means, class_variances(groups, means, ddof)


def weighted_logs(priors: Floats, laws: Sequence[Sequence[Law]], x: Floats) -> Floats:
    """ln f(x|j)P(j), objects × classes. In logarithms far objects do not underflow."""
    logs = np.array([sum(map(log_density, of_class, x.T)) for of_class in laws])
    return np.asarray(logs.T + np.log(priors))


def decide(logs: Floats) -> Integers:
    """The likeliest class, the first on a tie; none where every density is zero."""
    best = logs.max(axis=1)
    first = np.argmax(logs >= best[:, None] - 1e-10, axis=1)
    return np.where(np.isfinite(best), first, UNDECIDED)


def posteriors(logs: Floats) -> Floats:
    """P(j|x), for objects that some class can produce."""
    weights = np.exp(logs - logs.max(axis=1, keepdims=True))
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))
