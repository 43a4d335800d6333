"""What `labwright assign` does."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from reports.api import PathName, Progress, choices
from reports.batch import run_all
from reports.course import handouts, issuing, printing
from reports.course.enrolling import Enrolment
from reports.course.overview import Summary, overview
from reports.course.receipts import HANDOUTS, KEYS, Receipt
from reports.course.register import (
    REGISTER,
    Register,
    locked,
    read_register,
    write_register,
)
from reports.errors import BatchError, InputError, LabwrightError, Problem
from reports.files import PARTIAL, discard, numbered
from reports.reading import Course, find_variants, read_course, read_roster
from reports.reading.access import ISSUED
from reports.registry import find_lab

FORMATS = ("pdf", "html")


@dataclass
class Assigned:
    """What a run has done. A handout is one student's files for one lab, with its key."""

    students: int = 0
    labs: int = 0
    variants_issued: int = 0
    handouts_made: int = 0
    handouts_unchanged: int = 0
    #: What the instructor should know, such as who has joined or left.
    notes: list[str] = field(default_factory=list)


class AssignError(BatchError):
    """Some students or labs failed. `done` tells of the rest."""

    def __init__(self, errors: list[LabwrightError], done: Assigned) -> None:
        super().__init__(errors, done.students * done.labs)
        self.done, self.args = done, (errors, done)

    def __str__(self) -> str:
        ending = "The rest is done. Put this right, then run the command again."
        return "\n".join([*dict.fromkeys(map(str, self.errors)), ending])


def assign(
    course_folder: PathName,
    *,
    format: str = "pdf",
    renamed: Mapping[int, str] | None = None,
    new: Collection[str] = (),
    root: PathName | None = None,
    jobs: int = 1,
    progress: Progress | None = None,
) -> Assigned:
    """Give each student on the roster a variant of each lab, and make the handouts and keys.

    It does only what is missing or out of date. `renamed` says which name on the roster belongs
    to the student with a number, and `new` which names are newcomers despite a likeness. If a
    part fails, the rest is still done, and then an `AssignError` is raised. With `jobs` above 1
    on Windows or macOS, call this under `if __name__ == "__main__":`.
    """
    (format,) = choices([format], FORMATS, "format")
    root = Path(root) if root else None
    course = read_course(Path(course_folder), root=root)
    if not course.labs:
        remedy = "Add a line such as 'labs: [discriminant, perceptron]'."
        raise InputError(Problem("The course lists no labs.", remedy, str(course.path)))
    for entry in course.labs:
        find_lab(entry.lab)
    roster = read_roster(course)
    with locked(course.folder):
        register = _opened(course.folder)
        enrolment = Enrolment(register, roster, renamed or {}, new)
        # The seed and the students' numbers are safe before any file depends on them.
        write_register(course.folder, register)
        run = _Run(course, register, format, root, jobs)
        run.done.notes += enrolment.notes
        roster_file = str(course.locate(course.roster or ""))
        run.errors += [InputError(replace(d, file=roster_file)) for d in enrolment.doubts]
        run.sweep()
        run.issue()
        run.collect(run.hand_out(progress))
    if run.errors:
        raise AssignError(run.errors, run.done)
    return run.done


def _opened(folder: Path) -> Register:
    """A new register must not give old files to other students."""
    is_begun = (folder / REGISTER).exists() or find_variants(folder / ISSUED)
    return read_register(folder) if is_begun else Register()


class _Run:
    def __init__(
        self, course: Course, register: Register, format: str, root: Path | None, jobs: int
    ) -> None:
        self._course, self._folder, self._register = course, course.folder, register
        self._format, self._root, self._jobs = format, root, jobs
        self._labs = [entry.lab for entry in course.labs]
        self.done = Assigned(len(register.enrolled), len(self._labs))
        self.errors: list[LabwrightError] = []

    @contextmanager
    def _going_on(self) -> Iterator[None]:
        try:
            yield
        except LabwrightError as error:
            self.errors.append(error)

    def sweep(self) -> None:
        """The lock shows that no other run is writing here."""
        for name in (ISSUED, HANDOUTS, KEYS):
            discard((self._folder / name).rglob(PARTIAL))

    def issue(self) -> None:
        folder, register = self._folder, self._register
        labs = [lab for lab in self._labs if issuing.waiting(register, lab)]
        choose = partial(issuing.choose, folder, self._root, register.model_copy(deep=True))
        for lab, chosen in run_all(choose, labs, self._jobs):
            if isinstance(chosen, LabwrightError):
                self.errors.append(chosen)
                continue
            self.errors += chosen.errors
            for choice in chosen.made:
                with self._going_on():
                    issuing.issue(folder, register, lab, choice)
                    self.done.variants_issued += 1
            write_register(folder, register)
            held = Counter(s.variants[lab].source for s in register.enrolled if lab in s.variants)
            if any(choice.source and held[choice.source] > 1 for choice in chosen.made):
                self.done.notes.append(
                    f"The folder of {lab} has too few variants, so some students share one."
                )

    def hand_out(self, progress: Progress | None) -> list[tuple[handouts.Handout, Summary]]:
        students = []
        for student in self._register.enrolled:
            with self._going_on():
                handouts.move_folder(self._folder, student)
                students.append(student)
        options = self._format, self._course.student_variants, self._root
        planned = [
            handouts.Handout(self._folder, student, lab, *options)
            for lab in self._labs
            for student in students
            if lab in student.variants
        ]
        summaries: dict[str, Summary] = {}
        results = run_all(handouts.make, planned, self._jobs)
        for count, (job, made) in enumerate(results, 1):
            if isinstance(made, LabwrightError):
                self.errors.append(made)
            else:
                summaries[job.stem] = made.summary
                self.done.handouts_made += made.is_new
                self.done.handouts_unchanged += not made.is_new
                self.done.notes += [f"Edited, so left as it is: {path}" for path in made.kept]
            if progress:
                progress(count, len(planned))
        return [(job, summaries[job.stem]) for job in planned if job.stem in summaries]

    def collect(self, finished: list[tuple[handouts.Handout, Summary]]) -> None:
        """The files that cover the whole group."""
        sheets: dict[str, list[tuple[str, Path]]] = {}
        summaries: dict[str, dict[int, Summary]] = {}
        for job, summary in finished:
            sheets.setdefault(job.lab, []).append((job.student.file_name, job.task_sheet))
            summaries.setdefault(job.lab, {})[job.student.number] = summary
        files = [printing.PrintFile(self._folder, lab, self._format, sheets[lab]) for lab in sheets]
        results = run_all(printing.make, files, self._jobs)
        self.errors += [error for _, error in results if error]
        inputs = self._course.lang, self._register.enrolled, summaries
        receipt = Receipt(self._folder, "_answers", inputs, {KEYS: self._folder / KEYS})
        if finished and not receipt.is_current:
            with self._going_on():
                self._write_overview(receipt, overview(*inputs))

    def _write_overview(self, receipt: Receipt, content: bytes) -> None:
        """Under the next free name, if the instructor has edited the table."""
        for path in numbered(Path(KEYS, "answers.xlsx")):
            name = path.as_posix()
            if not receipt.write({name: content}, editable=[name]):
                return
            self.done.notes.append(f"Edited, so a new one is put beside it: {self._folder / path}")
