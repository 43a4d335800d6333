"""The ways to separate classes: what is trained, and how its functions decide."""

from itertools import combinations

import numpy as np

from labs.arrays import Integers
from labs.confusion import UNDECIDED
from labs.exact import Exact


def class_pairs(count: int) -> list[tuple[int, int]]:
    return list(combinations(range(count), 2))


def trainings(scheme: str, y: Integers) -> list[tuple[Integers, Integers]]:
    """The rows that each training sees, and their labels in it."""
    count, everyone = y.max() + 1, np.arange(len(y))
    if scheme == "one-vs-rest":
        return [(everyone, np.where(y == k, 0, 1)) for k in range(count)]
    if scheme == "pairwise":
        rows = [everyone[np.isin(y, pair)] for pair in class_pairs(count)]
        return [(r, np.where(y[r] == y[r].min(), 0, 1)) for r in rows]
    return [(everyone, y)]


def margin(scheme: str, d: Exact, k: int, count: int) -> Exact:
    """For each row of d, the least of the values that class k needs to be positive."""
    if scheme == "generalised":
        needed = d[:, [k]] - np.delete(d, k, axis=1)
    elif scheme == "one-vs-rest":
        needed = d * np.where(np.arange(count) == k, 1, -1)
    else:  # d_ji = -d_ij; two classes are one pair
        signs = np.array([(i == k) - (j == k) for i, j in class_pairs(count)])
        needed = d[:, signs != 0] * signs[signs != 0]
    return np.asarray(needed.min(axis=1))


def recognise(scheme: str, d: Exact, count: int) -> Integers:
    """No more than one class can have a positive margin."""
    labels = np.full(len(d), UNDECIDED)
    for k in range(count):
        labels[margin(scheme, d, k, count) > 0] = k
    return labels
