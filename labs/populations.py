"""Classes given by their laws: the `classes` key, and samples drawn from it."""

import math
from collections.abc import Sequence
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import AfterValidator, Field, model_validator

from labs.arrays import Floats, Integers
from labs.errors import Refusal
from labs.fields import AnyCase, Model, Number, Positive
from labs.laws import Law, draw_law
from labs.numbers import Typed
from labs.samples import Sample
from labs.tables import name_key

MOST_CLASSES = 12
MOST_LAW_FEATURES = 20
MOST_VALUES = 100
# Lets 0.333, 0.333 and 0.333 stand for thirds.
_SUM_SLACK = 0.0011
# Below this share of its mean, a float cannot resolve a standard deviation.
_FINEST_SPREAD = 1e-11

LawName = Annotated[Literal["normal", "uniform", "laplace", "exponential", "discrete"], AnyCase]
Size = Annotated[int, Field(ge=4, le=50_000)]
Seed = Annotated[int, Field(ge=0, lt=2**32)]


def _check_sum(shares: Sequence[float], what: str) -> None:
    if abs(sum(shares) - 1) > _SUM_SLACK:
        raise Refusal(
            f"The {what} add up to {sum(shares):.6g}, not to 1.",
            "Correct them; a fraction such as 1/3 is allowed.",
        )


class FeatureLaw(Model):
    """The law of one feature in one class, with its numbers as typed."""

    law: LawName
    mean: Number | None = None
    sd: Positive | None = None
    values: Annotated[tuple[Number, ...], Field(max_length=MOST_VALUES)] | None = None
    probabilities: tuple[Number, ...] | None = None

    @property
    def is_discrete(self) -> bool:
        return self.law == "discrete"

    @property
    def plain(self) -> Law:
        """What the functions of `labs.laws` take. Discrete values come in ascending order."""
        if self.mean is not None and self.sd is not None:
            return {"law": self.law, "mean": float(self.mean), "sd": float(self.sd)}
        pairs = sorted(zip(self.values or (), self.probabilities or (), strict=True))
        total = math.fsum(p for _, p in pairs)
        return {
            "law": self.law,
            "values": [float(value) for value, _ in pairs],
            "probabilities": [p / total for _, p in pairs],
        }

    @model_validator(mode="after")
    def _check(self) -> Self:
        needed = ["values", "probabilities"] if self.is_discrete else ["mean", "sd"]
        found = [key for key, value in self if key != "law" and value is not None]
        if set(found) != set(needed):
            raise Refusal(
                f"The {self.law} law takes {' and '.join(needed)}, "
                f"but has {', '.join(found) or 'neither'}.",
                "Write it as {law: discrete, values: [0, 1], probabilities: [0.9, 0.1]}."
                if self.is_discrete
                else f"Write it as {{law: {self.law}, mean: 0, sd: 1}}.",
            )
        if self.values is not None and self.probabilities is not None:
            _check_discrete(self.values, self.probabilities)
        if self.mean and self.sd and self.sd < _FINEST_SPREAD * abs(self.mean):
            raise Refusal(
                f"An sd of {self.sd.text} is lost in rounding beside a mean of {self.mean.text}.",
                "Subtract a common offset from the means of all classes.",
            )
        return self


def _check_discrete(values: Sequence[Typed], probabilities: Sequence[Typed]) -> None:
    if len(values) != len(probabilities):
        raise Refusal(
            f"The law has {len(values)} values but {len(probabilities)} probabilities.",
            "Give one probability for each value, and write decimals with a point.",
        )
    if len(set(values)) < len(values):
        raise Refusal("The law lists a value twice.", "List it once, with the total probability.")
    if any(p < 0 for p in probabilities):
        raise Refusal("The law has a negative probability.", "Type numbers from 0 to 1.")
    _check_sum(probabilities, "probabilities")


class ClassLaws(Model):
    """A class whose features are independent, each with a law of its own."""

    name: Annotated[str, Field(min_length=1)]
    # One class alone, as in self-learning, has the prior 1.
    prior: Positive
    features: Annotated[tuple[FeatureLaw, ...], Field(min_length=1, max_length=MOST_LAW_FEATURES)]


