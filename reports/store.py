"""The cache between runs. A damaged entry counts as none, and any entry may be deleted."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from reports.errors import LabwrightError
from reports.files import write_whole

_CHECKSUM = hashlib.sha256().digest_size


def recall(key: object) -> bytes | None:
    """`repr(key)` must cover all that the content depends on."""
    with suppress(OSError):
        stored = _path(key).read_bytes()
        if hashlib.sha256(stored[_CHECKSUM:]).digest() == stored[:_CHECKSUM]:
            return stored[_CHECKSUM:]
    return None


def keep(key: object, content: bytes) -> None:
    with suppress(LabwrightError):  # a read-only home only costs time
        write_whole(_path(key), hashlib.sha256(content).digest() + content)


def remembered(key: object, make: Callable[[], bytes]) -> bytes:
    content = recall(key)
    if content is None:
        keep(key, content := make())
    return content


def _path(key: object) -> Path:
    folder = Path(os.environ.get("LABWRIGHT_CACHE") or user_cache_path("labwright"))
    return folder / hashlib.sha256(repr(key).encode()).hexdigest()
