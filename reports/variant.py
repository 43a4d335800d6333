"""A variant file once it is read."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from labs.contract import LabVariant
from labs.errors import Place, Refusal
from labs.steps import Chain
from reports.errors import InputError
from reports.files import legible
from reports.registry import InstalledLab
from reports.settings import Settings


@dataclass(frozen=True)
class CourseFile:
    path: Path
    text: str


@dataclass(frozen=True)
class Overrides:
    """What a course's templates folder holds for one lab."""

    blocks: tuple[CourseFile, ...] = ()
    #: By language, then by dotted key.
    sentences: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)


@dataclass(frozen=True)
class Variant:
    installed: InstalledLab
    #: The variant's number or name, as typed.
    name: str
    data: LabVariant
    settings: Settings
    path: Path
    #: Every file that was read for it: itself, its course and its tables.
    sources: tuple[Path, ...] = ()
    #: The line of each top-level key.
    lines: Mapping[str, int] = field(default_factory=dict)
    #: The folder of its course, if it has one.
    course: Path | None = None
    overrides: Overrides = field(default_factory=Overrides)
    #: The further folder whose files it was allowed to read.
    root: Path | None = None

    @property
    def lab(self) -> str:
        return self.installed.name

    @property
    def stem(self) -> str:
        """Its file's name, as a document prints it."""
        return legible(self.path.stem)

    def presented(self, lang: str | None = None, style: str | None = None) -> "Variant":
        """The same variant in another language or style."""
        from reports.reading import validate

        flags = {key: value for key, value in {"lang": lang, "style": style}.items() if value}
        checked = validate(Settings, flags)
        update = {key: getattr(checked, key) for key in flags}
        return replace(self, settings=self.settings.model_copy(update=update))

    def solution(self) -> Chain[Any]:
        return self.installed.lab.solution(self.data)

    def solved(self) -> Chain[Any]:
        """With every answer worked out. Raises `InputError` for data that have no solution."""
        solution = self.solution()
        with self.locating_refusals():
            solution.answers()
        return solution

    @contextmanager
    def locating_refusals(self) -> Iterator[None]:
        """Turn a lab's refusal into an error that gives this file and the line."""
        from reports.reading.problems import problems_of

        try:
            yield
        except Refusal as refusal:
            place = Place(str(self.path), self.lines.get(refusal.key or ""))
            raise InputError(*problems_of(refusal, place)) from None
