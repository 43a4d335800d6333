"""Results that are slow to make and hold no user's data, kept between runs."""

import hashlib
from collections.abc import Callable
from contextlib import suppress

from platformdirs import user_cache_path

from reports.errors import LabwrightError
from reports.files import write_whole


def remembered(key: object, make: Callable[[], bytes]) -> bytes:
    """What `make` returns; `repr(key)` must cover all that it depends on."""
    path = user_cache_path("labwright") / hashlib.sha256(repr(key).encode()).hexdigest()
    with suppress(OSError):
        stored = path.read_bytes()
        if hashlib.sha256(stored[32:]).digest() == stored[:32]:
            return stored[32:]
    content = make()
    with suppress(LabwrightError):  # a read-only home only costs time
        write_whole(path, hashlib.sha256(content).digest() + content)
    return content
