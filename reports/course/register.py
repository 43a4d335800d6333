"""issued/register.json: who holds which variant. Every later release must read it."""

import hmac
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from reports.errors import InputError, LabwrightError, Problem
from reports.files import write_whole
from reports.reading import load_variant
from reports.reading.access import ISSUED, read_limited
from reports.reading.problems import refusing
from reports.settings import Student
from reports.variant import Variant

REGISTER = Path(ISSUED, "register.json")
# No digits, so that no spreadsheet takes an id for a number; no vowels, so that it spells nothing.
_ID_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"


class _Record(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class Holding(_Record):
    #: Under issued/.
    file: Annotated[str, Field(pattern=r"^[\w-]+/[\w-]+\.yaml$")]
    #: What the answer form carries.
    id: str
    #: The file that it was copied from, within the lab's folder of variants; empty if generated.
    source: str = ""


class Holder(_Record):
    """A student who is, or once was, on the roster."""

    #: Given once and never reused. It names the student's files and generated variants.
    number: Annotated[int, Field(ge=1)]
    name: str
    id: str = ""
    group: str = ""
    email: str = ""
    on_roster: bool = True
    #: By lab.
    variants: dict[str, Holding] = Field(default_factory=dict)

    @property
    def label(self) -> str:
        return f"{self.number:02}"

    @property
    def file_name(self) -> str:
        """Safe on every system, and distinct even for namesakes, since the number leads."""
        kept = "".join(c if c.isalnum() or c in "-'’ʼ" else " " for c in self.name)
        return " ".join([self.label, *kept[:48].split()])


class Register(_Record):
    format: Literal[1] = 1
    #: The secret from which the course's variants are drawn.
    seed: str = Field(default_factory=lambda: secrets.token_hex(16), repr=False)
    #: In the roster's order, then those who have left it.
    students: list[Holder] = Field(default_factory=list)

    @property
    def enrolled(self) -> list[Holder]:
        return [student for student in self.students if student.on_roster]

    def form_id(self, student: Holder, lab: str) -> str:
        """A keyed hash, which tells nothing of the seed or of the variant."""
        code = hmac.digest(self.seed.encode(), f"form/{lab}/{student.number}".encode(), "sha256")
        letters = "".join(_ID_LETTERS[byte % len(_ID_LETTERS)] for byte in code)
        return f"{letters[:4]}-{letters[4:8]}-{letters[8:12]}"

    def by_form_id(self) -> dict[str, tuple[Holder, str]]:
        """The student and the lab of each answer form."""
        return {held.id: (s, lab) for s in self.students for lab, held in s.variants.items()}


def read_register(course_folder: Path) -> Register:
    path = course_folder / REGISTER
    if not path.exists():
        cause = f"The course has no {REGISTER.as_posix()}, the record of who holds which variant."
        remedy = "Run labwright assign or, if variants were issued, restore the file from a backup."
        raise InputError(Problem(cause, remedy, str(course_folder)))
    with refusing(path):
        content = read_limited(path)
    try:
        return Register.model_validate_json(content.removeprefix(b"\xef\xbb\xbf"))
    except ValidationError as error:
        faults = error.errors()
    if any(fault["loc"] == ("format",) for fault in faults):
        cause, remedy = "A later release wrote this record.", "To read it, upgrade Labwright."
    else:
        cause, remedy = f"The record is damaged: {faults[0]['msg']}.", "Restore it from a backup."
    key = ".".join(map(str, faults[0]["loc"]))
    raise InputError(Problem(cause, remedy, str(path), key=key))


def write_register(course_folder: Path, register: Register) -> None:
    content = f"{register.model_dump_json(indent=1)}\n".encode()
    write_whole(course_folder / REGISTER, content, durable=True)


def issued_variant(
    course_folder: Path, student: Holder, lab: str, root: Path | None = None
) -> Variant:
    """The student's variant, in the course's present language and with the student's name."""
    path = course_folder / ISSUED / student.variants[lab].file
    if not path.exists():
        cause = f"This variant was issued to {student.name}, but the file is gone."
        raise InputError(Problem(cause, "Restore it from a backup.", str(path)))
    variant = load_variant(path, root=root)
    named = {"student": (Student(name=student.name, group=student.group),)}
    return replace(variant, settings=variant.settings.model_copy(update=named))


@contextmanager
def locked(course_folder: Path) -> Iterator[None]:
    """Keep other runs out of the course.

    SQLite's lock works on every system, ends with a killed process and, unlike `flock`, does
    not live on in forked workers.
    """
    path = course_folder / ISSUED / ".lock"
    if not path.parent.exists():
        try:
            path.parent.mkdir(exist_ok=True)
        except OSError as error:
            raise LabwrightError(f"{path.parent}: cannot be made: {error.strerror}.") from None
    try:
        lock = sqlite3.connect(path, timeout=1, isolation_level=None)
    except sqlite3.Error:
        raise LabwrightError(f"{path.parent}: cannot be written to.") from None
    with closing(lock):
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise LabwrightError(f"{path}: cannot be locked: {error}.") from None
            raise LabwrightError(
                f"{course_folder}: another labwright assign is working on this course. "
                "Wait for it to end, then run the command again."
            ) from None
        yield
