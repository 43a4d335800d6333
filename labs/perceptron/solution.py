"""Training, the decision functions and the control objects as a chain."""

from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from labs.arrays import Floats
from labs.comparisons import Close, Count, Flag, Label
from labs.confusion import UNDECIDED
from labs.exact import Exact, written
from labs.perceptron import schemes
from labs.perceptron.variant import Given, Variant
from labs.perceptron_run import LOGGED_STEPS, Run
from labs.slips import OPPOSITE_SIGNS, Slip
from labs.steps import answer, step
from labs.supervised import SupervisedChain

# A report gives the logs of no more trainings than this.
_MOST_LOGS = 6
#: A curve over more epochs than this is drawn through their averages.
MOST_DRAWN_EPOCHS = 60

_BIAS_FIRST = Slip("bias_first", lambda weights, _: np.roll(weights, 1, axis=-1))
_NO_CLEAN_PASS = Slip("no_clean_pass", lambda epochs, s: epochs - s.converged_count)


@dataclass(frozen=True)
class Undecided:
    """A control object without a class."""

    row: int
    #: "boundary", "tie", "unclaimed", "contested" or "outvoted".
    reason: str
    #: The classes that tie for it or claim it.
    classes: list[int]


class Solution(SupervisedChain[Variant]):
    @step
    def given(self) -> Given:
        return self.variant.given

    @step
    def needed_objects(self) -> int:
        return 2 * (len(self.given.features) + 1)

    @step
    def enough_objects(self) -> bool:
        return len(self.given.training) >= self.needed_objects

    # Training

    @step
    def runs(self) -> list[Run]:
        """One for each function, but the generalised scheme trains all of its own in one."""
        variant = self.variant
        trainings = schemes.trainings(self.given.scheme, self.given.training.y)
        x, rate, start = variant.vectors, variant.rate.exact, variant.exact_start
        return [
            Run(x, rows, labels, rate, start, LOGGED_STEPS if k < _MOST_LOGS else 0)
            for k, (rows, labels) in enumerate(trainings)
        ]

    @step
    def logged_runs(self) -> list[Run]:
        return self.runs[:_MOST_LOGS]

    @step
    def converged_count(self) -> int:
        return sum(run.converged for run in self.runs)

    @step
    def converged(self) -> bool:
        return self.converged_count == len(self.runs)

    @step
    def inseparable_runs(self) -> list[int]:
        return [k for k, run in enumerate(self.runs) if not run.separable]

    @step
    def unfinished_runs(self) -> list[int]:
        """Those that the limit of steps cut short."""
        return [k for k, run in enumerate(self.runs) if run.separable and not run.converged]

    @step
    def has_long_run(self) -> bool:
        return any(run.epochs >= MOST_DRAWN_EPOCHS for run in self.logged_runs)

    @answer(Flag())
    def separable(self) -> bool:
        return not self.inseparable_runs

    @step
    def last_weights(self) -> Exact:
        return np.vstack([run.weights for run in self.runs])

    @step
    def functions(self) -> list[list[float]]:
        return [vector for run in self.runs for vector in run.functions]

    @answer(Close(), "functions", "weight_names", slips=[OPPOSITE_SIGNS, _BIAS_FIRST])
    def weights(self) -> Floats | None:
        return self.last_weights.astype(float) if self.converged else None

    @answer(Count(), slips=[_NO_CLEAN_PASS])
    def epochs(self) -> int:
        return sum(run.epochs for run in self.runs)

    @answer(Count())
    def corrections(self) -> int:
        return sum(run.corrections for run in self.runs)

    # The decision functions at work

    @step
    def exact_weights(self) -> Exact:
        """Those of the training or, where others replace them, the decimals of those."""
        weights = np.asarray(self.weights, dtype=float)
        if np.array_equal(weights, self.last_weights.astype(float)):
            return self.last_weights
        return np.array([[Fraction(str(w)) for w in row] for row in weights], dtype=object)

    @step
    def training_d(self) -> Exact:
        return np.asarray(self.variant.vectors @ self.exact_weights.T)

    @step
    def training_margins(self) -> list[Exact]:
        """For each class, how firmly its objects are recognised."""
        count, y = len(self.given.classes), self.given.training.y
        scheme = self.given.scheme
        return [schemes.margin(scheme, self.training_d[y == k], k, count) for k in range(count)]

    @step
    def least_margin(self) -> float:
        return written([min(margins.min() for margins in self.training_margins)])[0]

    @step
    def control_d(self) -> Exact:
        return np.asarray(self.variant.control_vectors @ self.exact_weights.T)

    @step
    def control_values(self) -> list[list[float]]:
        return [written(d) for d in self.control_d]

    @step
    def control_decisions(self) -> list[int]:
        labels = schemes.recognise(self.given.scheme, self.control_d, len(self.given.classes))
        return [int(k) for k in labels]

    @answer(Label(), "control_items")
    def control_classes(self) -> list[str | None] | None:
        """Without weights there is no rule, which differs from a rule that decides nothing."""
        return None if self.weights is None else self._named(self.control_decisions)

    @step
    def undecided(self) -> list[Undecided]:
        rows = [row for row, k in enumerate(self.control_decisions) if k == UNDECIDED]
        return [Undecided(row, *self._why_undecided(self.control_d[row])) for row in rows]

    def _why_undecided(self, d: Exact) -> tuple[str, list[int]]:
        scheme, count = self.given.scheme, len(self.given.classes)
        if scheme == "generalised":
            return "tie", [k for k in range(count) if d[k] == d.max()]
        if any(schemes.margin(scheme, d[None], k, count)[0] == 0 for k in range(count)):
            return "boundary", []
        if scheme == "pairwise":
            return "outvoted", []
        claims = [k for k in range(count) if d[k] > 0]
        return "contested" if claims else "unclaimed", claims
