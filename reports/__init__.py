"""Labwright's engine. These names are its Python API; docs/commands.md describes them."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from reports.errors import BatchError, InputError, LabwrightError

if TYPE_CHECKING:
    from reports.api import build, load, solve
    from reports.course.assigning import assign
    from reports.course.generating import generate
    from reports.marking.checking import check
    from reports.marking.group import mark
    from reports.moodle.bank import write_bank
    from reports.registry import use_labs
    from reports.variant import Variant

__all__ = [
    "BatchError",
    "InputError",
    "LabwrightError",
    "Variant",
    "assign",
    "build",
    "check",
    "generate",
    "load",
    "mark",
    "solve",
    "use_labs",
    "write_bank",
]
_HOMES = {
    "assign": "course.assigning",
    "check": "marking.checking",
    "generate": "course.generating",
    "mark": "marking.group",
    "use_labs": "registry",
    "write_bank": "moodle.bank",
}


def __getattr__(name: str) -> Any:
    # Imported on use, so that `labwright --help` need not wait for NumPy.
    if name in __all__:
        return getattr(import_module(f"reports.{_HOMES.get(name, 'api')}"), name)
    raise AttributeError(f"module 'reports' has no attribute {name!r}")
