"""The result of marking one student's answers to one variant."""

from dataclasses import dataclass
from statistics import fmean
from typing import Any, Literal

from reports.marking.entries import Entry

Verdict = Literal["right", "carried", "wrong", "missing"]
#: An answer has the first of these that any of its cells has.
WORST_FIRST: tuple[Verdict, ...] = ("wrong", "missing", "carried", "right")


@dataclass(frozen=True)
class CellMark:
    labels: tuple[str, ...]
    #: None for a blank cell.
    entry: Entry | None
    verdict: Verdict


@dataclass(frozen=True)
class Expected:
    """The right answer, as plain data. Students see it only if the instructor reveals it."""

    value: Any
    #: For each number; None where the answer must be exact.
    tolerance: Any
    #: The labels, value and tolerance of each cell that the answer fills.
    cells: tuple[tuple[tuple[str, ...], Any, float | None], ...]


@dataclass(frozen=True)
class AnswerMark:
    verdict: Verdict
    #: From 0 to 1.
    credit: float
    #: Empty where the answer is blank or its lists have the wrong shape.
    cells: tuple[CellMark, ...]
    expected: Expected
    #: False for an answer that was handed in although the task does not ask for it.
    counts: bool = True
    #: The usual slip that explains it.
    slip: str | None = None
    #: Whether the student's earlier wrong values leave no way to compute it.
    is_blocked: bool = False
    is_misshapen: bool = False

    @property
    def standing(self) -> str:
        """The verdict as people read it: an answer that is only partly blank is incomplete."""
        return "incomplete" if self.verdict == "missing" and self.cells else self.verdict

    @property
    def notes(self) -> list[str]:
        """The catalogue keys of what there is to say of it. None of them gives a value away."""
        faults = (cell.entry.fault for cell in self.cells if cell.entry and cell.entry.fault)
        return [
            *(f"faults.{fault}" for fault in dict.fromkeys(faults)),
            *["faults.shape"] * self.is_misshapen,
            *[f"slips.{self.slip}"] * bool(self.slip),
            *["faults.blocked"] * self.is_blocked,
        ]


@dataclass(frozen=True)
class Marks:
    lab: str
    variant: str
    #: In the order of the steps.
    answers: dict[str, AnswerMark]
    #: What the instructor should know of the file, such as a name that is no answer's.
    warnings: tuple[str, ...] = ()

    @property
    def counted(self) -> dict[str, AnswerMark]:
        return {name: mark for name, mark in self.answers.items() if mark.counts}

    @property
    def score(self) -> float:
        return fmean([mark.credit for mark in self.counted.values()] or [0])

    @property
    def is_attempted(self) -> bool:
        return any(mark.standing != "missing" for mark in self.counted.values())

    @property
    def first_wrong(self) -> str | None:
        return next((name for name, mark in self.counted.items() if mark.verdict == "wrong"), None)

    def as_json(self, reveal: bool = False) -> dict[str, Any]:
        """What `labwright check --json` prints."""
        return {
            "lab": self.lab,
            "variant": self.variant,
            "score": self.score,
            "first_wrong": self.first_wrong,
            "answers": {name: _as_json(mark, reveal) for name, mark in self.answers.items()},
            "warnings": list(self.warnings),
        }


def _as_json(mark: AnswerMark, reveal: bool) -> dict[str, Any]:
    cells = [
        {
            "labels": list(cell.labels),
            "typed": cell.entry and cell.entry.text,
            "verdict": cell.verdict,
            "fault": cell.entry and cell.entry.fault,
        }
        for cell in mark.cells
    ]
    expected = {"expected": mark.expected.value, "tolerance": mark.expected.tolerance}
    return {
        "verdict": mark.verdict,
        "credit": mark.credit,
        "counts": mark.counts,
        "slip": mark.slip,
        "blocked": mark.is_blocked,
        "wrong_shape": mark.is_misshapen,
        "cells": cells,
        **(expected if reveal else {}),
    }
