"""The iteration that turns a split into a training sample and that into a better split; and EM."""

from typing import Any

import numpy as np

from labs.arrays import Floats, Integers
from labs.bayes_rule import Estimates, estimate, posteriors
from labs.self_learning.density import split

MOST_PASSES = 300
EM_TOLERANCE = 1e-7

#: One pass: class `sizes`, then as far as it got `estimates`, `thresholds` and objects `moved`.
Pass = dict[str, Any]


def normal_logs(x: Floats, priors: Floats, means: Floats, variances: Floats) -> Floats:
    """ln f(x|j)P(j) for independent normal features, objects × classes."""
    terms = (x.T - means[..., None]) ** 2 / variances[..., None]
    scales = np.log(priors) - np.log(2 * np.pi * variances).sum(axis=1) / 2
    return np.asarray(scales - terms.sum(axis=1).T / 2)


def by_mean(priors: Floats, means: Floats, variances: Floats) -> Estimates:
    order = np.lexsort(means.T[::-1])
    return priors[order], means[order], variances[order]


def crossing_equation(priors: Floats, means: Floats, variances: Floats) -> Estimates:
    """A t² + B t + C = 0 for each pair of neighbours; t counts from the lower mean."""
    p, gap, d = priors, np.diff(means[:, 0]), variances[:, 0]
    odds = np.log(p[:-1] ** 2 * d[1:] / (p[1:] ** 2 * d[:-1]))
    return 1 / d[1:] - 1 / d[:-1], -2 * gap / d[1:], gap**2 / d[1:] + odds


def crossings(priors: Floats, means: Floats, variances: Floats) -> Floats | None:
    """Where the weighted densities of neighbours cross between their means."""
    a, b, c = crossing_equation(priors, means, variances)
    gap = np.diff(means[:, 0])
    if (c <= 0).any() or (a * gap**2 + b * gap + c >= 0).any():
        return None
    return np.asarray(means[:-1, 0] + 2 * c / (np.sqrt(b**2 - 4 * a * c) - b))


def learn(x: Floats, labels: Integers, count: int) -> tuple[str, list[Pass], Integers]:
    """Repeat until the split stays. Returns how it ended, the log and the last split."""
    log: list[Pass] = []
    while len(log) < MOST_PASSES:
        groups = [x[labels == j] for j in range(count)]
        log.append({"sizes": [len(group) for group in groups]})
        if any(len(group) < 2 or np.ptp(group, axis=0).min() == 0 for group in groups):
            return "empty_class", log, labels
        log[-1]["estimates"] = estimates = estimate(groups)
        if x.shape[1] == 2:
            new = normal_logs(x, *estimates).argmax(axis=1)
        elif (thresholds := crossings(*estimates)) is None:
            return "no_crossing", log, labels
        else:
            log[-1]["thresholds"], new = thresholds, split(x, thresholds)
        log[-1]["moved"] = int(np.sum(new != labels))
        if not log[-1]["moved"]:
            return "settled", log, labels
        labels = new
    return "unsettled", log, labels


def em(x: Floats, start: Estimates) -> tuple[str, list[float], Estimates]:
    """Returns how it ended, the log-likelihood before each step and the estimates."""
    origin = x.mean(axis=0)  # a large offset would drown the last small changes
    x, p, m, d = x - origin, start[0], start[1] - origin, start[2]
    outcome, likelihoods = "unsettled", []
    for _ in range(np.clip(30_000_000 // (x.size * len(p)), 200, 5000)):
        logs = normal_logs(x, p, m, d)
        likelihoods.append(float(np.logaddexp.reduce(logs, axis=1).sum()))
        w = posteriors(logs).T
        sizes, (old_m, old_d) = w.sum(axis=1)[:, None] + 1e-300, (m, d)
        p, m = sizes[:, 0] / len(x), w @ x / sizes
        d = (w[:, None] * (x.T - m[..., None]) ** 2).sum(axis=2) / sizes
        if (d < 1e-9 * start[2]).any():
            return "collapsed", likelihoods, start
        if max((abs(m - old_m) / d**0.5).max(), abs(old_d / d - 1).max()) < EM_TOLERANCE:
            outcome = "settled"
            break
    return outcome, likelihoods, by_mean(p, m + origin, d)
