"""Random variants: compact classes of whole-number points, to be trained by hand."""

from typing import Annotated, Any, Self

import numpy as np
from pydantic import Field, model_validator

from labs.errors import Refusal
from labs.fields import Model
from labs.perceptron.solution import Solution
from labs.populations import written_table

# What the longest training may take, the clean pass included.
_FEWEST_EPOCHS, _MOST_EPOCHS = 3, 6


class Sizes(Model):
    #: Training objects. By default three to a class, but no fewer than 2(R + 1).
    items: Annotated[int, Field(ge=4, le=60)] | None = None
    features: Annotated[int, Field(ge=2, le=6)] = 2
    classes: Annotated[int, Field(ge=2, le=4)] = 2
    control: Annotated[int, Field(ge=0, le=50)] = 4

    @model_validator(mode="after")
    def _enough_items(self) -> Self:
        needed = 2 * (self.features + 1)
        if self.items and self.items < needed:
            raise Refusal(
                f"With {self.features} features the method needs at least {needed} objects.",
                "Raise items, or leave it out.",
            )
        return self


def draw(random: np.random.RandomState, sizes: Sizes) -> dict[str, Any]:
    count = sizes.features
    items = sizes.items or max(2 * (count + 1), 3 * sizes.classes)
    # Classes at the corners of a square can be separated by every scheme.
    reach = 2 + items // (5 * sizes.classes)
    corners = random.permutation([[-1, -1], [-1, 1], [1, -1], [1, 1]])[: sizes.classes]
    centres = random.randint(-2, 3, (sizes.classes, count))
    half_side = reach + 1 if sizes.classes == 2 else 2 * reach
    centres[:, :2] = half_side * corners + random.randint(-half_side, half_side + 1, 2)

    def table(labels: list[int], spread: int) -> list[list[str]]:
        x = centres[labels] + random.randint(-spread, spread + 1, (len(labels), count))
        return written_table(x, labels, 0)

    keys = {"training": table(sorted(i % sizes.classes for i in range(items)), reach)}
    if sizes.control:
        keys["control"] = table(random.randint(sizes.classes, size=sizes.control).tolist(), reach)
    return keys


def flaw(s: Solution) -> str | None:
    training = s.given.training
    if len(set(training.rows)) < min(len(training), 12):
        return "training objects repeat"
    if not s.converged:
        return "training does not converge"
    # Each further class makes a training longer, or adds one that may be.
    longest = max(run.epochs for run in s.runs)
    if not _FEWEST_EPOCHS <= longest <= _MOST_EPOCHS + 2 * (len(training.classes) - 2):
        return "the log is too short or too long"
    if s.corrections < 4:
        return "there are too few corrections"
    if any(item.reason in ("boundary", "tie") for item in s.undecided):
        return "a control object lies on a boundary"
    if len(s.control_decisions) > 2 and len(set(s.control_decisions)) == 1:
        return "all control objects get the same decision"
    return None
