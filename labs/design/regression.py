"""One model on its points: first what the plan alone decides, then the fit."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from labs.arrays import Flags, Floats, Integers
from labs.design import method, plan
from labs.design.runs import Point
from labs.moments import mean
from labs.numbers import Typed

# The cosine between two columns that a star arm rounded to three decimals can leave.
_ROUNDED_ARM = 2e-3
_ARITHMETIC_NOISE = 1e-12


def _as_thirds(value: float) -> float:
    thirds = round(3 * value)
    return Typed(f"{thirds}/3") if thirds % 3 and abs(3 * value - thirds) < 1e-9 else value


@dataclass(frozen=True)
class Regression:
    points: Sequence[Point]
    order: int

    @property
    def m(self) -> int:
        return len(self.points[0].coded)

    @cached_property
    def terms(self) -> list[plan.Term]:
        return plan.model_terms(self.m, self.order)

    @property
    def subscripts(self) -> list[str]:
        return [plan.subscript(term) for term in self.terms]

    @cached_property
    def coded(self) -> Floats:
        return np.array([point.coded for point in self.points])

    @cached_property
    def arms(self) -> list[float]:
        """The distinct distances of the star points from the centre."""
        star = np.abs(self.coded[2**self.m :])
        return sorted(set(star[star > 0].tolist()))

    @cached_property
    def x(self) -> Floats:
        """Points × terms."""
        return plan.plan_matrix(self.coded, self.terms)

    @cached_property
    def r(self) -> Integers:
        return np.array([len(point.responses) for point in self.points])

    @property
    def runs(self) -> int:
        return int(self.r.sum())

    @cached_property
    def means(self) -> Floats:
        return np.array([method.denoised(mean(p.y), p.y) for p in self.points])

    @property
    def df(self) -> int:
        return len(self.points) - len(self.terms)

    @cached_property
    def coefficients(self) -> Floats:
        return method.least_squares(self.x, self.r, self.means)

    def adequacy_variance(self, b: Floats, df: int) -> float | None:
        return method.lack_of_fit(self.x, self.r, self.means, b) / df if df > 0 else None

    # The manual's formulas, column by column

    @cached_property
    def shifts(self) -> Floats:
        """The mean of each column of squares, which x' takes away; 0 for the other columns."""
        is_square = [len(term) > len(set(term)) for term in self.terms]
        return np.where(is_square, self.r @ self.x / self.runs, 0.0)

    @cached_property
    def centred(self) -> Floats:
        return self.x - self.shifts

    @cached_property
    def largest_product(self) -> float:
        """The scalar product of two different centred columns that is farthest from 0."""
        products = np.triu(method.normal_matrix(self.centred, self.r), 1)
        largest = float(products.flat[np.abs(products).argmax()])
        return largest if abs(largest) > _ARITHMETIC_NOISE * self.runs else 0.0

    @cached_property
    def by_columns(self) -> bool:
        """Whether the plan is orthogonal and equally replicated, as those formulas need."""
        limit = _ROUNDED_ARM * self.r[0] * self.divisors.min()
        return bool(np.ptp(self.r) == 0 and abs(self.largest_product) <= limit)

    @cached_property
    def divisors(self) -> Floats:
        return np.asarray((self.centred**2).sum(axis=0))

    @cached_property
    def column_sums(self) -> Floats:
        """Each centred column times the column of means."""
        return method.denoised(self.means @ self.centred, len(self.points) * self.means)

    @property
    def printed_columns(self) -> list[list[float]]:
        """The centred columns, with thirds as the fractions that the manual prints."""
        return [[_as_thirds(value) for value in column] for column in self.centred.T.tolist()]

    def signed_means(self, j: int) -> Floats | None:
        """The terms of a column's sum, if that column holds nothing but signs and zeros."""
        column = self.centred[:, j]
        return (column * self.means)[column != 0] if np.isin(column, (-1, 0, 1)).all() else None

    def gathered_means(self, j: int) -> tuple[list[float], list[float]]:
        """A column's distinct entries, and the sum of the means that each one multiplies."""
        column = self.centred[:, j]
        entries = list(dict.fromkeys(column[column != 0].tolist()))
        sums = np.array([self.means[column == entry].sum() for entry in entries])
        return [_as_thirds(entry) for entry in entries], method.denoised(sums, self.means).tolist()

    @property
    def printed_shifts(self) -> list[float]:
        return [_as_thirds(shift) for shift in self.shifts[-self.m :].tolist()]

    @property
    def centred_intercept(self) -> float:
        return float(method.denoised(mean(self.means), self.means))

    # The normal equations, for any other plan

    @cached_property
    def normal_matrix(self) -> Floats:
        products = method.normal_matrix(self.x, self.r)
        return np.where(np.abs(products) > _ARITHMETIC_NOISE * self.runs, products, 0.0)

    @cached_property
    def right_side(self) -> Floats:
        return method.denoised((self.r * self.means) @ self.x, self.runs * self.means)

    @cached_property
    def inverse(self) -> Floats:
        """The covariances of the coefficients, for a unit error variance."""
        return np.asarray(np.linalg.inv(self.normal_matrix), dtype=float)

    @property
    def multipliers(self) -> Floats:
        return self.inverse.diagonal()

    def unit_variance(self, rows: Floats) -> Floats:
        """The variance of each combination of the coefficients, for a unit error variance."""
        return np.asarray(((rows @ self.inverse) * rows).sum(axis=-1))


@dataclass(frozen=True)
class Fit:
    """A model with its coefficients. Variances need an error variance above 0."""

    regression: Regression
    coefficients: Floats
    step: Floats
    error_variance: float

    def at(self, points: Floats) -> Floats:
        return plan.plan_matrix(points, self.regression.terms) @ self.coefficients

    @property
    def step_products(self) -> Floats:
        return plan.plan_matrix(self.step, self.regression.terms)

    @property
    def natural(self) -> Floats:
        return method.in_natural_units(self.coefficients, self.step, self.regression.terms)

    @cached_property
    def predicted(self) -> Floats:
        return method.denoised(self.at(self.regression.coded), self.regression.means)

    @cached_property
    def residuals(self) -> Floats:
        return method.denoised(self.regression.means - self.predicted, self.regression.means)

    @property
    def largest_residual(self) -> float:
        return float(np.abs(self.residuals).max())

    @property
    def weighted_squares(self) -> Floats:
        return self.regression.r * self.residuals**2

    @property
    def lack_of_fit(self) -> float:
        return float(self.weighted_squares.sum())

    @cached_property
    def variances(self) -> Floats:
        return method.coefficient_variances(
            self.regression.x, self.regression.r, self.error_variance
        )

    @property
    def natural_variances(self) -> Floats:
        return self.variances / self.step_products**2

    @property
    def t(self) -> Floats:
        return np.asarray(np.abs(self.coefficients) / np.sqrt(self.variances))

    def significant(self, alpha: float, df: int) -> Flags | None:
        if self.error_variance <= 0 or df < 1:
            return None
        return method.are_significant(self.coefficients, self.variances, alpha, df)

    @property
    def prediction_variances(self) -> Floats:
        """At the points of the plan."""
        return self.error_variance * self.regression.unit_variance(self.regression.x)

    @property
    def scales(self) -> Floats:
        """What a coefficient's error is measured against: b0 and small effects borrow theirs."""
        effects = np.abs(self.coefficients[1:])
        largest = effects.max() or abs(self.coefficients[0])
        return np.append(largest, np.maximum(effects, 0.1 * largest))
