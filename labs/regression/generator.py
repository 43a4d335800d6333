"""Random variants: normal classes that overlap or, on request, lie apart."""

from typing import Annotated, Any, Self

import numpy as np
from pydantic import Field, model_validator

from labs.arrays import Floats
from labs.errors import Refusal
from labs.exact import extended
from labs.fields import Model
from labs.populations import written_table
from labs.regression.linear import with_ones
from labs.regression.logistic import with_reference
from labs.regression.solution import Solution
from labs.separability import is_separable

_MOST_ITERATIONS, _MOST_EPOCHS = 9, 12
_MOST_DRAWS = 30


class Sizes(Model):
    #: Training objects, shared evenly among the classes. By default at least ten to a class.
    items: Annotated[int, Field(ge=8, le=400)] | None = None
    features: Annotated[int, Field(ge=1, le=6)] = 2
    classes: Annotated[int, Field(ge=2, le=4)] = 2
    control: Annotated[int, Field(ge=0, le=50)] = 6
    #: Separable classes have the perceptron's weights, and overlapping ones a logistic estimate.
    separable: bool = False

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        needed = self.classes * (self.features + 2)
        if self.items and self.items < needed:
            raise Refusal(
                f"{self.classes} classes with {self.features} features need {needed} objects.",
                "Raise items, or leave it out.",
            )
        if self.features < 2 < self.classes:
            raise Refusal(
                "On one feature, linear regression masks the middle classes.",
                "Use two features or more, or two classes.",
            )
        return self


def draw(random: np.random.RandomState, sizes: Sizes) -> dict[str, Any]:
    count = sizes.features
    items = sizes.items or sizes.classes * max(10, 4 * count)
    # At the corners of a square no class lies between two others.
    corners = random.permutation([[-1, -1], [-1, 1], [1, -1], [1, 1]])[: sizes.classes]
    centres = random.uniform(-0.3, 0.3, (sizes.classes, count))
    centres[:, :2] += corners[:, :count] * (2.6 if sizes.separable else 0.9)
    middle, sd = random.uniform(-2, 4, count), random.uniform(0.8, 1.8, count)

    def table(labels: list[int]) -> list[list[str]]:
        x = middle + sd * (centres[labels] + random.standard_normal((len(labels), count)))
        return written_table(x, labels, 1)

    def is_as_asked(rows: list[list[str]]) -> bool:
        y = np.array([int(row[-1][1:]) - 1 for row in rows])
        return is_separable(extended([row[:-1] for row in rows], count), y) == sizes.separable

    # Either kind of variant is well posed, so the kind must be settled here.
    labels = sorted(i % sizes.classes for i in range(items))
    drawn = (table(labels) for _ in range(_MOST_DRAWS))
    training = next((rows for rows in drawn if is_as_asked(rows[1:])), None)
    if training is None:
        raise Refusal("No sample of the kind that separable asks for came up.", "Change items.")
    keys = {"training": training}
    if sizes.control:
        keys["control"] = table(random.randint(sizes.classes, size=sizes.control).tolist())
    return keys


def flaw(s: Solution) -> str | None:
    if s.separation == "quasi":
        return "the classes only touch"
    if s.masked:
        return "a class is masked"
    if s.linear_errors > 0.15 * len(s.given.training) * min(len(s.given.classes), 3):
        return "the classes are too close"
    if _least_lead(s, s.linear_coefficients) < 1e-3:
        return "an object lies on a boundary of linear regression"
    if s.logistic_coefficients is not None:
        if s.iterations > _MOST_ITERATIONS:
            return "the classes barely overlap"
        if _least_lead(s, with_reference(s.logistic_coefficients)) < 1e-3:
            return "an object lies on a boundary of logistic regression"
    if s.separable and not 3 <= s.run.epochs <= _MOST_EPOCHS:
        return "the perceptron's log is too short or too long"
    return None


def _least_lead(s: Solution, coefficients: Floats) -> float:
    """By how much the winning score leads, as a share of the terms that rounding touches."""
    x = with_ones(np.vstack([s.given.training.x, s.given.control.x]))
    scores = np.sort(x @ coefficients.T, axis=1)
    terms = (np.abs(x) @ np.abs(coefficients.T)).max(axis=1)
    return float(((scores[:, -1] - scores[:, -2]) / np.maximum(terms, 1)).min())
