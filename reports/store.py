"""The cache between runs. A damaged entry counts as none, and any entry may be deleted."""

import hashlib
import os
import stat
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from reports.errors import LabwrightError
from reports.files import write_whole

_CHECKSUM = hashlib.sha256().digest_size


def recall(key: object) -> bytes | None:
    """`repr(key)` must cover all that the content depends on."""
    with suppress(OSError), _path(key).open("rb") as file:
        stored = file.read() if _is_own(os.fstat(file.fileno())) else b""
        if hashlib.sha256(stored[_CHECKSUM:]).digest() == stored[:_CHECKSUM]:
            return stored[_CHECKSUM:]
    return None


def keep(key: object, content: bytes) -> None:
    with suppress(LabwrightError, OSError):  # a read-only home only costs time
        _path(key).parent.mkdir(0o700, parents=True, exist_ok=True)
        write_whole(_path(key), hashlib.sha256(content).digest() + content)


def remembered(key: object, make: Callable[[], bytes]) -> bytes:
    content = recall(key)
    if content is None:
        keep(key, content := make())
    return content


def _is_own(entry: os.stat_result) -> bool:
    """Entries hold compiled templates, which are run. Windows keeps a user's folder private."""
    if sys.platform == "win32":
        return True
    return entry.st_uid == os.getuid() and not entry.st_mode & stat.S_IWOTH


def _path(key: object) -> Path:
    folder = Path(os.environ.get("LABWRIGHT_CACHE") or user_cache_path("labwright"))
    return folder / hashlib.sha256(repr(key).encode()).hexdigest()
