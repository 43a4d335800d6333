"""Building again whenever a file changes."""

from collections.abc import Callable, Iterable
from pathlib import Path

import watchfiles

from reports.reading.access import nearest_course_file, real
from reports.registry import TEMPLATES, own_folders

# An editor saves in several steps, and this many quiet milliseconds mean that it is done.
_QUIET = 30


def watch(paths: Iterable[Path], root: Path | None, build: Callable[[], None]) -> None:
    """Call `build` now and after every change, until Ctrl-C.

    It watches every folder that the variants may read, and leaves it to the build's stamps to
    tell what is out of date. So a file that is still missing is noticed when it appears.
    """
    homes = [path if path.is_dir() else path.parent for path in paths]
    courses = [course.parent for course in map(nearest_course_file, homes) if course]
    folders = {
        real(f) for f in [*homes, *courses, root, TEMPLATES, *own_folders()] if f and f.is_dir()
    }
    # Yielding on a timeout starts the watcher before the first build, so no change is missed.
    batches = watchfiles.watch(
        *folders,
        watch_filter=_may_be_input,
        step=_QUIET,
        rust_timeout=200,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    for count, changes in enumerate(batches):
        if changes or not count:
            build()


def _may_be_input(_: watchfiles.Change, path: str) -> bool:
    return not path.endswith((".part", ".pdf", ".docx", ".pyc"))
