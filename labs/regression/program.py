"""The driver of the program that the report lists."""

from fractions import Fraction
from typing import Any

import numpy as np

from labs.arrays import Floats, Integers
from labs.exact import extended, typed_rows
from labs.regression.linear import indicators, largest_score, least_squares
from labs.regression.logistic import newton, with_reference
from labs.regression.variant import Variant
from labs.rosenblatt import train
from labs.separability import is_separable, is_weakly_separable


def data(variant: Variant) -> dict[str, Any]:
    """What the perceptron needs goes as text, which a fraction reads without rounding."""
    given, control = variant.given, variant.control_sample
    return {
        "classes": given.classes,
        "objects": typed_rows(given.training),
        "y": given.training.y,
        "control": control.x,
        "control_y": control.y if control.labels else None,
        "rate": given.rate.text,
        "start": [w.text for w in given.start],
    }


def solve(
    classes: list[str],
    objects: list[list[str]],
    y: Integers,
    control: Floats,
    control_y: Integers | None,
    rate: str,
    start: list[str],
) -> dict[str, Any]:
    vectors = extended(objects, len(start) - 1)
    x = vectors[:, :-1].astype(float)

    def errors(points: Floats, truth: Integers | None, b: Floats | None) -> int | None:
        if truth is None or b is None:
            return None
        return int((largest_score(points, b) != truth).sum())

    b = least_squares(x, indicators(y))
    log, standard_errors = newton(x, y)
    beta, odds = log[-1][0], None
    if standard_errors is not None:
        odds = with_reference(beta)
    else:
        assert is_weakly_separable(vectors, y), "the estimate is too large to compute"
    separable, fitted, trained = None, None, None
    if len(classes) == 2:
        separable = odds is None and is_separable(vectors, y)
        fitted = np.roll(b[0] - b[1], -1)  # the fit to +1 and -1, bias last
    if separable:
        first = np.array([Fraction(w) for w in start])
        w, converged, _, _ = train(vectors, y, Fraction(rate), first, lambda: True)
        trained = w[0] if converged else None
    return {
        "linear_coefficients": b,
        "linear_errors": errors(x, y, b),
        "linear_control_errors": errors(control, control_y, b),
        "logistic_coefficients": None if odds is None else beta,
        "logistic_standard_errors": standard_errors,
        "logistic_errors": errors(x, y, odds),
        "logistic_control_errors": errors(control, control_y, odds),
        "separable": separable,
        "least_squares_weights": fitted,
        "perceptron_weights": trained,
        "control_classes": [classes[k] for k in largest_score(control, b)],
    }
