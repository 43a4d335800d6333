"""The three classifiers and their comparison as a chain."""

import math
from dataclasses import dataclass
from fractions import Fraction

import numpy as np
import scipy

from labs import separability
from labs.arrays import Floats, Integers
from labs.comparisons import DIGITS, Close, Count, Flag, Label
from labs.confusion import UNDECIDED, Confusion
from labs.errors import Refusal
from labs.exact import Exact, written
from labs.perceptron_run import Run
from labs.regression import linear, logistic
from labs.regression.variant import Given, Variant
from labs.slips import OPPOSITE_SIGNS, SWAPPED_CLASSES, Slip
from labs.steps import answer, never, step
from labs.supervised import SupervisedChain

_VARIANCE_FOR_ERROR = Slip("variance_for_error", lambda errors, _: errors**2)


def _scale(coefficients: Floats, x: Floats) -> Floats:
    """Each coefficient's size, but no less than a twentieth of the largest term's effect."""
    spread = np.append(1, x.std(axis=0))
    effect = max(np.abs(coefficients * spread)[..., 1:].max(), 0.1)
    return np.asarray(np.maximum(np.abs(coefficients), 0.05 * effect / spread))


_LINEAR = Close(lambda s: _scale(s.linear_coefficients, s.given.training.x))
_LOGISTIC = Close(lambda s: _scale(s.logistic_coefficients, s.given.training.x))
_WEIGHTS = Close(
    lambda s: np.roll(_scale(np.roll(s.least_squares_weights, 1), s.given.training.x), -1)
)


def _for_two(given: Given) -> bool:
    return given.two_classes


@dataclass(frozen=True)
class Classifier:
    """How one method did."""

    name: str
    on_training: list[int]
    on_control: list[int]
    training: Confusion
    #: None where the control objects' classes are not known.
    control: Confusion | None


@dataclass(frozen=True)
class Masking:
    """A class that linear regression gives to no training object, and its nearest miss."""

    label: int
    row: int
    score: float
    winner: int
    winning_score: float

    @property
    def ties(self) -> bool:
        return math.isclose(self.score, self.winning_score)


