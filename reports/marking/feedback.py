"""A student's feedback page. Without `reveal`, no right value reaches its template."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from markupsafe import Markup, escape

from reports.document.render import Document, render
from reports.marking.marks import AnswerMark, CellMark, Expected, Marks
from reports.marking.words import Words
from reports.text.wording import Wording, number_html
from reports.variant import Variant

_MOST_ROWS, _MOST_VALUES = 12, 60
#: A longer number was pasted from a program, and is shown rounded.
_MOST_DIGITS = 13
_BREAK, _BOLD = Markup("<br>"), Markup("<b>%s</b>")
_STRESS = {"right": Markup("%s"), "carried": Markup("<i>%s</i>"), "wrong": _BOLD, "missing": _BOLD}


@dataclass(frozen=True)
class Row:
    answer: Markup
    typed: Markup
    expected: Markup
    verdict: Markup
    credit: Markup


@dataclass(frozen=True)
class Work:
    """What the page says of one lab."""

    lab: str
    number: str
    topic: Markup
    variant: str
    #: None if nothing was received.
    score: float | None = None
    first_wrong: Markup | None = None
    rows: Sequence[Row] = ()
    #: Each remark, after the answers that it is about.
    notes: Sequence[tuple[Markup, Markup]] = ()


def feedback(
    works: Sequence[tuple[Variant, Marks | None]], carried_credit: float, reveal: bool
) -> Document:
    """One page for all of a student's labs, in the language of the first."""
    first = works[0][0]
    lang = first.settings.lang
    parts = [_work(variant, marks, lang, reveal) for variant, marks in works]
    document = render(first, "feedback", None, works=parts, carried_credit=carried_credit)
    names = [student.name for student in first.settings.student]
    return replace(document, title=". ".join([Words(lang)("feedback.title"), *names]))


def _work(variant: Variant, marks: Marks | None, lang: str, reveal: bool) -> Work:
    wording, page = Words(lang, variant.installed).wording, variant.settings.title_page
    topic = escape(page.topic) if page and page.topic else wording.say("topic")
    work = Work(variant.lab, page.number if page else "", topic, variant.name)
    if marks is None:
        return work
    titles = {name: wording.say(f"answers.{name}") for name in marks.counted}
    noted: dict[str, list[Markup]] = {}
    for name, mark in marks.counted.items():
        for key in mark.notes:
            noted.setdefault(key, []).append(titles[name])
    # Else a blank form would fetch the key.
    reveal = reveal and marks.is_attempted
    return replace(
        work,
        score=marks.score,
        first_wrong=titles.get(marks.first_wrong or ""),
        rows=[_row(titles[name], mark, wording, reveal) for name, mark in marks.counted.items()],
        notes=[(Markup("; ").join(answers), wording.say(key)) for key, answers in noted.items()],
    )


def _row(title: Markup, mark: AnswerMark, wording: Wording, reveal: bool) -> Row:
    is_mixed = len({cell.verdict for cell in mark.cells}) > 1
    typed = _lines([(cell.labels, _typed(cell, is_mixed, wording)) for cell in mark.cells])
    shows = reveal and mark.verdict != "right"
    return Row(
        title,
        _BREAK.join(typed or ["—"]),
        _BREAK.join(expected_lines(mark.expected, wording) if shows else []),
        _STRESS[mark.verdict] % wording.say(f"verdicts.{mark.standing}"),
        number_html(wording.notation.percent(mark.credit)),
    )


def _typed(cell: CellMark, is_mixed: bool, wording: Wording) -> Markup:
    entry = cell.entry
    if entry is None:
        text = wording.say("feedback.blank")
    elif entry.value is None:
        text = escape(entry.text) if entry.fault else wording.say("key.none")
    elif isinstance(entry.value, float) and len(entry.text) > _MOST_DIGITS:
        text = wording.show(float(entry.value))
    else:
        text = wording.show(entry.value)
    return _STRESS[cell.verdict] % text if is_mixed else text


def expected_lines(expected: Expected, wording: Wording) -> list[Markup]:
    def shown(value: object, limit: float | None) -> Markup:
        if value is None:
            return wording.say("key.none")
        if limit is None:
            return wording.show(value)
        return number_html(wording.notation.number(value, scale=100 * limit))

    cells = [(labels, shown(value, limit)) for labels, value, limit in expected.cells]
    return _lines(cells) or [wording.say("key.none")]


def _lines(cells: list[tuple[tuple[str, ...], Markup]]) -> list[Markup]:
    """A line for each row of an array, cut short if there is too much for a page."""
    lines = []
    for labels, row in groupby(cells, lambda cell: cell[0][:-1]):
        values = _abridged([text for _, text in row], _MOST_VALUES)
        lines.append(escape(f"{', '.join(labels)}: " * bool(labels)) + Markup("; ").join(values))
    return _abridged(lines, _MOST_ROWS)


def _abridged(items: list[Markup], most: int) -> list[Markup]:
    return items[:most] + [Markup("…")] * (len(items) > most)
