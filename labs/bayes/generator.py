"""Random variants: overlapping classes whose true laws need not be the assumed ones."""

from typing import Annotated, Any

import numpy as np
from pydantic import Field

from labs.arrays import Floats
from labs.bayes.solution import Solution
from labs.fields import Model
from labs.populations import ClassLaws, draw_sample, written_classes

_TRUE_LAWS = ("normal", "normal", "laplace", "uniform")


class Sizes(Model):
    #: Training objects of all classes together.
    items: Annotated[int, Field(ge=12, le=400)] = 30
    classes: Annotated[int, Field(ge=2, le=5)] = 2
    features: Annotated[int, Field(ge=1, le=5)] = 2
    control: Annotated[int, Field(ge=0, le=50)] = 4


def draw(random: np.random.RandomState, sizes: Sizes) -> dict[str, Any]:
    count, features = sizes.classes, sizes.features
    unit = random.uniform(0.8, 2.5, features)
    # Neighbouring classes stand about 2.4 standard deviations apart, however many the features.
    steps = random.uniform(2.0, 2.8, (count, features)) / np.sqrt(features)
    offsets = steps.cumsum(axis=0) * random.choice([-1, 1], features)
    means = random.uniform(10, 25, features) + unit * (offsets - offsets.mean(axis=0))
    sd = unit * random.uniform(0.75, 1.25, (count, features))
    laws = [_TRUE_LAWS[k] for k in random.randint(len(_TRUE_LAWS), size=features)]
    written = written_classes(random.uniform(2, 3, count), laws, means, sd)
    classes = [ClassLaws.model_validate(c) for c in written]

    header, *rows = draw_sample(classes, sizes.items, random).as_table().as_rows()
    keys = {"training": [header, *sorted(rows, key=lambda row: row[-1])], "classes": written}
    if sizes.control:
        keys["control"] = draw_sample(classes, sizes.control, random).as_table().as_rows()
    return keys


def flaw(s: Solution) -> str | None:
    training, control = s.given.training, s.given.control
    if training.sizes.min() < max(3, 0.5 * training.sizes.mean()):
        return "a class is too small"
    if not 0 < s.error_rate <= 0.3:
        return "the classes are too far apart or too close"
    if None in s.control_classes:
        return "a control object has no class"
    if _is_near_tie(s.training_logs, 0.01) or _is_near_tie(s.control_logs, 0.2):
        return "an object lies on the boundary"
    x, ends = np.vstack([training.x, control.x]), np.array(s.supports)
    gaps = np.abs(x[:, None, :, None] - ends)
    near = gaps < 0.002 * np.sqrt(s.variances)[..., None]
    if near[:, :, [name != "discrete" for name in s.given.assume]].any():
        return "an object lies on the end of a bounded law"
    return None


def _is_near_tie(logs: Floats, margin: float) -> bool:
    ordered = np.sort(logs, axis=1)
    return bool((ordered[:, -2] > ordered[:, -1] - margin).any())