def _check_classes(classes: tuple[ClassLaws, ...]) -> tuple[ClassLaws, ...]:
    names = [name_key(c.name) for c in classes]
    for position, c in enumerate(classes):
        if names[position] in names[:position]:
            raise Refusal(f"Two classes are called {c.name!r}.", "Give each a name of its own.")
        if len(c.features) != len(classes[0].features):
            raise Refusal(
                f"Classes {classes[0].name!r} and {c.name!r} have different numbers of features: "
                f"{len(classes[0].features)} and {len(c.features)}.",
                "Give every class one law for each feature.",
            )
        for law, first in zip(c.features, classes[0].features, strict=True):
            if law.is_discrete != first.is_discrete:
                raise Refusal(
                    f"Classes {classes[0].name!r} and {c.name!r} give one feature "
                    "a discrete and a continuous law. A probability and a density have no ratio: "
                    "the listed values would all go to one class and the rest to the other.",
                    "Make the feature discrete in all classes or in none.",
                )
    _check_sum([c.prior for c in classes], "priors")
    return classes


#: The `classes` key. One class is allowed: a lab that needs two says so itself.
Classes = Annotated[
    tuple[ClassLaws, ...],
    Field(min_length=1, max_length=MOST_CLASSES),
    AfterValidator(_check_classes),
]


def priors_of(classes: Sequence[ClassLaws]) -> Floats:
    priors = np.array([c.prior for c in classes], dtype=float)
    return np.asarray(priors / math.fsum(priors))


def laws_of(classes: Sequence[ClassLaws]) -> list[list[Law]]:
    """Class × feature."""
    return [[law.plain for law in c.features] for c in classes]


def feature_names(count: int) -> tuple[str, ...]:
    return tuple(f"x{i + 1}" for i in range(count))


def draw_objects(
    priors: Floats, laws: Sequence[Sequence[Law]], size: int, random: np.random.RandomState
) -> tuple[Floats, Integers]:
    """Objects × features, and each object's class, in random order and with random class sizes."""
    y = random.choice(len(priors), size, p=priors).astype(np.int64)
    x = np.empty((size, len(laws[0])))
    for k, of_class in enumerate(laws):
        rows = np.flatnonzero(y == k)
        for i, law in enumerate(of_class):
            x[rows, i] = draw_law(law, random, len(rows))
    return x, y


def draw_sample(classes: Sequence[ClassLaws], size: int, random: np.random.RandomState) -> Sample:
    """A labelled sample of features x1, x2, …, rounded as a measurement would be."""
    x, y = draw_objects(priors_of(classes), laws_of(classes), size, random)
    columns = [_measured(v, [c.features[i] for c in classes]) for i, v in enumerate(x.T)]
    names = tuple(c.name for c in classes)
    return Sample(
        feature_names(len(columns)), tuple(zip(*columns, strict=True)), names, tuple(y.tolist())
    )


def simulated_sample(
    classes: Sequence[ClassLaws] | None, size: int | None, seed: int | None, table_key: str
) -> Sample:
    """The sample of a variant that has no table under `table_key`."""
    if classes is None:
        raise Refusal(
            "The variant has no data.",
            f"Give a table under {table_key}, or classes with size and seed.",
            table_key,
        )
    if size is None or seed is None:
        raise Refusal(
            "A sample is drawn from the classes, and that takes both size and seed.",
            "Add size: 100." if size is None else "Add seed: 1, or any other whole number.",
            "classes",
        )
    return draw_sample(classes, size, np.random.RandomState(seed))


def _measured(values: Floats, laws: Sequence[FeatureLaw]) -> list[Typed]:
    """To a thirtieth of the smallest standard deviation or finer: two decimals for sd 1."""
    if laws[0].is_discrete:
        typed = {float(value): value for law in laws for value in law.values or ()}
        return [typed[value] for value in values.tolist()]
    decimals = max(0, math.ceil(-math.log10(min(law.sd or 1.0 for law in laws) / 31)))
    return [Typed(f"{value:z.{decimals}f}") for value in values.tolist()]


def written_table(x: Floats | Integers, labels: Sequence[int], decimals: int) -> list[list[str]]:
    """A generator's table, with features x1, x2, … and classes K1, K2, …"""
    objects = zip(x, labels, strict=True)
    rows = [[*(f"{v:z.{decimals}f}" for v in row), f"K{k + 1}"] for row, k in objects]
    return [[*feature_names(x.shape[1]), "class"], *rows]


def written_classes(
    weights: Floats, laws: Sequence[str], means: Floats, sd: Floats
) -> list[dict[str, Any]]:
    """A generator's `classes` key, with priors in hundredths and the rest in tenths."""
    hundredths = np.diff(np.round(100 * weights.cumsum() / weights.sum()), prepend=0)
    return [
        {
            "name": f"K{k + 1}",
            "prior": f"{hundredths[k] / 100:.2f}",
            "features": [
                {"law": law, "mean": f"{means[k, i]:z.1f}", "sd": f"{sd[k, i]:.1f}"}
                for i, law in enumerate(laws)
            ],
        }
        for k in range(len(weights))
    ]
