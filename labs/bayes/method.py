"""Laws fitted to a training sample, and the least error that any rule can reach."""

from collections.abc import Sequence

import numpy as np

from labs.arrays import Floats
from labs.bayes_rule import posteriors, weighted_logs
from labs.laws import Law, draw_law, probability_between, support

#: Class × feature.
Laws = Sequence[Sequence[Law]]


def fitted_law(name: str, values: Floats, m: float, d: float) -> Law:
    """A continuous law takes the mean m and variance d; a discrete one, frequencies."""
    if name != "discrete" and d > 0:
        return {"law": name, "mean": m, "sd": d**0.5}
    seen, counts = np.unique(values, return_counts=True)
    return {"law": "discrete", "values": seen, "probabilities": counts / len(values)}


def fitted_laws(
    assume: Sequence[str], groups: Sequence[Floats], means: Floats, variances: Floats
) -> Laws:
    classes = zip(groups, means, variances, strict=True)
    return [list(map(fitted_law, assume, x.T, m, d)) for x, m, d in classes]


def cell_probabilities(laws: Sequence[Law], cells: int) -> Floats:
    """Cut one feature's axis into cells: class × the probability of each cell."""
    z = np.sinh(np.linspace(-3.3, 3.3, cells // len(laws)))  # finest near the means
    edges = [-np.inf, np.inf]
    for law in laws:
        is_discrete = law["law"] == "discrete"
        edges.extend(law["values"] if is_discrete else law["mean"] + law["sd"] * z)
        edges.extend(support(law))
    cuts = np.unique(edges)
    return np.array([probability_between(law, cuts[:-1], cuts[1:]) for law in laws])


def merged(joint: Floats, cells: int) -> Floats:
    """Two classes: join the cells that have nearly the same likelihood ratio."""
    first, second = np.log(np.maximum(joint, 1e-300))
    bins = (np.clip(first - second, -20, 20) + 20) * cells / 40
    return np.array([np.bincount(bins.astype(int), weights=row) for row in joint])


def bayes_error(priors: Floats, laws: Laws, cells: int = 1000) -> float:
    """The integral of all weighted densities but the largest, summed over cells."""
    features = list(zip(*laws, strict=True))
    if len(features) > 2 and len(priors) > 2:
        return simulated_error(priors, laws, cells**2 // 4)
    if len(features) == 1:
        cells *= 50
    joint = priors[:, None]
    for i, of_feature in enumerate(features):
        joint = merged(joint, cells) if i > 1 else joint
        p = cell_probabilities(of_feature, cells)
        joint = (joint[:, :, None] * p[:, None, :]).reshape(len(priors), -1)
    error, largest = 0.0, joint[0]
    for row in joint[1:]:
        error += np.minimum(row, largest).sum()
        largest = np.maximum(row, largest)
    return round(float(error), 12)  # the cells do not resolve the far tails


def draw_class(laws: Sequence[Law], size: int, random: np.random.RandomState) -> Floats:
    return np.column_stack([draw_law(law, random, size) for law in laws])


def simulated_error(priors: Floats, laws: Laws, draws: int) -> float:
    """Where cells would be too many: the mean of 1 - max P(j|x) over random objects."""
    random, error = np.random.RandomState(0), 0.0
    for prior, of_class in zip(priors, laws, strict=True):
        x = draw_class(of_class, draws // len(priors), random)
        error += prior * np.mean(1 - posteriors(weighted_logs(priors, laws, x)).max(1))
    return round(float(error), 4)
