"""The decision rule and its threshold (steps 3.10 to 3.14).

The rule is stated along the way from M2 to M1, so it holds for coefficients of either sign.
"""

from collections.abc import Callable

import numpy as np

from labs.arrays import Floats, Integers

STEPS = 20
DECIMALS = 9  # values of G that agree this far are equal


def classify(g: Floats, threshold: float, g_means: Floats) -> Integers:
    """0 for the first class, 1 for the second."""
    gap = g_means[0] - g_means[1]
    noise = 0.1**DECIMALS / 2 + 2e-15 * abs(threshold / gap)
    return np.where((g - threshold) / gap >= -noise, 0, 1)


def error_steps(g: Floats, y: Integers, g_means: Floats) -> tuple[Floats, Integers]:
    """Where the error can change, from M2 (0) to M1 (1), and its value between."""
    u = ((g - g_means[1]) / (g_means[0] - g_means[1])).round(DECIMALS)
    cuts = np.unique(np.append(u.clip(0, 1), [0, 1]))
    first, second = np.sort(u[y == 0]), np.sort(u[y == 1])
    missed = first.searchsorted(cuts[1:])
    return cuts, missed + len(second) - second.searchsorted(cuts[1:])


def best_interval(g: Floats, y: Integers, g_means: Floats) -> tuple[Floats, int]:
    """The widest interval with the fewest errors, and their number."""
    cuts, errors = error_steps(g, y, g_means)
    best = np.concatenate([[False], errors == errors.min(), [False]])
    runs = cuts[best[1:] != best[:-1]].reshape(-1, 2)
    widths = runs[:, 1] - runs[:, 0]
    widest = runs[np.argmax(widths > widths.max() - 3 * 0.1**DECIMALS)]
    ends = g_means[1] + widest * (g_means[0] - g_means[1])
    return np.sort(ends), int(errors.min())


def probe_shares(method: str) -> list[float]:
    """How far each step's probes stand from the ends of the bracket."""
    if method == "fibonacci":
        f = [1, 2]
        while len(f) < STEPS + 2:
            f.append(f[-1] + f[-2])
        return [f[k] / f[k + 2] for k in reversed(range(STEPS))]
    return [0.49 if method == "dichotomy" else (3 - 5**0.5) / 2] * STEPS


def search(
    method: str, errors: Callable[[float], int], a: float, b: float
) -> tuple[float, list[tuple[float, ...]]]:
    """The threshold that a search on [a, b] finds, and its log."""
    if method == "grid":
        grid = [(p, errors(p)) for p in np.linspace(a, b, STEPS + 1)]
        return min(grid, key=lambda point: point[1])[0], list(grid)
    log: list[tuple[float, ...]] = []
    for share in probe_shares(method):
        left, right = a + share * (b - a), b - share * (b - a)
        at_left, at_right = errors(left), errors(right)
        log.append((a, b, left, right, at_left, at_right))
        a, b = (a, right) if at_left <= at_right else (left, b)
    return (a + b) / 2, log
