"""The keys of a regression variant, and what the student is given."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from labs.errors import Refusal
from labs.perceptron_keys import PerceptronGiven, PerceptronVariant

# A feature counts as dependent if the earlier ones explain all but this share of its spread.
_LEAST_OWN_SPREAD = 1e-5
# Below this share of a feature's size, its spread drowns in rounding error.
_LEAST_SPREAD = 1e-11
# (classes − 1) × (features + 1): the order of the matrix in Newton's method.
_MOST_COEFFICIENTS = 400


@dataclass(frozen=True)
class Given(PerceptronGiven):
    @property
    def two_classes(self) -> bool:
        return len(self.classes) == 2

    @property
    def later_classes(self) -> tuple[str, ...]:
        return self.classes[1:]

    @property
    def coefficient_names(self) -> tuple[str, ...]:
        return tuple(f"b{i}" for i in range(len(self.features) + 1))


class Variant(PerceptronVariant):
    @cached_property
    def given(self) -> Given:
        self.check_sizes()
        self._check_counts()
        self._check_features()
        control = self.control_sample.unlabelled()
        return Given(self.training_sample, control, self.rate, self.start_vector)

    def _check_counts(self) -> None:
        sample = self.training_sample
        terms = len(sample.features) + 1
        if len(sample) < terms:
            raise Refusal(
                f"A regression on {terms - 1} features needs at least {terms} objects, "
                f"but the table has {len(sample)}.",
                "Add objects, or list fewer columns under features.",
                "training",
            )
        coefficients = (len(sample.classes) - 1) * terms
        if coefficients > _MOST_COEFFICIENTS:
            raise Refusal(
                f"The logistic model would have {coefficients} coefficients, "
                f"but this lab takes at most {_MOST_COEFFICIENTS}.",
                "Use fewer classes or features.",
                "training",
            )

    def _check_features(self) -> None:
        names, x = self.training_sample.features, self.training_sample.x
        for name, column in zip(names, x.T, strict=True):
            if np.ptp(column) <= _LEAST_SPREAD * np.abs(column).max():
                raise Refusal(
                    f"Feature {name!r} is constant, or differs only past its 11th digit, "
                    "so its coefficient cannot be told from the intercept.",
                    "List the other columns under features, or subtract its common part.",
                    "training",
                )
        centred = x - x.mean(axis=0)
        triangle = np.linalg.qr(centred / np.linalg.norm(centred, axis=0)).R
        for j in np.flatnonzero(np.abs(triangle.diagonal()) < _LEAST_OWN_SPREAD)[:1]:
            shares = np.linalg.solve(triangle[:j, :j], triangle[:j, j])
            others = [names[i] for i in np.flatnonzero(np.abs(shares) > _LEAST_OWN_SPREAD)]
            raise Refusal(
                f"Feature {names[j]!r} is a linear function of {', '.join(map(repr, others))}, "
                "so the coefficients are not determined.",
                "Leave one of them out: list the columns to use under features.",
                "training",
            )
