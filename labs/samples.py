"""Objects with measured features and, perhaps, known classes."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from labs.arrays import Floats, Integers
from labs.errors import Refusal
from labs.numbers import Typed, is_number, quoted
from labs.tables import Table, name_key, refuse_all

CLASS_HEADINGS = ("class", "клас", "класс", "klasa")
MOST_FEATURES = 100

_UNKNOWN = {"", "?"}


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
    #: Whether `class_order` chose the classes, so that rows of other classes may be left out.
    has_chosen_classes: bool = False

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
        return replace(self, classes=(), labels=None, left_out=0, has_chosen_classes=False)

    def as_table(self) -> Table:
        rows = [tuple(number.text for number in row) for row in self.rows]
        if self.labels is None:
            return Table(self.features, tuple(rows))
        named = ((*row, self.classes[k]) for row, k in zip(rows, self.labels, strict=True))
        return Table((*self.features, self.class_column), tuple(named))


def natural_order(name: str) -> list[str | int]:
    """A sort key that puts 2 before 10."""
    parts = re.split(r"([0-9]{1,100})", name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


def is_class_heading(heading: str) -> bool:
    return name_key(heading) in map(name_key, CLASS_HEADINGS)


def class_heading(table: Table) -> str | None:
    """The column that is called class, in any of the four languages."""
    return next(filter(is_class_heading, table.header), None)


def check_feature_count(count: int) -> None:
    if count > MOST_FEATURES:
        raise Refusal(
            f"The table has {count} features, and the limit is {MOST_FEATURES}.",
            "List the columns to use under features.",
        )


def unlabelled_sample(table: Table, features: Sequence[str] | None = None) -> Sample:
    """The named columns, or else all but a row-number column."""
    names = _other_columns(table) if features is None else _headings(table, features)
    if not names:
        raise Refusal("The table has no column of features.", "Add a column of numbers.")
    check_feature_count(len(names))
    rows = tuple(zip(*table.number_columns(names), strict=True))
    passed_over = None if table.row_number_column in names else table.row_number_column
    return Sample(names, rows, row_number_column=passed_over)


def training_sample(
    table: Table,
    class_column: str | None = None,
    features: Sequence[str] | None = None,
    class_order: Sequence[str] | None = None,
) -> Sample:
    if not table.rows:
        raise Refusal("The table has a header but no rows.", "Add a row for each object.")
    column = _class_column(table, class_column)
    if features and column in _headings(table, features):
        raise Refusal(
            f"Column {column!r} holds the classes, so it cannot be a feature.",
            "Take it off the list, or name the column of classes under class_column.",
            "features",
        )
    whole = unlabelled_sample(table, features or _other_columns(table, column))
    found = _classes_among(table.texts(column))
    classes = _chosen(class_order, found) if class_order else found
    if len(classes) < 2:
        raise Refusal(
            f"Column {column!r} holds one class only, {quoted(classes[0])}.",
            "Add objects of another class.",
        )
    return _with_classes(whole, table, column, classes, bool(class_order))


def control_sample(table: Table | None, training: Sample) -> Sample:
    """New objects with the training features, and their classes if the table has them."""
    if table is None:
        return Sample(training.features, ())
    sample = replace(unlabelled_sample(table, training.features), features=training.features)
    position = table.find(training.class_column)
    column = class_heading(table) if position is None else table.header[position]
    if column in _headings(table, training.features):
        column = None
    return _with_classes(sample, table, column, training.classes, training.has_chosen_classes)


def positional_sample(
    table: Table | None, features: Sequence[str], classes: Sequence[str]
) -> Sample:
    """New objects whose columns, whatever their headings, are the features in order.

    A column called class, or a spare last one of class names, gives the true classes.
    """
    if table is None:
        return Sample(tuple(features), ())
    column = class_heading(table)
    if column is None and len(_other_columns(table)) == len(features) + 1:
        last = {_class_key(cell) for cell in table.cells(table.header[-1])}
        column = table.header[-1] if last <= set(map(_class_key, classes)) else None
    columns = _other_columns(table, column)
    if len(columns) != len(features):
        raise Refusal(
            f"Expected a column for each feature of the classes ({len(features)}), "
            f"found {len(columns)}: {', '.join(columns)}.",
            "Give the features in the same order; a column of classes is called class.",
        )
    sample = replace(unlabelled_sample(table, columns), features=tuple(features))
    return _with_classes(sample, table, column, tuple(classes), are_chosen=False)


def _other_columns(table: Table, class_column: str | None = None) -> tuple[str, ...]:
    return tuple(h for h in table.header if h not in (class_column, table.row_number_column))


def _headings(table: Table, names: Sequence[str]) -> tuple[str, ...]:
    """The named columns, as the table spells them."""
    headings = tuple(table.header[table.position(name)] for name in names)
    for heading, count in Counter(headings).items():
        if count > 1:
            raise Refusal(f"Column {heading!r} is used twice.", "List it once.", "features")
    return headings


def _class_column(table: Table, name: str | None) -> str:
    if name := name or class_heading(table):
        return table.header[table.position(name)]
    last = table.header[-1]
    values = set(table.cells(last))
    # Classes may be numbered, even with one object in each.
    numbering = {str(number) for number in range(-1, len(values) + 1)}
    is_varied = len(values) > max(2, len(table.rows) / 2) and all(map(is_number, values))
    if is_varied and not set(map(_class_key, values)) <= numbering:
        raise Refusal(
            f"No column is called class, and the last one, {last!r}, holds measurements.",
            "Add a column of classes, or name it under class_column.",
        )
    return last


def _whole(name: str) -> str:
    """1 for the 1.00 that a spreadsheet makes of it."""
    return re.sub(r"^([-−]?\d+)[.,]0+$", r"\1", name)


def _class_key(name: str) -> str:
    return name_key(_whole(name))


def _classes_among(names: Sequence[str]) -> tuple[str, ...]:
    """The classes in natural order, each in its most frequent spelling."""
    spellings: dict[str, str] = {}
    for name, _ in Counter(names).most_common():
        spellings.setdefault(_class_key(name), _whole(name))
    # A Cyrillic К1 must still come before a Latin K2.
    stems: dict[str, str] = {}

    def order(name: str) -> list[str | int]:
        parts = natural_order(name)
        return [p if isinstance(p, int) else stems.setdefault(name_key(p), p) for p in parts]

    return tuple(sorted(spellings.values(), key=order))


def _chosen(class_order: Sequence[str], found: tuple[str, ...]) -> tuple[str, ...]:
    spellings = {_class_key(name): name for name in found}
    remedy = f"List two or more of {_some(found)}, each once."
    for name in class_order:
        if _class_key(name) not in spellings:
            raise Refusal(f"The table has no class {quoted(name)}.", remedy, "class_order")
    chosen = tuple(spellings[_class_key(name)] for name in class_order)
    if len(set(chosen)) < max(2, len(chosen)):
        cause = f"Expected different classes, found {_some(class_order)}."
        raise Refusal(cause, remedy, "class_order")
    return chosen


def _with_classes(
    sample: Sample, table: Table, column: str | None, classes: tuple[str, ...], are_chosen: bool
) -> Sample:
    # A column of blanks or question marks is where the answers are to go.
    if column is None or set(table.cells(column)) <= _UNKNOWN - set(classes):
        return sample
    names = table.texts(column)
    positions = {_class_key(name): k for k, name in enumerate(classes)}
    label = {name: positions.get(_class_key(name), -1) for name in set(names)}
    refuse_all(
        table.fault(
            row,
            column,
            f"Expected one of the classes {_some(classes)}, found {quoted(name)}.",
            "Correct it, or delete the column if the classes are not known.",
        )
        for row, name in enumerate(names)
        if label[name] < 0 and (not are_chosen or name in _UNKNOWN)
    )
    kept = [row for row, name in enumerate(names) if label[name] >= 0]
    return replace(
        sample,
        rows=tuple(sample.rows[row] for row in kept),
        classes=classes,
        labels=tuple(label[names[row]] for row in kept),
        class_column=column,
        left_out=len(names) - len(kept),
        has_chosen_classes=are_chosen,
    )


def _some(names: Sequence[str]) -> str:
    return ", ".join(names[:12]) + ("…" if len(names) > 12 else "")
