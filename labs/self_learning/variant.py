"""The keys of a self-learning variant, and what the student is given."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Annotated

import numpy as np
from pydantic import Field

from labs.contract import LabGiven, LabVariant
from labs.errors import Refusal, at_key
from labs.fields import Number, OneOrMore
from labs.numbers import Typed
from labs.populations import Classes, Seed, Size, simulated_sample
from labs.samples import Sample, class_heading, unlabelled_sample
from labs.self_learning.density import TRIALS
from labs.tables import TableField

MOST_CLASSES = 8
_FEWEST_OBJECTS = 4


@dataclass(frozen=True)
class Given(LabGiven):
    sample: Sample
    #: None where the student is to find it. Starting thresholds settle it too.
    class_count: int | None
    #: Thresholds on the first feature; None where the density's minima are to give them.
    start: tuple[Typed, ...] | None

    @property
    def features(self) -> tuple[str, ...]:
        return self.sample.features

    @property
    def peak_rules(self) -> list[tuple[list[float], float]]:
        return TRIALS[len(self.features)]

    @property
    def class_slots(self) -> tuple[str, ...]:
        return tuple(str(k + 1) for k in range(self.class_count or MOST_CLASSES))

    @property
    def threshold_slots(self) -> tuple[str, ...]:
        return self.class_slots[:-1] if len(self.features) == 1 else ()


class Variant(LabVariant):
    sample: TableField | None = None
    features: Annotated[tuple[str, ...], OneOrMore] | None = None
    classes: Classes | None = None
    size: Size | None = None
    seed: Seed | None = None
    class_count: Annotated[int, Field(ge=1, le=MOST_CLASSES)] | None = None
    start: Annotated[tuple[Number, ...], OneOrMore] | None = None

    @cached_property
    def objects(self) -> Sample:
        """A simulated sample keeps its classes here, so this is not a given."""
        if self.sample is None:
            if self.classes and self.features:
                raise Refusal(
                    "features picks columns from a table, and there is none.",
                    "Remove it, and give each class only the laws that you need.",
                    "features",
                )
            return simulated_sample(self.classes, self.size, self.seed, "sample")
        with at_key("sample"):
            passed_over = class_heading(self.sample), self.sample.row_number_column
            others = [name for name in self.sample.header if name not in passed_over]
            return unlabelled_sample(self.sample, self.features or others)

    @cached_property
    def given(self) -> Given:
        self._check_objects()
        self._check_laws()
        if not self.start:
            return Given(self.objects.unlabelled(), self.class_count, None)
        start = tuple(sorted(self.start))
        self._check_start(start)
        return Given(self.objects.unlabelled(), len(start) + 1, start)

    def _check_objects(self) -> None:
        sample, key = self.objects, "classes" if self.sample is None else "sample"
        if not 1 <= len(sample.features) <= 2:
            raise Refusal(
                f"This lab takes one feature or two, not {len(sample.features)}.",
                "Give each class one or two laws."
                if self.sample is None
                else f"Choose them, as in features: [{', '.join(sample.features[:2])}].",
                key,
            )
        if len(sample) < (fewest := max(_FEWEST_OBJECTS, 2 * (self.class_count or 1))):
            raise Refusal(
                f"The sample is too small: it needs {fewest} objects and has {len(sample)}.",
                "Add objects.",
                key,
            )
        for name, values in zip(sample.features, sample.x.T, strict=True):
            if np.ptp(values) == 0:
                raise Refusal(
                    f"Feature {name!r} is constant, so it has no density.",
                    "Choose another column under features.",
                    key,
                )

    def _check_laws(self) -> None:
        laws = self.classes[0].features if self.classes else ()
        if any(law.is_discrete for law in laws):
            raise Refusal(
                "Self-learning estimates a density, and a discrete law has none.",
                "Use normal, uniform, laplace or exponential.",
                "classes",
            )
        if laws and len(laws) != len(self.objects.features):
            raise Refusal(
                f"The number of laws in a class is {len(laws)}, "
                f"but the sample's features are {', '.join(self.objects.features)}.",
                "Give each class one law for each feature.",
                "classes",
            )

    def _check_start(self, start: tuple[Typed, ...]) -> None:
        values = self.objects.x[:, 0]
        if len(start) >= MOST_CLASSES:
            raise Refusal(
                f"This lab takes at most {MOST_CLASSES} classes.",
                f"Give at most {MOST_CLASSES - 1} thresholds.",
                "start",
            )
        if self.class_count not in (None, len(start) + 1):
            raise Refusal(
                f"The thresholds make {len(start) + 1} classes, not {self.class_count}.",
                "Give one threshold fewer than class_count, or remove class_count.",
                "start",
            )
        for low, high in pairwise([-np.inf, *start, np.inf]):
            if np.count_nonzero((low <= values) & (values < high)) < 2:
                raise Refusal(
                    f"The thresholds leave fewer than two objects between {low:g} and {high:g}.",
                    f"Spread them among the values of {self.objects.features[0]!r}, "
                    f"which run from {values.min():g} to {values.max():g}.",
                    "start",
                )
