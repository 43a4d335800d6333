"""Choosing the informative features (step 3.15)."""

from collections.abc import Callable, Iterable
from itertools import combinations
from typing import NamedTuple

import numpy as np

from labs.arrays import Floats, Integers
from labs.discriminant.method import criterion, fit, g_variance
from labs.discriminant.threshold import error_steps


class Trial(NamedTuple):
    features: tuple[int, ...]
    errors: int
    criterion: float


def rank(trial: Trial) -> tuple[int, int, float, tuple[int, ...]]:
    """Fewer errors, then fewer features, a larger criterion, table order."""
    size = len(trial.features)
    return trial.errors, size, -float(f"{trial.criterion:.9g}"), trial.features


def try_features(
    features: tuple[int, ...],
    x: Floats,
    y: Integers,
    means: Floats,
    difference: Floats,
    zeroed: Floats,
    whole: Floats,
    weights: Floats,
) -> Trial | None:
    """Train on these features alone; None if they give no function."""
    f = list(features)
    if not difference[f].any():
        return None
    b, s = fit(difference[f], zeroed[:, f][:, :, f], whole[:, f][:, :, f], weights)
    if b is None:
        return None
    padded = np.zeros(x.shape[1])  # quicker than copying the columns of a long table
    padded[f] = b
    g_means = means @ padded
    errors = int(error_steps(x @ padded, y, g_means)[1].min())
    return Trial(features, errors, criterion(g_means, g_variance(b, s)))


def select(
    method: str, count: int, trial: Callable[[tuple[int, ...]], Trial | None]
) -> list[list[Trial]]:
    """The sets that each step of the method tries, its best one first."""
    everything = tuple(range(count))
    steps: list[list[Trial]] = []

    def take_best(sets: Iterable[Iterable[int]]) -> tuple[int, ...]:
        trials = (trial(tuple(sorted(features))) for features in sets)
        if tried := sorted(filter(None, trials), key=rank):
            steps.append(tried)
        return tried[0].features if tried else ()

    if method == "exhaustive":
        for size in range(1, count + 1):
            take_best(combinations(everything, size))
    elif method in ("add", "add-del"):
        current = take_best([i] for i in everything)
        while 0 < len(current) < count:
            current = take_best([*current, i] for i in everything if i not in current)
    else:
        take_best([everything])
    if method in ("del", "add-del"):
        current = best_set(steps).features
        while len(current) > 1:
            current = take_best(combinations(current, len(current) - 1))
    return steps


def best_set(steps: list[list[Trial]]) -> Trial:
    return min((tried[0] for tried in steps), key=rank)
