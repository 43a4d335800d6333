"""The driver of the program that the report lists."""

from typing import Any

import numpy as np

from labs.arrays import Floats
from labs.self_learning.density import count_classes, first_split, scan, split
from labs.self_learning.learning import by_mean, em, learn
from labs.self_learning.variant import Variant


def data(variant: Variant) -> dict[str, Any]:
    given = variant.given
    return {"x": given.sample.x, "class_count": given.class_count, "start": given.start}


def solve(x: Floats, class_count: int | None, start: list[float] | None) -> dict[str, Any]:
    scans = scan(x)
    count = class_count or count_classes(scans)
    labels = split(x, np.array(start)) if start else first_split(x, scans, count)[1]
    outcome, log, _ = learn(x, labels, count)
    thresholds = None
    found: Any = (None, None, None)
    refined = found
    if outcome == "settled":
        thresholds, found = log[-1].get("thresholds"), by_mean(*log[-1]["estimates"])
        outcome, _, estimates = em(x, found)
        refined = estimates if outcome == "settled" else refined
    return {
        "class_count": count,
        "thresholds": thresholds,
        **dict(zip(["priors", "means", "variances"], found, strict=True)),
        "iterations": len(log),
        **dict(zip(["em_priors", "em_means", "em_variances"], refined, strict=True)),
    }
