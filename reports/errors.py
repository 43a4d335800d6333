"""Failures that the user reads as a message, never as a traceback."""

from dataclasses import dataclass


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
