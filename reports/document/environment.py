"""The Jinja sandbox in which every template runs."""

import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from jinja2 import FileSystemLoader, StrictUndefined, Undefined, pass_context
from jinja2.ext import Extension
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment

_TEX_ARGUMENT = re.compile(r'\b(?:tex|terms|symbols)\(\s*"[^"]*"')


class _RawTex(Extension):
    """Lets a template write `tex("\\beta")` with single backslashes."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return _TEX_ARGUMENT.sub(lambda match: match[0].replace("\\", "\\\\"), source)


@pass_context
def _shown(context: Context, value: Any) -> Any:
    return value if isinstance(value, str | Undefined) else context["show"](value)


@lru_cache(16)
def environment(folders: Sequence[Path]) -> SandboxedEnvironment:
    """A later folder's template is preferred to an earlier one's."""
    jinja = SandboxedEnvironment(
        loader=FileSystemLoader(folders[::-1]),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_shown,
        trim_blocks=True,
        lstrip_blocks=True,
        extensions=[_RawTex],
    )
    jinja.globals |= {"zip": zip, "pick": lambda items, positions: [items[i] for i in positions]}
    return jinja
