"""What the labs that learn from a table of classified objects have in common."""

from dataclasses import dataclass
from functools import cached_property

from labs.contract import LabGiven, LabVariant
from labs.errors import at_key
from labs.samples import Sample, control_sample, training_sample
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
