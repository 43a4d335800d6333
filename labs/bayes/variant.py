"""The keys of a Bayes variant, and what the student is given."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Literal

import numpy as np
from pydantic import BeforeValidator

from labs.errors import Refusal, at_key
from labs.fields import AnyCase, OneOrMore
from labs.populations import Classes, ClassLaws, LawName, Seed, Size, simulated_sample
from labs.samples import Sample, control_sample, positional_sample, training_sample
from labs.supervised import SupervisedGiven, SupervisedVariant
from labs.tables import TableField, name_key

MOST_CLASSES = 30
MOST_DISCRETE_VALUES = 100


def _divisor(value: object) -> object:
    return (
        "".join(value.split()).replace("−", "-").replace("–", "-")
        if isinstance(value, str)
        else value
    )


@dataclass(frozen=True)
class Given(SupervisedGiven):
    #: The name of a law for each feature.
    assume: tuple[str, ...]
    variance_divisor: str

    @property
    def ddof(self) -> int:
        return int(self.variance_divisor == "n-1")

    @property
    def assumed_names(self) -> list[str]:
        return list(dict.fromkeys(self.assume))

    @property
    def has_bounded_law(self) -> bool:
        return bool({"uniform", "exponential"} & set(self.assume))

    def assuming(self, name: str) -> list[int]:
        """The positions of the features with that law."""
        return [i for i, law in enumerate(self.assume) if law == name]


class Variant(SupervisedVariant):
    training: TableField | None = None  # type: ignore[assignment]
    classes: Classes | None = None
    size: Size | None = None
    seed: Seed | None = None
    assume: Annotated[tuple[LawName, ...], OneOrMore] = ("normal",)
    variance_divisor: Annotated[Literal["n-1", "n"], AnyCase, BeforeValidator(_divisor)] = "n-1"

    @cached_property
    def training_sample(self) -> Sample:
        if self.training is None:
            return self._simulated()
        with at_key("training"):
            sample = training_sample(
                self.training, self.class_column, self.features, self.class_order
            )
            if self.classes is None or self.class_order:
                return sample
            _matched(self.classes, sample)
            # The true laws are written in order, so they set the order of the table's classes.
            order = [c.name for c in self.classes]
            sample = training_sample(self.training, self.class_column, self.features, order)
            return replace(sample, has_chosen_classes=False)

    @cached_property
    def control_sample(self) -> Sample:
        with at_key("control"):
            if self.training is None:
                sample = self.training_sample
                return positional_sample(self.control, sample.features, sample.classes)
            return control_sample(self.control, self.training_sample)

    @cached_property
    def true_classes(self) -> list[ClassLaws] | None:
        """In the order of the sample's classes."""
        return _matched(self.classes, self.training_sample) if self.classes else None

    @cached_property
    def given(self) -> Given:
        sample, count = self.training_sample, len(self.training_sample.features)
        if len(self.assume) not in (1, count):
            raise Refusal(
                f"The number of assumed laws is {len(self.assume)}, that of features {count}.",
                "Name one law for all features, or one for each.",
                "assume",
            )
        assume = self.assume * (count // len(self.assume))
        self._check_classes()
        self._check_features(assume)
        return Given(sample, self.control_sample.unlabelled(), assume, self.variance_divisor)

    def _simulated(self) -> Sample:
        for key in ("class_column", "features", "class_order"):
            if self.classes and getattr(self, key):
                raise Refusal(
                    f"{key} picks from a training table, and there is none.",
                    "Remove it, and list under classes only what you need.",
                    key,
                )
        return simulated_sample(self.classes, self.size, self.seed, "training")

    def _check_classes(self) -> None:
        sample = self.training_sample
        source = "classes" if self.training is None else "training"
        if not 2 <= len(sample.classes) <= MOST_CLASSES:
            raise Refusal(
                f"This lab takes 2 to {MOST_CLASSES} classes, not {len(sample.classes)}.",
                "Add a class." if self.training is None else "Check class_column.",
                source,
            )
        for name, size in zip(sample.classes, sample.sizes, strict=True):
            if size < 2:
                raise Refusal(
                    f"Class {name!r} has fewer than two objects, so it has no variance.",
                    "Raise size, or try another seed."
                    if self.training is None
                    else "Give each class at least two objects.",
                    "size" if self.training is None else source,
                )
        if self.true_classes and len(self.true_classes[0].features) != len(sample.features):
            raise Refusal(
                f"The number of laws in a class is {len(self.true_classes[0].features)}, "
                f"but the table's features are {', '.join(sample.features)}.",
                "Give each class one law for each feature, in the table's order.",
                "classes",
            )

    def _check_features(self, assume: tuple[str, ...]) -> None:
        sample = self.training_sample
        for name, x in zip(sample.classes, sample.groups, strict=True):
            for feature, law, values in zip(sample.features, assume, x.T, strict=True):
                if law == "discrete" and len(np.unique(values)) > MOST_DISCRETE_VALUES:
                    raise Refusal(
                        f"Feature {feature!r} has over {MOST_DISCRETE_VALUES} different values "
                        f"in class {name!r}: too many for a discrete law.",
                        "Assume a continuous law for it.",
                        "assume",
                    )
                if law != "discrete" and np.ptp(values) == 0:
                    raise Refusal(
                        f"Feature {feature!r} is constant in class {name!r}, "
                        f"and the {law} law has no density at zero variance.",
                        "Assume the discrete law for it, leave it out, or add objects.",
                        "assume" if self.training is None else "training",
                    )


def _matched(classes: Classes, sample: Sample) -> list[ClassLaws]:
    """The true laws of the sample's classes, found by name."""
    by_name = {name_key(c.name): c for c in classes}
    names = [name_key(name) for name in sample.classes]
    if set(names) != set(by_name):
        raise Refusal(
            f"The laws are for classes {', '.join(c.name for c in classes)}, "
            f"but the table holds {', '.join(sample.classes)}.",
            "Use the same class names in both.",
            "classes",
        )
    return [by_name[name] for name in names]
