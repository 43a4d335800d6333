"""Random variants: overlapping classes with unequal priors and losses."""

from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field

from labs.fields import AnyCase, Model
from labs.laws import LAW_ENDS
from labs.likelihood.ratio import ratio_pieces
from labs.likelihood.solution import Solution
from labs.likelihood.workings import Strategy, expected_losses


class Sizes(Model):
    classes: Annotated[int, Field(ge=2, le=4)] = 2
    #: Normal laws with one sd, which a table of Φ solves; any continuous laws; or discrete ones.
    laws: Annotated[Literal["normal", "continuous", "discrete"], AnyCase] = "normal"
    control: Annotated[int, Field(ge=0, le=20)] = 4


def draw(random: np.random.RandomState, sizes: Sizes) -> dict[str, Any]:
    count = sizes.classes
    laws, control = (_discrete if sizes.laws == "discrete" else _continuous)(random, sizes)
    twentieths = 3 + random.multinomial(20 - 3 * count, np.full(count, 1 / count))
    losses = random.randint(1, 6, (count, count)) * (1 - np.eye(count, dtype=int))
    keys: dict[str, Any] = {
        "classes": [
            {"name": f"W{k + 1}", "prior": f"{twentieths[k] / 20:.2f}", "features": [law]}
            for k, law in enumerate(laws)
        ],
        "losses": losses.astype(str).tolist(),
        "false_alarm": ("0.02", "0.03", "0.05", "0.08", "0.1")[random.randint(5)],
    }
    if control:
        keys["control"] = [["x"], *([x] for x in control)]
    return keys


def _continuous(
    random: np.random.RandomState, sizes: Sizes
) -> tuple[list[dict[str, Any]], list[str]]:
    count, sd = sizes.classes, random.uniform(1, 3)
    means = random.uniform(2, 12) + sd * np.cumsum(random.uniform(1.4, 2.6, count))
    names, sds = ["normal"] * count, np.full(count, sd)
    if sizes.laws == "continuous":
        names = [sorted(LAW_ENDS)[k] for k in random.randint(len(LAW_ENDS), size=count)]
        sds *= random.uniform(0.8, 1.4, count)
    laws = [
        {"law": name, "mean": f"{mean:.1f}", "sd": f"{spread:.1f}"}
        for name, mean, spread in zip(names, means, sds, strict=True)
    ]
    control = random.uniform(means[0] - sd / 2, means[-1] + sd / 2, sizes.control)
    return laws, [f"{x:.2f}" for x in control]


def _discrete(
    random: np.random.RandomState, sizes: Sizes
) -> tuple[list[dict[str, Any]], list[str]]:
    values, laws = np.arange(sizes.classes + 3), []
    for peak in np.linspace(0.5, values[-1] - 0.5, sizes.classes):
        shape = 1 / (1 + (values - peak) ** 2)
        hundredths = 1 + random.multinomial(100 - len(values), shape / shape.sum())
        probabilities = [f"{n / 100:.2f}" for n in hundredths]
        laws.append(
            {
                "law": "discrete",
                "values": values.astype(str).tolist(),
                "probabilities": probabilities,
            }
        )
    return laws, [str(x) for x in random.randint(len(values), size=sizes.control)]


def flaw(s: Solution) -> str | None:
    chosen = list(s.strategies.values())
    for strategy in chosen:
        if found := _rule_flaw(s, strategy):
            return found
    if _has_near_tie(s):
        return "two decisions nearly tie"
    if s.given.is_pair:
        false_alarms = np.sort([strategy.rates[0, 1] for strategy in chosen])
        if np.diff(false_alarms).min() < 0.005:
            return "two strategies nearly coincide"
        if s.minimax.is_extreme or s.neyman_pearson.is_extreme or s.least_favourable_range:
            return "a threshold is not determined"
    return None


def _rule_flaw(s: Solution, strategy: Strategy) -> str | None:
    boundaries, right = strategy.rule.boundaries, strategy.rates.diagonal()
    if right.min() < 0.3 or right.max() > 0.99:
        return "the classes are too far apart or too close"
    if s.given.is_discrete:
        chances = strategy.rule.chances
        return "a chance is too near 0 or 1" if ((chances > 0) & (chances < 0.03)).any() else None
    distances = [np.abs(boundaries - law["mean"]) / law["sd"] for law in s.given.laws]
    if np.min(distances, axis=0).max() > 4:
        return "a boundary lies far out in the tails"
    if np.diff(boundaries).min(initial=np.inf) < 0.2 * s.unit:
        return "a region is too narrow"
    if np.abs(s.given.control.x - boundaries).min(initial=np.inf) < 0.03 * s.unit:
        return "a control object lies on a boundary"
    return None


def _has_near_tie(s: Solution) -> bool:
    """Whether rounding could reorder two values, or move a flat stretch to another class."""
    laws = s.given.laws
    if s.given.is_pair:
        flat = [p.c for p in ratio_pieces(laws) if not (p.a or p.b) and np.isfinite(p.c)]
        return bool(np.diff(np.sort([*flat, s.bayes.level])).min(initial=1) < 0.02)
    # Inside a region, the best decision must lead clearly.
    edges = s.bayes.rule.boundaries
    ends = np.array([edges[0] - s.unit, *edges, edges[-1] + s.unit])
    x = laws[0]["values"] if s.given.is_discrete else (ends[1:] + ends[:-1]) / 2
    best, second = np.sort(expected_losses(laws, s.given.priors, s.excess_losses, x)).T[:2]
    return bool((best > 0.98 * second).any())
