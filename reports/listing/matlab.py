"""A Matlab script: the variant's data, then the lab's `.m` file."""

import inspect
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np


def code(solve: Callable[..., Any]) -> str:
    return Path(inspect.getfile(solve)).with_suffix(".m").read_text(encoding="utf-8")


def whole_program(solve: Callable[..., Any], data: Mapping[str, Any]) -> str:
    assignments = "".join(f"data.{name} = {_literal(value)};\n" for name, value in data.items())
    return f"% The data of this variant.\n{assignments}\n{code(solve)}"


def _literal(value: Any) -> str:
    if isinstance(value, str):
        return "'{}'".format(" ".join(value.splitlines()).replace("'", "''"))
    if isinstance(value, list | tuple):
        return f"{{{', '.join(map(_literal, value))}}}"
    if not isinstance(value, np.ndarray):
        return repr(float(value))
    if not value.size:
        return f"zeros{value.shape}"
    if value.ndim == 1:
        return f"[{' '.join(map(repr, value.tolist()))}]'"
    return "[\n{}]".format("".join(f"  {' '.join(map(repr, row))}\n" for row in value.tolist()))
