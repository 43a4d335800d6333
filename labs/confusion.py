"""Confusion matrices: which classes a rule mistakes for which."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from labs.arrays import Integers

#: The label of an object that a rule gives to no class.
UNDECIDED = -1


@dataclass(frozen=True)
class Confusion:
    """An undecided object counts as an error."""

    #: True class × decided class.
    counts: Integers
    #: Of each true class.
    undecided: Integers

    @property
    def sizes(self) -> Integers:
        return np.asarray(self.counts.sum(axis=1) + self.undecided)

    @property
    def class_errors(self) -> Integers:
        return self.sizes - self.counts.diagonal()

    @property
    def total(self) -> int:
        return int(self.sizes.sum())

    @property
    def errors(self) -> int:
        return int(self.class_errors.sum())

    @property
    def error_rate(self) -> float:
        return self.errors / self.total

    @property
    def total_undecided(self) -> int:
        return int(self.undecided.sum())


def confusion(truth: ArrayLike, decided: ArrayLike, class_count: int) -> Confusion:
    """Both arrays hold positions in the list of classes; `decided` may hold `UNDECIDED`."""
    table = np.zeros((class_count, class_count + 1), dtype=np.int64)
    # As an index, UNDECIDED is the extra, last column.
    np.add.at(table, (np.asarray(truth, dtype=np.int64), np.asarray(decided, dtype=np.int64)), 1)
    return Confusion(table[:, :-1], table[:, -1])
