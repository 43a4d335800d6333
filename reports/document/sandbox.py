"""What a template may do. A course's templates may come from a student."""

import math
import operator
import re
import sys
import time
from collections.abc import Collection, Iterator, Sized
from contextlib import contextmanager
from functools import partial
from pathlib import PurePath
from types import FrameType, ModuleType
from typing import Any

import numpy as np
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from pydantic import BaseModel

MOST_STEPS, MOST_SECONDS = 500_000, 60
_MOST_ITEMS, _MOST_BITS = 100_000, 10_000
# Other members of arrays write files, change data in place or reach raw memory.
_OF_ARRAYS = re.compile(
    "T|shape|size|ndim|tolist|item|ravel|flatten|reshape|transpose|diagonal|nonzero|argsort"
    "|all|any|sum|cumsum|prod|mean|std|var|min|max|argmin|argmax|round|clip|dot|is_integer"
)
#: Tags with which a page could send a browser elsewhere, or run something in Moodle.
ACTIVE_TAG = re.compile(r"<(script|meta|link|base|iframe|frame|object|embed|form)\b", re.IGNORECASE)


class Sandbox(ImmutableSandboxedEnvironment):
    """Nothing in reach touches a file, or changes what the next variant will use."""

    intercepted_binops = frozenset({"*", "**"})

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if isinstance(obj, np.ndarray | np.generic):
            return bool(_OF_ARRAYS.fullmatch(attr))
        # A class would give the methods that are withheld from its instances.
        if isinstance(obj, type | partial | PurePath | ModuleType):
            return False
        if isinstance(obj, BaseModel) and attr in vars(BaseModel):
            return False
        # Templates collect their rows in lists.
        is_collecting = isinstance(obj, list) and attr in ("append", "extend")
        return is_collecting or super().is_safe_attribute(obj, attr, value)

    def call_binop(self, context: Context, sign: str, left: Any, right: Any) -> Any:
        if _is_huge(sign, left, right) or (sign == "*" and _is_huge(sign, right, left)):
            raise SecurityError(f"the result of {sign} would be too large")
        return (operator.mul if sign == "*" else operator.pow)(left, right)


def _is_huge(sign: str, left: Any, right: Any) -> bool:
    if not isinstance(right, int | np.integer):
        return False
    if isinstance(left, int):
        bits = math.log2(abs(left) or 1)
        return bits * (int(right) if sign == "**" else 1) > _MOST_BITS
    is_repeated = isinstance(left, Sized) and not isinstance(left, np.ndarray)
    return is_repeated and len(left) * int(right) > _MOST_ITEMS


@contextmanager
def within_budget(files: Collection[str]) -> Iterator[None]:
    """Stop the templates in these files if they run on. A signal could not do so on Windows."""
    steps, deadline = 0, time.process_time() + MOST_SECONDS

    def step(frame: FrameType, *_: object) -> Any:
        nonlocal steps
        if frame.f_code.co_filename not in files:
            return None
        steps += 1
        if steps > MOST_STEPS or time.process_time() > deadline:
            limit = f"{MOST_STEPS:,} steps or {MOST_SECONDS} seconds"
            raise SecurityError(f"the template does not end within the limit of {limit}")
        return step

    outer = sys.gettrace()
    sys.settrace(step if files else outer)
    try:
        yield
    finally:
        sys.settrace(outer)