class Solution(SupervisedChain[Variant]):
    #: The two-sided 5% point of the normal law, for Wald's test.
    z_critical = 1.96

    @step
    def given(self) -> Given:
        return self.variant.given

    @step
    def design(self) -> Floats:
        return linear.with_ones(self.given.training.x)

    @step
    def digits(self) -> int:
        """To print coefficients with. Far from the origin, terms cancel and need more."""
        x = self.given.training.x
        remoteness = (np.abs(x.mean(axis=0)) / x.std(axis=0)).max()
        return DIGITS + int(math.log10(max(remoteness, 1)))

    def _judged(self, name: str, on_training: Integers, on_control: Integers) -> Classifier:
        return Classifier(
            name,
            on_training.tolist(),
            on_control.tolist(),
            self._on_training(on_training),
            self._on_control(on_control),
        )

    def _by_largest_score(self, name: str, coefficients: Floats) -> Classifier:
        samples = self.given.training, self.given.control
        return self._judged(name, *(linear.largest_score(s.x, coefficients) for s in samples))

    # Linear regression on the indicator matrix

    @step
    def gram(self) -> Floats:
        return self.design.T @ self.design

    @step
    def class_sums(self) -> Floats:
        """X'Y."""
        return self.design.T @ linear.indicators(self.given.training.y)

    @answer(_LINEAR, "classes", "coefficient_names", slips=[SWAPPED_CLASSES])
    def linear_coefficients(self) -> Floats:
        return linear.least_squares(self.given.training.x, linear.indicators(self.given.training.y))

    @step
    def fitted(self) -> Floats:
        return self.design @ self.linear_coefficients.T

    @step
    def outside_unit_interval(self) -> int:
        """Objects with a fitted value that no probability could have."""
        return int((np.abs(self.fitted - 0.5) > 0.5 + 1e-6).any(axis=1).sum())

    @step
    def linear_rule(self) -> Classifier:
        return self._by_largest_score("linear", self.linear_coefficients)

    @answer(Count())
    def linear_errors(self) -> int:
        return self.linear_rule.training.errors

    # A student is not told the control objects' classes.
    @answer(Count(), asked=never)
    def linear_control_errors(self) -> int | None:
        return _control_errors(self.linear_rule)

    @step
    def masked(self) -> list[Masking]:
        found = []
        for k in sorted(set(range(len(self.given.classes))) - set(self.linear_rule.on_training)):
            row = int((self.fitted[:, k] - self.fitted.max(axis=1)).argmax())
            winner = self.linear_rule.on_training[row]
            found.append(Masking(k, row, self.fitted[row, k], winner, self.fitted[row, winner]))
        return found

    @step
    def partly_masked(self) -> list[int]:
        """Classes of which linear regression loses most objects, and other linear rules few."""
        if self.given.two_classes:
            return []
        # Under separation the last iterate is no estimate, but it is still a linear rule.
        last = logistic.with_reference(self.newton[0][-1][0])
        table = self._by_largest_score("logistic", last).training
        lost = self.linear_rule.training.class_errors
        squeezed = (2 * lost > table.sizes) & (2 * table.class_errors <= lost)
        return [int(k) for k in np.flatnonzero(squeezed) if k in self.linear_rule.on_training]

    # Logistic regression

    @step
    def newton(self) -> tuple[list[tuple[Floats, float, float]], Floats | None]:
        return logistic.newton(self.given.training.x, self.given.training.y)

    @step
    def separation(self) -> str | None:
        """Either "complete", "quasi" or None. Convergence has already proved that there is none."""
        vectors, y = self.variant.vectors, self.given.training.y
        if self.newton[1] is not None:
            return None
        if separability.is_separable(vectors, y):
            return "complete"
        if separability.is_weakly_separable(vectors, y):
            return "quasi"
        raise Refusal(
            "The logistic estimate exists, but is too large to compute: the classes overlap "
            "by a tiny share of the features' range.",
            "Look for a mistyped, very large value, or round the features.",
            "training",
        )

    @step
    def detached_classes(self) -> list[int]:
        """Those that one hyperplane cuts off from all the others."""
        vectors, y = self.variant.vectors, self.given.training.y
        classes = range(len(self.given.classes))
        return [k for k in classes if separability.is_separable(vectors, np.where(y == k, 0, 1))]

    @step
    def newton_log(self) -> list[tuple[Floats, float, float]]:
        """Under separation, only enough of it to show the drift."""
        return self.newton[0][: 9 if self.separation else None]

    @step
    def newton_changes(self) -> list[float]:
        """To three digits, since they run over many orders of magnitude."""
        return written(Fraction(f"{change:.3g}") for _, _, change in self.newton_log[1:])

    @step
    def iterations(self) -> int:
        return len(self.newton_log) - 1

    @step
    def first_derivatives(self) -> tuple[Floats, Floats]:
        """At zero coefficients, where the report works a step out."""
        return logistic.derivatives(self.design, self.given.training.y, self.newton[0][0][0])

    @answer(_LOGISTIC, "later_classes", "coefficient_names", slips=[OPPOSITE_SIGNS])
    def logistic_coefficients(self) -> Floats | None:
        return None if self.separation else self.newton[0][-1][0]

    @answer(
        Close(lambda s: s.logistic_standard_errors),
        "later_classes",
        "coefficient_names",
        slips=[_VARIANCE_FOR_ERROR],
    )
    def logistic_standard_errors(self) -> Floats | None:
        beta, (log, errors) = self.logistic_coefficients, self.newton
        if beta is None:
            return None
        if np.array_equal(beta, log[-1][0]):
            return errors
        _, information = logistic.derivatives(self.design, self.given.training.y, beta)
        variances = np.linalg.inv(information).diagonal()
        return np.asarray(np.sqrt(np.where(variances > 0, variances, np.nan)).reshape(beta.shape))

    @step
    def logistic_covariances(self) -> Floats:
        """Printed for small models only. Scaled first, since features differ in their units."""
        beta = np.asarray(self.logistic_coefficients)
        sizes = np.abs(self.design).max(axis=0)
        _, information = logistic.derivatives(
            self.design / sizes, self.given.training.y, beta * sizes
        )
        return np.asarray(np.linalg.pinv(information) / np.outer(sizes, sizes))

    @step
    def first_odds(self) -> Floats:
        """The first training object's log-odds against the first class."""
        return np.asarray(np.asarray(self.logistic_coefficients) @ self.design[0])

    @step
    def first_probabilities(self) -> Floats:
        return self._probabilities(self.given.training.x[:1]).ravel()

    def _probabilities(self, x: Floats) -> Floats:
        beta = np.asarray(self.logistic_coefficients)
        return np.exp(logistic.log_probabilities(linear.with_ones(x), beta))

    @step
    def z_values(self) -> Floats:
        return np.asarray(np.asarray(self.logistic_coefficients) / self.logistic_standard_errors)

    @step
    def p_values(self) -> Floats:
        return np.asarray(np.vectorize(math.erfc)(np.abs(self.z_values) / math.sqrt(2)))

    @step
    def significant_features(self) -> list[int]:
        """Those with a coefficient that passes Wald's test at 5%."""
        return [
            int(j) for j in np.flatnonzero((abs(self.z_values[:, 1:]) > self.z_critical).any(0))
        ]

    @step
    def logistic_rule(self) -> Classifier | None:
        beta = self.logistic_coefficients
        if beta is None:
            return None
        return self._by_largest_score("logistic", logistic.with_reference(beta))

    @answer(Count())
    def logistic_errors(self) -> int | None:
        return self.logistic_rule.training.errors if self.logistic_rule else None

    @answer(Count(), asked=never)
    def logistic_control_errors(self) -> int | None:
        return _control_errors(self.logistic_rule)

    # Two classes: weights for the codes +1 and −1

    @answer(Flag(), asked=_for_two)
    def separable(self) -> bool | None:
        return self.separation == "complete" if self.given.two_classes else None

    @answer(_WEIGHTS, "weight_names", asked=_for_two, slips=[OPPOSITE_SIGNS])
    def least_squares_weights(self) -> Floats | None:
        """The codes are the difference of the two indicators, and so are their fits."""
        if not self.given.two_classes:
            return None
        first, second = self.linear_coefficients
        return np.asarray(np.roll(first - second, -1))

    @step
    def run(self) -> Run:
        variant, y = self.variant, self.given.training.y
        return Run(variant.vectors, np.arange(len(y)), y, variant.rate.exact, variant.exact_start)

    @step
    def perceptron_converged(self) -> bool:
        return self.given.two_classes and self.separation == "complete" and self.run.converged

    @answer(Close(), "weight_names", asked=_for_two, slips=[OPPOSITE_SIGNS])
    def perceptron_weights(self) -> Floats | None:
        return self.run.weights[0].astype(float) if self.perceptron_converged else None

    @step
    def perceptron_rule(self) -> Classifier | None:
        if not self.perceptron_converged:
            return None
        samples = self.variant.vectors, self.variant.control_vectors
        return self._judged("perceptron", *(_by_sign(x @ self.run.weights[0]) for x in samples))

    # The control objects and the comparison

    @step
    def control_fitted(self) -> Floats:
        return linear.with_ones(self.given.control.x) @ self.linear_coefficients.T

    @step
    def control_probabilities(self) -> Floats:
        return self._probabilities(self.given.control.x)

    @step
    def control_d(self) -> list[float]:
        return written(self.variant.control_vectors @ self.run.weights[0])

    @answer(Label(), "control_items")
    def control_classes(self) -> list[str | None]:
        return self._named(self.linear_rule.on_control)

    @step
    def classifiers(self) -> list[Classifier]:
        """One or two: the perceptron converges only where no logistic estimate exists."""
        rules = self.linear_rule, self.logistic_rule, self.perceptron_rule
        return [rule for rule in rules if rule]

    @step
    def ranking(self) -> list[tuple[int, str]]:
        """Errors and methods, the fewest first: on the control objects, if they can be counted."""
        errors = [((rule.control or rule.training).errors, rule.name) for rule in self.classifiers]
        return sorted(errors, key=lambda pair: pair[0])

    @step
    def control_p_value(self) -> float:
        """The two-sided sign test (McNemar's, exact) of two methods on the control objects."""
        first, second = (
            np.equal(r.on_control, self.variant.control_sample.y) for r in self.classifiers
        )
        wins = sorted([int((first & ~second).sum()), int((second & ~first).sum())])
        return min(1.0, 2 * float(scipy.special.bdtr(wins[0], sum(wins), 0.5)))

    @step
    def control_disagreements(self) -> int:
        decisions = zip(*(rule.on_control for rule in self.classifiers), strict=True)
        return sum(len(set(of_object)) > 1 for of_object in decisions)


def _control_errors(rule: Classifier | None) -> int | None:
    return rule.control.errors if rule and rule.control else None


def _by_sign(d: Exact) -> Integers:
    return np.select([d > 0, d < 0], [0, 1], UNDECIDED)
