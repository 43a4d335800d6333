"""One variant as the text and the files of a cloze question."""

import re
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path
from typing import Any

from markupsafe import Markup

from labs.comparisons import UpToScale
from reports import markers
from reports.course.data_sheets import data_workbook
from reports.document.render import render
from reports.marking.words import Words
from reports.moodle.gaps import NO_VALUE, Blanks, blanks_of
from reports.variant import Variant

_ACROSS = 4
_GAP = re.compile(r"<x-gap (\d+)>")
_MATH_OR_TAG_OR_TEXT = re.compile(rf"{markers.MATH.pattern}|(<[^>]*>)|([^<]+)", re.DOTALL)
# Braces would open a gap. MathJax finds no formula whose delimiter is split by a tag.
_AS_TEXT = str.maketrans(
    {"{": "&#123;", "}": "&#125;", "\\": "<span>\\</span>", "$": "<span>$</span>", "@": "&#64;"}
)
_CELL = "border: 1px solid #999; padding: 0.15em 0.6em; text-align: center"
#: Our style sheet does not reach Moodle, and its page has headings and ids of its own.
_RESTYLED = {
    r"<colgroup>.*?</colgroup>|</?a(?: href=\"#[^>]*)?>": "",
    r"<(/?)h[12]\b[^>]*>": r"<\1h4>",
    r"<table[^>]*>": '<table style="border-collapse: collapse; margin: 0.5em 0 1em">',
    r"<tbody[^>]*>": "<tbody>",
    r"<caption>": '<caption style="caption-side: top; white-space: nowrap">',
    r"<(t[dh])\b": rf'<\1 style="{_CELL}"',
}


@dataclass(frozen=True)
class Question:
    topic: str
    name: str
    #: HTML with gaps, and with formulas in TeX for Moodle's MathJax filter.
    text: str
    files: dict[str, bytes]


def question(variant: Variant) -> Question:
    words, solution = Words(variant.settings.lang, variant.installed), variant.solved()
    with variant.locating_refusals():
        blanks = blanks_of(variant, solution, words)
    sources: list[str] = []
    data = data_workbook(variant)
    files = {"data.xlsx": data} if data else {}
    document = render(
        replace(variant, path=Path(variant.path.parent, "data")),
        "moodle",
        None,
        document="task",
        answers=[_laid_out(each, sources) for each in blanks],
        has_scale=any(isinstance(each.answer.comparison, UpToScale) for each in blanks),
        no_value=str(NO_VALUE),
    )
    files |= document.attachments
    links = ", ".join(f'<a href="@@PLUGINFILE@@/{name}">{name}</a>' for name in files)
    files_line = f"<p>{words('moodle.files')} {links}</p>" if files else ""
    text = _for_moodle(document.body).replace("<x-files>", files_line)
    title_page = variant.settings.title_page
    return Question(
        (title_page and title_page.topic) or words("topic"),
        f"{variant.lab} {variant.name}",
        _GAP.sub(lambda place: sources[int(place[1])], text).strip(),
        files,
    )


def _laid_out(blanks: Blanks, sources: list[str]) -> dict[str, Any]:
    """For the template, which gets a marker for each gap and so never sees a result."""

    def marker(source: str) -> Markup:
        sources.append(source)
        return Markup("<x-gap %d>") % (len(sources) - 1)

    rows = [list(row) for _, row in groupby(blanks.gaps, lambda gap: gap.labels[:-1])]
    tables = [
        {
            "headings": [gap.labels[-1] for gap in rows[0][part] if gap.labels],
            "rows": [
                (", ".join(row[0].labels[:-1]), [marker(gap.source) for gap in row[part]])
                for row in rows
            ],
        }
        for part in (slice(start, start + _ACROSS) for start in range(0, len(rows[0]), _ACROSS))
    ]
    return {"name": blanks.answer.name, "tables": tables, "legend": blanks.legend}


def _for_moodle(body: str) -> str:
    def piece(match: re.Match[str]) -> str:
        display, tex, tag, text = match.groups()
        if tex is not None:
            return rf"\[{tex}\]" if display else rf"\({tex}\)"
        return re.sub(r' id="[^"]*"', "", tag) if tag else text.translate(_AS_TEXT)

    body = _MATH_OR_TAG_OR_TEXT.sub(piece, body.replace(markers.NEW_PART, ""))
    for pattern, replacement in _RESTYLED.items():
        body = re.sub(pattern, replacement, body)
    return body
