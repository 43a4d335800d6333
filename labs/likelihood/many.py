"""The Bayes strategy for three or more classes, whose boundaries are found numerically."""

from itertools import combinations, pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from labs.arrays import Floats
from labs.laws import Law, log_density
from labs.likelihood.ratio import crossings, knots, ratio_pieces
from labs.likelihood.rules import Rule, Stretch, as_rule, bisect, excess_losses


def regrets(laws: list[Law], weights: Floats, x: ArrayLike) -> Floats:
    """Point × decision: the sum of weight·density over the classes, up to a factor."""
    logs = np.column_stack([log_density(law, np.atleast_1d(x)) for law in laws])
    return np.asarray(np.exp(logs - logs.max(axis=1, initial=-1e300)[:, None]) @ weights)


def search_grid(laws: list[Law], weights: Floats) -> Floats:
    """Fine near every class, and wherever two densities are close enough to compete."""
    reach = np.log(weights.max() / weights[weights > 0].min() * len(laws)) + 1
    grid = [law["mean"] + law["sd"] * z for law in laws for z in np.linspace(-6, 6, 97)]
    levels = np.linspace(-reach, reach, 41)
    for pair in combinations(laws, 2):
        for piece in ratio_pieces(list(pair)):
            grid += [x for t in levels for x in crossings(piece, t)]
            grid += [piece.centre - piece.b / piece.a / 2] if piece.a else []
    step = 1e-9 * min(law["sd"] for law in laws)
    grid += [x + s * (step + 1e-14 * abs(x)) for x in knots(laws)[1:-1] for s in (-1, 1)]
    return np.unique(grid)


def equal_regrets(laws: list[Law], weights: Floats) -> list[float]:
    """Every point where two decisions change places."""
    grid, brackets = search_grid(laws, weights), []
    r = regrets(laws, weights, grid)
    for pair in combinations(range(len(laws)), 2):
        first, second = r[:, pair].T
        clear = np.abs(first - second) > 1e-12 * (first + second)
        x, above = grid[clear], (first > second)[clear]
        for i in np.flatnonzero(above[1:] != above[:-1]):
            brackets.append((x[i], x[i + 1], *(pair[::-1] if above[i] else pair)))
    if not brackets:
        return []
    low, high, before, after = map(np.array, zip(*brackets, strict=True))

    def is_past(x: Floats) -> Any:
        r, rows = regrets(laws, weights, x), np.arange(len(x))
        return r[rows, before] > r[rows, after]

    return list(bisect(is_past, low, high))


def bayes_rule(laws: list[Law], priors: Floats, losses: Floats) -> Rule:
    weights = priors[:, None] * excess_losses(losses)
    if laws[0]["law"] == "discrete":
        spans = [(x, x, x) for x in knots(laws)]
    else:
        edges = knots(laws)[1:-1]
        roots = np.array(equal_regrets(laws, weights))
        for edge in edges:  # a jump of a density is found only to within rounding
            roots[np.abs(roots - edge) < 1e-14 * abs(edge)] = edge
        cuts = sorted({*edges, *roots}) or [laws[0]["mean"]]
        reach = cuts[-1] - cuts[0] + max(law["sd"] for law in laws)
        ends = [cuts[0] - reach, *cuts, cuts[-1] + reach]
        middles = [(left + right) / 2 for left, right in pairwise(ends)]
        spans = list(zip([-np.inf, *cuts], [*cuts, np.inf], middles, strict=True))
    stretches: list[Stretch] = []
    for low, high, x in spans:
        r = regrets(laws, weights, x)[0]
        best = r <= r.min() * (1 + 1e-12)
        if low == high:
            best = np.arange(len(laws)) == best.argmax()
        if r.any():
            stretches.append((low, high, tuple(best / best.sum())))
    return as_rule(laws, stretches)
