"""Objects with measured features and, perhaps, known classes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from labs.arrays import Floats, Integers
from labs.errors import Refusal
from labs.numbers import Typed
from labs.tables import Table

CLASS_HEADINGS = ("class", "клас", "класс", "klasa")


@dataclass(frozen=True)
class Sample:
    features: tuple[str, ...]
    #: A row per object, as typed.
    rows: tuple[tuple[Typed, ...], ...]
    classes: tuple[str, ...] = ()
    #: Each object's position in `classes`; None where the classes are not known.
    labels: tuple[int, ...] | None = None
    class_column: str = "class"
    #: The heading of a row-number column that was passed over.
    row_number_column: str | None = None
    #: How many rows `class_order` left out.
    left_out: int = 0

    def __len__(self) -> int:
        return len(self.rows)

    @cached_property
    def x(self) -> Floats:
        """Objects × features."""
        return np.array(self.rows, dtype=float).reshape(len(self), len(self.features))

    @cached_property
    def y(self) -> Integers:
        return np.array(self.labels, dtype=np.int64)

    @property
    def groups(self) -> list[Floats]:
        return [self.x[self.y == k] for k in range(len(self.classes))]

    @property
    def sizes(self) -> Integers:
        return np.bincount(self.y, minlength=len(self.classes))

    @property
    def row_numbers(self) -> tuple[str, ...]:
        return tuple(str(row + 1) for row in range(len(self)))

    def unlabelled(self) -> "Sample":
        return replace(self, classes=(), labels=None, left_out=0)

    def as_table(self) -> Table:
        rows = [tuple(number.text for number in row) for row in self.rows]
        if self.labels is None:
            return Table(self.features, tuple(rows))
        named = ((*row, self.classes[k]) for row, k in zip(rows, self.labels, strict=True))
        return Table((*self.features, self.class_column), tuple(named))


def natural_order(name: str) -> list[str | int]:
    """A sort key that puts 2 before 10."""
    parts = re.split(r"([0-9]+)", name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


def unlabelled_sample(table: Table, features: Sequence[str] | None = None) -> Sample:
    """The named columns, or else all but a row-number column."""
    names = tuple(features or table.header)
    return Sample(names, tuple(zip(*map(table.numbers, names), strict=True)))


def training_sample(
    table: Table,
    class_column: str | None = None,
    features: Sequence[str] | None = None,
    class_order: Sequence[str] | None = None,
) -> Sample:
    column = class_column or next(
        (name for name in table.header if name.casefold() in CLASS_HEADINGS), table.header[-1]
    )
    names = table.texts(column)
    classes = tuple(class_order or sorted(set(names), key=natural_order))
    if len(classes) < 2:
        raise Refusal("The table holds one class only.", "Add objects of another class.")
    whole = unlabelled_sample(table, features or [h for h in table.header if h != column])
    return _with_classes(whole, names, classes, column)


def control_sample(table: Table | None, training: Sample) -> Sample:
    """New objects with the training features, and their classes if the table has them."""
    if table is None:
        return Sample(training.features, ())
    sample = unlabelled_sample(table, training.features)
    if table.find(training.class_column) is None:
        return sample
    names = table.texts(training.class_column)
    return _with_classes(sample, names, training.classes, training.class_column)


def _with_classes(
    sample: Sample, names: Sequence[str], classes: tuple[str, ...], column: str
) -> Sample:
    kept = [row for row, name in enumerate(names) if name in classes]
    return replace(
        sample,
        rows=tuple(sample.rows[row] for row in kept),
        classes=classes,
        labels=tuple(classes.index(names[row]) for row in kept),
        class_column=column,
        left_out=len(names) - len(kept),
    )
