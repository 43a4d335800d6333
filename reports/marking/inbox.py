"""Finding the files that students sent, and whose each of them is."""

import os
import re
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from labs.numbers import quoted
from labs.samples import natural_order
from labs.tables import name_key
from reports.batch import run_all
from reports.course.register import Holder, Register
from reports.errors import InputError, LabwrightError, Problem
from reports.marking.results import Received
from reports.marking.submissions import SUFFIXES, Submission, read_submission
from reports.reading import is_litter
from reports.reading.access import real

_ARCHIVES = (".zip", ".rar", ".7z")


def receive(folder: Path, skipped: Sequence[Path], register: Register, jobs: int) -> list[Received]:
    """Every file under the folder but for the `skipped` subfolders, in natural order."""
    if not folder.is_dir():
        remedy = "Put the files that students sent into a folder, unpacked, and give its name."
        raise InputError(Problem("This is not a folder.", remedy, str(folder)))
    paths = sorted(_files(folder, skipped), key=lambda p: (list(map(natural_order, p.parts)), p))
    if not paths:
        raise InputError(Problem("This folder holds no files.", file=str(folder)))
    headings = dict(run_all(partial(_heading, folder), paths, jobs))
    return [_identified(path, headings[path], register) for path in paths]


def reason(error: LabwrightError) -> str:
    """The message without the file's name, which the list of files gives anyway."""
    if not isinstance(error, InputError):
        return str(error)
    return " ".join(str(Problem(p.cause, p.remedy, "", p.line, p.key)) for p in error.problems[:3])


def is_named_for(path: Path, student: Holder) -> bool:
    """As Moodle names the folder of each student's files."""
    words = {name_key(word) for word in re.findall(r"[^\W_]+", str(path))}
    return all(name_key(word) in words for word in re.findall(r"[^\W_]+", student.name))


def _files(folder: Path, skipped: Sequence[Path]) -> Iterator[Path]:
    closed: list[OSError] = []
    left_out = set(map(real, skipped))
    for parent, folders, files in os.walk(folder, onerror=closed.append):
        folders[:] = [
            f for f in folders if not is_litter(f) and real(Path(parent, f)) not in left_out
        ]
        # A link to a folder is not followed, but it is listed.
        links = [f for f in folders if Path(parent, f).is_symlink()]
        yield from (Path(parent, f).relative_to(folder) for f in files + links if not is_litter(f))
    yield from (Path(error.filename).relative_to(folder) for error in closed)


def _heading(folder: Path, path: Path) -> Submission | None:
    """What a file says of itself, without its answers; None if it is not meant as answers."""
    if not real(folder / path).is_relative_to(real(folder)):
        raise InputError(
            Problem("It is a link that leads outside the folder.", "Copy the file in.")
        )
    if (folder / path).is_dir():
        raise InputError(Problem("This folder cannot be opened.", "Copy its files out of it."))
    if path.suffix.lower() in _ARCHIVES:
        raise InputError(Problem("It is an archive.", "Unpack it here, and mark again."))
    if path.suffix.lower() not in SUFFIXES:
        return None
    whole = read_submission(folder / path)
    return Submission({}, whole.form_id, whole.lab, whole.variant)


def _identified(
    path: Path, heading: Submission | LabwrightError | None, register: Register
) -> Received:
    if heading is None:
        return Received(path, "other")
    if isinstance(heading, LabwrightError):
        return Received(path, "unreadable", reason(heading))
    holders = register.by_form_id()
    if heading.form_id:
        found = list(filter(None, [holders.get(name_key(heading.form_id))]))
        why = f"No form of this course has the code {quoted(heading.form_id)}."
    else:
        found = [held for code, held in holders.items() if code in str(path).upper()] or [
            (student, lab)
            for student, lab in holders.values()
            if (lab, Path(student.variants[lab].file).stem) == (heading.lab, heading.variant)
        ]
        why = "The file has no form code. Put it in the file's name or, in YAML, after 'id:'."
    if len(found) != 1:
        return Received(path, "unmatched", why)
    return Received(path, "marked", "", *found[0])
