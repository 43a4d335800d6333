"""The three strategies, one after another, as a chain."""

from dataclasses import replace
from math import isclose
from operator import eq
from typing import NamedTuple

import numpy as np

from labs.arrays import Floats
from labs.comparisons import Accepting, Close, Comparison, Label
from labs.laws import log_density
from labs.likelihood import many
from labs.likelihood.ratio import Piece, knots, ratio_pieces
from labs.likelihood.rules import Rule, error_rates, excess_losses
from labs.likelihood.strategies import (
    Threshold,
    bayes_threshold,
    least_favourable,
    minimax_threshold,
    np_threshold,
    prior_for,
    ratio_test,
)
from labs.likelihood.variant import Given, Variant
from labs.likelihood.workings import (
    Strategy,
    Trial,
    about,
    expected_losses,
    flat_levels,
    log_ratio_at,
    posterior_losses,
    ratio_of,
    trial,
    value_at,
)
from labs.slips import SWAPPED_CLASSES, Slip
from labs.steps import Chain, UpTo, answer, step

# Printed tables of the normal law have four decimals, so small rates get no finer tolerance.
_SMALLEST_RATE = 0.02
_ALONG_X = Close(lambda s: s.unit)
_BOUNDARIES = UpTo("boundary_cells")
_PRIOR = Accepting(lambda _: 0.5, accepts=lambda s, prior: s.is_least_favourable(prior))
_OTHER_PRIOR = Slip(SWAPPED_CLASSES.name, lambda prior, _: 1 - prior)


def _rates(name: str) -> Comparison:
    return Close(lambda s: np.maximum(getattr(s, name), _SMALLEST_RATE))


def _risk(name: str) -> Comparison:
    return Close(lambda s: max(abs(getattr(s, name)), _SMALLEST_RATE * s.excess_losses.max()))


def _is_pair(given: Given) -> bool:
    return given.is_pair


class Outcome(NamedTuple):
    errors: Floats
    #: Conditional on each class.
    risks: Floats
    mean_risk: float
    worst_risk: float


