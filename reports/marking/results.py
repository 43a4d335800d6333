"""The result of marking a group."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from reports.course.register import Holder
from reports.marking.marks import Marks

#: What became of a file. The catalogue words each under `book.statuses`.
Status = Literal["marked", "duplicate", "unreadable", "unmatched", "failed", "other_lab", "other"]


@dataclass
class Received:
    """A file in the folder of submissions."""

    #: From that folder.
    path: Path
    status: Status
    reason: str = ""
    student: Holder | None = None
    lab: str = ""
    marks: Marks | None = None


@dataclass(frozen=True)
class Lookalike:
    """Answers that would be right for another student's variant. It proves nothing."""

    student: Holder
    lab: str
    other: Holder
    answers: list[str]


@dataclass
class GroupMarks:
    #: Those on the roster, and those who left it but handed something in.
    students: list[Holder]
    labs: list[str]
    files: list[Received]
    lookalikes: list[Lookalike]
    grade_book: Path | None = None
    #: Grade books that were edited, and so left as they are.
    kept: list[Path] = field(default_factory=list)
    pages: list[Path] = field(default_factory=list)

    def files_of(self, student: Holder, lab: str) -> list[Received]:
        return [f for f in self.files if f.student is student and f.lab == lab]

    def marks(self, student: Holder, lab: str) -> Marks | None:
        """Of the file that counts; None if none does."""
        return next((f.marks for f in self.files_of(student, lab) if f.status == "marked"), None)
