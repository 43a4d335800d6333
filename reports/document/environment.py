"""The Jinja sandbox in which every template runs."""

import re
import traceback
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from importlib.metadata import version
from pathlib import Path, PurePath
from types import ModuleType
from typing import Any

import numpy as np
from jinja2 import (
    BaseLoader,
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    StrictUndefined,
    TemplateError,
    TemplateNotFound,
    TemplateSyntaxError,
    Undefined,
    pass_context,
)
from jinja2.bccache import Bucket, BytecodeCache
from jinja2.ext import Extension
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment
from pydantic import BaseModel

from labs.errors import Refusal
from reports import store
from reports.errors import InputError, Problem
from reports.reading.problems import suggestion
from reports.registry import TEMPLATES
from reports.variant import CourseFile

_TEX_ARGUMENT = re.compile(r'\b(?:tex|terms|symbols)\(\s*"[^"]*"')
# Methods of arrays that write files or reach raw memory.
_UNSAFE_IN_ARRAYS = frozenset({"tofile", "dump", "ctypes", "data", "base", "resize", "setflags"})


class _Sandbox(SandboxedEnvironment):
    """A course's templates may come from a student, so nothing in reach may touch a file."""

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if isinstance(obj, np.ndarray | np.generic):
            return attr not in _UNSAFE_IN_ARRAYS and not attr.startswith("_")
        if isinstance(obj, partial | PurePath | ModuleType):
            return False
        if isinstance(obj, BaseModel) and attr in vars(BaseModel):
            return False
        return super().is_safe_attribute(obj, attr, value)


class _RawTex(Extension):
    """Lets a template write `tex("\\beta")` with single backslashes."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return _TEX_ARGUMENT.sub(lambda match: match[0].replace("\\", "\\\\"), source)


class _Overrides(BaseLoader):
    """A course's files of blocks, each of which extends the one before it without saying so."""

    def __init__(self, base: str, files: Sequence[CourseFile]) -> None:
        names = [base, *(f"course/{index}" for index in range(len(files)))]
        self.top = names[-1]
        self._files = dict(zip(names[1:], zip(names, files, strict=False), strict=True))

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, None]:
        if template not in self._files:
            raise TemplateNotFound(template)
        parent, file = self._files[template]
        return f'{{% extends "{parent}" +%}}{file.text}', str(file.path), None


class _Compiled(BytecodeCache):
    """Compiling a lab's templates takes longer than rendering them. Jinja checks the source."""

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(store.recall(self._key(bucket)) or b"")

    def dump_bytecode(self, bucket: Bucket) -> None:
        store.keep(self._key(bucket), bucket.bytecode_to_string())

    @staticmethod
    def _key(bucket: Bucket) -> object:
        # This module's settings shape the compiled code too.
        return "template", bucket.key, version("jinja2"), Path(__file__).stat().st_mtime_ns


@pass_context
def _shown(context: Context, value: Any) -> Any:
    return value if isinstance(value, str | Undefined) else context["show"](value)


@lru_cache(32)
def _environment(
    folders: Sequence[Path], base: str, overrides: Sequence[CourseFile]
) -> tuple[SandboxedEnvironment, str]:
    """With the name of the template to render."""
    course = _Overrides(base, overrides)
    jinja = _Sandbox(
        loader=ChoiceLoader([course, FileSystemLoader(folders[::-1])]),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_shown,
        trim_blocks=True,
        lstrip_blocks=True,
        extensions=[_RawTex],
        bytecode_cache=_Compiled(),
    )
    jinja.globals |= {"zip": zip, "pick": lambda items, positions: [items[i] for i in positions]}
    _check_blocks(jinja, base, overrides)
    return jinja, course.top


def _check_blocks(jinja: Environment, base: str, overrides: Sequence[CourseFile]) -> None:
    """Jinja would pass over a misspelt block in silence."""
    for index, file in enumerate(overrides):
        shells = (f"documents/{path.name}" for path in TEMPLATES.glob("documents/*.html"))
        known = sorted(
            {block for name in [base, *shells] for block in jinja.get_template(name).blocks}
        )
        for block in jinja.get_template(f"course/{index}").blocks.keys() - set(known):
            line = file.text.count("\n", 0, file.text.find(block)) + 1
            cause = f"There is no block {block!r}."
            raise InputError(Problem(cause, suggestion(block, known), str(file.path), line))


def fill(
    folders: Sequence[Path], lab: str, overrides: Sequence[CourseFile], context: Mapping[str, Any]
) -> str:
    """Render a lab's template. A later folder's file is preferred to an earlier one's."""
    try:
        jinja, name = _environment(folders, f"labs/{lab}.html", overrides)
        return jinja.get_template(name).render(context)
    except (InputError, Refusal):
        raise
    except Exception as error:
        # Jinja gives the frames of a traceback the templates' own files and lines.
        frames = [(f.filename, f.lineno) for f in traceback.extract_tb(error.__traceback__)]
        if isinstance(error, TemplateSyntaxError):
            frames.append((error.filename or "", error.lineno))
        ours = str(TEMPLATES)
        theirs = [f for f in frames if f[0].endswith(".html") and not f[0].startswith(ours)]
        if not theirs:
            raise
        cause = (error.message if isinstance(error, TemplateError) else None) or str(error)
        problem = Problem(
            f"{cause[:1].upper()}{cause[1:].rstrip('.')}.", "Correct the template.", *theirs[-1]
        )
        raise InputError(problem) from None
