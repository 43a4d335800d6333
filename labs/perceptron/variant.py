"""The keys of a perceptron variant, and what the student is given."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

from labs.fields import AnyCase
from labs.perceptron.schemes import class_pairs
from labs.perceptron_keys import PerceptronGiven, PerceptronVariant


@dataclass(frozen=True)
class Given(PerceptronGiven):
    #: The variant's scheme, or "two-class" where there is no choice.
    scheme: str

    @property
    def pairs(self) -> list[tuple[int, int]]:
        return class_pairs(len(self.classes))

    @property
    def indices(self) -> tuple[str, ...]:
        """The subscript of each decision function."""
        count = len(self.classes)
        if self.scheme == "pairwise":
            comma = "," if count > 9 else ""
            return tuple(f"{i + 1}{comma}{j + 1}" for i, j in self.pairs)
        return ("",) if self.scheme == "two-class" else tuple(str(k + 1) for k in range(count))

    @property
    def functions(self) -> tuple[str, ...]:
        return tuple(f"d{index}" for index in self.indices)


class Variant(PerceptronVariant):
    scheme: Annotated[Literal["generalised", "one-vs-rest", "pairwise"], AnyCase] = "generalised"

    @cached_property
    def given(self) -> Given:
        self.check_sizes()
        return Given(
            self.training_sample,
            self.control_sample.unlabelled(),
            self.rate,
            self.start_vector,
            self.scheme if len(self.training_sample.classes) > 2 else "two-class",
        )
