"""The driver of the program that the report lists."""

from typing import Any

import numpy as np

from labs.arrays import Floats
from labs.design.method import (
    are_significant,
    cochran_quantile,
    cochran_statistic,
    coefficient_variances,
    curvature_square,
    exceeds,
    f_quantile,
    f_ratio,
    in_natural_units,
    lack_of_fit,
    least_squares,
    passes,
    pooled_variance,
    stationary,
)
from labs.design.plan import can_fit, code, group_runs, model_terms, plan_matrix
from labs.design.variant import Variant
from labs.moments import mean


def data(variant: Variant) -> dict[str, Any]:
    given = variant.given
    return {
        "base": given.base,
        "step": given.step,
        "runs": given.runs.x,
        "centre": given.centre.x[:, -1],
        "alpha": given.alpha,
    }


def solve(base: Floats, step: Floats, runs: Floats, centre: Floats, alpha: float) -> dict[str, Any]:
    m, n = len(base), 2 ** len(base)
    points, rows = group_runs(code(runs[:, :m], base, step))
    groups = [runs[at_point, m] for at_point in rows]
    r = np.array([len(y) for y in groups])
    means = np.array([mean(y) for y in groups])
    error, df = pooled_variance([*groups, centre] if len(centre) else groups)
    g = cochran_statistic(groups)
    results: dict[str, Any] = {"cochran": g}
    results["homogeneous"] = passes(g, cochran_quantile(alpha, len(r), r[0]))
    results["error_variance"] = error

    def fit(prefix: str, order: int, count: int) -> Floats | None:
        """Fit and test a model on the first `count` points."""
        terms = model_terms(m, order)
        x, repeats, y = plan_matrix(points[:count], terms), r[:count], means[:count]
        names = "coefficients natural significant df adequacy_variance f f_critical"
        results.update({prefix + name: None for name in [*names.split(), "adequate"]})
        if not can_fit(x):
            return None
        b, spare = least_squares(x, repeats, y), count - len(terms)
        results[prefix + "coefficients"] = b
        results[prefix + "natural"] = in_natural_units(b, step, terms)
        if error:
            variances = coefficient_variances(x, repeats, error)
            results[prefix + "significant"] = are_significant(b, variances, alpha, df)
        variance = lack_of_fit(x, repeats, y, b) / spare if spare else None
        f, critical = f_ratio(variance, error), f_quantile(alpha, spare, df)
        results[prefix + "df"] = [spare, df]
        results[prefix + "adequacy_variance"] = variance
        results[prefix + "f"] = f
        results[prefix + "f_critical"] = critical
        results[prefix + "adequate"] = passes(f, critical)
        return b

    fit("linear_", 1, n)
    at_base = centre if points[-1].any() else np.append(groups[-1], centre)
    f = f_ratio(curvature_square(r[:n], means[:n], at_base), error)
    results.update(curvature_f=f, curved=exceeds(f, f_quantile(alpha, 1, df)))
    b = fit("quadratic_", 2, len(points))
    terms = model_terms(m, 2)
    results["stationary_point"] = None if b is None else stationary(b, terms, m)
    return results
