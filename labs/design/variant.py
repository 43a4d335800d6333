"""The keys of a design variant, and what the student is given."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

import numpy as np
from pydantic import AfterValidator

from labs.arrays import Floats
from labs.contract import LabGiven, LabVariant
from labs.design import plan
from labs.design.factors import Factor, Measured, check_factors
from labs.design.runs import Point, plan_points, read_runs
from labs.design.simulation import Simulation
from labs.errors import Refusal, at_key
from labs.fields import OneOrMore, Probability
from labs.numbers import Typed
from labs.samples import Sample
from labs.tables import TableField


@dataclass(frozen=True)
class Given(LabGiven):
    factors: dict[str, Factor]
    alpha: Typed
    #: The factors in natural units, then the response.
    runs: Sample
    #: The extra experiment at the base point, in the same columns.
    centre: Sample
    #: The runs again, gathered by point in the manual's order.
    points: tuple[Point, ...]

    @property
    def m(self) -> int:
        return len(self.factors)

    @property
    def response(self) -> str:
        return self.runs.features[-1]

    @property
    def base(self) -> Floats:
        return np.array([factor.base for factor in self.factors.values()], dtype=float)

    @property
    def step(self) -> Floats:
        return np.array([factor.step for factor in self.factors.values()], dtype=float)

    @property
    def corners(self) -> tuple[Point, ...]:
        return self.points[: 2**self.m]

    @property
    def centre_responses(self) -> tuple[Typed, ...]:
        return tuple(row[-1] for row in self.centre.rows)

    @property
    def all_centre_responses(self) -> tuple[Typed, ...]:
        """Those of the plan's own centre, then those of the extra experiment."""
        last = self.points[-1]
        return (() if any(last.coded) else last.responses) + self.centre_responses

    @property
    def has_star(self) -> bool:
        return any(any(point.coded) for point in self.points[2**self.m :])

    @property
    def has_repeats(self) -> bool:
        return len(self.runs) > len(self.points) or len(self.centre) > 1

    @property
    def has_equal_replicates(self) -> bool:
        counts = {len(point.responses) for point in self.points}
        return len(counts) == 1 and counts != {1}

    @cached_property
    def fits_quadratic(self) -> bool:
        coded = np.array([point.coded for point in self.points])
        return plan.can_fit(plan.plan_matrix(coded, plan.model_terms(self.m, 2)))

    @property
    def tests_quadratic(self) -> bool:
        """Whether the quadratic model leaves degrees of freedom to test it with."""
        return self.fits_quadratic and len(self.points) > len(self.quadratic_betas)

    @property
    def has_unequal_corners(self) -> bool:
        return len({len(point.responses) for point in self.corners}) > 1

    @property
    def tests_curvature(self) -> bool:
        return self.has_repeats and bool(self.all_centre_responses)

    @property
    def most_replicates(self) -> int:
        return max(len(point.responses) for point in self.points)

    @property
    def response_rows(self) -> list[list[Typed | None]]:
        """Each point's responses, filled up to one length."""
        most = self.most_replicates
        return [[*p.responses, *[None] * (most - len(p.responses))] for p in self.points]

    @property
    def subscripts(self) -> list[str]:
        """Of the quadratic model's coefficients; the linear model has the first m + 1."""
        return [plan.subscript(term) for term in plan.model_terms(self.m, 2)]

    # The labels of the answers' cells

    @property
    def linear_betas(self) -> list[str]:
        return self.quadratic_betas[: self.m + 1]

    @property
    def linear_alphas(self) -> list[str]:
        return self.quadratic_alphas[: self.m + 1]

    @property
    def quadratic_betas(self) -> list[str]:
        return [f"β{j}" for j in self.subscripts]

    @property
    def quadratic_alphas(self) -> list[str]:
        return [f"α{j}" for j in self.subscripts]

    @property
    def degrees(self) -> list[str]:
        return ["ν1", "ν2"]


class Variant(LabVariant):
    factors: Annotated[dict[str, Factor], AfterValidator(check_factors)]
    alpha: Probability = Typed("0.05")
    runs: TableField | None = None
    response_column: str | None = None
    centre: Annotated[tuple[Measured, ...], OneOrMore] = ()
    simulate: Simulation | None = None

    @cached_property
    def given(self) -> Given:
        self._check_source()
        with at_key("simulate" if self.simulate else "runs"):
            if self.simulate:
                table, centre = self.simulate.measure(self.factors)
                rows = tuple(tuple(map(Typed, row)) for row in table.rows)
                runs = Sample(table.header, rows)
            elif self.runs:
                table, centre = self.runs, self.centre
                runs = read_runs(table, self.factors, self.response_column)
            points = plan_points(runs, self.factors, table)
        base = [factor.base for factor in self.factors.values()]
        extra = Sample(runs.features, tuple((*base, y) for y in centre))
        return Given(self.factors, self.alpha, runs, extra, points)

    def _check_source(self) -> None:
        if self.simulate is None and self.runs is None:
            raise Refusal(
                "The variant has no measurements.",
                "Give a table under runs, or a response formula under simulate.",
            )
        for key in ("runs", "centre", "response_column"):
            if self.simulate and getattr(self, key):
                raise Refusal(
                    f"The key {key} is for measured data, but simulate makes its own.",
                    f"Remove {key} or simulate.",
                    key,
                )
