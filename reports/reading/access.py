"""Which files a variant or a course may read, and finding them as Windows would."""

import os
import unicodedata
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from labs.errors import Refusal
from labs.numbers import quoted
from reports.reading.limits import MEGABYTE, MOST_FILE_BYTES
from reports.reading.problems import nearest

COURSE_FILE = "course.yaml"
ISSUED = "issued"
#: A course's folders that hold what students must not see.
PRIVATE_FOLDERS = ("keys", ISSUED, "marks")


def read_limited(path: Path, limit: int = MOST_FILE_BYTES) -> bytes:
    try:
        # A pipe or a device could keep the reader waiting for ever.
        if not path.is_file():
            cause = "is not an ordinary file" if path.exists() else "does not exist"
            raise Refusal(f"{path.name or path} {cause}.", "Check the name and the folder.")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Refusal(
            f"{path.name} cannot be read: {error.strerror}.",
            "Close it in other programs, and check that you may read it.",
        ) from None
    if len(data) > limit:
        raise Refusal(
            f"{path.name} is larger than the limit of {limit // MEGABYTE} MB.",
            "Use a part of the data." if limit == MOST_FILE_BYTES else "Move tables to CSV files.",
        )
    return data


def real(path: Path) -> Path:
    """With links followed. Unlike `Path.resolve`, this takes a loop of links calmly."""
    return Path(os.path.realpath(path))


def course_file(folder: Path) -> Path | None:
    path = spelled(folder, COURSE_FILE)
    return path if os.path.isfile(path) else None  # noqa: PTH113 (False where access is denied)


def nearest_course_file(folder: Path) -> Path | None:
    """In this folder or the nearest one above; a relative path where the folder's is one."""
    as_typed = {real(above): above for above in (folder, *folder.parents)}
    upwards = (as_typed.get(above, above) for above in (real(folder), *real(folder).parents))
    return next(filter(None, map(course_file, upwards)), None)


@dataclass(frozen=True)
class Access:
    #: The course's folder, or else the variant's own.
    home: Path
    #: A further folder, given by `--root`.
    root: Path | None = None

    def locate(self, name: str, named_in: Path) -> Path:
        """The file or folder that `named_in` calls `name`, if it may be read."""
        if not name.strip() or not name.replace("\xa0", " ").isprintable() or len(name) > 1000:
            raise Refusal(
                f"Expected the name of a file, found {quoted(name)}.",
                "Type it without double quotes, which give a backslash a special meaning.",
            )
        typed = Path(name.strip().replace("\\", "/"))
        # Even looking at \\server\share would open a connection.
        if "://" in name or name.strip().replace("\\", "/").startswith(("//", "/??/")):
            raise Refusal(f"{name} is a network address.", "Put a copy beside this file.")
        if PureWindowsPath(typed).drive and not typed.is_absolute():
            raise Refusal(f"{name} is on another computer's disk.", "Put a copy beside this file.")
        path = named_in.parent
        for part in typed.parts:
            path = spelled(path, part)
        self.check(path, named_in)
        if not os.path.exists(path):  # noqa: PTH110 (False where the name is too long)
            match = nearest(path.name, _names_in(path.parent))
            remedy = f"Did you mean {match!r}?" if match else "Paths start at this file's folder."
            raise Refusal(f"There is no file {quoted(name)}.", remedy)
        return path

    def check(self, path: Path, named_in: Path) -> None:
        target = real(path)
        roots = [real(root) for root in (self.home, self.root) if root]
        if not any(map(target.is_relative_to, roots)):
            raise Refusal(
                f"{path} leads outside {' and '.join(map(str, roots))}, where files may be read.",
                "Copy the file there, or allow its folder with --root DIR.",
            )
        for folder in (target, *target.parents):
            is_private = folder.name.casefold() in PRIVATE_FOLDERS and course_file(folder.parent)
            insiders = [real(named_in.parent), *roots[1:]]
            if is_private and not any(insider.is_relative_to(folder) for insider in insiders):
                raise Refusal(
                    f"{path} is in the course's {folder.name} folder, which is the instructor's.",
                    f"Copy the file out of it, or allow it with --root {folder}.",
                )


def _names_in(folder: Path) -> list[str]:
    try:
        return sorted(path.name for path in folder.iterdir())
    except OSError:
        return []


def spelled(folder: Path, name: str) -> Path:
    """The entry with this name, or else the only one that differs by case or by accents' form."""
    if os.path.lexists(folder / name):
        return folder / name
    alike = [entry for entry in _names_in(folder) if folded(entry) == folded(name)]
    return folder / (alike[0] if len(alike) == 1 else name)


def folded(name: str) -> str:
    """Windows and macOS take names that differ only by case or by accents' form for one."""
    return unicodedata.normalize("NFC", name).casefold()
