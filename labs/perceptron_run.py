"""One training of the perceptron, with all that a report shows of it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import islice

import numpy as np

from labs import rosenblatt, separability
from labs.arrays import Floats, Integers
from labs.exact import Exact, written
from labs.rosenblatt import Weights

#: How many of the first steps are kept.
LOGGED_STEPS = 10_000
#: For how many epochs the number of corrections is kept.
COUNTED_EPOCHS = 2_000

# The object, the values of d and the new weights, in the training's whole units.
_Record = tuple[int, list[int], Weights]


@dataclass(frozen=True)
class Step:
    """A line of the log. Steps and epochs count from 1; rows and labels from 0."""

    number: int
    epoch: int
    #: The object's row in the training table.
    row: int
    label: int
    x: list[float]
    #: These four have an entry for each function.
    d: list[float]
    before: list[list[float]]
    after: list[list[float]]
    #: 1 where c·x was added, −1 where it was subtracted, else 0.
    signs: list[int]

    @property
    def corrects(self) -> bool:
        return any(self.signs)


@dataclass(frozen=True)
class Condition:
    """One of the demands on the weights that cannot hold together."""

    row: int
    label: int
    rival: int
    #: The object's features.
    x: list[float]
    share: float


class Run:
    """Trains on the given rows of `x`. Two labels make one function; more make one each."""

    def __init__(
        self,
        x: Exact,
        rows: Integers,
        labels: Integers,
        rate: Fraction,
        start: Exact,
        logged: int = LOGGED_STEPS,
    ) -> None:
        self.x, self.rows, self.labels = x[rows], rows, labels
        self.rate, self.start = rate, start
        self.per_epoch: list[int] = []
        self._logged = logged
        self._records: list[_Record] = []
        self._latest = self._first
        self._epoch_ends: list[Weights] = []
        self._epoch = 0
        self.weights, self.converged, self.epochs, self.corrections = rosenblatt.train(
            self.x, labels, rate, start, lambda: not self.contradiction, self._watch
        )
        self.steps = self.epochs * len(rows)

    def _watch(self, i: int, d: list[int], w: Weights) -> None:
        self._epoch += i == 0
        if self._epoch <= COUNTED_EPOCHS:
            if i == 0:
                self.per_epoch.append(0)
            self.per_epoch[-1] += w != self._latest
            if i == len(self.rows) - 1:
                self._epoch_ends.append(w)
        if len(self._records) < self._logged:
            self._records.append((i, d, w))
        self._latest = w

    # Why training ended

    @property
    def separable(self) -> bool:
        return self.converged or not self.contradiction

    @cached_property
    def contradiction(self) -> list[Condition]:
        """Empty for separable classes. The shares add up to 1."""
        shares = separability.contradiction(self.x, self.labels)
        if shares is None:
            return []
        objects, rivals = (column[shares > 0] for column in separability.rivals(self.labels))
        return [
            Condition(
                int(self.rows[i]), int(self.labels[i]), int(k), written(self.x[i, :-1]), share
            )
            for i, k, share in zip(objects, rivals, shares[shares > 0].tolist(), strict=True)
        ]

    @cached_property
    def mixtures(self) -> list[list[Condition]]:
        """For two labels: each side's objects, with the shares that mix them into one point."""
        doubled = [replace(c, share=2 * c.share) for c in self.contradiction]
        return [[c for c in doubled if c.label == k] for k in (0, 1)]

    @cached_property
    def common_point(self) -> Floats:
        """That point, which lies in both convex hulls."""
        terms = np.array([c.share * np.array(c.x) for c in self.mixtures[0]])
        point = terms.sum(axis=0)
        return np.where(np.abs(point) > 1e-12 * np.abs(terms).sum(axis=0), point, 0)

    @cached_property
    def cycle(self) -> tuple[int, int] | None:
        """The first two epochs that end with the same weights; epoch 0 stands for the start."""
        ends = [self._first, *self._epoch_ends[: rosenblatt.INSEPARABLE_EPOCHS]]
        repeats = ((ends.index(w), epoch) for epoch, w in enumerate(ends) if w in ends[:epoch])
        return None if self.converged else next(repeats, None)

    # The log

    @cached_property
    def log(self) -> list[Step]:
        """As many steps as were kept, less those after a cycle, which only repeat it."""
        return list(islice(self._steps(), self.cycle[1] * len(self.rows) if self.cycle else None))

    @property
    def log_is_cut(self) -> bool:
        return len(self.log) == self._logged < self.steps

    @cached_property
    def examples(self) -> list[Step]:
        """Steps worth working out: the first of each kind of correction, and the first without."""
        kinds = {(step.corrects, step.corrects and step.label > 0): step for step in self.log[::-1]}
        return sorted(kinds.values(), key=lambda step: step.number)

    @cached_property
    def functions(self) -> list[list[float]]:
        """The last weights, to print."""
        return [written(vector) for vector in self.weights]

    @cached_property
    def path(self) -> Floats:
        """The weights at the start and after each counted epoch: epoch × function × weight."""
        whole = np.array([self._first, *self._epoch_ends], dtype=object)
        scaled = whole * self.rate.numerator / (self._unit * self.rate.denominator)
        return np.asarray(scaled, dtype=float)

    @cached_property
    def _unit(self) -> int:
        return rosenblatt.in_units(self.x, self.rate, self.start)[2]

    @cached_property
    def _first(self) -> Weights:
        vector = [int(w * self._unit / self.rate) for w in self.start]
        return [vector] * (1 if self.labels.max() == 1 else int(self.labels.max()) + 1)

    def _steps(self) -> Iterator[Step]:
        scale = self.rate / self._unit
        d_scale = scale / self._unit
        vectors = [written(x) for x in self.x[: self._logged]]
        previous, before = self._first, [written(self.start)] * len(self._first)
        for count, (i, d, w) in enumerate(self._records):
            # The bias moves with every correction, since its feature is 1.
            signs = [
                (new[-1] - old[-1]) // self._unit for new, old in zip(w, previous, strict=True)
            ]
            after = [
                written(v * scale for v in w[k]) if sign else before[k]
                for k, sign in enumerate(signs)
            ]
            place = count + 1, count // len(self.rows) + 1, int(self.rows[i]), int(self.labels[i])
            yield Step(*place, vectors[i], written(v * d_scale for v in d), before, after, signs)
            previous, before = w, after
