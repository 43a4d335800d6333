"""Knowing that a variant's outputs are up to date, without loading it.

A stamp records the content of all that a build read and wrote. It counts only under the same
options, the same program and the same surroundings.
"""

import hashlib
import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import labs
import reports
from reports import store
from reports.files import find_program
from reports.reading.access import nearest_course_file, real, spelled
from reports.reading.overrides import FOLDER
from reports.registry import TEMPLATES, own_folders


@dataclass(frozen=True)
class Stamp:
    #: Names the job. Its stamp replaces the last one, so that they do not pile up.
    job: tuple[str, ...]
    #: Everything else that the outputs depend on, as it was before the build began.
    setting: str

    def outputs(self) -> list[Path] | None:
        """The job's files, if nothing has changed since they were built."""
        stored = store.recall(self.job)
        if stored is None:
            return None
        setting, sources, outputs = json.loads(stored)
        files = {**sources, **outputs}
        if setting == self.setting and all(_digest(Path(f)) == files[f] for f in files):
            return list(map(Path, outputs))
        return None

    def save(self, sources: dict[str, str], outputs: Iterable[Path]) -> None:
        written = {str(path): _digest(path) for path in outputs}
        store.keep(self.job, json.dumps([self.setting, sources, written]).encode())


def digests(sources: Iterable[Path], read_after: int) -> dict[str, str]:
    """Of files that have just been read. One that was touched meanwhile matches nothing."""
    found = {str(path): _digest(path) for path in sources}
    for name in found:
        with suppress(OSError):
            if Path(name).stat().st_mtime_ns < read_after:
                continue
        found[name] = "changed while it was read"
    return found


def program_state() -> str:
    """Templates are read anew for each document, but code only when it is imported."""
    files = _files([TEMPLATES, *own_folders()], (".html", ".yaml"))
    pandoc = find_program("pandoc")
    return _summary(_code_state(own_folders()), _states([*files, *filter(None, [pandoc])]))


def stamp(source: Path, folder: Path, options: tuple[object, ...], program: str) -> Stamp:
    # A course or an override that did not exist last time is in no list of sources.
    course = nearest_course_file(source.parent)
    overrides = sorted(spelled(course.parent, FOLDER).glob("*")) if course else []
    job = tuple(map(str, ("stamp", Path.cwd(), source, folder, *options)))
    return Stamp(job, _summary(program, real(source), course and real(course), overrides))


@cache
def _code_state(own: tuple[Path, ...]) -> str:
    packages = [Path(package.__file__ or "").parent for package in (labs, reports)]
    files = _files([*packages, TEMPLATES / "styles", *own], (".py", ".m", ".css", ".yaml"))
    # An installed library's folder of metadata is named after its version.
    libraries = sorted(path.name for entry in sys.path for path in Path(entry).glob("*.dist-info"))
    return _summary(sys.version, libraries, _states(files))


def _files(folders: Iterable[Path], suffixes: tuple[str, ...]) -> Iterator[Path]:
    for folder in folders:
        yield from sorted(path for path in folder.rglob("*") if path.suffix in suffixes)


def _states(files: Iterable[Path | str]) -> list[tuple[str, int, int]]:
    states = []
    for file in files:
        with suppress(OSError):
            status = Path(file).stat()
            states.append((str(file), status.st_size, status.st_mtime_ns))
    return states


def _summary(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def _digest(path: Path) -> str:
    """With where a link leads, since that decides whether the file may be read."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return _summary(real(path), hashlib.file_digest(file, "sha256").digest())
    return "missing"
