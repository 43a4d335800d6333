"""What `labwright moodle` does."""

import base64
from collections.abc import Iterable
from functools import partial
from html import escape
from os import PathLike
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from reports.api import PathName, Progress, load
from reports.batch import run_all
from reports.errors import BatchError, InputError, LabwrightError, Problem
from reports.files import write_whole
from reports.moodle.questions import Question, question
from reports.reading import find_variants
from reports.reading.access import real
from reports.spreadsheets import NOT_XML

_CATEGORY = "$course$/top/Labwright/"


def write_bank(
    paths: PathName | Iterable[PathName],
    out: PathName,
    *,
    lang: str | None = None,
    root: PathName | None = None,
    progress: Progress | None = None,
) -> Path:
    """Write variant files, or every variant under a folder, as one Moodle XML file.

    Each lab gets a category. If some variants fail, the rest are still written, and then a
    `BatchError` is raised; a single variant raises its own error.
    """
    out, files = Path(out), _variant_files([paths] if isinstance(paths, str | PathLike) else paths)
    _check_replaceable(out)
    topics: dict[str, list[Question]] = {}
    errors: list[LabwrightError] = []
    for count, (_, made) in enumerate(run_all(partial(_question, lang, root), files, 1), 1):
        if isinstance(made, LabwrightError):
            errors.append(made)
        else:
            topics.setdefault(made.topic, []).append(made)
        if progress:
            progress(count, len(files))
    if topics:
        write_whole(out, _xml(topics))
    if errors:
        raise errors[0] if len(files) == 1 else BatchError(errors, len(files), [out] * bool(topics))
    return out


def _variant_files(paths: Iterable[PathName]) -> list[Path]:
    files: dict[Path, Path] = {}
    for path in map(Path, paths):
        found = find_variants(path) if path.is_dir() else [path]
        if not found:
            remedy = "Of a course, name its issued folder."
            raise InputError(
                Problem("This folder holds no variant (.yaml) file.", remedy, str(path))
            )
        files |= {real(file): file for file in found}
    return list(files.values())


def _check_replaceable(out: Path) -> None:
    """Only an earlier bank of ours is, so that a slip of the hand costs no other file."""
    if not out.exists():
        return
    try:
        with out.open("rb") as file:
            start = file.read(200)
    except OSError:
        start = b"?"
    if start and _CATEGORY.encode() not in start:
        cause, remedy = (
            "It exists, and is no bank that Labwright wrote.",
            "Give -o a new name, such as bank.xml.",
        )
        raise InputError(Problem(cause, remedy, str(out)))


def _question(lang: str | None, root: PathName | None, path: Path) -> Question:
    return question(load(path, lang=lang, root=root))


def _xml(topics: dict[str, list[Question]]) -> bytes:
    quiz = Element("quiz")
    for topic, questions in topics.items():
        path = f"{_CATEGORY}{escape(topic, quote=False).replace('/', '//')}"
        _text(SubElement(quiz, "question", type="category"), "category", path)
        for each in questions:
            cloze = SubElement(quiz, "question", type="cloze")
            _text(cloze, "name", escape(each.name, quote=False))
            body = _text(cloze, "questiontext", each.text, format="html")
            for name, content in each.files.items():
                file = SubElement(body, "file", name=name, path="/", encoding="base64")
                file.text = base64.b64encode(content).decode()
    indent(quiz)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(quiz, "unicode")}\n'.encode()


def _text(parent: Element, tag: str, text: str, **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes)
    SubElement(element, "text").text = NOT_XML.sub(" ", text)
    return element
