"""What one chain of steps makes of an answer, and how an attempt compares with that."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np

from labs.comparisons import Close, Subset
from labs.slips import Slip
from labs.steps import Answer, Chain, plain
from reports.marking.attempts import Attempt
from reports.marking.cells import Index, cell_at, indices_within
from reports.marking.marks import Expected


@contextmanager
def _unless_it_fails() -> Iterator[None]:
    """A student's values can break a lab's steps in any way: a negative variance, say."""
    with suppress(Exception), np.errstate(all="ignore"), warnings.catch_warnings(action="ignore"):
        yield


@dataclass(frozen=True)
class Reference:
    answer: Answer[Any]
    value: Any
    chain: Chain[Any]

    @classmethod
    def following(cls, answer: Answer[Any], chain: Chain[Any]) -> Self | None:
        """From a chain with a student's values in it; None if they allow no result."""
        with _unless_it_fails():
            value = getattr(chain, answer.name)
            # Tolerances look at later steps. On a copy, those do not get stuck in the chain
            # before the student's value has replaced this one.
            return cls(answer, value, copy(chain))
        return None

    @cached_property
    def array(self) -> Any:
        """With None for whatever does not exist."""
        return np.array(plain(self.value), dtype=object)

    @property
    def exists(self) -> bool:
        return plain(self.value) is not None and self.array.size > 0

    @property
    def indices(self) -> list[Index]:
        return indices_within(self.array.shape, self.answer.symmetric) if self.exists else []

    @property
    def gaps(self) -> int:
        """How many of its numbers do not exist."""
        is_numeric = isinstance(self.answer.comparison, Close)
        return sum(self.array[index] is None for index in self.indices) if is_numeric else 0

    def agreeing(self, attempt: Attempt) -> set[Index]:
        """The attempt's cells that agree with it."""
        if not self.exists:
            return {*attempt.indices, *attempt.entries} if attempt.says_none else set()
        comparison, values = self.answer.comparison, attempt.values
        is_set = isinstance(comparison, Subset)
        if values and (is_set or attempt.shape == self.array.shape):
            with _unless_it_fails():
                flags = comparison.agrees(attempt.over(None), self.value, self.chain)
                return {i for i in values if np.broadcast_to(flags, attempt.shape)[i]}
        return set()

    def explained(self, attempt: Attempt, slip: Slip) -> set[Index]:
        """The attempt's cells that this slip would give."""
        with _unless_it_fails():
            slipped = Reference(self.answer, slip.value(self.value, self.chain), self.chain)
            cells = slipped.agreeing(attempt) if slipped.exists else set()
            if isinstance(self.answer.comparison, Close):
                # A variance's tolerance can be far too wide for its square root.
                near = Close().agrees(attempt.over(None), slipped.value, self.chain)
                return {index for index in cells if near[index]}
            return cells
        return set()

    def resembles(self, other: "Reference") -> bool:
        if self.exists and other.exists and self.array.shape == other.array.shape:
            with _unless_it_fails():
                return bool(
                    self.answer.comparison.agrees(other.value, self.value, self.chain).all()
                )
        return False

    def expected(self) -> Expected:
        comparison, limits = self.answer.comparison, None
        if self.exists and isinstance(comparison, Close):
            with _unless_it_fails():
                limits = comparison.tolerance(self.value, self.chain) + np.zeros(self.array.shape)
        axes = self.answer.labels(self.chain.variant.given)
        cells = tuple(
            (
                cell_at(index, axes, self.answer.symmetric).labels,
                self.array[index],
                None if limits is None else plain(limits[index]),
            )
            for index in self.indices
        )
        return Expected(plain(self.value), plain(limits), cells)
