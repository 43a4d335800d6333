"""Noticing answers that are not right for a student's variant but are for another one."""

from collections.abc import Mapping
from typing import Any

from labs.steps import Chain
from reports.marking.marks import Expected, Marks
from reports.marking.references import Reference

#: Of each numeric answer: the number and the tolerance of each cell, by the cell's labels.
Fingerprint = dict[str, dict[tuple[str, ...], tuple[float, float]]]

# Fewer numbers than this agree by chance somewhere in a large group.
_FEWEST_NUMBERS, _ENOUGH_NUMBERS = 4, 8


def fingerprint(solution: Chain[Any]) -> Fingerprint:
    asked = (a for a in solution.declared.values() if a.is_asked(solution.variant.given))
    expected = {a.name: Reference(a, getattr(solution, a.name), solution).expected() for a in asked}
    return {name: numbers for name, of_it in expected.items() if (numbers := _numbers(of_it))}


def _numbers(expected: Expected) -> dict[tuple[str, ...], tuple[float, float]]:
    return {labels: (v, limit or 0) for labels, v, limit in expected.cells if _is_number(v)}


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def suspect_numbers(marks: Marks) -> dict[str, dict[tuple[str, ...], Any]]:
    """The numbers that the student gave in each answer that is wrong or carried."""
    numbers = {
        name: {c.labels: c.entry.value for c in mark.cells if c.entry and _is_number(c.entry.value)}
        for name, mark in marks.counted.items()
        if mark.verdict in ("wrong", "carried")
    }
    return {name: cells for name, cells in numbers.items() if cells}


def matching_answers(
    suspects: Mapping[str, Mapping[tuple[str, ...], float]], other: Fingerprint
) -> list[str]:
    """Those that are wholly right for the other variant; none, if chance could explain them."""
    names = [
        name
        for name, cells in suspects.items()
        if cells.keys() == other.get(name, {}).keys()
        and all(abs(cells[at] - right) <= limit for at, (right, limit) in other[name].items())
    ]
    count = sum(len(suspects[name]) for name in names)
    are_most = 2 * count >= sum(map(len, suspects.values()))
    return names if count >= (_FEWEST_NUMBERS if are_most else _ENOUGH_NUMBERS) else []
