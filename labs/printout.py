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
    margin = max(map(len, results), default=0) + 1
    across = max(1, (85 - margin) // 12)
    for name, value in results.items():
        array = np.array(value, dtype=object, ndmin=2)
        rows = array.reshape(-1, array.shape[-1]) if array.size else np.array([[None]])
        parts = [row[i : i + across] for row in rows for i in range(0, len(row), across)]
        for index, row in enumerate(parts):
            cells = " ".join(cell(item).rjust(11) for item in row)
            lines.append(f"{'' if index else name:<{margin}}{cells}")
    return "\n".join(lines)
