"""The instructor's XLSX grade book."""

import hashlib
import io
import textwrap
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from statistics import fmean

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter

from reports.course.register import Holder
from reports.files import numbered, write_whole
from reports.marking.marks import Verdict
from reports.marking.results import GroupMarks
from reports.marking.words import Words
from reports.reading import Course
from reports.registry import find_lab
from reports.spreadsheets import new_workbook, put, workbook_bytes

_VERDICTS: tuple[Verdict, ...] = ("right", "carried", "wrong", "missing")
_COLOURS = dict(zip(_VERDICTS, ["DDF0DD", "FFF2CC", "F8D7D7", "E7E7E7"], strict=True))
_HEADING = {
    "font": Font(name="Calibri", size=11, bold=True),
    "fill": PatternFill("solid", fgColor="DCE6F1"),
}
_NARROWEST, _WIDEST, _LINE_HEIGHT = 9, 60, 15
_PROPERTIES = "docProps/core.xml"


@dataclass(frozen=True)
class _Share:
    """Shown as a percentage, in the colour of its verdict if it has one."""

    value: float
    verdict: Verdict | None = None


_Row = Sequence[str | int | _Share | None]


def write_grade_book(group: GroupMarks, course: Course, path: Path) -> None:
    """Under the next free name, if the book at `path` was edited. `group` learns the names."""
    workbook = _Book(group, course).workbook()
    # Saving changes a workbook slightly, so the digest is taken from a twin.
    workbook.properties.identifier = _digest(workbook_bytes(_Book(group, course).workbook()))
    names = numbered(path)
    while (free := next(names)).exists() and not _is_untouched(free):
        group.kept.append(free)
    write_whole(free, workbook_bytes(workbook))
    group.grade_book = free


