"""How a lab turns down its input."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass


@dataclass(frozen=True)
class Place:
    """A line of a file. An empty file name stands for the file that is being read."""

    file: str = ""
    line: int | None = None


class Refusal(ValueError):
    """Input that cannot be used: the cause, and what the user can do about it.

    `key` names the variant's key at fault, so that the reader can add its file and line.
    `place` is for a fault whose position is already known, such as a row of a table.
    """

    def __init__(
        self, cause: str, remedy: str = "", key: str | None = None, place: Place | None = None
    ) -> None:
        super().__init__(cause, remedy, key, place)
        self.cause, self.remedy, self.key, self.place = cause, remedy, key, place

    def __str__(self) -> str:
        return f"{self.cause} {self.remedy}".strip()


@contextmanager
def at_key(key: str) -> Iterator[None]:
    """Lay a refusal that names no key at this one."""
    try:
        yield
    except Refusal as refusal:
        refusal.key = refusal.key or key
        raise
