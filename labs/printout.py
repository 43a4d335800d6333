"""How every lab's program prints its results."""

from collections.abc import Mapping
from typing import Any

import numpy as np


def cell(value: Any) -> str:
    if value is None or value != value:
        return "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value if isinstance(value, str) else f"{float(value) + 0.0:.6g}"


def printout(results: Mapping[str, Any]) -> str:
    """Each result under its name; an array row by row."""
    lines = []
    for name, value in results.items():
        array = np.array(value, dtype=object, ndmin=2)
        rows = array.reshape(-1, array.shape[-1]) if array.size else np.array([[None]])
        for index, row in enumerate(rows):
            cells = " ".join(cell(item).rjust(11) for item in row)
            lines.append(f"{'' if index else name:<24}{cells}")
    return "\n".join(lines)
