"""Failures that the user reads as a message, never as a traceback."""

import sys
import traceback
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Problem:
    cause: str
    remedy: str = ""
    file: str = ""
    line: int | None = None
    key: str | None = None

    def __str__(self) -> str:
        line = f"line {self.line}" if self.line else ""
        place = ", ".join(filter(None, [self.file, line, self.key]))
        return " ".join(filter(None, [place and f"{place}:", self.cause, self.remedy]))


class LabwrightError(Exception):
    """Something other than the input went wrong, such as a missing program or a full disk."""

    exit_status = 1


class InputError(LabwrightError):
    """Bad input, with every problem that was found in it."""

    exit_status = 2

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class WorkerError(LabwrightError):
    """A worker process died, which ends its batch. What was finished before is kept."""


def raised_at(error: Exception) -> list[tuple[str, int | None]]:
    """The files and lines that led to an error, innermost last. Faulty syntax names its own."""
    places = [(f.filename, f.lineno) for f in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
    return places


def explained(error: Exception, job: object = None) -> LabwrightError:
    """Any exception as a message. `job` is what was being worked on."""
    if isinstance(error, LabwrightError):
        return error
    if isinstance(error, MemoryError):
        message = "There is not enough memory. Close other programs, or use less data."
    elif isinstance(error, OSError) and error.strerror:
        message = f"{error.filename or 'The system reports'}: {error.strerror}."
    elif isinstance(error, UnicodeEncodeError) and sys.getfilesystemencoding() != "utf-8":
        message = f"This system's locale cannot spell {error.object[:200]!r}. Set PYTHONUTF8=1."
    else:
        frames = traceback.extract_tb(error.__traceback__)[-1:]
        place = "".join(f" at {frame.filename}:{frame.lineno}" for frame in frames)
        message = f"Labwright itself failed here ({repr(error)[:300]}{place}). Please report it."
    return LabwrightError(f"{job}: {message}" if job else message)


class BatchError(LabwrightError):
    """Some jobs of a batch failed. The others are done, and `written` lists their files."""

    def __init__(
        self, errors: Sequence[LabwrightError], total: int, written: Sequence[Path] = ()
    ) -> None:
        super().__init__(errors, total, written)
        self.errors, self.total, self.written = errors, total, written
        self.exit_status = min(error.exit_status for error in errors)

    def __str__(self) -> str:
        # A fault in a course, say, is the same for each of its variants.
        messages = dict.fromkeys(map(str, self.errors))
        return "\n".join([*messages, f"{len(self.errors)} of {self.total} failed."])
