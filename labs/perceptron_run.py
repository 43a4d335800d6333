"""One training of the perceptron, with all that a report shows of it."""

from collections import deque
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

import numpy as np

from labs import rosenblatt, separability
from labs.arrays import Floats, Integers
from labs.exact import Exact
from labs.rosenblatt import Weights

#: How many of the first steps are kept.
LOGGED_STEPS = 10_000
#: For how many epochs the number of corrections is kept.
COUNTED_EPOCHS = 2_000
# A document prints a log of up to _WHOLE_LOG steps in full, and only the ends of a longer one.
_WHOLE_LOG, _HEAD, _TAIL = 64, 24, 12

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
    x: list[Fraction]
    #: These four have an entry for each function.
    d: list[Fraction]
    before: list[list[Fraction]]
    after: list[list[Fraction]]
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
    x: list[Fraction]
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
        self._head: list[_Record] = []
        self._tail: deque[_Record] = deque(maxlen=_TAIL + 1)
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
            self.per_epoch[-1] += w is not self._tail[-1][2] if self._tail else w != self._first
            if i == len(self.rows) - 1:
                self._epoch_ends.append(w)
        if len(self._head) < self._logged:
            self._head.append((i, d, w))
        self._tail.append((i, d, w))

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
            Condition(int(self.rows[i]), int(self.labels[i]), int(rival), list(self.x[i]), share)
            for i, rival, share in zip(objects, rivals, shares[shares > 0].tolist(), strict=True)
        ]

    @cached_property
    def mixtures(self) -> list[list[tuple[float, Condition]]]:
        """For two labels: each side's objects, with the shares that mix them into one point."""
        return [[(2 * c.share, c) for c in self.contradiction if c.label == k] for k in (0, 1)]

    @cached_property
    def common_point(self) -> Floats:
        """That point, which lies in both convex hulls."""
        terms = np.array([share * np.array(c.x[:-1], float) for share, c in self.mixtures[0]])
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
        """Its first steps, as many as were kept."""
        return self._first_steps(self._logged)

    @cached_property
    def shown(self) -> tuple[list[Step], list[Step]]:
        """The steps that a document prints: from the start and, after a gap, to the end."""
        # Whatever follows a cycle only repeats it.
        needed = self.cycle[1] * len(self.rows) if self.cycle else self.steps
        if needed <= _WHOLE_LOG:
            return self._first_steps(needed), []
        (_, _, before), *last = self._tail
        return self._first_steps(_HEAD), self._steps(self.steps - _TAIL + 1, before, last)

    @property
    def omitted(self) -> int:
        return self.steps - sum(map(len, self.shown))

    @cached_property
    def examples(self) -> list[Step]:
        """Steps worth working out: the first two corrections and the first step without one."""
        steps = self._first_steps(_WHOLE_LOG)
        chosen = [s for s in steps if s.corrects][:2] + [s for s in steps if not s.corrects][:1]
        return sorted(chosen, key=lambda step: step.number)

    @cached_property
    def path(self) -> Floats:
        """The weights at the start and after each counted epoch: epoch × function × weight."""
        return np.array([self._first, *self._epoch_ends], float) * float(self.rate / self._unit)

    @cached_property
    def _unit(self) -> int:
        return rosenblatt.in_units(self.x, self.rate, self.start)[2]

    @cached_property
    def _first(self) -> Weights:
        vector = [int(w * self._unit / self.rate) for w in self.start]
        return [vector] * (1 if self.labels.max() == 1 else int(self.labels.max()) + 1)

    def _first_steps(self, count: int) -> list[Step]:
        return self._steps(1, self._first, self._head[:count])

    def _steps(self, first: int, previous: Weights, records: list[_Record]) -> list[Step]:
        scale = self.rate / self._unit
        d_scale = scale / self._unit
        steps = []
        before = [[v * scale for v in vector] for vector in previous]
        for number, (i, d, w) in enumerate(records, first):
            # The bias moves with every correction, since its feature is 1.
            signs = [
                (new[-1] - old[-1]) // self._unit for new, old in zip(w, previous, strict=True)
            ]
            after = [[v * scale for v in vector] for vector in w] if any(signs) else before
            epoch = (number - 1) // len(self.rows) + 1
            item = int(self.rows[i]), int(self.labels[i]), list(self.x[i])
            steps.append(Step(number, epoch, *item, [v * d_scale for v in d], before, after, signs))
            previous, before = w, after
        return steps
