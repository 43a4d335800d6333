"""How the error depends on sample size, priors, distance between the means and the assumed law."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from labs.arrays import Floats
from labs.bayes.method import Laws, bayes_error, draw_class, fitted_laws
from labs.bayes_rule import decide, estimate, posteriors, weighted_logs
from labs.laws import LAW_ENDS, law_moments

OBJECTS_PER_CLASS = (5, 10, 25, 50, 100, 250)
FIRST_PRIORS = (0.1, 0.3, 0.5, 0.7, 0.9)
DISTANCES = (0, 1, 2, 3, 4, 5)
# Larger samples add time, and change nothing that a figure would show.
_LARGEST_SAMPLE = 1000
_TEST_OBJECTS = 1500


@dataclass(frozen=True)
class Population:
    """Classes whose laws are known, so that a rule's true error can be found."""

    priors: Floats
    laws: Laws

    @cached_property
    def bayes_error(self) -> float:
        return bayes_error(self.priors, self.laws, 1000 if len(self.laws[0]) < 4 else 300)

    def draw(self, sizes: Sequence[int], random: np.random.RandomState) -> list[Floats]:
        return [draw_class(laws, n, random) for laws, n in zip(self.laws, sizes, strict=True)]

    @cached_property
    def continuous(self) -> list[int]:
        """The features along which a class can be moved."""
        return [i for i, law in enumerate(self.laws[0]) if law["law"] != "discrete"]

    @cached_property
    def _spread(self) -> tuple[Floats, Floats]:
        """Each class's offset from the first, and the unit of each feature."""
        moments = np.array([[law_moments(law) for law in laws] for laws in self.laws])
        means, sd = moments[:, self.continuous].transpose(2, 0, 1)
        return means - means[0], np.sqrt((sd**2).mean(axis=0))

    @cached_property
    def distance(self) -> float:
        """Between class centres in standard deviations, averaged over the pairs of classes."""
        offsets, unit = self._spread
        return _mean_distance(offsets / unit)

    def at_distance(self, distance: float) -> "Population":
        offsets, unit = self._spread
        pattern = offsets
        if not self.distance:
            pattern = np.outer(np.arange(len(offsets)), np.eye(len(unit))[0] * unit)
        shifts = pattern * distance / _mean_distance(pattern / unit) - offsets
        laws = [list(of_class) for of_class in self.laws]
        for of_class, shift in zip(laws, shifts, strict=True):
            for i, by in zip(self.continuous, shift, strict=True):
                of_class[i] = of_class[i] | {"mean": of_class[i]["mean"] + by}
        return Population(self.priors, laws)

    def with_first_prior(self, prior: float) -> "Population":
        """The other classes share the rest in their old proportions."""
        others = self.priors[1:] / self.priors[1:].sum()
        return Population(np.append(prior, (1 - prior) * others), self.laws)


def _mean_distance(centres: Floats) -> float:
    first, second = np.triu_indices(len(centres), 1)
    return float(np.linalg.norm(centres[first] - centres[second], axis=1).mean())


class Examiner:
    """Finds the true error of rules as the Bayes error plus what each loses to the Bayes rule.

    The loss is averaged over fresh objects. It is never negative, and it varies far less than
    a count of errors would.
    """

    def __init__(self, population: Population, objects: int, floor: float) -> None:
        priors, each = population.priors, objects // len(population.priors)
        self.floor = floor
        self.x = np.vstack(population.draw([each] * len(priors), np.random.RandomState(1)))
        self.weights = np.repeat(priors / each, each)
        chances = posteriors(weighted_logs(priors, population.laws, self.x))
        # The extra, last column is for undecided objects.
        self.losses = chances.max(axis=1, keepdims=True) - np.pad(chances, ((0, 0), (0, 1)))

    def true_error(self, priors: Floats, laws: Laws) -> float:
        decisions = decide(weighted_logs(priors, laws, self.x))
        loss = self.weights @ self.losses[np.arange(len(self.x)), decisions]
        return min(1.0, self.floor + float(loss))


def train(groups: Sequence[Floats], assume: Sequence[str], ddof: int) -> tuple[Floats, Laws]:
    priors, means, variances = estimate(groups, ddof)
    return priors, fitted_laws(assume, groups, means, variances)


def training_error(groups: Sequence[Floats], priors: Floats, laws: Laws) -> float:
    truth = np.repeat(np.arange(len(groups)), [len(x) for x in groups])
    return float(np.mean(decide(weighted_logs(priors, laws, np.vstack(groups))) != truth))


@dataclass(frozen=True)
class Point:
    """Errors at one value of the quantity that is varied, averaged over the samples."""

    at: float | str
    training: float
    true: float
    bayes: float


@dataclass(frozen=True)
class Experiment:
    """The variant's conditions. Each study changes one of them."""

    population: Population
    size: int
    assume: tuple[str, ...]
    ddof: int

    @property
    def sample_size(self) -> int:
        return min(self.size, _LARGEST_SAMPLE)

    @property
    def samples(self) -> int:
        """Fewer where each takes long."""
        return int(np.clip(200 // (len(self.population.priors) * len(self.assume)), 5, 40))

    def run(self, at: float | str) -> Point:
        # Every point starts from the same seed, so that neighbours differ by the change alone.
        random = np.random.RandomState(2)
        examiner = Examiner(self.population, _TEST_OBJECTS, self.population.bayes_error)
        errors = []
        for sizes in random.multinomial(self.sample_size, self.population.priors, self.samples):
            groups = self.population.draw(np.maximum(sizes, 2), random)
            rule = train(groups, self.assume, self.ddof)
            errors.append((training_error(groups, *rule), examiner.true_error(*rule)))
        training, true = np.mean(errors, axis=0)
        return Point(at, float(training), float(true), self.population.bayes_error)

    def by_size(self) -> list[Point]:
        sizes = [n * len(self.population.priors) for n in OBJECTS_PER_CLASS]
        return [replace(self, size=n).run(n) for n in sizes if n <= _LARGEST_SAMPLE]

    def by_prior(self) -> list[Point]:
        changed = self.population.with_first_prior
        return [replace(self, population=changed(p)).run(p) for p in FIRST_PRIORS]

    def by_distance(self) -> list[Point]:
        """Empty where every feature is discrete."""
        distances = DISTANCES if self.population.continuous else ()
        return [replace(self, population=self.population.at_distance(d)).run(d) for d in distances]

    def assuming(self, name: str) -> tuple[str, ...]:
        """That law for every feature that is not assumed discrete."""
        return tuple(old if old == "discrete" else name for old in self.assume)

    def by_law(self) -> list[Point]:
        """Empty where every feature is assumed discrete."""
        names = LAW_ENDS if set(self.assume) != {"discrete"} else ()
        return [replace(self, assume=self.assuming(name)).run(name) for name in names]
