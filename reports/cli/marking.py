"""The commands that mark students' answers."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import reports
from reports.cli.common import Jobs, Root, progress_bar, say

if TYPE_CHECKING:
    from reports.marking.results import GroupMarks

Reveal = Annotated[bool, typer.Option("--reveal", help="Show the right values too.")]


def check(
    variant: Path,
    answers: Path,
    as_json: Annotated[bool, typer.Option("--json", help="Print the marks as JSON.")] = False,
    reveal: Reveal = False,
    root: Root = None,
) -> None:
    """Mark one student's answers: a filled-in form, or YAML or JSON."""
    from reports.marking import checking
    from reports.marking.summary import summary

    loaded = reports.load(variant, root=root)
    marks = checking.check(loaded, answers)
    for warning in marks.warnings:
        say(f"{answers}: {warning}")
    if as_json:
        print(json.dumps(marks.as_json(reveal), indent=2, allow_nan=False))
    else:
        print(summary(loaded, marks, reveal))


def mark(
    course_dir: Path,
    submissions_dir: Path,
    lab: Annotated[str | None, typer.Option("--lab", metavar="LAB", help="Only this lab.")] = None,
    output: Annotated[
        Path | None,
        typer.Option("-o", "--output", metavar="DIR", help="[default: COURSE_DIR/marks]"),
    ] = None,
    format: Annotated[str, typer.Option(help="Of the feedback: pdf or html.")] = "pdf",
    reveal: Reveal = False,
    jobs: Jobs = None,
    root: Root = None,
) -> None:
    """Mark a whole group: a grade book, and a feedback page for each student."""
    from reports.batch import all_cores
    from reports.marking import group

    with progress_bar("Marking") as progress:
        marked = group.mark(
            course_dir,
            submissions_dir,
            output,
            lab=lab,
            format=format,
            reveal=reveal,
            root=root,
            jobs=jobs or all_cores(),
            progress=progress,
        )
    _report(marked)
    print(*filter(None, [marked.grade_book, *(page.parent for page in marked.pages[:1])]), sep="\n")


def _report(group: "GroupMarks") -> None:
    from reports.marking.words import Words

    words = Words("en")
    for file in group.files:
        if file.status not in ("marked", "other", "other_lab") or file.reason:
            say(f"{file.path}: {words(f'book.statuses.{file.status}')}. {file.reason}".strip())
    for alike in group.lookalikes:
        say(
            f"{alike.student.name}, {alike.lab}: some answers fit the variant of "
            f"{alike.other.name}. {words('book.no_proof')}"
        )
    for path in group.kept:
        say(f"{path} was edited, so it is kept as it is.")
    marked = sum(file.status == "marked" for file in group.files)
    say(f"Marked {marked} of {len(group.files)} files. The grade book lists them all.")
