"""The manual's figure 4.3: normal mixtures with several priors, means and class counts."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import scipy

from labs.arrays import Floats
from labs.bayes_rule import Estimates
from labs.self_learning import density, learning

#: Priors and means of classes with unit variance, in threes: one thing varies within each.
MIXTURES = (
    ((0.5, 0.5), (0, 4)),
    ((0.7, 0.3), (0, 4)),
    ((0.9, 0.1), (0, 4)),
    ((0.5, 0.5), (0, 2)),
    ((0.5, 0.5), (0, 3)),
    ((0.5, 0.5), (0, 6)),
    ((1.0,), (0,)),
    ((0.4, 0.2, 0.4), (0, 4, 8)),
    ((0.25, 0.25, 0.25, 0.25), (0, 4, 8, 12)),
)
SAMPLE_SIZES = (100, 1000)
_IDEAL_SIZE = 20_000


@dataclass(frozen=True)
class Mixture:
    priors: tuple[float, ...]
    means: tuple[int, ...]

    @property
    def parameters(self) -> Estimates:
        means = np.array(self.means, dtype=float)[:, None]
        return np.array(self.priors), means, np.ones_like(means)

    @cached_property
    def nodes(self) -> Floats:
        return np.linspace(-3.5, self.means[-1] + 3.5, 141)

    @cached_property
    def weighted_densities(self) -> Floats:
        """Nodes × classes."""
        return np.exp(learning.normal_logs(self.nodes[:, None], *self.parameters))

    @property
    def maxima(self) -> int:
        rises = np.diff(self.weighted_densities.sum(axis=1)) > 0
        return int(np.sum(rises[:-1] & ~rises[1:]))

    @cached_property
    def counts_found(self) -> list[int]:
        """On one random sample of each size."""
        counts = []
        for size in SAMPLE_SIZES:
            random = np.random.RandomState(size)
            x = random.choice(self.means, size, p=self.priors) + random.standard_normal(size)
            counts.append(density.count_classes(density.scan(x[:, None])))
        return counts

    @cached_property
    def bayes_thresholds(self) -> Floats:
        thresholds = learning.crossings(*self.parameters)
        assert thresholds is not None
        return thresholds

    @cached_property
    def limit_thresholds(self) -> Floats:
        """Where the iteration settles on evenly spaced quantiles: a sample with no chance in it."""
        sizes = [round(prior * _IDEAL_SIZE) for prior in self.priors]
        parts = [scipy.special.ndtri((np.arange(n) + 0.5) / n) for n in sizes]
        x = (np.concatenate(parts) + np.repeat(self.means, sizes))[:, None]
        _, log, _ = learning.learn(x, density.split(x, self.bayes_thresholds), len(sizes))
        return np.asarray(log[-1]["thresholds"])
