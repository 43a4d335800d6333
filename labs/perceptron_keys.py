"""The keys of the labs that train a perceptron."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from labs.errors import Refusal
from labs.exact import Exact, extended, typed_rows
from labs.fields import Number, Positive
from labs.numbers import Typed
from labs.supervised import SupervisedGiven, SupervisedVariant

MOST_CLASSES = 20
# Objects × (classes − 1)² × (features + 1): the cells of the test of separability.
_MOST_CELLS = 30_000_000


@dataclass(frozen=True)
class PerceptronGiven(SupervisedGiven):
    rate: Typed
    start: tuple[Typed, ...]

    @property
    def weight_names(self) -> tuple[str, ...]:
        return tuple(f"w{i + 1}" for i in range(len(self.start)))


class PerceptronVariant(SupervisedVariant):
    rate: Positive = Typed("1")
    start: tuple[Number, ...] | None = None

    @cached_property
    def start_vector(self) -> tuple[Typed, ...]:
        count = len(self.training_sample.features) + 1
        if self.start is not None and len(self.start) != count:
            raise Refusal(
                f"The start vector has {len(self.start)} numbers, but needs {count}: "
                "one for each feature, then the bias.",
                f"Type it as start: [{', '.join('0' * count)}], with a point in decimals.",
                "start",
            )
        return self.start or (Typed("0"),) * count

    @cached_property
    def exact_start(self) -> Exact:
        return np.array([w.exact for w in self.start_vector], dtype=object)

    @cached_property
    def vectors(self) -> Exact:
        """The training objects as (x, 1)."""
        return extended(typed_rows(self.training_sample), len(self.training_sample.features))

    @cached_property
    def control_vectors(self) -> Exact:
        return extended(typed_rows(self.control_sample), len(self.training_sample.features))

    def check_sizes(self) -> None:
        sample = self.training_sample
        classes, features = len(sample.classes), len(sample.features)
        if classes > MOST_CLASSES:
            raise Refusal(
                f"Column {sample.class_column!r} holds {classes} classes, "
                f"but this lab takes at most {MOST_CLASSES}.",
                "Name the column of classes in class_column, or choose some in class_order.",
                "training",
            )
        most = _MOST_CELLS // ((classes - 1) ** 2 * (features + 1))
        if len(sample) > most:
            raise Refusal(
                f"With {classes} classes and {features} features this lab takes at most "
                f"{most} objects, but the table has {len(sample)}.",
                "Use fewer rows, classes or features.",
                "training",
            )
