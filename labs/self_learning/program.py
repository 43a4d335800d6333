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
    thresholds = found = refined = None
    if outcome == "settled":
        thresholds, found = log[-1].get("thresholds"), by_mean(*log[-1]["estimates"])
        outcome, _, refined = em(x, found)
    results: dict[str, Any] = {"class_count": count, "thresholds": thresholds}
    names = list(enumerate(["priors", "means", "variances"]))
    results |= {name: found and found[k] for k, name in names}
    results["iterations"] = len(log)
    refined = refined if outcome == "settled" else None
    return results | {"em_" + name: refined and refined[k] for k, name in names}
