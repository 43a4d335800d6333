"""The manual's figure 4.1 as a chain, followed by the study."""

from dataclasses import dataclass

import numpy as np

from labs import moments
from labs.arrays import Floats, Integers
from labs.bayes import boundary, method, study
from labs.bayes.variant import Given, Variant
from labs.bayes_rule import decide, weighted_logs
from labs.comparisons import Close, Count, Label
from labs.confusion import Confusion
from labs.errors import Refusal
from labs.laws import log_density, support
from labs.numbers import Typed
from labs.populations import laws_of, priors_of
from labs.slips import SWAPPED_CLASSES, VARIANCE_SLIPS, Slip, divisor_n
from labs.steps import answer, never, step
from labs.supervised import Separation, SupervisedChain

_BIASED = divisor_n(lambda s: s.given.training.sizes)
_DIVISOR_N = Slip(_BIASED.name, lambda v, s: _BIASED.value(v, s) if s.given.ddof else None)
_TEST_OBJECTS = 40_000
_NEGLIGIBLE_LOSS = 0.005
# Farther than this many standard deviations from zero, a printed polynomial cancels to noise.
_FARTHEST_MEAN = 100


@dataclass(frozen=True)
class Worked:
    """One object's way through the rule."""

    row: int
    #: ln f̂(x_i|j), class × feature.
    log_densities: Floats
    #: ln f̂(x|j)P̂(j).
    logs: Floats
    decision: int

    @property
    def densities(self) -> Floats:
        return np.exp(self.log_densities)

    @property
    def weighted(self) -> Floats:
        return np.exp(self.logs)

    @property
    def eta(self) -> float:
        return float(self.weighted[0] - self.weighted[1])

    @property
    def fits_a_float(self) -> bool:
        logs = np.append(self.logs, self.log_densities)
        return bool((np.abs(logs[np.isfinite(logs)]) < 500).all())


