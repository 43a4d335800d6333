"""What the command `mark` does, for Python programs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

from reports import writers
from reports.api import PathName, Progress, choices
from reports.batch import run_all
from reports.course.register import Holder, Register, issued_variant, read_register
from reports.errors import BatchError, InputError, LabwrightError, Problem
from reports.files import remove, write_whole
from reports.marking import lookalikes
from reports.marking.checking import mark_submission
from reports.marking.feedback import feedback
from reports.marking.grade_book import write_grade_book
from reports.marking.inbox import is_named_for, reason, receive
from reports.marking.marks import Marks
from reports.marking.results import GroupMarks, Lookalike, Received
from reports.marking.submissions import read_submission
from reports.reading import Course, read_course
from reports.reading.access import PRIVATE_FOLDERS, real

_FORMATS = ("pdf", "html")
Job = TypeVar("Job")
Result = TypeVar("Result")


@dataclass(eq=False)
class _Holding:
    """One student's variant of one lab, and the files that answer it."""

    student: Holder
    lab: str
    files: list[Received]

    def __str__(self) -> str:
        return f"{self.student.name}, {self.lab}"


@dataclass(eq=False)
class _Page:
    student: Holder
    #: By lab; None where nothing was received.
    marks: dict[str, Marks | None]
    path: Path

    def __str__(self) -> str:
        return str(self.path)


class _Runner:
    """Runs the stages of the work under one progress count, and collects what fails."""

    def __init__(self, workers: int, total: int, progress: Progress | None) -> None:
        self.workers, self.total, self.progress = workers, total, progress
        self.done = 0
        self.errors: list[LabwrightError] = []

    def run(self, work: Callable[[Job], Result], jobs: Sequence[Job]) -> dict[Job, Result]:
        results = {}
        for job, result in run_all(work, jobs, self.workers):
            if isinstance(result, LabwrightError):
                self.errors.append(result)
            else:
                results[job] = result
            self.done += 1
            if self.progress:
                self.progress(self.done, self.total)
        return {job: results[job] for job in jobs if job in results}


def mark(
    course_dir: PathName,
    submissions: PathName,
    out: PathName | None = None,
    *,
    lab: str | None = None,
    format: str = "pdf",
    reveal: bool = False,
    root: PathName | None = None,
    jobs: int = 1,
    progress: Progress | None = None,
) -> GroupMarks:
    """Mark a folder of submissions into `out`, by default the course's marks/.

    A file that cannot be marked is listed, and is no error. If an issued variant is damaged or an
    output cannot be written, the rest is still done, and then a `BatchError` is raised.
    """
    course, inbox = (
        read_course(Path(course_dir), root=Path(root) if root else None),
        Path(submissions),
    )
    register = read_register(course.folder)
    [format] = choices([format], _FORMATS, "format")
    out = Path(out or course.folder / "marks")
    if real(out).is_relative_to(real(course.folder / "handouts")) or real(out) == real(inbox):
        cause = "Marks cannot go among the handouts or the submissions."
        raise InputError(Problem(cause, "Choose another folder with -o.", str(out)))
    issued = _issued_labs(course, register)
    if lab:
        issued = list(choices([lab.replace("_", "-")], issued, "issued lab"))
    own_folders = [out, *(course.folder / name for name in (*PRIVATE_FOLDERS, "handouts"))]
    group = _group(receive(inbox, own_folders, register, jobs), register, issued)

    holdings = [
        _Holding(student, name, group.files_of(student, name))
        for name in group.labs
        for student in register.students
        if name in student.variants
    ]
    runner = _Runner(jobs, len(holdings) + len(group.students), progress)
    results = runner.run(partial(_mark_holding, course, inbox), holdings)
    for holding in holdings:
        _record(holding, results[holding][1] if holding in results else None, inbox)
    group.lookalikes = _lookalikes(group, {held: result[0] for held, result in results.items()})

    # One lab's outputs have names of their own, so that they never replace those of all labs.
    suffix = f"-{issued[0]}" if lab else ""
    try:
        write_grade_book(group, course, out / f"gradebook{suffix}.xlsx")
    except LabwrightError as error:
        runner.errors.append(error)
    pages = [
        _Page(student, marks, out / f"feedback{suffix}" / f"{student.file_name}.{format}")
        for student in group.students
        if (marks := {h.lab: group.marks(student, h.lab) for h in results if h.student is student})
    ]
    written = runner.run(partial(_write_page, course, reveal), pages)
    group.pages = [page.path for page in written]
    if runner.errors:
        raise BatchError(
            runner.errors, runner.done, [*filter(None, [group.grade_book]), *group.pages]
        )
    return group


