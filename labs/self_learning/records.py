"""Intermediate results in the shape in which the report lists them."""

from dataclasses import dataclass, replace

import numpy as np

from labs.arrays import Floats
from labs.bayes_rule import Estimates
from labs.self_learning.density import Peak
from labs.self_learning.learning import Pass


@dataclass(frozen=True)
class Trial:
    """What one bandwidth shows."""

    #: Of Silverman's bandwidths.
    shares: list[float]
    least_z: float
    bandwidth: Floats
    #: The highest, then the others from the surest down.
    peaks: list[Peak]
    significant: int


@dataclass(frozen=True)
class PeakTest:
    top: Floats
    valley: Floats
    top_density: float
    valley_density: float
    standard_error: float
    z: float


@dataclass(frozen=True)
class ClassRow:
    """One class. What holds for a whole pass stands in its first row, and is "" in the others."""

    #: The number of the pass, or the name of the method.
    source: int | str
    number: int
    prior: float
    means: Floats
    variances: Floats
    #: Between this class and the next.
    threshold: float | None
    size: int | None = None
    moved: int | str | None = ""


def class_rows(source: str, estimates: Estimates, thresholds: Floats | None) -> list[ClassRow]:
    cuts = {} if thresholds is None else dict(enumerate(thresholds))
    return [
        ClassRow(source, j + 1, prior, means, variances, cuts.get(j))
        for j, (prior, means, variances) in enumerate(zip(*estimates, strict=True))
    ]


def pass_rows(number: int, done: Pass, features: int) -> list[ClassRow]:
    sizes = np.array(done["sizes"])
    unknown = np.full((len(sizes), features), np.nan)
    estimates = done.get("estimates", (sizes / sizes.sum(), unknown, unknown))
    rows = class_rows("", estimates, done.get("thresholds"))
    rows[0] = replace(rows[0], source=number, moved=done.get("moved"))
    return [replace(row, size=size) for row, size in zip(rows, done["sizes"], strict=True)]
