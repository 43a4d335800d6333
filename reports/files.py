"""Writing outputs so that each appears whole or not at all."""

import os
from pathlib import Path

from reports.errors import LabwrightError


def write_whole(path: Path, content: bytes) -> None:
    partial = path.with_name(f".{os.getpid()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            partial.write_bytes(content)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except PermissionError:
        raise LabwrightError(
            f"{path}: cannot be written. If it is open in another program, close it there; "
            "otherwise choose a folder that you may write to."
        ) from None
    except OSError as error:
        raise LabwrightError(f"{path}: cannot be written: {error.strerror}.") from None
