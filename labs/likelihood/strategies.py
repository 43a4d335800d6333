"""The three strategies for two classes. Each compares the likelihood ratio with a threshold."""

from collections.abc import Callable
from itertools import pairwise
from math import isclose, isfinite
from typing import NamedTuple

import numpy as np
import scipy

from labs.arrays import Floats
from labs.laws import Law
from labs.likelihood.ratio import crossings, ratio_pieces
from labs.likelihood.rules import (
    Rule,
    Stretch,
    as_rule,
    bisect,
    decision_rates,
    error_rates,
    excess_losses,
)


class Threshold(NamedTuple):
    """Class 1 where the log ratio is above `level`, class 2 where it is below."""

    level: float
    #: The share of class 2 where the two are equal.
    share: float = 0.0
    #: Where every level up to some higher one gives the same errors, that level.
    up_to: float | None = None


def is_tie(log_ratio: float, level: float) -> bool:
    return isfinite(level) and isclose(log_ratio, level, rel_tol=1e-12, abs_tol=1e-12)


def ratio_test(laws: list[Law], threshold: Threshold, split: bool = True) -> Rule:
    level, share, _ = threshold
    stretches: list[Stretch] = []
    for piece in ratio_pieces(laws):
        low, high, a, b, c, _ = piece
        roots = crossings(piece, level)
        for start, end in pairwise([low, *(x for x in roots if low < x < high), high]):
            if not (isfinite(c) and isfinite(level)):
                second = float((-level if isfinite(c) else c) < 0)
            elif a or b:  # the sign far to the right turns at every root
                second = float((a or b) * (-1) ** sum(x > start for x in roots) < 0)
            else:
                second = share if is_tie(c, level) else float(c < level)
            stretches.append((start, end, (1 - second, second)))
    return as_rule(laws, stretches, split)


def error_costs(losses: Floats) -> Floats:
    """What each class's error costs beyond the right decision."""
    return np.asarray(excess_losses(losses).sum(axis=1))


def bayes_threshold(laws: list[Law], priors: Floats, losses: Floats) -> Threshold:
    first, second = np.log(priors * error_costs(losses))
    return Threshold(second - first, 0.0 if laws[0]["law"] == "discrete" else 0.5)


def log_errors(laws: list[Law], rule: Rule) -> Floats:
    """The logarithms of both error rates, even of those too small for a float."""
    rates = error_rates(decision_rates(laws, rule))
    logs = np.log(rates, out=np.full(2, -np.inf), where=rates > 0)
    for k, law in enumerate(laws):
        if rates[k] < 1e-290 and law["law"] in ("normal", "laplace", "exponential"):
            z = (rule.boundaries - law["mean"]) / law["sd"]
            z = min(z[z > 0] if law["law"] == "exponential" else abs(z), default=np.inf)
            tails = {"normal": scipy.special.log_ndtr(-z), "exponential": -z - 1}
            logs[k] = tails.get(law["law"], -(2**0.5) * z - np.log(2))
    return logs


def balance(laws: list[Law], sides: Callable[[Floats], Floats]) -> Threshold:
    """The threshold at which the two sides of an equation in the log errors are equal.

    The left side gains on the right as the threshold grows. It jumps at the levels where
    the ratio is flat, and the share of class 2 then fills the jump.
    """

    def sides_at(level: float, share: float = 0.0) -> Floats:
        rule = ratio_test(laws, Threshold(level, share), split=False)
        return sides(log_errors(laws, rule))

    def excess(level: float, share: float = 0.0) -> float:
        left, right = sides_at(level, share)
        return 0.0 if left == right else float(left - right)

    flat = {p.c for p in ratio_pieces(laws) if not (p.a or p.b)} | {-np.inf, np.inf}
    fitting = [
        level
        for level in sorted(flat)
        if (level == -np.inf or excess(level) < 1e-10)
        and (level == np.inf or excess(level, 1) > -1e-10)
    ]
    if not fitting:
        s = bisect(lambda s: excess(np.sinh(s)) > 0, -50, 50)  # sinh spans all scales
        neighbours = np.sinh([s, np.nextafter(s, np.inf)])
        return Threshold(min(neighbours, key=lambda level: sides_at(level).max()))
    level, last = fitting[0], fitting[-1]
    up_to = None if level == last or is_tie(level, last) else last
    if np.isinf(level) or excess(level) > -1e-10:
        return Threshold(level, 0.0, up_to)
    if excess(level, 1) < 1e-10:
        return Threshold(level, 1.0, up_to)
    return Threshold(level, bisect(lambda share: excess(level, share) > 0, 0, 1))


def minimax_threshold(laws: list[Law], losses: Floats) -> Threshold:
    """Makes the two conditional risks equal, or as nearly so as they can be."""
    with np.errstate(divide="ignore"):
        floors = np.log(losses.diagonal() - losses.diagonal().min())
    costs = np.log(error_costs(losses))
    return balance(laws, lambda errors: np.logaddexp(floors, costs + errors))


def np_threshold(laws: list[Law], false_alarm: float) -> Threshold:
    return balance(laws, lambda errors: np.array([errors[0], np.log(false_alarm)]))


def prior_for(level: float, losses: Floats) -> float:
    """The prior of class 1 under which this level is the Bayes threshold."""
    first, second = np.log(error_costs(losses))
    return float(scipy.special.expit(second - first - level))


def least_favourable(threshold: Threshold, losses: Floats) -> float:
    """Where a whole interval of priors is least favourable, its middle."""
    level, _, up_to = threshold
    ends = [level, level if up_to is None else up_to]
    return sum(prior_for(end, losses) for end in ends) / 2
