"""Writing outputs so that each appears whole or not at all, and naming and finding files."""

import errno
import os
import re
import secrets
import shutil
import time
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import count
from pathlib import Path

from reports.errors import LabwrightError

#: What a file is called while it is being written.
PARTIAL = ".labwright-*.part"
#: In seconds. A younger one may belong to a command that is still running.
_ABANDONED_AFTER = 600
_FREE_SPACE = "Free some space, and run the command again."
_RENAME = "This disk may forbid such a name: choose a shorter, plainer one."
_REMEDIES = {errno.ENOSPC: _FREE_SPACE, errno.EINVAL: _RENAME, errno.ENAMETOOLONG: _RENAME}


def write_whole(path: Path, content: bytes, *, durable: bool = False) -> None:
    """`durable` is for what cannot be made again: it waits until the content is on the disk."""
    partial = path.with_name(PARTIAL.replace("*", secrets.token_hex(4)))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        _tidy(path.parent)
        try:
            with partial.open("xb") as file:
                file.write(content)
                if durable:
                    file.flush()
                    os.fsync(file.fileno())
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except PermissionError:
        raise LabwrightError(
            f"{path}: cannot be written. If it is open in another program, close it there; "
            "otherwise choose a folder that you may write to."
        ) from None
    except OSError as error:
        remedy = _REMEDIES.get(error.errno or 0, "")
        raise LabwrightError(
            f"{path}: cannot be written: {error.strerror}. {remedy}".strip()
        ) from None


def remove(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        cause = f"{path}: is out of date, but cannot be removed: {error.strerror}."
        raise LabwrightError(f"{cause} If it is open in a program, close it.") from None


def discard(partials: Iterable[Path], older_than: float = -float("inf")) -> None:
    """Remove the half-written files of a run that was killed."""
    for path in partials:
        with suppress(OSError):
            if time.time() - path.stat().st_mtime > older_than:
                path.unlink()


@cache
def _tidy(folder: Path) -> None:
    discard(folder.glob(PARTIAL), _ABANDONED_AFTER)


def find_program(name: str) -> str | None:
    """Never in the current folder, which Windows tries first and a student may have filled."""
    file = f"{name}.exe" if os.name == "nt" else name
    folders = filter(Path.is_absolute, map(Path, os.get_exec_path()))
    return next(filter(None, (shutil.which(str(folder / file)) for folder in folders)), None)


def numbered(path: Path) -> Iterator[Path]:
    """The path itself, then "name (2)" and so on."""
    return (path.with_stem(f"{path.stem} ({n})") if n > 1 else path for n in count(1))


def legible(name: str) -> str:
    """A file's name as text. One that came out of an archive may hold any bytes."""
    text = name.encode(errors="surrogateescape" if os.name == "posix" else "replace")
    return unicodedata.normalize("NFC", re.sub("[\0-\x1f\x7f]", " ", text.decode(errors="replace")))
