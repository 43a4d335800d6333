"""Splitting CSV, TSV, aligned text and pasted blocks into cells."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import takewhile

from labs.errors import Place, Refusal
from labs.numbers import is_number, quoted
from reports.reading.grids import SAMPLE_ROWS, Grid, filled_rows, visible
from reports.reading.limits import MOST_HEAD_ROWS, MOST_ROWS, too_many_columns, too_many_rows

Lines = Sequence[tuple[int, str]]
Cells = Iterator[tuple[int, list[str]]]
#: Rates one way of splitting the first rows; the highest wins.
Rating = Callable[[Grid], tuple[float, ...]]

_LONGEST_LINE = 50_000
_CONTENT = re.compile(r"[^\s;,].*")
#: A line drawn under a header or around a table, as in Markdown.
_RULE = re.compile(r"(?=.*(---|===))[-=+|:\s]+|\s*```\w*\s*")
_UNIT = re.compile(
    r", ?([кмсд]?[мг]|[мк]?[сВАлт]|[кМ]?Ом|хв|мин|грн|руб|[kmc][gm]|m[slVA]|zł|%|°.?)$"
)
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[;,\s]*', re.IGNORECASE)
#: A no-break space that cannot be separating thousands.
_HARD_SPACE = re.compile(r"(?<!\d)[\xa0\u202f]|[\xa0\u202f](?!\d{3}(?!\d))")
_WORD = re.compile(r'"([^"]*)"(?!\S)|([^ \t]+)')
_COMMA_AND_SPACE = re.compile(", ")
_WIDE_GAP = re.compile(r"[ \t]{2,}|\t")


def as_numbers(grid: Grid) -> tuple[float, ...]:
    """A good split gives rows as wide as the header, and cells that are numbers."""
    position = grid.header_position()
    header = () if position is None else grid.rows[position].cells
    body = grid.rows if position is None else grid.rows[position + 1 :]
    if not body:
        return 0, 0, len(header) > 1
    fitting = sum(len(row.cells) == len(header) and any(row.pattern) for row in body)
    patterns = [is_numeric for row in body for is_numeric in row.pattern]
    return fitting / len(body), sum(patterns) / max(len(patterns), 1), fitting


def split_text(text: str, file: str, first_line: int = 1, rating: Rating = as_numbers) -> Grid:
    lines = _lines(visible(text), file, first_line)
    ways: list[tuple[str, Callable[[Lines], Cells]]]
    if lines and (declared := _SEPARATOR_LINE.fullmatch(lines[0][1])) and declared[1] != '"':
        lines, ways = lines[1:], [(declared[1], partial(_delimited, declared[1], file))]
    else:
        ways = _ways(lines[:SAMPLE_ROWS], file)
    best, best_rating = ways[0], None
    for separator, split in ways:
        rows = []
        # What is wrong with the right way is reported when all the lines are split.
        with suppress(Refusal):
            for row in filled_rows(split(lines[:SAMPLE_ROWS]), file):
                rows.append(row)
        rated = rating(Grid(file, rows, separator)) if rows else None
        if rated and (best_rating is None or rated > best_rating):
            best, best_rating = (separator, split), rated
    separator, split = best
    return Grid(file, list(filled_rows(split(lines), file)), separator)


def _lines(text: str, file: str, first_line: int) -> Lines:
    """The lines that hold more than separators, with their numbers."""
    lines: list[tuple[int, str]] = []
    number, counted = first_line, 0
    for content in _CONTENT.finditer(text):
        start = text.rfind("\n", 0, content.start()) + 1
        number, counted = number + text.count("\n", counted, start), start
        if content.end() - start > _LONGEST_LINE:
            raise too_many_columns(Place(file, number))
        if len(lines) > MOST_ROWS + MOST_HEAD_ROWS:
            raise too_many_rows(file)
        lines.append((number, text[start : content.end()]))
    edges = lines[:MOST_HEAD_ROWS] + lines[-2:]
    rules = {number for number, line in edges if _RULE.fullmatch(line)}
    return [line for line in lines if line[0] not in rules]


def _ways(sample: Lines, file: str) -> list[tuple[str, Callable[[Lines], Cells]]]:
    """The ways to split these lines. Of two that rate alike, the earlier is taken."""
    if mark := _separator_by_heading(sample, file):
        return [(mark, partial(_delimited, mark, file))]
    below_title = "".join(text for _, text in sample[len(sample) // 2 :])
    separators = [mark for mark in "\t;|," if mark in below_title]
    by_spaces = [_columns, _words, _words_under_columns]
    # Where nothing is aligned, 12 345 under two words is two numbers.
    if not any(_WIDE_GAP.search(text.strip()) for _, text in sample):
        by_spaces = [_words, _columns]
    return [
        *((mark, partial(_delimited, mark, file)) for mark in separators),
        *((" ", partial(_spaced, split)) for split in by_spaces),
        (",", partial(_spaced, _COMMA_AND_SPACE.split)),
    ]


def _separator_by_heading(sample: Lines, file: str) -> str | None:
    """Lines such as 1,5 are two columns under "x,y" but one under "mass, kg".

    One column is split at semicolons, which it does not have.
    """
    numbers = list(takewhile(is_number, (text for _, text in reversed(sample))))
    if not 0 < len(numbers) < len(sample):
        return None
    line, text = sample[-len(numbers) - 1]
    heading = text.strip()
    if '"' in heading or not heading[0].isalpha():
        return None
    mark = next((mark for mark in ";\t," if mark in heading), None)
    if mark != ",":
        return mark
    if _UNIT.search(heading) and heading.count(",") == 1:
        return ";"
    if ", " not in heading:
        return ","
    if all("," in number for number in numbers):
        raise Refusal(
            f"Under {quoted(heading)}, {numbers[-1].strip()} may be one number or two.",
            "For one column, take the comma out of the heading; for two, use semicolons.",
            place=Place(file, line),
        )
    return ";"


def _delimited(separator: str, file: str, lines: Lines) -> Cells:
    texts = (f"{text}\n" for _, text in lines)
    reader = csv.reader(texts, delimiter=separator, skipinitialspace=True)
    start = 0
    try:
        for cells in reader:
            # A heading may be broken over lines; anything longer has swallowed rows.
            if reader.line_num > start + 1 and any(
                separator in cell.partition("\n")[2] and re.search(r"\n\W*\d", cell)
                for cell in cells
            ):
                raise csv.Error
            yield lines[start][0], cells
            start = reader.line_num
    except csv.Error:
        raise Refusal(
            "A quotation mark opens a cell and is not closed on this line.",
            "Close it or delete it.",
            place=Place(file, lines[start][0]),
        ) from None


def _spaced(split: Callable[[str], list[str]], lines: Lines) -> Cells:
    for number, text in lines:
        yield number, split(text.strip() if text.isascii() else _HARD_SPACE.sub(" ", text).strip())


def _columns(text: str) -> list[str]:
    """Cells that wide gaps separate, so that each may hold single spaces."""
    cells = _WIDE_GAP.split(text)
    return [re.sub(r'^"([^"]*)"$', r"\1", cell) for cell in cells] if '"' in text else cells


def _words(text: str) -> list[str]:
    if text.isascii() and '"' not in text:
        return text.split()
    return [in_quotes or bare for in_quotes, bare in _WORD.findall(text)]


def _words_under_columns(text: str) -> list[str]:
    words = _words(text)
    return words if 2 * sum(map(is_number, words)) >= len(words) else _columns(text)
