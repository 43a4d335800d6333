"""Random variants: a noisy quadratic surface, with its top or bottom inside a second-order plan."""

from typing import Annotated, Any, Self

import numpy as np
from pydantic import Field, model_validator

from labs.design import plan
from labs.design.factors import Factor
from labs.design.simulation import Schedule
from labs.design.solution import Solution
from labs.errors import Refusal
from labs.numbers import Typed

_STEPS = ("0.5", "2", "4", "5", "10", "20")
#: How near to its critical value a statistic may come. Printed tables are coarser than we are.
_MARGIN = 0.05


class Sizes(Schedule):
    factors: Annotated[int, Field(ge=2, le=4)] = 2
    replicates: Annotated[int, Field(ge=1, le=10)] = 3
    centre_runs: Annotated[int, Field(ge=0, le=20)] = 4

    @model_validator(mode="after")
    def _has_repeats(self) -> Self:
        if self.replicates == 1 and self.centre_runs < 3:
            raise Refusal(
                "With one run at each point, the error needs at least three runs at the centre.",
                "Raise replicates or centre_runs.",
            )
        return self


def draw(random: np.random.RandomState, sizes: Sizes) -> dict[str, Any]:
    m = sizes.factors
    factors = {}
    for j in range(m):
        step = Typed(_STEPS[random.randint(len(_STEPS))])
        base = Typed(f"{step * random.randint(4, 21):g}")
        factors[f"u{j + 1}"] = Factor(base=base, step=step)

    x = sizes.coded_runs(m)
    shape = _dome(random, m) if sizes.order == 2 else _slope(random, m)
    signal = (plan.plan_matrix(x, plan.model_terms(m, 2)) * shape).sum(axis=1)
    noise = random.uniform(0.3, 0.6) * random.standard_normal(len(x))
    y = random.uniform(40, 80) + signal + noise
    runs, centre = sizes.record(factors, [Typed(f"{value:.1f}") for value in y])
    return {
        "factors": {name: factor.model_dump() for name, factor in factors.items()},
        "runs": runs.as_rows(),
        "centre": [value.text for value in centre],
    }


def _signed(random: np.random.RandomState, low: float, high: float, count: int) -> list[float]:
    return list(random.uniform(low, high, count) * random.choice([-1, 1], count))


def _dome(random: np.random.RandomState, m: int) -> list[float]:
    """Coefficients whose squares share a sign, and outweigh the slopes and the products."""
    squares = random.choice([-1, 1]) * random.uniform(2, 4.5, m)
    products = _signed(random, 0.2, 2 / (m - 1), m * (m - 1) // 2)
    return [0, *_signed(random, 0.8, 3, m), *products, *squares]


def _slope(random: np.random.RandomState, m: int) -> list[float]:
    """Coefficients of a plane which, half of the time, is bent."""
    squares = random.randint(2) * random.choice([-1, 1]) * random.uniform(0.8, 1.5, m)
    return [0, *_signed(random, 1, 5, m), *np.zeros(m * (m - 1) // 2), *squares]


def flaw(s: Solution) -> str | None:
    if not s.error_variance:
        return "the replicates do not differ"
    if s.homogeneous is False:
        return "the variances are not homogeneous"
    tests = [
        (s.cochran, s.cochran_critical),
        (s.linear_f, s.linear_f_critical),
        (s.curvature_f, s.curvature_critical),
        (s.quadratic_f, s.quadratic_f_critical),
        *((t, s.t_critical) for fit in (s.linear_fit, s.last_fit) for t in fit.t),
    ]
    if any(value and critical and abs(value / critical - 1) < _MARGIN for value, critical in tests):
        return "a statistic is on the edge of its critical value"
    if any(f is not None and f < 0.05 for f in (s.linear_f, s.curvature_f, s.quadratic_f)):
        return "a residual is so small that rounding decides it"
    if s.quadratic_fit and s.linear_verdict == "adequate":
        return "the linear model is enough"
    if s.quadratic_fit and s.stationary_verdict != "optimum":
        return "the quadratic model has no clear optimum inside the plan"
    return None
