"""One student's marks as text for the console, in the variant's language."""

from collections.abc import Iterator

from reports.marking.feedback import expected_lines
from reports.marking.marks import AnswerMark, Marks
from reports.marking.words import Words, plain_text
from reports.variant import Variant

_MOST_CELLS = 8


def summary(variant: Variant, marks: Marks, reveal: bool) -> str:
    words = Words(variant.settings.lang, variant.installed)
    percent = words.wording.notation.percent
    verdicts = {name: words(f"verdicts.{mark.standing}") for name, mark in marks.counted.items()}
    width = max(map(len, verdicts.values()), default=0)
    lines = []
    for name, mark in marks.counted.items():
        lines.append(f"{verdicts[name]:<{width}}  {words(f'answers.{name}')} ({name})")
        lines += [f"{'':<{width}}    {detail}" for detail in _details(mark, words, reveal)]
    lines += ["", f"{words('book.columns.score')}: {percent(marks.score)}"]
    if marks.first_wrong:
        lines.append(words("feedback.first_wrong", answer=words(f"answers.{marks.first_wrong}")))
    return "\n".join(lines)


def _details(mark: AnswerMark, words: Words, reveal: bool) -> Iterator[str]:
    if len({cell.verdict for cell in mark.cells}) > 1:
        faulty = [cell for cell in mark.cells if cell.verdict != "right"]
        for cell in faulty[:_MOST_CELLS]:
            yield f"{', '.join(cell.labels)}: {words(f'verdicts.{cell.verdict}')}"
        yield from ["…"] * (len(faulty) > _MOST_CELLS)
    yield from map(words, mark.notes)
    if reveal and mark.verdict != "right":
        yield f"{words('feedback.expected')}:"
        yield from (
            f"  {plain_text(line)}" for line in expected_lines(mark.expected, words.wording)
        )
