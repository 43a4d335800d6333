"""A variant's program: as a file, as a listing, and what it prints."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any

from markupsafe import Markup, escape

from labs.printout import printout
from labs.steps import Chain
from reports.listing import matlab, python
from reports.variant import Variant

_LANGUAGES = {"python": (python, ".py"), "matlab": (matlab, ".m")}
_LEXERS = {
    ".py": "python",
    ".m": "matlab",
    ".r": "r",
    ".c": "c",
    ".cpp": "cpp",
    ".cs": "csharp",
    ".java": "java",
    ".js": "javascript",
    ".pas": "pascal",
}
_MOST_PRINTED_LINES = 150


@dataclass(frozen=True)
class Listing:
    language: str
    file: str
    html: Markup


def program_file(variant: Variant) -> tuple[str, bytes]:
    """Its name and its content."""
    language, suffix = _LANGUAGES[variant.settings.listing]
    program = variant.installed.lab.program
    source = language.whole_program(program.solve, program.data(variant.data))
    return variant.stem + suffix, source.encode()


def listing_of(variant: Variant) -> Listing:
    """Without the data, which the report has in its tables."""
    if own := variant.settings.program:
        lexer = _LEXERS.get(Path(own.name).suffix.lower(), "text")
        return Listing("own", own.name, highlighted(own.text, lexer))
    name = variant.settings.listing
    language, suffix = _LANGUAGES[name]
    html = highlighted(language.code(variant.installed.lab.program.solve), name)
    return Listing(name, variant.stem + suffix, html)


def printout_of(solution: Chain[Any]) -> str:
    """The program's own printing of the answers; tests hold the program to the same ones."""
    lines = printout(solution.answers()).splitlines()
    if len(lines) > _MOST_PRINTED_LINES:
        lines[_MOST_PRINTED_LINES - 30 : -30] = ["…"]
    return "\n".join(lines)


@lru_cache(32)
def highlighted(source: str, language: str) -> Markup:
    """Only keywords and comments are marked: every span is a box to lay out."""
    from pygments.lexers import get_lexer_by_name
    from pygments.token import Comment, Keyword, String

    def kind(token: tuple[Any, str]) -> str:
        if token[0] in Comment or token[0] in String.Doc:
            return "comment"
        return "keyword" if token[0] in Keyword and token[0] not in Keyword.Constant else ""

    pieces = []
    for name, tokens in groupby(get_lexer_by_name(language).get_tokens(source), kind):
        text = escape("".join(text for _, text in tokens))
        pieces.append(f'<span class="{name}">{text}</span>' if name else text)
    return Markup("".join(pieces).rstrip())
