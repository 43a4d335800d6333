"""A solution as a chain of named steps, each computed on demand from the earlier ones."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar, Generic, Self, TypeVar, overload

import numpy as np

from labs.comparisons import Comparison
from labs.slips import Slip

V = TypeVar("V")
T = TypeVar("T")

#: A step that is no answer: a value that later steps, figures or the template need.
step = cached_property


@dataclass(frozen=True)
class UpTo:
    """An axis whose length is itself a result. A form offers this many numbered cells."""

    most: str | int


#: A number of cells, or the name of a given that lists their labels (such as "classes").
Axis = str | int | UpTo


@dataclass
class Answer(Generic[T]):
    """A step that the student hands in, with all that the key, forms and marking need of it."""

    compute: Callable[[Any], T]
    comparison: Comparison
    over: Sequence[Axis]
    symmetric: bool
    asked: Callable[[Any], bool]
    slips: Sequence[Slip]
    name: str = ""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, chain: None, owner: type) -> Self: ...
    @overload
    def __get__(self, chain: "Chain[Any]", owner: type) -> T: ...
    def __get__(self, chain: "Chain[Any] | None", owner: type) -> Self | T:
        if chain is None:
            return self
        value = self.compute(chain)
        if chain.rounding and value is not None:
            value = self.comparison.rounded(value)
        vars(chain)[self.name] = value
        return value

    def labels(self, given: object) -> list[tuple[str, ...]]:
        """The labels along each axis. They depend on the givens alone, so they reveal nothing."""
        return [_labels(axis, given) for axis in self.over]

    def is_asked(self, given: object) -> bool:
        return self.asked(given) and all(self.labels(given))


def _labels(axis: Axis, given: object) -> tuple[str, ...]:
    if isinstance(axis, UpTo):
        axis = len(_labels(axis.most, given))
    if isinstance(axis, int):
        return tuple(str(cell + 1) for cell in range(axis))
    return tuple(getattr(given, axis))


def never(_: object) -> bool:
    """As `asked`: the key shows the answer, but it is not marked."""
    return False


def answer(
    comparison: Comparison,
    *over: Axis,
    symmetric: bool = False,
    asked: Callable[[Any], bool] = lambda given: True,
    slips: Sequence[Slip] = (),
) -> Callable[[Callable[[Any], T]], Answer[T]]:
    """Declare a step as an answer.

    `over` gives the axes of an array. With `symmetric`, only the cells above the diagonal of
    the last two axes are asked for. `asked` says from the givens whether a student can find the
    answer at all. A missing answer is None, and a missing number inside an array is NaN.
    """
    return lambda compute: Answer(compute, comparison, over, symmetric, asked, slips)


class Chain(Generic[V]):
    """The base of every lab's `Solution`. Answers stand in the order in which they are found.

    `replaced` gives steps other values, such as a student's, and the later steps follow from
    them. With `rounding`, each answer is rounded as the task sheet asks before it is used.
    """

    declared: ClassVar[dict[str, Answer[Any]]] = {}

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        own = {name: item for name, item in vars(cls).items() if isinstance(item, Answer)}
        cls.declared = cls.declared | own

    def __init__(
        self, variant: V, replaced: Mapping[str, Any] | None = None, rounding: bool = False
    ) -> None:
        self.variant = variant
        self.rounding = rounding
        for name, value in (replaced or {}).items():
            self.replace(name, value)

    def replace(self, name: str, value: Any) -> None:
        """Give a step another value. Steps that are computed already stay as they are."""
        if not isinstance(getattr(type(self), name, None), Answer | step):
            raise KeyError(f"{type(self).__name__} has no step {name!r}")
        vars(self)[name] = value

    def answers(self) -> dict[str, Any]:
        """Every answer as plain JSON data, at full precision."""
        return {name: plain(getattr(self, name)) for name in self.declared}


def plain(value: Any) -> Any:
    """Lists, numbers, text and None in place of arrays, fractions and NaN."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if isinstance(value, float | Fraction):
        return float(value) + 0.0 if math.isfinite(value) else None
    return value
