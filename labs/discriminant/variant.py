"""The keys of a discriminant variant, and what the student is given."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

from labs.errors import Refusal
from labs.fields import AnyCase, Probability
from labs.numbers import Typed
from labs.supervised import SupervisedGiven, SupervisedVariant

MOST_EXHAUSTIVE_FEATURES = 15


@dataclass(frozen=True)
class Given(SupervisedGiven):
    alpha: Typed
    correlations: str
    covariance: str
    search: str
    selection: str


class Variant(SupervisedVariant):
    alpha: Probability = Typed("0.05")
    correlations: Annotated[Literal["significant", "all", "none"], AnyCase] = "significant"
    covariance: Annotated[Literal["sum", "pooled"], AnyCase] = "sum"
    search: Annotated[Literal["golden", "dichotomy", "fibonacci", "grid"], AnyCase] = "golden"
    selection: Annotated[Literal["add", "del", "add-del", "exhaustive", "none"], AnyCase] = "add"

    @cached_property
    def given(self) -> Given:
        self._check_sizes()
        return Given(
            self.training_sample,
            self.control_sample.unlabelled(),
            self.alpha,
            self.correlations,
            self.covariance,
            self.search,
            self.selection,
        )

    def _check_sizes(self) -> None:
        sample = self.training_sample
        if len(sample.classes) != 2:
            raise Refusal(
                f"This lab separates two classes, but the table has {len(sample.classes)}.",
                f"Choose two, as in class_order: [{', '.join(sample.classes[:2])}].",
                "training",
            )
        for name, size in zip(sample.classes, sample.sizes, strict=True):
            if size < 2:
                raise Refusal(
                    f"Class {name!r} has only one item, so it has no variance.",
                    "Give each class at least two items.",
                    "training",
                )
        if self.selection == "exhaustive" and len(sample.features) > MOST_EXHAUSTIVE_FEATURES:
            raise Refusal(
                f"Exhaustive selection takes at most {MOST_EXHAUSTIVE_FEATURES} features, "
                f"but the table has {len(sample.features)}.",
                "Use selection: add-del, or list fewer columns under features.",
                "selection",
            )
