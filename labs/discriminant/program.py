"""The driver of the program that the report lists."""

from typing import Any

import numpy as np

from labs.arrays import Floats, Integers
from labs.discriminant.method import (
    class_weights,
    correlation,
    covariance,
    fit,
    g_variance,
    is_significant,
    mean_difference,
)
from labs.discriminant.selection import best_set, select, try_features
from labs.discriminant.threshold import best_interval, classify, search
from labs.discriminant.variant import Variant
from labs.moments import class_means, class_variances


def data(variant: Variant) -> dict[str, Any]:
    given = variant.given
    return {
        "features": given.features,
        "classes": given.classes,
        "x": given.training.x,
        "y": given.training.y,
        "control": given.control.x,
        "alpha": given.alpha,
        "correlations": given.correlations,
        "matrix": given.covariance,
        "search_method": given.search,
        "selection": given.selection,
    }


def solve(
    features: list[str],
    classes: list[str],
    x: Floats,
    y: Integers,
    control: Floats,
    alpha: float,
    correlations: str,
    matrix: str,
    search_method: str,
    selection: str,
) -> dict[str, Any]:
    groups, sizes = [x[y == 0], x[y == 1]], np.bincount(y)
    m = class_means(groups)
    d = class_variances(groups, m)
    r = np.array([correlation(groups[k], m[k], d[k]) for k in (0, 1)])
    significant = np.array([is_significant(r[k], sizes[k], alpha) for k in (0, 1)])
    kept = significant if correlations == "significant" else correlations == "all"
    zeroed, whole = covariance(d, r, kept), covariance(d, r, True)
    difference, weights = mean_difference(m, d), class_weights(sizes, matrix)
    results: dict[str, Any] = {"means": m, "variances": d}
    results.update(correlations=r, significant=significant)

    def train(f: list[int], prefix: str) -> tuple[Floats, Floats, float]:
        s = zeroed[:, f][:, :, f], whole[:, f][:, :, f]
        b, used = fit(difference[f], *s, weights)
        assert b is not None, "the features are linearly dependent"
        g, g_means = x[:, f] @ b, m[:, f] @ b
        interval, errors = best_interval(g, y, g_means)
        results[prefix + "coefficients"] = b
        results[prefix + "g_means"] = g_means
        results[prefix + "g_variances"] = g_variance(b, used)
        if not prefix:
            results["search_threshold"], _ = search(
                search_method,
                lambda p: (classify(g, p, g_means) != y).sum(),
                *g_means[::-1],
            )
            results["threshold_interval"] = interval
        results[prefix + "threshold"] = interval.mean()
        results[prefix + "errors"] = errors
        return b, g_means, interval.mean()

    train(list(range(len(features))), "")
    known = x, y, m, difference, zeroed, whole, weights
    steps = select(selection, len(features), lambda f: try_features(f, *known))
    chosen = list(best_set(steps).features)
    results["selected"] = [features[i] for i in chosen]
    b, g_means, threshold = train(chosen, "selected_")
    decisions = classify(control[:, chosen] @ b, threshold, g_means)
    results["control_classes"] = [classes[k] for k in decisions]
    return results
