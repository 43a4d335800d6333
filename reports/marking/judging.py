"""Judging answers step by step, with errors carried forward.

Three chains advance together. The true one is the key. In the fair one, the student's right
answers replace the steps, so that whatever follows from an equivalent answer is right too. In the
student's own, all their answers do, and what agrees with that one alone is carried. An answer
enters a chain only after it has been judged.
"""

from copy import copy
from dataclasses import replace
from typing import Any

from labs.comparisons import Close
from labs.steps import Chain
from reports.marking.attempts import Attempt
from reports.marking.cells import Index, cell_at, cells_of
from reports.marking.marks import WORST_FIRST, AnswerMark, CellMark, Verdict
from reports.marking.references import Reference


class Judge:
    """Takes one student's attempts in the order of the steps."""

    def __init__(self, true: Chain[Any], carried_credit: float) -> None:
        self._true = true
        self._fair = type(true)(true.variant)
        #: None until the student's values part from the fair chain's.
        self._own: Chain[Any] | None = None
        self._credits = {"right": 1, "carried": carried_credit, "wrong": 0, "missing": 0}

    def mark(self, attempt: Attempt) -> AnswerMark:
        answer, given = attempt.answer, self._true.variant.given
        true = Reference(answer, getattr(self._true, answer.name), self._true)
        fair = _unless_broken(Reference.following(answer, self._fair), true)
        own = _unless_broken(Reference.following(answer, self._own), true) if self._own else None
        reference = _closer(attempt, true, fair)

        verdicts = _verdicts(attempt, reference, own)
        found = set(verdicts.values()) or {"wrong" if attempt.is_misshapen else "missing"}
        verdict = next(verdict for verdict in WORST_FIRST if verdict in found)
        wrong = {index for index, of_cell in verdicts.items() if of_cell == "wrong"}
        axes = answer.labels(given)
        mark = AnswerMark(
            verdict,
            sum(self._credits[of_cell] for of_cell in verdicts.values()) / (len(verdicts) or 1),
            tuple(
                CellMark(cell_at(i, axes, answer.symmetric).labels, attempt.entries.get(i), of_cell)
                for i, of_cell in verdicts.items()
            ),
            reference.expected(),
            counts=bool(cells_of(answer, given)),
            slip=_slip(attempt, wrong, [reference, *filter(None, [own])]),
            is_blocked=verdict != "right" and self._own is not None and own is None,
            is_misshapen=attempt.is_misshapen,
        )
        if mark.counts:
            self._carry(attempt, verdict, reference, own)
        return mark

    def _carry(
        self, attempt: Attempt, verdict: Verdict, reference: Reference, own: Reference | None
    ) -> None:
        """Put the student's value into the chains that take it."""
        name = attempt.answer.name
        if verdict == "right":
            value = attempt.over(reference.value) if reference.exists else reference.value
            for chain in filter(None, [self._fair, self._own]):
                chain.replace(name, value)
        elif attempt.values:
            self._own = self._own or copy(self._fair)
            # A single cell that wrongly says "none" is passed over, like a blank one.
            stated = replace(
                attempt, entries={i: e for i, e in attempt.entries.items() if not e.is_none}
            )
            value = None if _is_placeholder(attempt) else stated.over((own or reference).value)
            self._own.replace(name, value)


def _unless_broken(reference: Reference | None, true: Reference) -> Reference | None:
    """A result that is infinite or absent, though the true one is not, is no result."""
    if reference is None or (reference.value is None and true.value is not None):
        return None
    return reference if reference.gaps <= true.gaps else None


def _closer(attempt: Attempt, true: Reference, fair: Reference | None) -> Reference:
    """One reference judges all cells, so that two scales cannot be mixed in one answer."""
    if fair is None:
        return true
    candidates = [true, fair] if true.resembles(fair) else [fair, true]
    return max(candidates, key=lambda reference: len(reference.agreeing(attempt)))


def _verdicts(attempt: Attempt, right: Reference, own: Reference | None) -> dict[Index, Verdict]:
    if not attempt.entries:
        return {}
    agreeing = right.agreeing(attempt)
    if attempt.says_none and not (right.exists and agreeing):
        # One word for the whole answer. It shows no work, so it is never carried.
        return {min(attempt.entries): "wrong" if right.exists else "right"}
    carried = own.agreeing(attempt) if own else set()
    verdicts: dict[Index, Verdict] = dict.fromkeys(attempt.indices, "missing")
    verdicts |= dict.fromkeys(attempt.entries, "wrong")
    verdicts |= dict.fromkeys(carried & attempt.entries.keys(), "carried")
    verdicts |= dict.fromkeys(agreeing, "right")
    return verdicts


def _is_placeholder(attempt: Attempt) -> bool:
    """Zeros follow from zeros, and "none" from "none", without any work."""
    values = list(attempt.values.values())
    are_zeros = isinstance(attempt.answer.comparison, Close) and len(values) > 1 and not any(values)
    return attempt.says_none or are_zeros


def _slip(attempt: Attempt, wrong: set[Index], references: list[Reference]) -> str | None:
    """One that explains most of the wrong cells; it may hit a single one by chance."""
    for slip in attempt.answer.slips if wrong else ():
        for reference in references:
            if 2 * len(wrong & reference.explained(attempt, slip)) > len(wrong):
                return slip.name
    return None
