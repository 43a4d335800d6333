"""What the labs that learn from a table of classified objects have in common."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeVar

from numpy.typing import ArrayLike

from labs.confusion import UNDECIDED, Confusion, confusion
from labs.contract import LabGiven, LabVariant
from labs.errors import at_key
from labs.samples import Sample, control_sample, training_sample
from labs.steps import Chain, step
from labs.tables import TableField


class SupervisedVariant(LabVariant):
    training: TableField
    control: TableField | None = None
    class_column: str | None = None
    features: tuple[str, ...] | None = None
    class_order: tuple[str, ...] | None = None

    @cached_property
    def training_sample(self) -> Sample:
        with at_key("training"):
            return training_sample(
                self.training, self.class_column, self.features, self.class_order
            )

    @cached_property
    def control_sample(self) -> Sample:
        """Empty without a control table. It may hold the true classes, so it is not a given."""
        with at_key("control"):
            return control_sample(self.control, self.training_sample)

    @cached_property
    def given(self) -> "SupervisedGiven":
        return SupervisedGiven(self.training_sample, self.control_sample.unlabelled())


@dataclass(frozen=True)
class SupervisedGiven(LabGiven):
    training: Sample
    control: Sample

    @property
    def classes(self) -> tuple[str, ...]:
        return self.training.classes

    @property
    def features(self) -> tuple[str, ...]:
        return self.training.features

    @property
    def control_items(self) -> tuple[str, ...]:
        return self.control.row_numbers


V = TypeVar("V", bound=SupervisedVariant)
Separation = Literal["complete", "partial", "useless"]


class SupervisedChain(Chain[V]):
    """How such a lab names and judges the decisions of its rule."""

    @step
    def guessing_errors(self) -> int:
        """Those of always naming the largest class."""
        training = self.variant.training_sample
        return len(training) - int(training.sizes.max())

    @step
    def control_labels(self) -> tuple[int, ...] | None:
        """The true classes, where the control table has them."""
        return self.variant.control_sample.labels

    def _named(self, decisions: Iterable[int]) -> list[str | None]:
        classes = self.variant.training_sample.classes
        return [None if k == UNDECIDED else classes[k] for k in decisions]

    def _separation(self, errors: int) -> Separation:
        if errors >= self.guessing_errors:
            return "useless"
        return "partial" if errors else "complete"

    def _on_training(self, decisions: ArrayLike) -> Confusion:
        training = self.variant.training_sample
        return confusion(training.y, decisions, len(training.classes))

    def _on_control(self, decisions: ArrayLike) -> Confusion | None:
        """None where the control objects' classes are not known."""
        if not self.control_labels:
            return None
        return confusion(self.control_labels, decisions, len(self.variant.training_sample.classes))
