"""One student's files for one lab: the handout and the key."""

from dataclasses import dataclass, replace
from pathlib import Path

from reports import writers
from reports.course.data_sheets import data_workbook
from reports.course.freezing import frozen
from reports.course.overview import Summary, summary
from reports.course.receipts import HANDOUTS, KEYS, Receipt, digest_of
from reports.course.register import Holder, issued_variant
from reports.document.render import render
from reports.errors import LabwrightError
from reports.files import remove
from reports.marking.forms import answer_form
from reports.reading.access import COURSE_FILE
from reports.variant import Variant

#: The settings that a student's variant file takes along: those that name no other file.
_PORTABLE = {"lang", "style", "listing", "student", "title_page", "page", "words"}


@dataclass(frozen=True)
class Handout:
    course_folder: Path
    student: Holder
    lab: str
    format: str
    with_variant: bool
    root: Path | None = None

    def __str__(self) -> str:
        return f"{self.student.file_name}, {self.lab}"

    @property
    def stem(self) -> str:
        """With the student's number, so that submissions can lie in one folder."""
        return f"{self.lab}-{self.student.label}"

    @property
    def folder(self) -> Path:
        return self.course_folder / HANDOUTS / self.student.file_name

    @property
    def task_sheet(self) -> Path:
        return self.folder / f"{self.stem}.task.{self.format}"


@dataclass(frozen=True)
class Made:
    summary: Summary
    is_new: bool
    #: Files that were due for renewal, but that somebody has edited.
    kept: list[Path]


def make(handout: Handout) -> Made:
    variant = issued_variant(handout.course_folder, handout.student, handout.lab, handout.root)
    folders = {HANDOUTS: handout.folder, KEYS: handout.course_folder / KEYS / handout.lab}
    receipt = Receipt(handout.course_folder, handout.stem, _inputs(handout, variant), folders)
    if receipt.is_current:
        return Made(receipt.memo, False, [])
    if not handout.with_variant:
        remove(handout.folder / f"{handout.stem}.yaml")
    # Files that go beside a document are named after the variant's file.
    named = replace(variant, path=variant.path.with_stem(handout.stem))
    solution = variant.solved()
    key, task = render(named, "key", solution), render(named, "task", None)
    for_student = {
        handout.task_sheet.name: writers.write(task, handout.format),
        **task.attachments,
        **_working_files(handout, variant),
    }
    for_instructor = {
        f"{handout.stem}.key.{handout.format}": writers.write(key, handout.format),
        **key.attachments,
    }
    files = {f"{HANDOUTS}/{name}": content for name, content in for_student.items()}
    editable = [name for name in files if not name.endswith(handout.format)]
    files |= {f"{KEYS}/{name}": content for name, content in for_instructor.items()}
    kept = receipt.write(files, editable, summary(variant, solution))
    return Made(receipt.memo, True, kept)


def _inputs(handout: Handout, variant: Variant) -> object:
    """Of course.yaml only this lab's settings count, so that a new lab leaves the rest alone."""
    return (
        [digest_of(path) for path in variant.sources if path.name.casefold() != COURSE_FILE],
        variant.settings,
        handout.student.variants[handout.lab].id,
        handout.format,
        handout.with_variant,
    )


def _working_files(handout: Handout, variant: Variant) -> dict[str, bytes]:
    student, stem = handout.student, handout.stem
    form = answer_form(variant, student.variants[handout.lab].id, student.name)
    files = {f"{stem}.answers.xlsx": form}
    if data := data_workbook(variant):
        files[f"{stem}.data.xlsx"] = data
    if handout.with_variant:
        settings = variant.settings.model_dump(
            mode="json", include=_PORTABLE, exclude={"title_page": {"logo"}}, exclude_defaults=True
        )
        files[f"{stem}.yaml"] = frozen(variant.lab, variant.name, variant.data, settings)
    return files


def move_folder(course_folder: Path, student: Holder) -> None:
    """After a name is corrected, the folder follows it with all that is in it."""
    handouts = course_folder / HANDOUTS
    found = [p for p in handouts.glob(f"{student.label}*") if p.is_dir()]
    own = [path for path in found if path.name.partition(" ")[0] == student.label]
    if own and student.file_name not in [path.name for path in own]:
        try:
            own[0].rename(handouts / student.file_name)
        except OSError as error:
            raise LabwrightError(
                f"{own[0]}: cannot be renamed to {student.file_name!r}: {error.strerror}. "
                "If a file in it is open in a program, close it."
            ) from None
