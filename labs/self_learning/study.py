"""The manual's figure 4.3: normal mixtures with several priors, means and class counts."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import scipy

from labs.arrays import Floats
from labs.bayes_rule import Estimates
from labs.self_learning import density, learning

_SAMPLES, _SAMPLE_SIZE = 3, 300
_IDEAL_SIZE = 20_000


@dataclass(frozen=True)
class Mixture:
    """Of normal classes with unit variance."""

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
        """In each of a few random samples."""
        random, shape = np.random.RandomState(0), (_SAMPLES, _SAMPLE_SIZE, 1)
        samples = random.choice(self.means, shape, p=self.priors) + random.standard_normal(shape)
        return [density.count_classes(density.scan(x)) for x in samples]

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


#: In threes: one thing varies within each. They hold no data, so a batch studies them once.
MIXTURES = (
    Mixture((0.5, 0.5), (0, 4)),
    Mixture((0.7, 0.3), (0, 4)),
    Mixture((0.9, 0.1), (0, 4)),
    Mixture((0.5, 0.5), (0, 2)),
    Mixture((0.5, 0.5), (0, 3)),
    Mixture((0.5, 0.5), (0, 6)),
    Mixture((1.0,), (0,)),
    Mixture((0.4, 0.2, 0.4), (0, 4, 8)),
    Mixture((0.25, 0.25, 0.25, 0.25), (0, 4, 8, 12)),
)
