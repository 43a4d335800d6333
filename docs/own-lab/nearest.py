"""Classification by the nearest neighbour: the tutorial's lab."""

from typing import Annotated, Any

import numpy as np
from pydantic import Field

from labs import plots
from labs.arrays import Floats, Integers
from labs.canvas import Canvas
from labs.comparisons import Close, Count, Label
from labs.contract import Generator, Lab, Program
from labs.errors import Refusal
from labs.fields import Model
from labs.steps import Chain, answer, step
from labs.supervised import SupervisedGiven, SupervisedVariant

# The method: plain functions of arrays. The report's listing is made from their source.


def distances(points: Floats, x: Floats) -> Floats:
    """From each point (rows) to each training object (columns)."""
    return np.array([np.linalg.norm(x - point, axis=1) for point in points]).reshape(-1, len(x))


def nearest(d: Floats) -> Integers:
    """In each row. Of distances that are equal but for rounding error, the first."""
    return np.asarray((d <= d.min(axis=1, keepdims=True) * (1 + 1e-9)).argmax(axis=1))


def leave_one_out(x: Floats, y: Integers) -> int:
    """How many objects have a nearest neighbour of another class."""
    d = distances(x, x)
    np.fill_diagonal(d, np.inf)
    return int((y[nearest(d)] != y).sum())


def solve(x: Floats, y: Integers, control: Floats, classes: list[str]) -> dict[str, Any]:
    d = distances(control, x)
    return {
        "distances": d.min(axis=1),
        "neighbours": nearest(d) + 1,
        "control_classes": [classes[k] for k in y[nearest(d)]],
        "errors": leave_one_out(x, y),
    }


# The variant. SupervisedVariant brings `training`, `control` and the keys that choose columns.


class Variant(SupervisedVariant):
    @step
    def given(self) -> SupervisedGiven:
        if len(self.training_sample.features) != 2 or len(self.training_sample) > 2000:
            cause = "This lab takes two features and at most 2,000 objects."
            raise Refusal(cause, "Use a part of the table.", "training")
        if not self.control_sample:
            raise Refusal("There is nothing to classify.", "Add a control table.", "control")
        return super().given


def data(variant: Variant) -> dict[str, Any]:
    training, control = variant.given.training, variant.given.control
    return {"x": training.x, "y": training.y, "control": control.x, "classes": training.classes}


# The steps. Each answer says how it is compared and what it runs over; keys, forms, marking and
# Moodle follow from that. A later step reads an earlier one through `self`, so errors carry.


class Solution(Chain[Variant]):
    @step
    def all_distances(self) -> Floats:
        return distances(self.variant.given.control.x, self.variant.given.training.x)

    @answer(Close(), "control_items")
    def distances(self) -> Floats:
        return np.asarray(self.all_distances.min(axis=1))

    @answer(Count(), "control_items")
    def neighbours(self) -> Integers:
        return nearest(self.all_distances) + 1

    @answer(Label(), "control_items")
    def control_classes(self) -> list[str]:
        training = self.variant.given.training
        return [training.classes[training.y[number - 1]] for number in self.neighbours]

    @answer(Count())
    def errors(self) -> int:
        return leave_one_out(self.variant.given.training.x, self.variant.given.training.y)


def links(canvas: Canvas, s: Solution) -> None:
    training, control = s.variant.given.training, s.variant.given.control
    axes = canvas.axes()
    for point, number in zip(control.x, s.neighbours, strict=True):
        axes.plot(*np.transpose([point, training.x[number - 1]]), ":", label=canvas.say("link"))
    plots.scatter_classes(canvas, axes, training.groups, training.classes)
    plots.scatter_control(canvas, axes, control.x)
    axes.set(xlabel="$x_1$", ylabel="$x_2$")
    axes.set_aspect("equal", adjustable="datalim")


# The generator. Labwright draws again until `flaw` finds nothing.


class Sizes(Model):
    objects: Annotated[int, Field(ge=4, le=40)] = 10


def draw(random: np.random.RandomState, sizes: Sizes) -> dict[str, Any]:
    def point(centre: float) -> list[str]:
        return [f"{value:.1f}" for value in random.normal(centre, 1.2, 2)]

    rows = [[*point(4 + 2 * (i % 2)), "AB"[i % 2]] for i in range(sizes.objects)]
    control = [point(5) for _ in range(3)]
    return {"training": [["x1", "x2", "class"], *rows], "control": [["x1", "x2"], *control]}


def flaw(s: Solution) -> str | None:
    closest = np.sort(s.all_distances, axis=1)
    if (closest[:, 1] - closest[:, 0] < 0.02).any():
        return "two neighbours are almost equally near"
    return None


LAB = Lab(
    summary="Classification by the nearest neighbour",
    variant=Variant,
    solution=Solution,
    figures=[links],
    program=Program(solve, data),
    generator=Generator(Sizes, draw, flaw),
)
