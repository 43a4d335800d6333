"""What the commands `solve` and `build` do, for Python programs."""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any, TypedDict

from reports import stamps
from reports.batch import run_all
from reports.errors import BatchError, InputError, LabwrightError, Problem
from reports.reading import find_variants, load_variant
from reports.reading.access import folded, real
from reports.variant import Variant
from reports.writers import FORMATS

DOCUMENTS = ("report", "key", "task")
PathName = str | PathLike[str]
#: Called with the number of finished jobs and their total.
Progress = Callable[[int, int], None]


class Solved(TypedDict):
    lab: str
    variant: str
    answers: dict[str, Any]


def load(
    path: PathName,
    *,
    lang: str | None = None,
    style: str | None = None,
    root: PathName | None = None,
) -> Variant:
    """Read a variant file. Raises `InputError` with everything that is wrong in it."""
    return load_variant(Path(path), lang=lang, style=style, root=Path(root) if root else None)


def solve(variant: Variant | PathName) -> Solved:
    """The answers as plain data; one that does not exist is None."""
    variant = variant if isinstance(variant, Variant) else load(variant)
    return Solved(lab=variant.lab, variant=variant.name, answers=variant.solved().answers())


@dataclass(frozen=True)
class _Job:
    source: Path
    folder: Path
    stamp: stamps.Stamp

    def __str__(self) -> str:
        return str(self.source)


def build(
    paths: Variant | PathName | Iterable[PathName],
    out: PathName = "out",
    *,
    doc: str | Sequence[str] = "report",
    format: str | Sequence[str] = "pdf",
    lang: str | None = None,
    style: str | None = None,
    root: PathName | None = None,
    jobs: int = 1,
    progress: Progress | None = None,
) -> list[Path]:
    """Build a loaded variant, variant files, or every variant under a folder.

    Returns their files, of which those that were up to date are left alone. If some variants
    fail, the rest are still built, and then a `BatchError` is raised; a single variant raises its
    own error. With `jobs` above 1 on Windows or macOS, call this under
    `if __name__ == "__main__":`.
    """
    documents, formats = choices(doc, DOCUMENTS, "document"), choices(format, FORMATS, "format")
    if isinstance(paths, Variant):
        from reports.building import build_variant

        return build_variant(paths.presented(lang, style), Path(out), documents, formats)
    planned = _plan([paths] if isinstance(paths, str | PathLike) else paths, Path(out))
    program, options = stamps.program_state(), (documents, formats, lang, style, root)
    jobs_in_order = [
        _Job(source, folder, stamps.stamp(source, folder, options, program))
        for source, folder in planned
    ]
    results: dict[_Job, list[Path] | LabwrightError] = {
        job: outputs for job in jobs_in_order if (outputs := job.stamp.outputs())
    }
    work = partial(_build, partial(load, lang=lang, style=style, root=root), documents, formats)
    for job, result in run_all(work, [job for job in jobs_in_order if job not in results], jobs):
        results[job] = result
        if progress:
            progress(len(results), len(planned))
    in_order = [results[job] for job in jobs_in_order]
    written = [path for result in in_order if isinstance(result, list) for path in result]
    errors = [result for result in in_order if isinstance(result, LabwrightError)]
    if errors:
        raise errors[0] if len(planned) == 1 else BatchError(errors, len(planned), written)
    return written


def choices(typed: str | Sequence[str], known: Sequence[str], what: str) -> tuple[str, ...]:
    """Names given as a list, or as one text with commas."""
    names = typed.split(",") if isinstance(typed, str) else typed
    chosen = tuple(dict.fromkeys(name.strip().lower() for name in names))
    for name in chosen:
        if name not in known:
            raise InputError(
                Problem(f"There is no {what} {name!r}.", f"Choose from {', '.join(known)}.")
            )
    return chosen


def _build(
    loader: Callable[[Path], Variant], documents: Sequence[str], formats: Sequence[str], job: _Job
) -> list[Path]:
    from reports.building import build_variant

    started = time.time_ns()
    variant = loader(job.source)
    sources = stamps.digests(variant.sources, started)
    written = build_variant(variant, job.folder, documents, formats)
    job.stamp.save(sources, written)
    return written


def _plan(paths: Iterable[PathName], out: Path) -> list[tuple[Path, Path]]:
    """Each variant with the folder for its outputs. Two that would share a name are refused."""
    by_output: dict[str, tuple[Path, Path]] = {}
    for path in map(Path, paths):
        found = [(path, out)]
        if path.is_dir():
            found = [(file, out / file.parent.relative_to(path)) for file in find_variants(path)]
        if not found:
            raise InputError(Problem("This folder holds no variant (.yaml) file.", file=str(path)))
        for source, folder in found:
            first, _ = by_output.setdefault(folded(str(folder / source.stem)), (source, folder))
            if real(first) != real(source):
                cause = f"It would write to the same files as {first}."
                remedy = "Rename one of the two, or build them into different folders."
                raise InputError(Problem(cause, remedy, str(source)))
    return list(by_output.values())
