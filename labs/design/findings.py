"""What the report reads off the fitted models: curvature, the stationary point, the truth."""

from dataclasses import dataclass

import numpy as np

from labs.arrays import Floats
from labs.design import method, plan
from labs.design.regression import Fit, Regression
from labs.moments import mean


@dataclass(frozen=True)
class Curvature:
    """The corners against the centre."""

    corner_mean: float
    corner_runs: float
    centre_mean: float
    centre_runs: int
    gap: float
    square: float | None


def compare_centre(corners: Regression, centre: Floats) -> Curvature:
    y_f, n_f = method.corner_mean(corners.r, corners.means)
    gap = float(method.denoised(y_f - mean(centre), corners.means))
    square = method.curvature_square(corners.r, corners.means, centre)
    return Curvature(y_f, n_f, float(mean(centre)), len(centre), gap, square)


@dataclass(frozen=True)
class Stationary:
    coded: Floats
    natural: Floats
    response: float
    #: The second derivatives, 2B in y = b0 + b'x + x'Bx.
    hessian: Floats
    eigenvalues: Floats
    #: "maximum", "minimum" or "saddle".
    kind: str
    #: Whether it lies within the corners' cube or the ball that the star points span.
    inside: bool
    #: The smallest Student's statistic of an eigenvalue; None without an error variance.
    weakest_t: float | None


def examine_stationary(fit: Fit, x: Floats, base: Floats) -> Stationary:
    model = fit.regression
    hessian = 2 * method.second_order_matrix(fit.coefficients, model.terms, model.m)
    eigenvalues, directions = np.linalg.eigh(hessian)
    kind = "maximum" if eigenvalues[-1] < 0 else "minimum" if eigenvalues[0] > 0 else "saddle"
    arm = min(model.coded.max(axis=0).min(), -model.coded.min(axis=0).max())
    inside = bool(np.abs(x).max() <= 1 + 1e-9 or np.linalg.norm(x) <= arm)
    weakest_t = None
    if fit.error_variance > 0:
        # Along its own direction v an eigenvalue is 2v'Bv, a combination of the coefficients.
        rows = 2 * plan.plan_matrix(directions.T, model.terms)
        rows[:, : model.m + 1] = 0
        errors = np.sqrt(fit.error_variance * model.unit_variance(rows))
        weakest_t = float(np.abs(eigenvalues / errors).min())
    return Stationary(
        x, base + x * fit.step, float(fit.at(x)), hessian, eigenvalues, kind, inside, weakest_t
    )


@dataclass(frozen=True)
class Truth:
    """A model's estimates beside what the same plan gives on the object without noise."""

    coefficients: Floats
    errors: Floats
    #: The true standard deviation of each estimate.
    sd: Floats
    #: How many estimates lie within two such deviations.
    near: int
    #: The largest gap between the object and that noise-free model, at the plan and its centre.
    departure: float


def compare_truth(fit: Fit, signal: Floats, at_base: float, noise: float) -> Truth:
    """`signal` is the object's response at the model's points."""
    model = fit.regression
    true = method.least_squares(model.x, model.r, signal)
    errors = method.denoised(fit.coefficients - true, signal)
    sd = noise * np.sqrt(model.multipliers)
    gaps = method.denoised(np.append(signal - model.x @ true, at_base - true[0]), 100 * signal)
    return Truth(true, errors, sd, int((np.abs(errors) <= 2 * sd).sum()), float(np.abs(gaps).max()))