class Solution(SupervisedChain[Variant]):
    @step
    def given(self) -> Given:
        return self.variant.given

    # The estimates

    @answer(Close(), "classes", slips=[SWAPPED_CLASSES])
    def priors(self) -> Floats:
        return self.given.training.sizes / len(self.given.training)

    @answer(Close(lambda s: s.sd), "classes", "features", slips=[SWAPPED_CLASSES])
    def means(self) -> Floats:
        return moments.class_means(self.given.training.groups)

    @answer(
        Close(lambda s: s.variances),
        "classes",
        "features",
        slips=[_DIVISOR_N, *VARIANCE_SLIPS],
    )
    def variances(self) -> Floats:
        return moments.class_variances(self.given.training.groups, self.means, self.given.ddof)

    @step
    def sd(self) -> Floats:
        return np.sqrt(self.variances)

    @step
    def first_values(self) -> list[Typed]:
        training = self.given.training
        return [training.rows[row][0] for row in np.flatnonzero(training.y == 0)]

    @step
    def first_sums(self) -> tuple[float, float]:
        """Of the first feature in the first class: its values, and their squared deviations."""
        return moments.sums(self.given.training.groups[0][:, 0])

    @step
    def laws(self) -> method.Laws:
        continuous = [name != "discrete" for name in self.given.assume]
        if not ((self.priors > 0).all() and (self.variances[:, continuous] > 0).all()):
            raise Refusal("The rule needs priors and variances above zero.")
        groups = self.given.training.groups
        return method.fitted_laws(self.given.assume, groups, self.means, self.variances)

    @step
    def supports(self) -> list[list[tuple[float, float]]]:
        return [[support(law) for law in of_class] for of_class in self.laws]

    @step
    def feature_rows(self) -> list[tuple[int, ...]]:
        """Every class with every feature."""
        return list(np.ndindex(self.means.shape))

    @step
    def frequency_rows(self) -> list[tuple[int, Typed, list[float]]]:
        """Each value of each discrete feature, with its frequency in every class."""
        return [
            (i, value, [float(np.exp(log_density(laws[i], value))) for laws in self.laws])
            for i in self.given.assuming("discrete")
            for value in sorted({row[i] for row in self.given.training.rows})
        ]

    # The rule

    def logs(self, x: Floats) -> Floats:
        laws = self.laws
        return weighted_logs(self.priors, laws, x)

    def decide(self, x: Floats) -> Integers:
        return decide(self.logs(x))

    @step
    def quadric(self) -> boundary.Quadric | None:
        """For two normal classes."""
        if len(self.priors) > 2 or self.given.assumed_names != ["normal"]:
            return None
        if (np.abs(self.means) > _FARTHEST_MEAN * self.sd).any():
            return None
        return boundary.quadric(self.priors, self.means, self.variances)

    @step
    def boundary_points(self) -> Floats | None:
        """For a single continuous feature, within the range of the sample."""
        x = self.given.training.x
        if x.shape[1] > 1 or "discrete" in self.given.assume:
            return None
        return boundary.decision_changes(self.decide, x.min(), x.max())

    @step
    def training_logs(self) -> Floats:
        return self.logs(self.given.training.x)

    @step
    def decisions(self) -> Integers:
        return decide(self.training_logs)

    @step
    def worked(self) -> Worked:
        """The first object that the most classes can produce, the first class among them."""
        possible = np.isfinite(self.training_logs)
        row = int((possible.sum(axis=1) + possible[:, 0]).argmax())
        x = self.given.training.x[row]
        logs = np.array([list(map(log_density, of_class, x)) for of_class in self.laws])
        return Worked(row, logs, self.training_logs[row], int(self.decisions[row]))

    # Its errors

    @step
    def confusion(self) -> Confusion:
        return self._on_training(self.decisions)

    @step
    def wrong_rows(self) -> list[int]:
        return [int(row) for row in np.flatnonzero(self.decisions != self.given.training.y)]

    @answer(Count())
    def errors(self) -> int:
        return self.confusion.errors

    @answer(Close())
    def error_rate(self) -> float:
        return self.errors / len(self.given.training)

    @step
    def separation(self) -> Separation:
        return self._separation(self.errors)

    @step
    def truth(self) -> study.Population | None:
        classes = self.variant.true_classes
        return study.Population(priors_of(classes), laws_of(classes)) if classes else None

    # A student does not see the true laws.
    @answer(Close(), asked=never)
    def bayes_error(self) -> float | None:
        return method.bayes_error(self.truth.priors, self.truth.laws) if self.truth else None

    @step
    def bayes_error_is_simulated(self) -> bool:
        return min(len(self.given.classes), len(self.given.features)) > 2

    @step
    def true_error(self) -> float | None:
        """The probability that this very rule errs on a new object."""
        if self.truth is None or self.bayes_error is None:
            return None
        examiner = study.Examiner(self.truth, _TEST_OBJECTS, self.bayes_error)
        return examiner.true_error(self.priors, self.laws)

    @step
    def shows_boundary(self) -> bool:
        """A figure has the first two features. No line parts the values of a discrete one."""
        return "discrete" not in self.given.assume[:2]

    @step
    def shows_true_boundary(self) -> bool:
        laws = self.truth.laws[0][:2] if self.truth and self.shows_boundary else []
        return bool(laws) and all(law["law"] != "discrete" for law in laws)

    @step
    def assumed_rightly(self) -> bool:
        """Whether the true laws are known, and of the assumed kinds."""
        laws = self.truth.laws if self.truth else []
        return {tuple(law["law"] for law in of_class) for of_class in laws} == {self.given.assume}

    # The control objects

    @step
    def control_logs(self) -> Floats:
        return self.logs(self.given.control.x)

    @step
    def control_decisions(self) -> Integers:
        return decide(self.control_logs)

    @answer(Label(), "control_items")
    def control_classes(self) -> list[str | None]:
        return self._named(self.control_decisions)

    # The study. Without true laws, the fitted ones stand in for them.

    @step
    def experiment(self) -> study.Experiment:
        population, given = self.truth or study.Population(self.priors, self.laws), self.given
        return study.Experiment(population, len(given.training), given.assume, given.ddof)

    @step
    def by_size(self) -> list[study.Point]:
        return self.experiment.by_size()

    @step
    def nears_bayes_error(self) -> bool:
        return self.by_size[-1].true - self.by_size[-1].bayes < _NEGLIGIBLE_LOSS

    @step
    def by_prior(self) -> list[study.Point]:
        return self.experiment.by_prior()

    @step
    def by_distance(self) -> list[study.Point]:
        return self.experiment.by_distance()

    @step
    def by_law(self) -> list[study.Point]:
        return self.experiment.by_law()

    @step
    def error_rates_by_law(self) -> list[float]:
        """On the variant's own sample, under each law of `by_law`."""
        groups, ddof = self.given.training.groups, self.given.ddof
        assumed = (self.experiment.assuming(str(point.at)) for point in self.by_law)
        return [study.training_error(groups, *study.train(groups, a, ddof)) for a in assumed]
