"""Loading and filling templates: ours, an own lab's and a course's."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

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
    nodes,
    pass_context,
)
from jinja2.bccache import Bucket, BytecodeCache
from jinja2.ext import Extension
from jinja2.runtime import Context

from labs.errors import Refusal
from reports import store
from reports.document.sandbox import ACTIVE_TAG, Sandbox, within_budget
from reports.errors import InputError, Problem, raised_at
from reports.reading.problems import suggestion
from reports.registry import TEMPLATES
from reports.variant import CourseFile

_TEX_ARGUMENT = re.compile(r'\b(?:tex|terms|symbols)\(\s*"[^"]*"')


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
        # The settings in these modules shape the compiled code too.
        modules = Path(__file__), Path(__file__).with_name("sandbox.py")
        return "template", bucket.key, version("jinja2"), [m.stat().st_mtime_ns for m in modules]


@pass_context
def _shown(context: Context, value: Any) -> Any:
    return value if isinstance(value, str | Undefined) else context["show"](value)


@lru_cache(32)
def _environment(
    folders: Sequence[Path], base: str, overrides: Sequence[CourseFile]
) -> tuple[Sandbox, str]:
    """With the name of the template to render."""
    course = _Overrides(base, overrides)
    jinja = Sandbox(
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
    """Jinja would pass over a misspelt block in silence, and over text outside the blocks."""
    for index, file in enumerate(overrides):
        body = jinja.parse(file.text, filename=str(file.path)).body
        for node in (n for part in body if isinstance(part, nodes.Output) for n in part.nodes):
            if not _is_blank(node):
                cause = "This text stands outside the blocks, so no document would show it."
                remedy = (
                    "Put it between {% block NAME %} and {% endblock %}, or in {# a comment #}."
                )
                raise InputError(Problem(cause, remedy, str(file.path), node.lineno))
        shells = (f"documents/{path.name}" for path in TEMPLATES.glob("documents/*.html"))
        known = sorted(
            {block for name in [base, *shells] for block in jinja.get_template(name).blocks}
        )
        for block in jinja.get_template(f"course/{index}").blocks.keys() - set(known):
            line = file.text.count("\n", 0, file.text.find(block)) + 1
            cause = f"There is no block {block!r}."
            raise InputError(Problem(cause, suggestion(block, known), str(file.path), line))


def _is_blank(node: nodes.Node) -> bool:
    return (
        isinstance(node, nodes.TemplateData) and not re.sub("(?s)<!--.*?-->", "", node.data).strip()
    )


def fill(
    folders: Sequence[Path], lab: str, overrides: Sequence[CourseFile], context: Mapping[str, Any]
) -> str:
    """Render a lab's template. A later folder's file is preferred to an earlier one's."""
    try:
        jinja, name = _environment(folders, f"labs/{lab}.html", overrides)
        with within_budget({str(file.path) for file in overrides}):
            body = jinja.get_template(name).render(context)
    except (InputError, Refusal):
        raise
    except Exception as error:
        # Jinja gives the frames of a traceback the templates' own files and lines.
        frames = raised_at(error)
        if isinstance(error, TemplateSyntaxError):
            frames.append((error.filename or "", error.lineno))
        ours = str(TEMPLATES)
        theirs = [f for f in frames if f[0].endswith(".html") and not f[0].startswith(ours)]
        if not theirs:
            raise
        cause = (
            (error.message if isinstance(error, TemplateError) else None)
            or str(error)
            or repr(error)
        )
        problem = Problem(
            f"{cause[:1].upper()}{cause[1:].rstrip('.')}.", "Correct the template.", *theirs[-1]
        )
        raise InputError(problem) from None
    # Users' text is escaped, so only a template can have written such a tag.
    if overrides and (tag := ACTIVE_TAG.search(body)):
        cause = f"A document cannot hold the tag <{tag[1]}>."
        raise InputError(Problem(cause, "Correct the template.", str(overrides[-1].path.parent)))
    return body
