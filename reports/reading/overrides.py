"""A course's own templates folder: blocks and sentences that take the place of ours."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from labs.errors import Refusal
from reports.errors import Problem
from reports.reading.access import folded, spelled
from reports.reading.folders import is_litter
from reports.reading.located import Text, place_of
from reports.reading.problems import all_together, problems_of, refusing, suggestion
from reports.reading.sources import Sources
from reports.reading.yaml_files import read_keys
from reports.registry import InstalledLab, lab_names
from reports.text.catalogue import Catalogue, flattened
from reports.variant import CourseFile, Overrides

FOLDER = "templates"
_EVERY_LAB = "all"


def read_overrides(course: Path, installed: InstalledLab, sources: Sources) -> Overrides:
    """`course` is its course.yaml. Files for all labs come before those for this one."""
    folder, names = spelled(course.parent, FOLDER), (_EVERY_LAB, installed.name)
    if not folder.is_dir():
        return Overrides()
    problems = list(_stray_files(folder))
    blocks = []
    sentences: dict[str, dict[str, Any]] = {}
    for path in filter(Path.exists, (spelled(folder, f"{name}.html") for name in names)):
        with refusing(path):
            text = sources.read_text(Text(f"{FOLDER}/{path.name}", str(course)))
        blocks.append(CourseFile(path, text))
    for lang in installed.languages:
        paths = (spelled(folder, f"{name}.{lang}.yaml") for name in names)
        for path in filter(Path.exists, paths):
            with refusing(path):
                sources.read_file(Text(f"{FOLDER}/{path.name}", str(course)))
            keys, faults = read_keys(path, "aim: The aim of the work is…")
            entries = {key: entry for key, entry in flattened(keys) if entry is not None}
            problems += [
                *faults,
                *_faults(entries, Catalogue(installed.folders, lang, installed.name)),
            ]
            sentences[lang] = sentences.get(lang, {}) | entries
    if problems:
        raise all_together(problems)
    return Overrides(tuple(blocks), sentences)


def _stray_files(folder: Path) -> Iterator[Problem]:
    """A file with a misspelt name would have no effect, and nobody would know why."""
    owners = [_EVERY_LAB, *lab_names()]
    known = [
        f"{owner}.{kind}"
        for owner in owners
        for kind in ("html", "en.yaml", "uk.yaml", "ru.yaml", "pl.yaml")
    ]
    for path in sorted(folder.glob("*")):
        # Notepad adds .txt to a name, and Windows then hides it.
        is_template = re.search(r"(?i)\.(html?|ya?ml)(\.txt)?$", path.name)
        if is_template and not is_litter(path.name) and folded(path.name) not in known:
            yield Problem(
                "No lab uses a file of this name.", suggestion(path.name, known), str(path)
            )


def _faults(entries: dict[str, Any], ours: Catalogue) -> Iterator[Problem]:
    for key, entry in entries.items():
        lines = entry if isinstance(entry, list) else [entry]
        if key not in ours.keys and not key.startswith("own."):
            refusal = Refusal(f"There is no text {key!r}.", suggestion(key, ours.keys))
        elif not all(isinstance(line, str) for line in lines):
            refusal = Refusal("Expected text.", "Put text that holds a colon in quotes.")
        else:
            continue
        yield from problems_of(refusal, place_of(entry), key)
