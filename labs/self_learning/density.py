"""The kernel estimate of the density, and the classes that its maxima point to."""

from collections.abc import Sequence
from itertools import pairwise, product

import numpy as np

from labs.arrays import Floats, Integers

#: By the number of features: multiples of Silverman's bandwidths, each with the z that a peak
#: must exceed. His bandwidth alone would smooth away a small middle class, and a kernel that
#: is long on one axis finds classes that differ only along the other.
TRIALS = {
    1: [([1.0], 2.25), ([0.7], 2.25), ([0.5], 2.25)],
    2: [
        ([1.0, 1.0], 1.1),
        ([0.85, 0.85], 1.1),
        ([0.5, 0.5], 2.4),
        ([0.4, 4.0], 2.4),
        ([4.0, 0.4], 2.4),
    ],
}
#: Where the number of classes is assigned, weaker peaks serve as a start too.
WEAK_PEAK_Z = 1.5
#: In the plane, a peak must be as high as this many objects at one point would make it.
LEAST_PEAK_OBJECTS = 5

#: z, the position of the maximum, and that of the valley that leads to a higher one.
Peak = tuple[float, Floats, Floats]
#: One trial's bandwidths, its peaks, and how many of them are significant.
Scan = tuple[Floats, list[Peak], int]


def spread(x: Floats) -> tuple[Floats, Floats]:
    """The standard deviation and the interquartile range of each feature."""
    return x.std(axis=0, ddof=1), np.ptp(np.percentile(x, [25, 75], axis=0), axis=0)


def silverman(x: Floats) -> Floats:
    """The bandwidth of each feature."""
    sd, iqr = spread(x)
    factor = 0.9 * len(x) ** (-1 / 5) if x.shape[1] == 1 else len(x) ** (-1 / 6)
    return np.asarray(factor * np.where(iqr > 0, np.minimum(sd, iqr / 1.34), sd))


def kernel(x: Floats, point: Floats, h: Floats) -> Floats:
    """What each object adds to the density at a point."""
    return np.asarray(np.exp(-(((x - point) / h) ** 2) / 2) / (h * np.sqrt(2 * np.pi)))


def kernel_density(x: Floats, h: Floats, axes: Sequence[Floats]) -> Floats:
    """The estimate on a grid: first feature × second (one column if there is none)."""
    second = kernel(x[:, 1:], axes[1], h[1]) if len(h) == 2 else np.ones((len(x), 1))
    return np.array([kernel(x[:, 0], node, h[0]) @ second for node in axes[0]]) / len(x)


def grid(x: Floats, h: Floats) -> list[Floats]:
    """Even nodes and quantiles together, so that a far outlier hides no detail."""
    q = np.linspace(0, 1, 200 if x.shape[1] == 1 else 35)
    axes = [np.union1d(v.min() + np.ptp(v) * q, np.quantile(v, q)) for v in x.T]
    # Between nodes that all but coincide, rounding error would pass for a valley.
    return [v[np.diff(v, prepend=-np.inf) > h[i] / 1000] for i, v in enumerate(axes)]


def peaks(x: Floats, h: Floats) -> list[Peak]:
    """Every maximum, the surest first. Nodes join their peaks from the top down."""
    axes = grid(x, h)
    f = kernel_density(x, h, axes)
    nodes = np.array(list(product(*axes))).reshape(*f.shape, -1)
    summit = np.full(f.shape, -1)  # of each node, as a position in `tops`
    tops: list[Floats] = []
    found = []
    strays = min(LEAST_PEAK_OBJECTS, len(x) / 10) if len(h) == 2 else 0
    least_height = strays * kernel(x[0], x[0], h).prod()
    for i, j in np.transpose(np.unravel_index(np.argsort(-f, None), f.shape)).tolist():
        near = set(summit[max(i - 1, 0) : i + 2, max(j - 1, 0) : j + 2].flat) - {-1}
        if not near:
            near = {len(tops)}
            tops.append(nodes[i, j])
        summit[i, j], *lower = sorted(near)
        for k in lower:
            summit[summit == k] = summit[i, j]
            top = kernel(x, tops[k], h).prod(1)
            if top.sum() < least_height:
                continue
            rise = top - kernel(x, nodes[i, j], h).prod(1)
            z = rise.mean() / rise.std() * len(x) ** 0.5 if rise.std() > 0 else 0.0
            found.append((z, tops[k], nodes[i, j]))
    return sorted([(np.inf, tops[0], tops[0]), *found], key=lambda peak: -peak[0])


def scan(x: Floats) -> list[Scan]:
    # A kernel narrower than the rounding of the data would show each value as a peak.
    narrowest = 0.6 * np.array([np.diff(np.unique(v)).min() for v in x.T])
    scans = []
    for shares, least_z in TRIALS[x.shape[1]]:
        h = np.maximum(silverman(x) * shares, narrowest)
        found = peaks(x, h)
        scans.append((h, found, sum(int(z > least_z) for z, _, _ in found)))
    return scans


def count_classes(scans: Sequence[Scan]) -> int:
    return max(significant for _, _, significant in scans)


def deciding_scan(scans: Sequence[Scan], count: int) -> int | None:
    """The first trial that shows that many peaks, significant ones if possible."""
    sure = [k for k, (_, _, significant) in enumerate(scans) if significant >= count]
    counts = [sum(z > WEAK_PEAK_Z for z, _, _ in found) for _, found, _ in scans]
    weak = [k for k, shown in enumerate(counts) if shown >= count]
    return next(iter(sure + weak), None)


def minima(x: Floats, h: Floats, centres: Floats) -> Floats:
    """One feature: the lowest point of the density between neighbouring centres."""
    lowest = []
    for left, right in pairwise(centres[:, 0]):
        nodes = np.linspace(left, right, 201)
        f = kernel_density(x, h, [nodes])[:, 0]
        lowest.append(np.median(nodes[f == f.min()]))
    return np.array(lowest)


def first_split(x: Floats, scans: Sequence[Scan], count: int) -> tuple[Floats | None, Integers]:
    """Starting thresholds, where the split has them, and each object's class."""
    k = deciding_scan(scans, count)
    if k is None:  # no peaks to go by: parts of equal size
        cuts = np.quantile(x[:, 0], np.arange(1, count) / count)
    else:
        h, found, _ = scans[k]
        centres = np.array(sorted(tuple(top) for _, top, _ in found[:count]))
        if x.shape[1] == 2:  # to the nearest peak
            return None, (((x[:, None] - centres) / h) ** 2).sum(axis=2).argmin(axis=1)
        cuts = minima(x, h, centres)
    return cuts, split(x, cuts)


def split(x: Floats, thresholds: Floats) -> Integers:
    """By the first feature. A value on a threshold goes to the upper class."""
    return np.asarray((x[:, :1] >= thresholds).sum(axis=1))