def _issued_labs(course: Course, register: Register) -> list[str]:
    held = dict.fromkeys(lab for student in register.students for lab in student.variants)
    return list(dict.fromkeys([*(e.lab for e in course.labs if e.lab in held), *held]))


def _group(files: list[Received], register: Register, labs: list[str]) -> GroupMarks:
    for file in files:
        if file.lab and file.lab not in labs:
            file.status = "other_lab"
    found = [file for file in files if file.status == "marked"]
    students = [s for s in register.students if s.on_roster or any(f.student is s for f in found)]
    # A lab that nobody has handed in is not due yet.
    due = [lab for lab in labs if any(file.lab == lab for file in found)]
    return GroupMarks(students, due or labs, files, [])


def _mark_holding(
    course: Course, inbox: Path, holding: _Holding
) -> tuple[lookalikes.Fingerprint, list[Marks | InputError]]:
    variant = issued_variant(course.folder, holding.student, holding.lab, course.root)
    solution, credit = variant.solved(), float(course.carried_credit)
    results: list[Marks | InputError] = []
    for file in holding.files:
        try:
            submission = read_submission(inbox / file.path)
            results.append(mark_submission(variant, solution, submission, credit))
        except InputError as error:
            results.append(error)
    return lookalikes.fingerprint(solution), results


def _record(holding: _Holding, results: list[Marks | InputError] | None, inbox: Path) -> None:
    """Give each file its marks, and choose the one that counts."""
    if results is None:
        for file in holding.files:
            file.status = "failed"
        return
    for file, result in zip(holding.files, results, strict=True):
        if isinstance(result, InputError):
            file.status, file.reason = "unreadable", reason(result)
        else:
            file.status, file.marks, file.reason = "duplicate", result, " ".join(result.warnings)

    def claim(file: Received) -> tuple[bool, bool, float]:
        # Never the best score, or sending many guesses would pay. A classmate who fills in a copy
        # of this student's form must not replace it either.
        is_filled = bool(file.marks and file.marks.is_attempted)
        saved = (inbox / file.path).stat().st_mtime
        return is_filled, is_named_for(file.path, holding.student), saved

    if marked := [file for file in holding.files if file.marks]:
        max(reversed(marked), key=claim).status = "marked"


def _lookalikes(
    group: GroupMarks, fingerprints: dict[_Holding, lookalikes.Fingerprint]
) -> list[Lookalike]:
    found = []
    for own in fingerprints:
        marks = group.marks(own.student, own.lab)
        suspects = lookalikes.suspect_numbers(marks) if marks else {}
        for other, numbers in fingerprints.items() if suspects else ():
            if other.lab == own.lab and other is not own:
                names = lookalikes.matching_answers(suspects, numbers)
                found += [Lookalike(own.student, own.lab, other.student, names)] * bool(names)
    return found


def _write_page(course: Course, reveal: bool, page: _Page) -> None:
    works = [
        (issued_variant(course.folder, page.student, lab, course.root), m)
        for lab, m in page.marks.items()
    ]
    document = feedback(works, float(course.carried_credit), reveal)
    write_whole(page.path, writers.write(document, page.path.suffix[1:]))
    # An earlier page in another format could be out of date, or reveal the right values.
    for format in set(_FORMATS) - {page.path.suffix[1:]}:
        remove(page.path.with_suffix(f".{format}"))
