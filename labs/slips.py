"""The usual slips: what an answer would be, had the student made one."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike


@dataclass(frozen=True)
class Slip:
    #: Feedback words it under `slips.<name>` in the catalogue.
    name: str
    #: Takes the expected value and the solution.
    value: Callable[[Any, Any], Any]


SD_FOR_VARIANCE = Slip("sd_for_variance", lambda variances, _: np.sqrt(variances))
INVERTED_F = Slip("inverted_f", lambda f, _: 1 / f if f else None)
#: For an answer whose first axis runs over the classes.
SWAPPED_CLASSES = Slip("swapped_classes", lambda by_class, _: by_class[::-1])
OPPOSITE_SIGNS = Slip("opposite_signs", lambda weights, _: -weights)
#: For the variances of the classes.
VARIANCE_SLIPS = (SD_FOR_VARIANCE, SWAPPED_CLASSES)


def divisor_n(sizes: Callable[[Any], ArrayLike]) -> Slip:
    """For class × feature variances; `sizes` finds the class sizes in the solution."""

    def biased(variances: Any, solution: Any) -> Any:
        n = np.asarray(sizes(solution))[:, None]
        return variances * (n - 1) / n

    return Slip("divisor_n", biased)
