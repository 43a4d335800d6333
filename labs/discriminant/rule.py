"""The two stages that are worked once for all features and again for the selected ones."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

from labs.arrays import Floats, Integers
from labs.comparisons import DIGITS, TOLERANCE
from labs.discriminant import method, threshold
from labs.errors import Refusal


@dataclass(frozen=True)
class System:
    """The equations for the coefficients on one set of features."""

    features: tuple[str, ...]
    means: Floats
    #: Each class's covariances as the variant asks for them, and with every correlation.
    zeroed: Floats
    whole: Floats
    weights: Floats

    def restricted(self, columns: list[int]) -> "System":
        names = tuple(self.features[i] for i in columns)
        zeroed, whole = (s[:, columns][:, :, columns] for s in (self.zeroed, self.whole))
        return System(names, self.means[:, columns], zeroed, whole, self.weights)

    @property
    def difference(self) -> Floats:
        return method.mean_difference(self.means, self.whole.diagonal(axis1=1, axis2=2))

    @cached_property
    def _fit(self) -> tuple[Floats | None, Floats]:
        return method.fit(self.difference, self.zeroed, self.whole, self.weights)

    @property
    def covariances(self) -> Floats:
        return self._fit[1]

    @property
    def keeps_all_correlations(self) -> bool:
        """Whether zeroing broke the matrices, and so was undone."""
        return not np.array_equal(self.covariances, self.zeroed)

    @property
    def matrix(self) -> Floats:
        return np.tensordot(self.weights, self.covariances, 1)

    @property
    def coefficients(self) -> Floats:
        if not self.difference.any():
            raise Refusal(
                "Both classes have the same means, so no linear function tells them apart.",
                "Check the class column, or add a feature in which the classes differ.",
                "training",
            )
        if self._fit[0] is None:
            raise self._singular()
        return self._fit[0]

    def _singular(self) -> Refusal:
        names, sd = np.array(self.features), np.sqrt(self.matrix.diagonal())
        remedy = "List the columns to keep under features."
        if not sd.all():
            cause = f"These features are constant within each class: {', '.join(names[sd == 0])}."
            return Refusal(cause, f"Leave them out. {remedy}", "training")
        values, vectors = np.linalg.eigh(self.matrix / sd / sd[:, None])
        involved = np.abs(vectors[:, values < 2 * method.NEGLIGIBLE]).max(axis=1) > 1e-4
        cause = (
            "The covariance matrix is singular: within the classes, these features are "
            f"linearly dependent: {', '.join(names[involved])}."
        )
        return Refusal(cause, f"Add items, or leave out one of them. {remedy}", "training")


@dataclass(frozen=True)
class Rule:
    """The training items' values of G, and what each threshold makes of them."""

    g: Floats
    y: Integers
    g_means: Floats
    search_method: str

    @property
    def gap(self) -> float:
        return float(abs(self.g_means[0] - self.g_means[1]))

    @property
    def digits(self) -> int:
        """How many the factors of G need, where it lies far from zero beside its gap."""
        lost = np.log10(np.abs(self.g_means).max() / self.gap) - 1
        return int(np.clip(DIGITS + lost, DIGITS, 15))

    def decisions(self, at: float) -> Integers:
        return threshold.classify(self.g, at, self.g_means)

    def errors(self, at: float) -> int:
        return int((self.decisions(at) != self.y).sum())

    def errors_by_class(self, at: float) -> Integers:
        return np.bincount(self.y[self.decisions(at) != self.y], minlength=2)

    @cached_property
    def _best(self) -> tuple[Floats, int]:
        return threshold.best_interval(self.g, self.y, self.g_means)

    @property
    def interval(self) -> Floats:
        return self._best[0]

    @cached_property
    def _search(self) -> tuple[float, list[tuple[float, ...]]]:
        return threshold.search(self.search_method, self.errors, self.g_means[1], self.g_means[0])

    @property
    def found(self) -> float:
        """The threshold that the assigned search ends on."""
        return self._search[0]

    @property
    def log(self) -> list[tuple[float, ...]]:
        return self._search[1]

    @property
    def first_share(self) -> float:
        return threshold.probe_shares(self.search_method)[0]

    @property
    def search_missed(self) -> bool:
        return self.errors(self.found) > self._best[1]

    @property
    def search_outcome(self) -> Literal["reached", "edge", "missed"]:
        """A search often closes in on an end of the best interval, and stops just outside."""
        if not self.search_missed:
            return "reached"
        return "edge" if np.abs(self.interval - self.found).min() < 1e-3 * self.gap else "missed"

    def accepts(self, at: float) -> bool:
        """Whether a threshold lies in a best interval, or is the assigned search's result."""
        between = self.g_means.min() <= at <= self.g_means.max()
        as_found = abs(at - self.found) <= TOLERANCE * self.gap
        return bool(as_found or (between and self.errors(at) <= self._best[1]))
