"""keys/answers.xlsx: who holds what, and the whole group's answers, a row to a student."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

import numpy as np
from openpyxl import Workbook
from openpyxl.styles import Alignment, Border, Font, Side
from openpyxl.utils import get_column_letter

from labs.steps import Answer, Chain, plain
from reports.course.register import Holder
from reports.marking.cells import asked_answers, cells_of
from reports.marking.words import Words
from reports.spreadsheets import new_workbook, put, workbook_bytes
from reports.variant import Variant

#: One student's row for one lab, by the headings of the columns.
Summary = dict[str, str | int | float]

# The key has the rest of a longer answer.
_MOST_CELLS = 16
_LINE_HEIGHT = 16
_RULE = Border(bottom=Side(style="thin", color="BBBBBB"))
_HEAD = {
    "font": Font(name="Calibri", bold=True),
    "alignment": Alignment(wrap_text=True, vertical="bottom"),
    "border": Border(bottom=Side(style="thin")),
}
_BODY = {"alignment": Alignment("left", "top", wrap_text=True), "border": _RULE}


def summary(variant: Variant, solution: Chain[Any]) -> Summary:
    words = Words(variant.settings.lang, variant.installed)
    row: Summary = {words("header.variant"): variant.name}
    for answer in asked_answers(variant):
        title = words(f"answers.{answer.name}")
        row[f"{title} ({answer.name})" if title in row else title] = _cell(answer, solution, words)
    return row


def _cell(answer: Answer[Any], solution: Chain[Any], words: Words) -> str | float:
    """A single number stays one. An array is text, with a line for each of its rows."""
    notation = words.wording.notation

    def shown(value: object) -> str:
        if isinstance(value, bool):
            return words("yes" if value else "no")
        if isinstance(value, float):
            return f"{value:.5g}".replace(".", notation.decimal_mark).replace("-", "−")
        return words("key.none") if value is None else str(value)

    value = plain(getattr(solution, answer.name))
    if type(value) in (int, float):
        return float(f"{value:.5g}") if isinstance(value, float) else int(value)
    if not (isinstance(value, list) and value):
        return shown(None if value == [] else value)
    array = np.array(value, dtype=object)
    indices = (cell.index for cell in cells_of(answer, solution.variant.given))
    filled = [index for index in indices if np.less(index, array.shape).all()]
    rows = groupby(filled[:_MOST_CELLS], lambda index: index[: array.ndim > 1])
    lines = (f"{notation.separator} ".join(shown(array[i]) for i in row) for _, row in rows)
    return "\n".join(lines) + " …" * (len(filled) > _MOST_CELLS)


def overview(
    lang: str, students: Sequence[Holder], summaries: Mapping[str, Mapping[int, Summary]]
) -> bytes:
    """`summaries` are by lab, then by the student's number."""
    words, workbook = Words(lang), new_workbook()

    def named(student: Holder) -> Summary:
        return {words("sample.number"): student.number, words("course.student"): student.name}

    def holdings(student: Holder) -> Summary:
        facts = {"header.group": student.group, "course.id": student.id}
        forms = {lab: student.variants[lab].id for lab in summaries if lab in student.variants}
        return {
            **named(student),
            **{words(key): fact for key, fact in facts.items()},
            **{words("course.form_of", lab=lab): form_id for lab, form_id in forms.items()},
        }

    for lab, rows in summaries.items():
        _sheet(workbook, lab, [named(s) | rows[s.number] for s in students if s.number in rows])
    _sheet(workbook, words("course.students"), list(map(holdings, students)))
    return workbook_bytes(workbook)


def _sheet(workbook: Workbook, title: str, rows: Sequence[Summary]) -> None:
    sheet = workbook.create_sheet(title[:31])
    sheet.freeze_panes, sheet.print_title_rows = "C2", "1:1"
    sheet.page_setup.orientation, sheet.print_title_cols = "landscape", "A:B"
    # LibreOffice does not fit the rows to their text when it opens the file.
    sheet.row_dimensions[1].height = 4 * _LINE_HEIGHT
    for line, row in enumerate(rows, 2):
        tallest = max(str(value).count("\n") + 1 for value in row.values())
        sheet.row_dimensions[line].height = tallest * _LINE_HEIGHT
    headings = dict.fromkeys(key for row in rows for key, value in row.items() if value != "")
    for column, heading in enumerate(headings, 1):
        values = [row.get(heading, "") for row in rows]
        put(sheet, 1, column, heading, **_HEAD)
        for line, value in enumerate(values, 2):
            put(sheet, line, column, value, **_BODY)
        lines = [*heading.split(), *(line for v in values for line in str(v).splitlines())]
        width = max(*map(len, lines), len(heading) // 3) + 3
        sheet.column_dimensions[get_column_letter(column)].width = min(width, 120)
