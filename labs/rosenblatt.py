"""Training of Rosenblatt's perceptron, in exact arithmetic."""

from collections.abc import Callable
from fractions import Fraction
from operator import add, mul, sub

import numpy as np

from labs.arrays import Integers
from labs.exact import Exact, whole_numbers

#: A vector for each function. A rule returns the same list when it corrects nothing.
Weights = list[list[int]]
#: Told of each step: the object, the values of d, and the weights that follow.
Watcher = Callable[[int, list[int], Weights], None]

INSEPARABLE_EPOCHS = 50
MOST_STEPS = 1_000_000


def two_class_rule(w: Weights, x: list[int], own: int) -> tuple[list[int], Weights]:
    """The first class needs d > 0, the second d < 0."""
    d = sum(map(mul, w[0], x))
    if d >= 0 if own else d <= 0:
        w = [list(map(sub if own else add, w[0], x))]
    return [d], w


def generalised_rule(w: Weights, x: list[int], own: int) -> tuple[list[int], Weights]:
    """The own class needs a larger d than every other."""
    d = [sum(map(mul, vector, x)) for vector in w]
    ahead = [k for k in range(len(w)) if k != own and d[k] >= d[own]]
    if ahead:
        w = [list(map(sub, v, x)) if k in ahead else v for k, v in enumerate(w)]
        w[own] = list(map(add, w[own], x))
    return d, w


def in_units(x: Exact, rate: Fraction, start: Exact) -> tuple[Exact, Exact, int]:
    """x and w/c as whole numbers of a small unit: exact, and faster than fractions."""
    whole, unit = whole_numbers(np.vstack([x, start / rate]))
    return whole[:-1], whole[-1], unit


def train(
    x: Exact,
    y: Integers,
    rate: Fraction,
    start: Exact,
    separable: Callable[[], bool],
    watch: Watcher | None = None,
) -> tuple[Exact, bool, int, int]:
    """The last weights, whether they converged, the epochs and the corrections."""
    whole, first, unit = in_units(x, rate, start)
    rule, w = two_class_rule, [first.tolist()]
    if y.max() > 1:
        rule, w = generalised_rule, w * (y.max() + 1)
    objects = list(enumerate(zip(whole.tolist(), y.tolist(), strict=True)))
    epochs = corrections = 0
    while True:
        epochs, earlier = epochs + 1, corrections
        for i, (vector, own) in objects:
            d, new = rule(w, vector, own)
            corrections, w = corrections + (new is not w), new
            if watch:
                watch(i, d, w)
        converged = corrections == earlier
        hopeless = epochs == INSEPARABLE_EPOCHS and not converged and not separable()
        too_long = epochs >= INSEPARABLE_EPOCHS and epochs * len(x) >= MOST_STEPS
        if converged or hopeless or too_long:
            weights = np.array(w, dtype=object) * rate / unit
            return weights, converged, epochs, corrections
