"""What the command `check` does, for Python programs."""

from collections.abc import Iterator, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from labs.numbers import quoted
from labs.steps import Chain
from reports.api import PathName, load
from reports.errors import InputError, Problem
from reports.marking.attempts import read_attempt
from reports.marking.cells import cells_of
from reports.marking.judging import Judge
from reports.marking.marks import Marks
from reports.marking.submissions import Submission, from_keys, read_submission
from reports.reading import Course, read_course
from reports.reading.problems import MOST_PROBLEMS, nearest
from reports.variant import Variant


def check(
    variant: Variant | PathName,
    answers: Mapping[str, Any] | PathName,
    *,
    carried_credit: float | None = None,
) -> Marks:
    """Mark a filled-in form, a YAML or JSON file, or answers by name.

    `carried_credit` is by default that of the variant's course.
    """
    variant = variant if isinstance(variant, Variant) else load(variant)
    if isinstance(answers, str | PathLike):
        file, submission = str(answers), read_submission(Path(answers))
    else:
        file, submission = "", from_keys(answers)
    if submission.lab and submission.lab.lower().replace("_", "-") != variant.lab:
        cause = f"The answers are for the lab {quoted(submission.lab)}, not {variant.lab!r}."
        raise InputError(Problem(cause, "Give the variant that they belong to.", file))
    if carried_credit is None:
        course = read_course(variant.course, root=variant.root) if variant.course else Course()
        carried_credit = float(course.carried_credit)
    return mark_submission(variant, variant.solved(), submission, carried_credit)


def mark_submission(
    variant: Variant, solution: Chain[Any], submission: Submission, carried_credit: float
) -> Marks:
    judge, given = Judge(solution, carried_credit), variant.data.given
    marks = {
        name: judge.mark(read_attempt(answer, given, submission.answers.get(name)))
        for name, answer in solution.declared.items()
        if name in submission.answers or cells_of(answer, given)
    }
    marks = {name: mark for name, mark in marks.items() if mark.counts or mark.verdict != "missing"}
    warnings = tuple(_warnings(variant, submission, list(solution.declared)))
    return Marks(variant.lab, variant.name, marks, warnings)


def _warnings(variant: Variant, submission: Submission, names: list[str]) -> Iterator[str]:
    if submission.variant and submission.variant != variant.name:
        yield (
            f"The answers say that they are for variant {quoted(submission.variant)}, "
            f"but were marked against {variant.name!r}."
        )
    for typed in [name for name in submission.answers if name not in names][:MOST_PROBLEMS]:
        hint = f" Did you mean {match!r}?" if (match := nearest(typed, names)) else ""
        yield f"There is no answer {quoted(typed)}, so it was not marked.{hint}"
