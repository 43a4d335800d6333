"""Giving a variant of one lab to each student who has none."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from reports.api import solve
from reports.course.drawing import Drawer, fingerprint
from reports.course.freezing import frozen
from reports.course.register import Holder, Holding, Register
from reports.errors import InputError, LabwrightError, Problem
from reports.files import legible, write_whole
from reports.reading import Course, CourseLab, find_variants, load_variant, place_of, read_course
from reports.reading.access import ISSUED
from reports.reading.limits import MEGABYTE, MOST_YAML_BYTES
from reports.reading.validation import keys_of, unknown_key
from reports.registry import find_lab
from reports.settings import Settings


@dataclass(frozen=True)
class Choice:
    student: int
    content: bytes
    #: The instructor's file that it is a copy of.
    source: str = ""


@dataclass
class Choices:
    made: list[Choice] = field(default_factory=list)
    errors: list[LabwrightError] = field(default_factory=list)


def waiting(register: Register, lab: str) -> list[Holder]:
    return [student for student in register.enrolled if lab not in student.variants]


def choose(folder: Path, root: Path | None, register: Register, lab: str) -> Choices:
    """Writes nothing: only the process that holds the course's lock issues variants."""
    course = read_course(folder, root=root)
    entry = course.entry(lab)
    assert entry
    if entry.variants is None:
        return Choices(list(_generated(course, entry, register)))
    return _from_folder(course, entry, register, root)


def issue(folder: Path, register: Register, lab: str, choice: Choice) -> None:
    """A file that an interrupted run has left is taken as it is."""
    student = next(s for s in register.students if s.number == choice.student)
    file = f"{lab}/{student.label}.yaml"
    if not (folder / ISSUED / file).exists():
        write_whole(folder / ISSUED / file, choice.content, durable=True)
    form_id = register.form_id(student, lab)
    student.variants[lab] = Holding(file=file, id=form_id, source=choice.source)


def _generated(course: Course, entry: CourseLab, register: Register) -> Iterator[Choice]:
    installed = find_lab(entry.lab)
    known = keys_of(installed.lab.variant)
    for key in entry.set.keys() - known.keys() - keys_of(Settings).keys():
        refusal, place = unknown_key(key, list(known)), place_of(key)
        raise InputError(Problem(refusal.cause, refusal.remedy, place.file, place.line, key))
    taken = []
    for path in find_variants(course.folder / ISSUED / entry.lab):
        with suppress(InputError):  # it is reported when its handout is made
            taken.append(fingerprint(load_variant(path).solution()))
    drawer = Drawer(
        installed,
        register.seed,
        entry.generate,
        {key: value for key, value in entry.set.items() if key in known},
        taken=taken,
        file=course.path,
        context=course.sources.context,
    )
    for student in waiting(register, entry.lab):
        yield Choice(student.number, frozen(entry.lab, student.label, drawer.draw(student.number)))


def _from_folder(
    course: Course, entry: CourseLab, register: Register, root: Path | None
) -> Choices:
    """Each student gets the first of the variants that the fewest students hold."""
    assert entry.variants is not None
    place, folder = place_of(entry.variants), course.locate(entry.variants)
    paths = {legible(path.relative_to(folder).as_posix()): path for path in find_variants(folder)}
    fault = None
    if entry.generate:
        fault = "The lab has both variants and generate.", "Remove one of them."
    elif not paths:
        fault = f"{folder} holds no variant (.yaml) file.", "Name a folder of variants."
    if fault:
        raise InputError(Problem(*fault, place.file, place.line, "variants"))
    held = _sources(register.enrolled, entry)
    # A leaver's variant is given out again only after the fresh ones.
    left = _sources(register.students, entry) - held
    choices = Choices()
    for student in waiting(register, entry.lab):
        source = min(paths, key=lambda name: (held[name], left[name]))
        # A faulty file keeps its turn, so that the students after it get the variants meant.
        held[source] += 1
        try:
            content = _frozen_copy(paths[source], entry.lab, root)
            choices.made.append(Choice(student.number, content, source))
        except LabwrightError as error:
            choices.errors.append(error)
    return choices


def _sources(students: Sequence[Holder], entry: CourseLab) -> Counter[str]:
    return Counter(s.variants[entry.lab].source for s in students if entry.lab in s.variants)


def _frozen_copy(path: Path, lab: str, root: Path | None) -> bytes:
    variant = load_variant(path, root=root)
    if variant.lab != lab:
        cause = f"This is a variant of {variant.lab}, in the folder of {lab}."
        raise InputError(Problem(cause, "Move it.", str(path), variant.lines.get("lab")))
    answers, content = solve(variant), frozen(lab, variant.name, variant.data)
    if len(content) > MOST_YAML_BYTES:
        cause = f"With its tables inside, the variant is over {MOST_YAML_BYTES // MEGABYTE} MB."
        raise InputError(Problem(cause, "Use a part of the data.", str(path)))
    with TemporaryDirectory() as scratch, suppress(InputError):
        write_whole(Path(scratch, path.name), content)
        if solve(Path(scratch, path.name)) == answers:
            return content
    cause = "A copy of this variant with its tables inside does not give the same answers."
    raise InputError(Problem(cause, "Give each table one plain row of headings.", str(path)))
