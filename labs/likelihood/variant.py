"""The keys of a likelihood variant, and what the student is given."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

import numpy as np

from labs.arrays import Floats
from labs.contract import LabGiven, LabVariant
from labs.errors import Refusal, at_key
from labs.fields import Number, Probability
from labs.laws import Law, support
from labs.likelihood.ratio import knots
from labs.numbers import Typed
from labs.populations import Classes, ClassLaws, laws_of, priors_of
from labs.samples import Sample, positional_sample
from labs.tables import TableField

# Past these multiples of the smallest sd, floats cannot place a boundary accurately.
WIDEST_SD = 10_000
FARTHEST_MEANS = 1_000_000
LARGEST_MEAN = 1e10


@dataclass(frozen=True)
class Given(LabGiven):
    #: For the template, as Jinja cannot spell it.
    INFINITY: ClassVar[float] = np.inf

    class_laws: tuple[ClassLaws, ...]
    #: True class × decision, as typed.
    losses: tuple[tuple[Typed, ...], ...]
    false_alarm: Typed
    control: Sample

    @property
    def classes(self) -> tuple[str, ...]:
        return tuple(c.name for c in self.class_laws)

    @property
    def control_items(self) -> tuple[str, ...]:
        return self.control.row_numbers

    @cached_property
    def laws(self) -> list[Law]:
        return [of_class[0] for of_class in laws_of(self.class_laws)]

    @cached_property
    def priors(self) -> Floats:
        return priors_of(self.class_laws)

    @cached_property
    def loss_matrix(self) -> Floats:
        return np.array(self.losses, dtype=float)

    @property
    def supports(self) -> list[tuple[float, float]]:
        return [support(law) for law in self.laws]

    @property
    def is_pair(self) -> bool:
        return len(self.class_laws) == 2

    @property
    def is_discrete(self) -> bool:
        return self.class_laws[0].features[0].is_discrete

    @property
    def boundary_cells(self) -> tuple[str, ...]:
        """As many as laws of these kinds may need, whatever their parameters."""
        if self.is_discrete:
            count = len(knots(self.laws)) - 1
        elif self.is_pair and all(law["law"] == "normal" for law in self.laws):
            count = 2
        else:
            count = 4 * (len(self.laws) - 1)
        return tuple(str(cell + 1) for cell in range(count))


class Variant(LabVariant):
    classes: Classes
    losses: tuple[tuple[Number, ...], ...] | None = None
    false_alarm: Probability = Typed("0.05")
    control: TableField | None = None

    @cached_property
    def control_sample(self) -> Sample:
        """Empty without a control table. It may hold the true classes, so it is not a given."""
        with at_key("control"):
            return positional_sample(self.control, ["x"], [c.name for c in self.classes])

    @cached_property
    def given(self) -> Given:
        count = range(len(self.classes))
        plain = tuple(tuple(Typed("0" if i == j else "1") for j in count) for i in count)
        losses = plain if self.losses is None else self.losses
        with at_key("classes"):
            _check_classes(self.classes)
        given = Given(self.classes, losses, self.false_alarm, self.control_sample.unlabelled())
        with at_key("classes"):
            _check_scales(given)
        with at_key("losses"):
            _check_losses(given)
        return given


def _check_classes(classes: tuple[ClassLaws, ...]) -> None:
    if len(classes) < 2:
        raise Refusal("One class leaves nothing to decide.", "Add a second class.")
    if len(classes[0].features) > 1:
        raise Refusal(
            f"This lab decides by one feature, but the classes have {len(classes[0].features)}.",
            "Keep one law in each class, or use the bayes lab.",
        )


def _check_scales(given: Given) -> None:
    if given.is_discrete:
        return
    means, sds = np.array([[law["mean"], law["sd"]] for law in given.laws]).T
    if sds.max() > WIDEST_SD * sds.min():
        raise Refusal(
            f"One sd is over {WIDEST_SD:,} times another, too much to place the boundaries.",
            "Check that all classes are in the same units.",
        )
    if np.ptp(means) > FARTHEST_MEANS * sds.min():
        raise Refusal(
            f"The means are over {FARTHEST_MEANS:,} standard deviations apart.",
            "Check that the means and the sds are in the same units.",
        )
    if np.abs(means).max() > LARGEST_MEAN * sds.min():
        raise Refusal(
            "The smallest sd is lost in rounding beside the means.",
            "Subtract a common offset from the means of all classes.",
        )


def _check_losses(given: Given) -> None:
    count = len(given.classes)
    if len(given.losses) != count or any(len(row) != count for row in given.losses):
        raise Refusal(
            f"With {count} classes, the losses need {count} rows of {count} numbers.",
            "Write a row per true class, as in [[0, 1], [2.5, 0]], with a point in decimals.",
        )
    for i, (name, row) in enumerate(zip(given.classes, given.losses, strict=True)):
        for j, loss in enumerate(row):
            if j != i and loss <= row[i]:
                raise Refusal(
                    f"Taking class {name!r} for {given.classes[j]!r} costs {loss.text}, "
                    f"no more than the right decision ({row[i].text}).",
                    "Rows are true classes and columns are decisions: "
                    "make the diagonal number the smallest of its row.",
                )
