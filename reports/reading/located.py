"""YAML values that remember where they were typed.

They are ordinary lists and dictionaries whose keys and scalars are `Text`, so they can be merged
and passed on, and a fault in them can still be given its file and line.
"""

from collections.abc import Iterator
from typing import Any, Self

from labs.errors import Place


class Text(str):
    """A scalar as it was typed."""

    __slots__ = ("file", "is_folded", "line")
    file: str
    #: For a `|` block, the line that the text starts on.
    line: int
    #: Whether YAML has joined several typed lines into one.
    is_folded: bool

    def __new__(cls, text: str, file: str = "", line: int = 0, is_folded: bool = False) -> Self:
        scalar = super().__new__(cls, text)
        scalar.file, scalar.line, scalar.is_folded = file, line, is_folded
        return scalar


def texts_in(value: object) -> Iterator[Text]:
    if isinstance(value, Text):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.items() if isinstance(value, dict) else value:
            yield from texts_in(item)


def place_of(value: object) -> Place:
    """Where a value starts; an empty place if it was not read from a file."""
    first = next(texts_in(value), None)
    return Place() if first is None else Place(first.file, first.line)


def plain(value: Any) -> Any:
    """A copy with ordinary strings, such as a YAML writer needs."""
    if isinstance(value, dict):
        return {plain(key): plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return [plain(item) for item in value]
    return str(value) if isinstance(value, Text) else value


def merged(*layers: dict[str, Any]) -> dict[str, Any]:
    """Later layers win, and nested mappings merge by key. A blank value hides nothing."""
    result: dict[str, Any] = {}
    for layer in layers:
        for key, value in layer.items():
            if value is None and key in result:
                continue
            # Taken out first, so that the key which is kept has the winner's line.
            below = result.pop(key, None)
            both_nest = isinstance(below, dict) and isinstance(value, dict)
            result[key] = merged(below, value) if both_nest else value
    return result
