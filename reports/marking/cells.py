"""The cells that a student fills in. They depend on the givens alone, so they reveal nothing."""

from dataclasses import dataclass
from itertools import product
from typing import Any

from labs.comparisons import Label
from labs.steps import Answer, UpTo
from reports.variant import Variant

Index = tuple[int, ...]


@dataclass(frozen=True)
class Cell:
    #: Its place in the answer's array; empty for a single value. Along an `UpTo` axis it may lie
    #: beyond the end of the right answer, and then the cell is to be left blank.
    index: Index
    #: The label along each axis. The two axes of a symmetric matrix share one, such as "x1 – x2".
    labels: tuple[str, ...]


def asked_answers(variant: Variant) -> list[Answer[Any]]:
    """The answers that are marked, in the order of the steps."""
    declared = variant.installed.lab.solution.declared.values()
    return [answer for answer in declared if cells_of(answer, variant.data.given)]


def cells_of(answer: Answer[Any], given: object) -> list[Cell]:
    """Row by row. A symmetric matrix has those above its diagonal."""
    if not answer.is_asked(given):
        return []
    axes = answer.labels(given)
    indices = indices_within(tuple(map(len, axes)), answer.symmetric)
    return [cell_at(index, axes, answer.symmetric) for index in indices]


def indices_within(shape: tuple[int, ...], symmetric: bool) -> list[Index]:
    return [i for i in product(*map(range, shape)) if not symmetric or i[-2] < i[-1]]


def cell_at(index: Index, axes: list[tuple[str, ...]], symmetric: bool) -> Cell:
    labels = [a[i] if i < len(a) else str(i + 1) for a, i in zip(axes, index, strict=True)]
    return Cell(index, (*labels[:-2], " – ".join(labels[-2:])) if symmetric else tuple(labels))


def has_spare_cells(answer: Answer[Any]) -> bool:
    """Whether the answer's length is itself a result."""
    return any(isinstance(axis, UpTo) for axis in answer.over)


def names_for(answer: Answer[Any], given: object) -> tuple[str, ...]:
    """The names that the answer chooses from; none if it is a number or a yes or no."""
    comparison = answer.comparison
    return tuple(getattr(given, comparison.among)) if isinstance(comparison, Label) else ()
