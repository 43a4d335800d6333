"""Turning refusals into the problems that a user reads."""

import difflib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from labs.errors import Place, Refusal
from labs.tables import Faults
from reports.errors import InputError, Problem

MOST_PROBLEMS = 50


def problems_of(refusal: Refusal, place: Place, key: str | None = None) -> list[Problem]:
    """`place` stands in for whatever the refusal does not know of its own position."""
    problems = []
    for fault in refusal.each if isinstance(refusal, Faults) else [refusal]:
        own = fault.place or Place()
        at = own if own.file else Place(place.file, own.line or place.line)
        problems.append(Problem(fault.cause, fault.remedy, at.file, at.line, key or refusal.key))
    return problems


def all_together(problems: Iterable[Problem]) -> InputError:
    """One error with each problem once, in the order of the lines."""
    ordered = sorted(dict.fromkeys(problems), key=lambda p: (p.file, p.line or 0))
    if len(ordered) > MOST_PROBLEMS:
        ordered[MOST_PROBLEMS:] = [Problem("There are more problems.", "Correct these first.")]
    return InputError(*ordered)


@contextmanager
def refusing(path: Path) -> Iterator[None]:
    """Report a refusal as bad input in this file."""
    try:
        yield
    except Refusal as refusal:
        raise InputError(*problems_of(refusal, Place(str(path)))) from None


def nearest(typed: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    matches = difflib.get_close_matches(typed.lower()[:100], list(choices), 1, cutoff)
    return matches[0] if matches else None


def suggestion(typed: str, choices: list[str]) -> str:
    match = nearest(typed, choices)
    return f"Did you mean {match!r}?" if match else f"Choose from {', '.join(choices)}."