def _digest(content: bytes) -> str:
    """Of all but the properties, where a book keeps it."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = [(e.filename, e.CRC, e.file_size) for e in archive.infolist()]
    return hashlib.sha256(repr([p for p in parts if p[0] != _PROPERTIES]).encode()).hexdigest()


def _is_untouched(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return _digest(path.read_bytes()).encode() in archive.read(_PROPERTIES)
    except (OSError, KeyError, zipfile.BadZipFile):
        return False


class _Book:
    def __init__(self, group: GroupMarks, course: Course) -> None:
        self.group, self.say = group, Words(course.lang)
        self.words = {lab: Words(course.lang, find_lab(lab)) for lab in group.labs}
        self.marks = {
            lab: {s.number: marks for s in group.students if (marks := group.marks(s, lab))}
            for lab in group.labs
        }
        self.details = [
            key for key in ("id", "group", "email") if any(getattr(s, key) for s in group.students)
        ]

    def workbook(self) -> Workbook:
        book, say = new_workbook(), self.say
        _add_sheet(book, say("book.grades"), self._grades())
        _add_sheet(book, say("book.steps"), self._steps())
        for lab in self.group.labs:
            _add_sheet(book, lab, self._lab(lab))
        _add_sheet(book, say("book.files"), self._files())
        if self.group.lookalikes:
            _add_sheet(book, say("book.lookalikes"), self._lookalikes())
        return book

    def _headings(self, *names: str) -> list[str]:
        keys = (
            "marking.student" if name == "student" else f"book.columns.{name}" for name in names
        )
        return list(map(self.say, keys))

    def _grades(self) -> Iterator[_Row]:
        labs = self.group.labs
        yield [
            *self._headings("number", "student", *self.details),
            *labs,
            *self._headings("mean", "remarks"),
        ]
        for student in self.group.students:
            marks = {lab: self.marks[lab].get(student.number) for lab in labs}
            scores = [m.score if m else 0 for lab, m in marks.items() if lab in student.variants]
            yield [
                student.number,
                student.name,
                *(getattr(student, key) for key in self.details),
                *(_Share(of_lab.score) if of_lab else None for of_lab in marks.values()),
                _Share(fmean(scores)) if scores else None,
                "; ".join(self._remarks(student)),
            ]

    def _remarks(self, student: Holder) -> Iterator[str]:
        if not student.on_roster:
            yield self.say("book.remarks.left")
        for lab in filter(student.variants.__contains__, self.group.labs):
            files, marks = self.group.files_of(student, lab), self.marks[lab].get(student.number)
            answers = marks.counted.values() if marks else ()
            faults = {note for mark in answers for note in mark.notes}
            remarks = {
                "nothing": not files,
                "not_marked": files and not marks,
                "blank": marks and not marks.is_attempted,
                "several": len(files) > 1,
                "unread": faults
                & {"faults.date", "faults.formula", "faults.number", "faults.shape"},
                "warned": marks and marks.warnings,
                "lookalike": any(
                    a.student is student and a.lab == lab for a in self.group.lookalikes
                ),
            }
            yield from (
                f"{lab}: {self.say(f'book.remarks.{r}')}" for r, on in remarks.items() if on
            )

    def _answer_names(self, lab: str) -> list[str]:
        """Variants of one lab may ask for different answers."""
        asked = {name for marks in self.marks[lab].values() for name in marks.counted}
        return [name for name in find_lab(lab).lab.solution.declared if name in asked]

    def _steps(self) -> Iterator[_Row]:
        verdicts = [self.say(f"verdicts.{verdict}").capitalize() for verdict in _VERDICTS]
        yield [
            *self._headings("lab", "answer", "credit"),
            *verdicts,
            *self._headings("first", "slips"),
        ]
        for lab, words in self.words.items():
            works = self.marks[lab].values()
            for name in self._answer_names(lab):
                marks = [work.counted[name] for work in works if name in work.counted]
                credit = fmean(mark.credit for mark in marks)
                counts = Counter(mark.verdict for mark in marks)
                slips = Counter(mark.slip for mark in marks if mark.slip).most_common()
                yield [
                    lab,
                    words(f"answers.{name}"),
                    _Share(
                        credit,
                        "right" if credit >= 0.8 else "carried" if credit >= 0.5 else "wrong",
                    ),
                    *(counts[verdict] for verdict in _VERDICTS),
                    sum(work.first_wrong == name for work in works),
                    " ".join(f"{words(f'slips.{slip}')} (×{times})" for slip, times in slips),
                ]

    def _lab(self, lab: str) -> Iterator[_Row]:
        titles = {name: self.words[lab](f"answers.{name}") for name in self._answer_names(lab)}
        yield [
            *self._headings("number", "student", "variant", "score", "first_wrong"),
            *titles.values(),
        ]
        for student in self.group.students:
            row: _Row = [student.number, student.name]
            if marks := self.marks[lab].get(student.number):
                answers = map(marks.counted.get, titles)
                row = [
                    *row,
                    marks.variant,
                    _Share(marks.score),
                    titles.get(marks.first_wrong or ""),
                    *(_Share(mark.credit, mark.verdict) if mark else None for mark in answers),
                ]
            yield row

    def _files(self) -> Iterator[_Row]:
        yield self._headings("file", "status", "student", "lab", "score", "remarks")
        for file in sorted(
            self.group.files, key=lambda file: (file.status == "other", file.status == "marked")
        ):
            yield [
                file.path.as_posix().encode(errors="replace").decode(),
                self.say(f"book.statuses.{file.status}"),
                file.student.name if file.student else None,
                file.lab,
                _Share(file.marks.score) if file.marks else None,
                file.reason,
            ]

    def _lookalikes(self) -> Iterator[_Row]:
        yield self._headings("number", "student", "lab", "other", "answers", "remarks")
        for alike in self.group.lookalikes:
            yield [
                alike.student.number,
                alike.student.name,
                alike.lab,
                f"{alike.other.label} {alike.other.name}",
                "; ".join(self.words[alike.lab](f"answers.{name}") for name in alike.answers),
                self.say("book.no_proof"),
            ]


def _add_sheet(workbook: Workbook, title: str, table: Iterable[_Row]) -> None:
    sheet = workbook.create_sheet(title[:31])
    rows = list(table)
    heights = [1] * len(rows)
    for column, (heading, *values) in enumerate(zip_longest(*rows), 1):
        texts = [value for value in values if isinstance(value, str)]
        # A heading may wrap, but only between words, and to four lines or so.
        longest = max(*map(len, [*texts, *str(heading).split()]), len(str(heading)) // 3)
        width = min(max(_NARROWEST, longest + 4), _WIDEST)
        sheet.column_dimensions[get_column_letter(column)].width = width
        aligned = Alignment("left" if texts else "center", "center", wrap_text=True)
        for row, value in enumerate([heading, *values]):
            style = _style(value) if row else _HEADING
            content = value.value if isinstance(value, _Share) else value
            put(
                sheet,
                row + 1,
                column,
                None if content == "" else content,
                alignment=aligned,
                **style,
            )
            if isinstance(value, str):
                heights[row] = max(heights[row], len(textwrap.wrap(value, width - 2)))
    for row, lines in enumerate(heights, 1):
        sheet.row_dimensions[row].height = _LINE_HEIGHT * lines + 2
    sheet.freeze_panes, sheet.auto_filter.ref = "C2", sheet.dimensions


def _style(value: object) -> dict[str, object]:
    if not isinstance(value, _Share):
        return {}
    fill = PatternFill("solid", fgColor=_COLOURS[value.verdict]) if value.verdict else PatternFill()
    return {"number_format": "0%", "fill": fill}
