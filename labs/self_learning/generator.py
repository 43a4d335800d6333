"""Random variants: a shuffled sample of normal classes, with a rough starting split."""

from typing import Annotated, Any

import numpy as np
from pydantic import Field

from labs.fields import Model
from labs.populations import ClassLaws, draw_sample, written_classes
from labs.self_learning import learning
from labs.self_learning.solution import Solution

_PASSES = range(3, 9)
_MOST_EM_STEPS = 200


class Sizes(Model):
    items: Annotated[int, Field(ge=30, le=1000)] = 60
    classes: Annotated[int, Field(ge=2, le=4)] = 2
    features: Annotated[int, Field(ge=1, le=2)] = 1


def draw(random: np.random.RandomState, sizes: Sizes) -> dict[str, Any]:
    shape = sizes.classes, sizes.features
    unit = random.uniform(0.8, 2.5, sizes.features)
    # A second feature spreads the sample thinner, so its classes must stand farther apart.
    steps = (
        random.uniform(4.2, 5.2, shape) if sizes.features == 1 else random.uniform(3.5, 4.5, shape)
    )
    steps[:, 1:] *= random.choice([-1, 1]) * (-1) ** np.arange(sizes.classes)[:, None]
    means = random.uniform(8, 16, sizes.features) + unit * steps.cumsum(axis=0)
    sd = unit * random.uniform(0.8, 1.2, shape)
    weights = random.uniform(2, 3.5, sizes.classes)
    written = written_classes(weights, ["normal"] * sizes.features, means, sd)
    sample = draw_sample([ClassLaws.model_validate(c) for c in written], sizes.items, random)
    # Well off the middle of each gap, so that the iteration has work to do.
    shares = 0.5 + random.choice([-1, 1]) * random.uniform(0.25, 0.4, sizes.classes - 1)
    start = means[:-1, 0] + shares * np.diff(means[:, 0])
    return {
        "sample": sample.unlabelled().as_table().as_rows(),
        "classes": written,
        "start": [f"{threshold:.1f}" for threshold in start],
    }


def flaw(s: Solution) -> str | None:
    if s.outcome != "settled":
        return "the iteration does not settle"
    if s.given.start and s.iterations not in _PASSES:
        return "the iteration is too short or too long"
    if s.class_count < 2 or min(s.sizes) < 0.4 * np.mean(s.sizes):
        return "a class is too small"
    for done in s.log:
        logs = np.sort(learning.normal_logs(s.x, *done["estimates"]), axis=1)
        if (logs[:, -1] - logs[:, -2]).min() < 0.01:
            return "an object lies on a boundary"
    if s.em_run is None or s.em_estimates is None or len(s.em_run[1]) > _MOST_EM_STEPS:
        return "EM converges too slowly"
    if s.peak_count != s.class_count:
        return "the density's maxima do not show the classes"
    if s.variant.classes and s.truth is None:
        return "the found classes are not the true ones"
    return None
