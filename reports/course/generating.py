"""What `labwright generate` does."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from reports.api import PathName, Progress
from reports.course.drawing import Drawer
from reports.course.freezing import frozen
from reports.errors import InputError, Problem
from reports.files import write_whole
from reports.registry import find_lab


def generate(
    lab: str,
    count: int,
    seed: str,
    out: PathName,
    *,
    sizes: Mapping[str, Any] | None = None,
    keys: Mapping[str, Any] | None = None,
    progress: Progress | None = None,
) -> list[Path]:
    """Write `count` different, well-posed variants as `out`/01.yaml and so on.

    `sizes` go to the lab's generator, and `keys`, such as `alpha`, into every variant. The same
    arguments give the same files, and a larger count only adds some. No file is replaced.
    """
    if count < 1:
        raise InputError(Problem(f"Cannot make {count} variants.", "Ask for 1 or more."))
    if not seed.strip():
        raise InputError(Problem("The seed is empty.", "Type some words that nobody will guess."))
    installed = find_lab(lab)
    drawer = Drawer(installed, seed, sizes or {}, keys or {})
    files: dict[Path, bytes] = {}
    for number in range(1, count + 1):
        path = Path(out, f"{number:02}.yaml")
        files[path] = frozen(installed.name, path.stem, drawer.draw(number))
        if path.exists() and not (path.is_file() and path.read_bytes() == files[path]):
            cause, remedy = "It already holds another variant.", "Choose another folder with -o."
            raise InputError(Problem(cause, remedy, str(path)))
        if progress:
            progress(number, count)
    for path, content in files.items():
        if not path.exists():
            write_whole(path, content)
    return list(files)