class Solution(Chain[Variant]):
    """With three or more classes, the minimax and Neyman–Pearson steps are None."""

    @step
    def given(self) -> Given:
        return self.variant.given

    @step
    def unit(self) -> float:
        """The length against which a boundary is judged."""
        if self.given.is_discrete:
            return float(min(np.diff(knots(self.given.laws)), default=1))
        return float(min(law["sd"] for law in self.given.laws))

    @step
    def excess_losses(self) -> Floats:
        return excess_losses(self.given.loss_matrix)

    # The likelihood ratio

    @step
    def origin(self) -> float:
        """Formulas are in powers of x - origin, where powers of x would lose the digits."""
        mean = self.given.class_laws[0].features[0].mean
        return mean if mean and abs(mean) > 20 * self.unit else 0.0

    @step
    def pieces(self) -> list[Piece]:
        return [about(piece, self.origin) for piece in ratio_pieces(self.given.laws)]

    @step
    def value_probabilities(self) -> Floats:
        """Value × class, for a discrete feature."""
        values = [piece.low for piece in self.pieces]
        return np.exp([log_density(law, values) for law in self.given.laws]).T

    @step
    def value_ratios(self) -> list[float | None]:
        """The ratio at each value of a discrete feature."""
        return [ratio_of(piece.c) for piece in self.pieces]

    @step
    def ladder(self) -> list[Trial]:
        """The errors as the values go over to class 2, from the smallest ratio up."""
        laws, losses = self.given.laws, self.given.loss_matrix
        return [trial(laws, losses, Threshold(t, 1)) for t in [-np.inf, *flat_levels(laws)]]

    @step
    def overlap(self) -> str:
        """Whether the laws are "disjoint", "identical" or "overlapping"."""
        if all(np.isinf(piece.c) for piece in self.pieces):
            return "disjoint"
        is_one = all(not (p.a or p.b) and abs(p.c) < 1e-12 for p in self.pieces)
        return "identical" if is_one else "overlapping"

    def _strategy(self, threshold: Threshold | None) -> Strategy:
        laws, losses = self.given.laws, self.given.loss_matrix
        if threshold is None:
            return Strategy(laws, losses, many.bayes_rule(laws, self.given.priors, losses))
        return Strategy(laws, losses, ratio_test(laws, threshold), threshold, self.origin)

    # The Bayes strategy

    @step
    def bayes_found(self) -> Strategy:
        given = self.given
        if not given.is_pair:
            return self._strategy(None)
        return self._strategy(bayes_threshold(given.laws, given.priors, given.loss_matrix))

    @answer(_ALONG_X, _BOUNDARIES)
    def bayes_boundaries(self) -> Floats:
        return self.bayes_found.rule.boundaries

    @step
    def bayes(self) -> Strategy:
        return _moved(self.bayes_found, self.bayes_boundaries)

    @answer(_rates("bayes_error_rates"), "classes", slips=[SWAPPED_CLASSES])
    def bayes_error_rates(self) -> Floats:
        return error_rates(self.bayes.rates)

    @step
    def bayes_risks(self) -> Floats:
        return self.bayes.risks(self.bayes_error_rates)

    @answer(_risk("bayes_risk"))
    def bayes_risk(self) -> float:
        return float(self.given.priors @ self.bayes_risks)

    @step
    def weighted_losses(self) -> Floats:
        """True class × decision: loss times prior."""
        return self.given.priors[:, None] * self.given.loss_matrix

    @step
    def blind_risk(self) -> float:
        """The least risk of a rule that ignores the feature."""
        return float(self.weighted_losses.sum(axis=0).min())

    @step
    def compared_points(self) -> list[float]:
        """Where the report sets the decisions of three or more classes side by side."""
        return knots(self.given.laws) if self.given.is_discrete else list(self.bayes_boundaries)

    @step
    def compared_losses(self) -> Floats:
        given = self.given
        return expected_losses(given.laws, given.priors, given.loss_matrix, self.compared_points)

    # The minimax strategy

    @step
    def minimax_found(self) -> Strategy:
        return self._strategy(minimax_threshold(self.given.laws, self.given.loss_matrix))

    @answer(_ALONG_X, _BOUNDARIES, asked=_is_pair)
    def minimax_boundaries(self) -> Floats | None:
        return self.minimax_found.rule.boundaries if self.given.is_pair else None

    @step
    def minimax(self) -> Strategy:
        return _moved(self.minimax_found, self.minimax_boundaries)

    @answer(_rates("minimax_error_rates"), "classes", asked=_is_pair, slips=[SWAPPED_CLASSES])
    def minimax_error_rates(self) -> Floats | None:
        return error_rates(self.minimax.rates) if self.given.is_pair else None

    @step
    def minimax_risks(self) -> Floats:
        return self.minimax.risks(np.asarray(self.minimax_error_rates))

    @answer(_risk("minimax_risk"), asked=_is_pair)
    def minimax_risk(self) -> float | None:
        return float(self.minimax_risks.max()) if self.given.is_pair else None

    @answer(_PRIOR, asked=_is_pair, slips=[_OTHER_PRIOR])
    def minimax_prior(self) -> float | None:
        if not self.given.is_pair:
            return None
        found, losses = self.minimax_found, self.given.loss_matrix
        assert found.threshold
        # By hand the threshold is the ratio at a boundary, so a wrong boundary carries over.
        pieces = ratio_pieces(self.given.laws)
        for true, own in zip(found.rule.boundaries, self.minimax.rule.boundaries, strict=True):
            for equation in found.equations:
                if own != true and (true, True) in equation.roots:
                    return prior_for(value_at(pieces[equation.piece], own), losses)
        return least_favourable(found.threshold, losses)

    def risk_at(self, prior: float) -> float:
        """The Bayes risk, had class 1 this prior."""
        priors, losses = np.array([prior, 1 - prior]), self.given.loss_matrix
        with np.errstate(divide="ignore"):
            threshold = bayes_threshold(self.given.laws, priors, losses)
        return float(priors @ trial(self.given.laws, losses, threshold).risks)

    def is_least_favourable(self, prior: float) -> bool:
        low, high = self.least_favourable_range or (1, 0)
        return low <= prior <= high

    @step
    def least_favourable_range(self) -> tuple[float, float] | None:
        """None unless the Bayes risk is greatest on a whole interval of priors."""
        threshold, losses = self.minimax_found.threshold, self.given.loss_matrix
        if threshold is None or threshold.up_to is None:
            return None
        low, high = (prior_for(t, losses) for t in (threshold.up_to, threshold.level))
        return low, high

    # The Neyman–Pearson strategy

    @step
    def np_found(self) -> Strategy:
        return self._strategy(np_threshold(self.given.laws, self.given.false_alarm))

    @answer(_ALONG_X, _BOUNDARIES, asked=_is_pair)
    def np_boundaries(self) -> Floats | None:
        return self.np_found.rule.boundaries if self.given.is_pair else None

    @step
    def neyman_pearson(self) -> Strategy:
        return _moved(self.np_found, self.np_boundaries)

    @answer(_rates("np_error_rates"), "classes", asked=_is_pair, slips=[SWAPPED_CLASSES])
    def np_error_rates(self) -> Floats | None:
        return error_rates(self.neyman_pearson.rates) if self.given.is_pair else None

    # The strategies side by side

    @step
    def strategies(self) -> dict[str, Strategy]:
        if not self.given.is_pair:
            return {"bayes": self.bayes}
        return {"bayes": self.bayes, "minimax": self.minimax, "np": self.neyman_pearson}

    @step
    def outcomes(self) -> dict[str, Outcome]:
        outcomes = {}
        for name, strategy in self.strategies.items():
            errors = getattr(self, f"{name}_error_rates")
            risks = strategy.risks(errors)
            outcomes[name] = Outcome(errors, risks, float(self.given.priors @ risks), risks.max())
        return outcomes

    @step
    def is_equalised(self) -> bool:
        return not self.minimax.is_extreme or _same(*self.minimax_risks)

    @step
    def is_bayes_minimax(self) -> bool:
        bayes, minimax = self.outcomes["bayes"].worst_risk, self.outcomes["minimax"].worst_risk
        return bayes <= minimax or _same(bayes, minimax)

    # The control objects

    @answer(Label(), "control_items")
    def bayes_control_classes(self) -> list[str | None]:
        return self._classes(self.bayes)

    @answer(Label(), "control_items", asked=_is_pair)
    def minimax_control_classes(self) -> list[str | None] | None:
        return self._classes(self.minimax) if self.given.is_pair else None

    @answer(Label(), "control_items", asked=_is_pair)
    def np_control_classes(self) -> list[str | None] | None:
        return self._classes(self.neyman_pearson) if self.given.is_pair else None

    @step
    def control_log_ratios(self) -> list[float | None]:
        return [log_ratio_at(self.given.laws, x) for x in self.given.control.x[:, 0]]

    @step
    def control_losses(self) -> Floats:
        given = self.given
        return posterior_losses(given.laws, given.priors, given.loss_matrix, given.control.x[:, 0])

    @step
    def impossible_control(self) -> list[int]:
        """The numbers of the objects that no class can give."""
        logs = np.array([log_density(law, self.given.control.x[:, 0]) for law in self.given.laws])
        return [int(row) + 1 for row in np.flatnonzero(np.isinf(logs).all(axis=0))]

    @step
    def control_answers(self) -> dict[str, list[str | None]]:
        return {name: getattr(self, f"{name}_control_classes") for name in self.strategies}

    @step
    def disputed_control(self) -> list[int]:
        """The numbers of the objects that do not get one sure class from all strategies."""
        rows = enumerate(zip(*self.control_answers.values(), strict=True), 1)
        return [number for number, row in rows if None in row or len(set(row)) > 1]

    @step
    def control_truth(self) -> list[str]:
        """Empty where the control objects' classes are not known."""
        return [self.given.classes[k] for k in self.variant.control_sample.labels or ()]

    @step
    def control_hits(self) -> dict[str, int]:
        return {
            name: sum(map(eq, decided, self.control_truth))
            for name, decided in self.control_answers.items()
        }

    def _classes(self, strategy: Strategy) -> list[str | None]:
        decisions = (strategy.region_at(x).decision for x in self.given.control.x[:, 0])
        return [None if k is None else self.given.classes[k] for k in decisions]


def _same(first: float, second: float) -> bool:
    """As far as the four digits of a conclusion show."""
    return isclose(first, second, rel_tol=1e-4)


def _moved(strategy: Strategy, boundaries: Floats | None) -> Strategy:
    """The same decisions between other boundaries, such as a student's."""
    moved = np.sort(np.asarray(boundaries, dtype=float).ravel())
    if moved.shape != strategy.rule.boundaries.shape:
        raise ValueError("Another number of boundaries leaves the decisions between them open.")
    return replace(strategy, rule=Rule(moved, strategy.rule.chances))
