"""Random variants: two overlapping normal classes with one correlated pair of features."""

from typing import Annotated, Any

import numpy as np
from pydantic import Field

from labs.discriminant.rule import Rule
from labs.discriminant.selection import Trial
from labs.discriminant.solution import Solution
from labs.fields import Model
from labs.populations import written_table


class Sizes(Model):
    #: Training items, half in each class.
    items: Annotated[int, Field(ge=10, le=400)] = 24
    features: Annotated[int, Field(ge=2, le=8)] = 3
    control: Annotated[int, Field(ge=0, le=50)] = 4


def draw(random: np.random.RandomState, sizes: Sizes) -> dict[str, Any]:
    count = sizes.features
    centre, sd = random.uniform(5, 20, count), random.uniform(0.8, 2.5, count)
    # Two features carry most of the difference, so that selection has something to find.
    shift = np.append(random.uniform(1.1, 1.7, 2), random.uniform(0, 0.4, count - 2))
    shift = random.permutation(shift) * random.choice([-1, 1], count)
    leader, follower = random.permutation(count)[:2]

    def table(labels: list[int]) -> list[list[str]]:
        z = random.standard_normal((len(labels), count))
        z[:, follower] = 0.7 * z[:, leader] + 0.7 * z[:, follower]
        x = centre + sd * (z + np.outer(labels, shift))
        return written_table(x, labels, 2)

    keys = {"training": table(sorted(i % 2 for i in range(sizes.items)))}
    if sizes.control:
        keys["control"] = table(random.randint(2, size=sizes.control).tolist())
    return keys


def flaw(s: Solution) -> str | None:
    first, second = s.pairs
    nearness = np.abs(s.t_statistics[:, first, second]) / s.t_critical[:, None] - 1
    if np.abs(nearness).min() < 0.02:
        return "a correlation is on the edge of significance"
    if s.system.keeps_all_correlations or s.selected_system.keeps_all_correlations:
        return "zeroing the correlations breaks the covariance matrix"
    if not 0 < s.errors <= 0.2 * len(s.given.training):
        return "the classes are too far apart or too close"
    if s.given.selection != "none" and not s.dropped_columns and len(s.given.features) > 2:
        return "selection drops no feature"
    if any(_is_tie(*tried[:2]) for tried in s.selection_steps if len(tried) > 1):
        return "two feature sets tie"
    if np.abs(s.control_g - s.selected_threshold).min(initial=np.inf) < 0.05 * s.selected_rule.gap:
        return "a control item lies on the boundary"
    return _threshold_flaw(s.rule) or _threshold_flaw(s.selected_rule)


def _is_tie(best: Trial, next_best: Trial) -> bool:
    return best.errors == next_best.errors and next_best.criterion > 0.99 * best.criterion


def _threshold_flaw(rule: Rule) -> str | None:
    low, high = rule.interval
    if high - low < 0.03 * rule.gap:
        return "the best interval is too narrow"
    # Dichotomy's close probes nearly always tie on a step, so it reaches next to no best interval.
    if rule.search_method == "dichotomy":
        return None
    if rule.search_missed or not low - 1e-3 * rule.gap <= rule.found <= high + 1e-3 * rule.gap:
        return "the assigned search misses the best interval"
    return None
