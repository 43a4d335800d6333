"""A rule with the intermediate numbers that the report shows."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from labs.arrays import Floats
from labs.bayes_rule import posteriors, weighted_logs
from labs.laws import Law, log_density, tails
from labs.likelihood.ratio import Piece, crossings, ratio_pieces
from labs.likelihood.rules import (
    Rule,
    decision_rates,
    error_rates,
    excess_losses,
    region_masses,
    region_of,
    resolution,
    sure_class,
)
from labs.likelihood.strategies import Threshold, is_tie, ratio_test

# A threshold or a ratio beyond e to this power is printed by its logarithm alone.
_LARGEST_LOG = 600


class Region(NamedTuple):
    low: float
    high: float
    #: None where the rule draws lots.
    decision: int | None
    chances: Floats
    #: The probability of the region in each class.
    masses: Floats


class Equation(NamedTuple):
    """a·u² + b·u + c = 0 on one piece, with u = x - origin."""

    piece: int
    a: float
    b: float
    c: float
    discriminant: float
    #: Each root x, and whether it lies on the piece.
    roots: list[tuple[float, bool]]


class Trial(NamedTuple):
    """A threshold that was tried, and its errors."""

    level: float
    boundaries: Floats
    errors: Floats
    risks: Floats

    @property
    def ratio(self) -> float | None:
        return ratio_of(self.level)


def ratio_of(log_ratio: float) -> float | None:
    """None where it is infinite, or too far from 1 for a float."""
    is_plain = abs(log_ratio) < _LARGEST_LOG or log_ratio == -np.inf
    return float(np.exp(log_ratio)) if is_plain else None


def about(piece: Piece, origin: float) -> Piece:
    """The same parabola in powers of x - origin."""
    low, high, a, b, c, centre = piece
    d = origin - centre
    terms = np.array([[2 * a * d, b, 0], [a * d * d, b * d, c]])
    sums = terms.sum(axis=1)
    b, c = np.where(np.abs(sums) < 1e-13 * np.abs(terms).max(axis=1), 0, sums)
    return Piece(low, high, a, b, c, origin)


def value_at(piece: Piece, x: Any) -> Any:
    u = x - piece.centre
    return (piece.a * u + piece.b) * u + piece.c


def log_ratio_at(laws: list[Law], x: float) -> float | None:
    """None where neither class can give x."""
    first, second = (float(log_density(law, x)) for law in laws)
    if max(first, second) == -np.inf:
        return None
    if laws[0]["law"] == "discrete" or np.isinf(first - second):
        return first - second
    # Far out the two logarithms are huge, and their difference would be rounding.
    curves = [p for p in ratio_pieces(laws) if np.isfinite(p.c)]
    nearest = min(curves, key=lambda p: max(p.low - x, x - p.high), default=None)
    return value_at(nearest, x) if nearest else first - second


def expected_losses(laws: list[Law], priors: Floats, losses: Floats, x: ArrayLike) -> Floats:
    """Point × decision: the sum of loss·prior·density over the classes."""
    return np.asarray(np.exp([log_density(law, x) for law in laws]).T * priors @ losses)


def posterior_losses(laws: list[Law], priors: Floats, losses: Floats, x: ArrayLike) -> Floats:
    """The expected losses over the density of x; NaN where no class is possible."""
    logs = weighted_logs(priors, [[law] for law in laws], np.array(x, dtype=float)[:, None])
    with np.errstate(invalid="ignore"):
        return posteriors(logs) @ losses


def flat_levels(laws: list[Law]) -> list[float]:
    """The finite values that the log ratio keeps on a stretch or at a value, ascending."""
    flat = sorted(p.c for p in ratio_pieces(laws) if not (p.a or p.b) and np.isfinite(p.c))
    return [level for last, level in pairwise([-np.inf, *flat]) if not is_tie(last, level)]


def trial(laws: list[Law], losses: Floats, threshold: Threshold) -> Trial:
    rule = ratio_test(laws, threshold, split=False)
    rates = decision_rates(laws, rule)
    return Trial(threshold.level, rule.boundaries, error_rates(rates), (losses * rates).sum(axis=1))


@dataclass(frozen=True)
class Strategy:
    laws: list[Law]
    losses: Floats
    rule: Rule
    #: None with three or more classes.
    threshold: Threshold | None = None
    origin: float = 0.0

    @cached_property
    def rates(self) -> Floats:
        return decision_rates(self.laws, self.rule)

    @cached_property
    def regions(self) -> list[Region]:
        ends = [-np.inf, *self.rule.boundaries, np.inf]
        masses = region_masses(self.laws, self.rule.boundaries).T
        return [
            Region(low, high, sure_class(chances), chances, mass)
            for (low, high), chances, mass in zip(
                pairwise(ends), self.rule.chances, masses, strict=True
            )
        ]

    @property
    def at_first_boundary(self) -> list[float]:
        """Each class's distribution function there."""
        return [float(tails(law, self.rule.boundaries[0])[0]) for law in self.laws]

    def deciding(self, decision: int) -> list[Region]:
        """The regions where this decision is taken, always or by lot."""
        return [region for region in self.regions if region.chances[decision]]

    def region_at(self, x: float) -> Region:
        return self.regions[region_of(self.laws, self.rule, x)]

    @property
    def is_randomised(self) -> bool:
        return any(region.decision is None for region in self.regions)

    @property
    def unused_classes(self) -> list[int]:
        return np.flatnonzero(~self.rule.chances.any(axis=0)).tolist()

    def risks(self, errors: Floats) -> Floats:
        """Each class's conditional risk, if it is misclassified as often as `errors` say."""
        excess = excess_losses(self.losses)
        own = error_rates(self.rates)
        cost = excess.max(axis=1)
        np.divide((excess * self.rates).sum(axis=1), own, out=cost, where=own > 1e-200)
        return np.asarray(self.losses.diagonal() + cost * errors)

    # The rest is for two classes.

    @property
    def level(self) -> float:
        assert self.threshold
        return float(self.threshold.level)

    @property
    def ratio(self) -> float | None:
        """The threshold of the ratio itself."""
        return ratio_of(self.level)

    @property
    def is_extreme(self) -> bool:
        """Whether one class is decided only where the other is impossible."""
        return bool(np.isinf(self.level))

    @cached_property
    def ties(self) -> list[Piece]:
        """Where the ratio is flat and equals the threshold."""
        flat = (p for p in ratio_pieces(self.laws) if not (p.a or p.b))
        return [piece for piece in flat if is_tie(piece.c, self.level)]

    @cached_property
    def equations(self) -> list[Equation]:
        equations = []
        for index, piece in enumerate(ratio_pieces(self.laws)):
            if (piece.a or piece.b) and not self.is_extreme:
                _, _, a, b, c, _ = about(piece._replace(c=piece.c - self.level), self.origin)
                roots = [(x, self._is_on(piece, x)) for x in crossings(piece, self.level)]
                equations.append(Equation(index, a, b, c, b * b - 4 * a * c, roots))
        return equations

    def _is_on(self, piece: Piece, x: float) -> bool:
        near = resolution(self.laws, x)
        return bool(piece.low - near <= x <= piece.high + near)

    @cached_property
    def jump(self) -> tuple[Trial, Trial]:
        """The errors when all of the tie goes to class 1, and when all goes to class 2."""
        return self._trial(self.level, 0), self._trial(self.level, 1)

    def halvings(self, count: int = 6) -> list[Trial]:
        """The search by hand: the whole numbers either side of the level, then middles."""
        ends = [np.floor(self.level), np.floor(self.level) + 1]
        levels = list(ends)
        while len(levels) < count + 2 and not any(is_tie(t, self.level) for t in levels[2:]):
            levels.append((ends[0] + ends[1]) / 2)
            ends[int(levels[-1] > self.level)] = levels[-1]
        return [self._trial(level, 0) for level in levels]

    def _trial(self, level: float, share: float) -> Trial:
        return trial(self.laws, self.losses, Threshold(level, share))
