"""A simulated object: a response formula with normal noise, measured on a standard plan."""

import math
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Annotated

import numpy as np
from pydantic import AfterValidator, Field

from labs.arrays import Floats
from labs.design.factors import Factor, Measured, in_range, natural_point
from labs.design.formula import Formula
from labs.design.plan import standard_plan
from labs.errors import Refusal
from labs.fields import Model
from labs.numbers import Typed
from labs.tables import Table

# Fewer than a float holds, so that the last bit of a sine cannot change the printed data.
_MOST_DIGITS = 12


def _not_negative(noise: Typed) -> Typed:
    if noise < 0:
        raise Refusal(
            f"The noise is a standard deviation, and cannot be {noise.text}.", "Type 0 or more."
        )
    return noise


class Schedule(Model):
    """Which plan is run, and how often."""

    order: Annotated[int, Field(ge=1, le=2)] = 2
    replicates: Annotated[int, Field(ge=1, le=100)] = 3
    #: The size of the extra experiment at the base point.
    centre_runs: Annotated[int, Field(ge=0, le=100)] = 4

    def coded_runs(self, m: int) -> Floats:
        """The point of each run: the plan's replicates, then the extra experiment."""
        plan = standard_plan(m, self.order).repeat(self.replicates, axis=0)
        return np.vstack([plan, np.zeros((self.centre_runs, m))])

    def record(
        self, factors: Mapping[str, Factor], y: Sequence[Typed]
    ) -> tuple[Table, tuple[Typed, ...]]:
        """The responses of `coded_runs` as the keys `runs` and `centre`."""
        count = len(y) - self.centre_runs
        points = self.coded_runs(len(factors))[:count].tolist()
        rows = ((*natural_point(factors, x), value) for x, value in zip(points, y, strict=False))
        response = "y"
        while response in map(str.casefold, factors):
            response += "′"
        cells = tuple(tuple(number.text for number in row) for row in rows)
        return Table((*factors, response), cells), tuple(y[count:])


class Simulation(Schedule):
    response: str
    #: The standard deviation of the noise.
    noise: Annotated[Measured, AfterValidator(_not_negative)] = Typed("0.5")
    seed: Annotated[int, Field(ge=0, lt=2**32)] = 1

    def signal(self, factors: Mapping[str, Factor], points: Floats) -> Floats:
        """The response without noise, at coded points."""
        formula = Formula(self.response, list(factors))
        return np.array([formula(natural_point(factors, x)) for x in points.tolist()])

    def measure(self, factors: Mapping[str, Factor]) -> tuple[Table, tuple[Typed, ...]]:
        signal = self.signal(factors, self.coded_runs(len(factors)))
        y = signal + self.noise * np.random.RandomState(self.seed).standard_normal(len(signal))
        largest = in_range(Typed(f"{np.abs(y).max():.3g}")) or 1
        decimals = _MOST_DIGITS - 1 - math.floor(math.log10(largest))
        if self.noise:
            # Two significant digits of the noise.
            decimals = min(decimals, 1 - Decimal(f"{self.noise:.3g}").adjusted())
        rounded = (Decimal(f"{round(value, decimals) + 0.0:.15g}") for value in y.tolist())
        digits = f".{max(decimals, 0)}f" if self.noise else "f"
        return self.record(factors, [Typed(format(value, digits)) for value in rounded])
