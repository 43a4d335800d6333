"""Labwright's engine. These names are its Python API; docs/commands.md describes them."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from reports.errors import BatchError, InputError, LabwrightError

if TYPE_CHECKING:
    from reports.api import build, load, solve
    from reports.registry import use_labs
    from reports.variant import Variant

__all__ = [
    "BatchError",
    "InputError",
    "LabwrightError",
    "Variant",
    "build",
    "load",
    "solve",
    "use_labs",
]
_HOMES = {"use_labs": "reports.registry"}


def __getattr__(name: str) -> Any:
    # Imported on use, so that `labwright --help` need not wait for NumPy.
    if name in __all__:
        return getattr(import_module(_HOMES.get(name, "reports.api")), name)
    raise AttributeError(f"module 'reports' has no attribute {name!r}")
