"""The driver of the program that the report lists."""

from typing import Any

import numpy as np

from labs.arrays import Floats, Integers
from labs.bayes.method import Laws, bayes_error, fitted_laws
from labs.bayes.variant import Variant
from labs.bayes_rule import decide, estimate, weighted_logs
from labs.confusion import UNDECIDED
from labs.populations import laws_of, priors_of


def data(variant: Variant) -> dict[str, Any]:
    given, truth = variant.given, variant.true_classes
    return {
        "classes": given.classes,
        "x": given.training.x,
        "y": given.training.y,
        "control": given.control.x,
        "assume": given.assume,
        "ddof": given.ddof,
        "true_priors": priors_of(truth) if truth else None,
        "true_laws": laws_of(truth) if truth else None,
    }


def solve(
    classes: list[str],
    x: Floats,
    y: Integers,
    control: Floats,
    assume: list[str],
    ddof: int,
    true_priors: Floats,
    true_laws: Laws | None,
) -> dict[str, Any]:
    groups = [x[y == j] for j in range(len(classes))]
    priors, means, variances = estimate(groups, ddof)
    laws = fitted_laws(assume, groups, means, variances)
    errors = np.sum(decide(weighted_logs(priors, laws, x)) != y)
    decisions = decide(weighted_logs(priors, laws, control))
    return {
        "priors": priors,
        "means": means,
        "variances": variances,
        "errors": errors,
        "error_rate": errors / len(x),
        "bayes_error": bayes_error(true_priors, true_laws) if true_laws else None,
        "control_classes": [None if j == UNDECIDED else classes[j] for j in decisions],
    }
