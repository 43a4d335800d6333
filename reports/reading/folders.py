"""Finding the variant files under a folder."""

import os
from pathlib import Path

from labs.samples import natural_order
from reports.reading.access import COURSE_FILE, PRIVATE_FOLDERS, course_file

_COURSE_FOLDERS = (*PRIVATE_FOLDERS, "handouts", "templates")


def is_litter(name: str) -> bool:
    """Hidden files, and what Office and macOS leave beside the real ones."""
    return name.startswith((".", "~$")) or name == "__MACOSX"


def find_variants(folder: str | Path) -> list[Path]:
    """In natural order. A course's own folders are searched only from inside."""
    found = []
    for parent, folders, files in os.walk(folder):
        skipped = _COURSE_FOLDERS if course_file(Path(parent)) else ()
        folders[:] = [f for f in folders if not is_litter(f) and f.casefold() not in skipped]
        found += [Path(parent, name) for name in files if _is_variant(name.casefold())]
    return sorted(found, key=lambda path: (list(map(natural_order, path.parts)), path))


def _is_variant(name: str) -> bool:
    return name.endswith((".yaml", ".yml")) and name != COURSE_FILE and not is_litter(name)
