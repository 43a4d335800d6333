"""One answer as the student gave it, whether in a form's cells or as nested lists."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from labs.comparisons import Close, Label, Subset
from labs.numbers import is_number
from labs.steps import Answer, UpTo, plain
from reports.marking.cells import Index, indices_within, names_for
from reports.marking.entries import Entry, read_entry


class FormCells(dict[Index, object]):
    """What an answer's cells hold, by index."""


@dataclass(frozen=True)
class Attempt:
    answer: Answer[Any]
    #: Blank cells have no entry.
    entries: Mapping[Index, Entry] = field(default_factory=dict)
    #: Along an `UpTo` axis, as many as the student used.
    shape: tuple[int, ...] = ()
    is_misshapen: bool = False

    @property
    def indices(self) -> list[Index]:
        return indices_within(self.shape, self.answer.symmetric)

    @property
    def says_none(self) -> bool:
        return bool(self.entries) and all(entry.is_none for entry in self.entries.values())

    @property
    def values(self) -> dict[Index, Any]:
        """Of the entries that could be read."""
        return {index: e.value for index, e in self.entries.items() if not e.fault}

    def over(self, background: Any) -> Any:
        """The value as a step holds it. `background` fills in what the student did not give."""
        array = np.array(plain(background), dtype=object)
        if array.shape != self.shape or isinstance(self.answer.comparison, Subset):
            array = np.full(self.shape, None)
        for index, value in self.values.items():
            array[index] = value
            if self.answer.symmetric:
                array[(*index[:-2], index[-1], index[-2])] = value
        if isinstance(self.answer.comparison, Close):
            return array.astype(float)[()]
        is_listed = isinstance(self.answer.comparison, Label) or not self.shape
        return array.tolist() if is_listed else np.array(array.tolist())


def read_attempt(answer: Answer[Any], given: object, typed: object) -> Attempt:
    names, room = names_for(answer, given), tuple(map(len, answer.labels(given)))
    if isinstance(answer.comparison, Subset):
        typed = _listed_names(typed, names)
    elif room:
        typed = _with_rows_split(typed, names)
    if isinstance(typed, FormCells):
        cells: Mapping[Index, object] | None = typed
    elif room and not isinstance(typed, list | dict):
        whole = read_entry(typed, answer.comparison, names)
        if whole is None:
            cells = {}
        elif whole.is_none:
            cells = dict.fromkeys(
                indices_within(room, answer.symmetric) or [(0,) * len(room)], typed
            )
        else:
            cells = _nested_cells(answer, room, typed)
    else:
        cells = _nested_cells(answer, room, typed)
    if cells is None:
        return Attempt(answer, is_misshapen=True)
    read = {index: read_entry(cell, answer.comparison, names) for index, cell in cells.items()}
    attempt = Attempt(answer, {index: entry for index, entry in read.items() if entry}, room)
    if answer.symmetric:
        attempt = _upper_half(attempt)
    if not attempt.says_none and not attempt.entries.keys() <= set(attempt.indices):
        return Attempt(answer, is_misshapen=True)
    for axis, kind in enumerate(answer.over):
        if isinstance(kind, UpTo):
            attempt = _without_spare_cells(attempt, axis)
    return attempt


def _listed_names(typed: object, names: tuple[str, ...]) -> object:
    """Several names may share a cell."""
    cells = list(typed.values()) if isinstance(typed, FormCells) else typed
    items: list[object] = []
    for cell in cells if isinstance(cells, list) else [cells]:
        is_several = isinstance(cell, str) and cell.strip() not in names
        items += re.findall(r"[^,;\s][^,;]*", str(cell)) if is_several else [cell]
    filled = [item for item in items if item is not None]
    return filled or (typed if typed == [] else None)


def _with_rows_split(typed: object, names: tuple[str, ...]) -> object:
    """YAML takes a row for one text if it is typed as a report or NumPy prints it."""
    if isinstance(typed, list):
        items = [_with_rows_split(item, names) for item in typed]
        is_one_row = len(typed) == 1 and isinstance(typed[0], str) and items != typed
        return items[0] if is_one_row else items
    if not isinstance(typed, str) or typed.strip() in names or is_number(typed):
        return typed
    row = re.sub(r"^\((.*)\)$", r"\1", typed.strip())
    cells = re.split(r";\s*" if ";" in row else r",\s+", row)
    if len(cells) == 1 and all(map(is_number, row.split())):
        cells = row.split()
    return cells if len(cells) > 1 else typed


def _nested_cells(
    answer: Answer[Any], room: tuple[int, ...], typed: object
) -> dict[Index, object] | None:
    """None if the lists do not have the answer's shape."""
    if room and typed == []:
        return {(0,) * len(room): "none"}
    cells = dict(_leaves(typed, ()))
    depths = set(map(len, cells))
    if len(depths) != 1 or any(isinstance(cell, dict | list) for cell in cells.values()):
        return None
    if depths != {len(room)}:
        # The brackets around a single item may be left out.
        is_lone = depths == {0} and len(room) == 1
        single = [axis for axis, size in enumerate(room) if size == 1 or is_lone]
        if depths != {len(room) - len(single)}:
            return None
        for axis in single:
            cells = {(*index[:axis], 0, *index[axis:]): cell for index, cell in cells.items()}
    shape = tuple(max(along) + 1 for along in zip(*cells, strict=True))
    fits = (
        size == most or isinstance(axis, UpTo)
        for axis, size, most in zip(answer.over, shape, room, strict=True)
    )
    return cells if all(fits) and len(cells) == np.prod(shape) else None


def _leaves(typed: object, index: Index) -> Iterator[tuple[Index, object]]:
    if isinstance(typed, list) and typed:
        for position, item in enumerate(typed):
            yield from _leaves(item, (*index, position))
    else:
        yield index, typed


def _upper_half(attempt: Attempt) -> Attempt:
    """Either half of a symmetric matrix will do."""
    entries = {}
    for index in attempt.indices:
        mirrored = (*index[:-2], index[-1], index[-2])
        if pair := [attempt.entries[i] for i in (index, mirrored) if i in attempt.entries]:
            entries[index] = min(pair, key=lambda entry: entry.is_none)
    if attempt.says_none and not entries:
        return attempt
    return Attempt(attempt.answer, entries, attempt.shape)


def _without_spare_cells(attempt: Attempt, axis: int) -> Attempt:
    """Close up the places along an axis that are blank or say "none"."""
    used = sorted({index[axis] for index, entry in attempt.entries.items() if not entry.is_none})
    if not used:
        return attempt
    entries = {
        (*index[:axis], used.index(index[axis]), *index[axis + 1 :]): entry
        for index, entry in attempt.entries.items()
        if index[axis] in used
    }
    shape = (*attempt.shape[:axis], len(used), *attempt.shape[axis + 1 :])
    return Attempt(attempt.answer, entries, shape)
