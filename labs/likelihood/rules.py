"""Decision rules on a line: how they are put together, what they cost, what they decide."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from labs.arrays import Floats
from labs.laws import Law, law_moments, probability_between, support

#: Its two ends, and the chance of each decision on it.
Stretch = tuple[float, float, tuple[float, ...]]


class Rule(NamedTuple):
    boundaries: Floats
    #: Region × decision: its chance, 0 or 1 unless the rule is randomised.
    chances: Floats


def bisect(is_past: Callable[[Any], ArrayLike], low: Any, high: Any) -> Any:
    """The last point before `is_past` turns true; for arrays, one per element."""
    for _ in range(70):
        middle = (low + high) / 2
        past = is_past(middle)
        low, high = np.where(past, low, middle), np.where(past, middle, high)
    return low[()]


def resolution(laws: list[Law], x: float) -> float:
    """Points nearer to x than this differ from it by rounding alone."""
    spread = min(law.get("sd", 0) for law in laws)
    return float(1e-10 * spread + 1e-15 * abs(np.nan_to_num(x, posinf=0, neginf=0)))


def joined(stretches: list[Stretch]) -> list[Stretch]:
    """Neighbours with the same decision become one."""
    regions = stretches[:1]
    for low, high, chances in stretches[1:]:
        start, end, last = regions.pop()
        if chances == last:
            regions.append((start, high, last))
        else:
            regions += [(start, end, last), (low, high, chances)]
    return regions


def split_tie(laws: list[Law], stretch: Stretch) -> list[Stretch]:
    """Share a tied stretch out among its classes, in the order of their means."""
    low, high, chances = stretch
    tied = sorted(np.flatnonzero(chances), key=lambda k: law_moments(laws[k])[0])
    shares = np.cumsum([chances[k] for k in tied])[:-1]
    if len(tied) == 1 or np.isfinite(high - low):
        cuts = low + shares * (high - low)
    else:  # an endless stretch is shared by probability, not by length
        law = max(laws, key=lambda law: float(probability_between(law, low, high)))
        masses = shares * probability_between(law, low, high)
        reach = law["mean"] + law["sd"] * np.array([-600, 600])
        ends = np.clip(reach, low, high)
        cuts = bisect(lambda x: probability_between(law, low, x) > masses, *ends)
    parts = zip(pairwise([low, *cuts, high]), np.eye(len(laws))[tied], strict=True)
    return [(start, end, tuple(sure)) for (start, end), sure in parts]


def as_rule(laws: list[Law], stretches: list[Stretch], split: bool = True) -> Rule:
    """Regions meet mid-gap. Continuous laws split a tie instead of drawing lots."""
    if laws[0]["law"] != "discrete":
        stretches = joined(stretches)
        if split:
            stretches = [p for tie in stretches for p in split_tie(laws, tie)]
        stretches = [s for s in stretches if s[1] - s[0] > resolution(laws, s[0])]
    regions = joined(stretches)
    middles = [(left[1] + right[0]) / 2 for left, right in pairwise(regions)]
    return Rule(np.array(middles), np.array([region[2] for region in regions]))


def region_masses(laws: list[Law], boundaries: Floats) -> Floats:
    """Class × region: the probability that an object falls there."""
    x, masses = np.array([-np.inf, *boundaries, np.inf]), []
    for law in laws:
        start, end = support(law)  # nothing lies beyond them, not even a rounding error
        ends = np.where(x <= start, -np.inf, np.where(x >= end, np.inf, x))
        masses.append(probability_between(law, ends[:-1], ends[1:]))
    return np.array(masses)


def decision_rates(laws: list[Law], rule: Rule) -> Floats:
    """True class × decision: the conditional probability of that decision."""
    return region_masses(laws, rule.boundaries) @ rule.chances


def excess_losses(losses: Floats) -> Floats:
    """What each decision costs beyond the right one."""
    return losses - losses.diagonal()[:, None]


def error_rates(rates: Floats) -> Floats:
    return np.asarray((rates * (1 - np.eye(len(rates)))).sum(axis=1))


def region_of(laws: list[Law], rule: Rule, x: float) -> int:
    """A boundary goes to the law that begins or ends on it, else to the first class."""
    near = resolution(laws, x)
    left, right = np.searchsorted(rule.boundaries, [x - near, x + near], "right")
    starts, ends = (np.abs(np.array([support(law) for law in laws]) - x) <= near).T
    if starts.any() != ends.any():
        return int(right if starts.any() else left)
    return int(max(left, right, key=lambda region: tuple(rule.chances[region])))


def sure_class(chances: Floats) -> int | None:
    """None where the rule draws lots."""
    return int(chances.argmax()) if chances.max() == 1 else None
