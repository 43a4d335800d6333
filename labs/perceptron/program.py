"""The driver of the program that the report lists."""

from fractions import Fraction
from functools import cache, partial
from typing import Any

import numpy as np

from labs.arrays import Integers
from labs.confusion import UNDECIDED
from labs.exact import extended, typed_rows
from labs.perceptron.schemes import recognise, trainings
from labs.perceptron.variant import Variant
from labs.rosenblatt import Weights, in_units, train
from labs.separability import is_separable


def data(variant: Variant) -> dict[str, Any]:
    """Numbers go as text, which a fraction reads without rounding."""
    given = variant.given
    return {
        "classes": given.classes,
        "objects": typed_rows(given.training),
        "y": given.training.y,
        "control": typed_rows(given.control),
        "scheme": given.scheme,
        "rate": given.rate.text,
        "start": [w.text for w in given.start],
        "show_steps": False,
    }


def print_step(rows: Integers, scale: Fraction, i: int, _: list[int], w: Weights) -> None:
    print(f"object {rows[i] + 1}: w =", *([float(v * scale) for v in f] for f in w))


def solve(
    classes: list[str],
    objects: list[list[str]],
    y: Integers,
    control: list[list[str]],
    scheme: str,
    rate: str,
    start: list[str],
    show_steps: bool,
) -> dict[str, Any]:
    x, c = extended(objects, len(start) - 1), Fraction(rate)
    first = np.array([Fraction(w) for w in start])
    runs, separable = [], True
    for rows, labels in trainings(scheme, y):
        test = cache(partial(is_separable, x[rows], labels))
        show = partial(print_step, rows, c / in_units(x[rows], c, first)[2])
        watch = show if show_steps else None
        runs.append(train(x[rows], labels, c, first, test, watch))
        separable = separable and (runs[-1][1] or test())  # convergence is a proof too
    last, converged, epochs, corrections = zip(*runs, strict=True)
    weights, decisions = None, None
    if all(converged):
        weights = np.vstack(last)
        d = extended(control, len(start) - 1) @ weights.T
        labels = recognise(scheme, d, len(classes))
        decisions = [None if k == UNDECIDED else classes[k] for k in labels]
    return {
        "separable": separable,
        "weights": weights,
        "epochs": sum(epochs),
        "corrections": sum(corrections),
        "control_classes": decisions,
    }
