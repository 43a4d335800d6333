"""A PDF, laid out part by part so that a batch lays out the parts that it shares only once."""

import gc
import html
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from reports import markers
from reports.document.elements import SVG
from reports.document.render import Document
from reports.formulas import mathml, typeset
from reports.writers.page import page, stylesheet
from reports.writers.pdf_engine import Resources, as_bytes, lay_out

_PAGE_SLOT = re.compile(r'(<span class="page" data-of="([\w-]+)">)')
_LONG_TABLE_HEAD = re.compile(r'class="data long">.*?<thead>', re.DOTALL)
_BREAKABLE = re.compile(r"<img|[|…]|(?<!<)/")
# Hashes of the parts laid out so far. Only one that comes again is worth its memory.
_seen: set[int] = set()


def write(document: Document) -> bytes:
    with _collector_paused():
        return _joined(_lay_out_parts(document), document.title)


def _joined(parts: list[Any], title: str) -> bytes:
    whole = parts[0].copy([page for part in parts for page in part.pages])
    whole.metadata.title = title
    return as_bytes(whole)


@dataclass(frozen=True)
class _Part:
    html: str
    css: str
    #: Its addresses are hashes of content, so equal `html` means equal resources.
    resources: Resources = field(compare=False)

    def laid_out(self, first_page: int) -> Any:
        if hash(self) in _seen:
            return _lay_out_shared(self, first_page)
        _seen.add(hash(self))
        return _lay_out(self, first_page)


def _lay_out(part: _Part, first_page: int) -> Any:
    numbering = f"@page :first {{ counter-reset: page {first_page} }}"
    return lay_out(part.html, [part.css, numbering], part.resources)


_lay_out_shared = lru_cache(12)(_lay_out)


def _lay_out_parts(document: Document) -> list[Any]:
    resources, css = Resources(), stylesheet(document.rules, "pdf")
    sources = [part for part in _body(document, resources).split(markers.NEW_PART) if part.strip()]

    def part(source: str, first_page: int) -> Any:
        return _Part(page(source, document.lang), css, resources).laid_out(first_page)

    # The contents need the later pages' numbers, and those need the contents' length. Take it
    # to be one page, and go round again in the rare case that it is not.
    contents = next((k for k, source in enumerate(sources) if _PAGE_SLOT.search(source)), None)
    contents_length = 1
    while True:
        parts: list[Any] = []
        starts = [1]
        page_of: dict[str, int] = {}
        for index, source in enumerate(sources):
            parts.append(None if index == contents else part(source, starts[-1]))
            pages = parts[-1].pages if parts[-1] else []
            for number, laid_page in enumerate(pages, starts[-1]):
                page_of |= dict.fromkeys(laid_page.anchors.keys() - page_of.keys(), number)
            starts.append(starts[-1] + (len(pages) or contents_length))
        if contents is None:
            return parts
        parts[contents] = part(_with_pages(sources[contents], page_of), starts[contents])
        if len(parts[contents].pages) == contents_length:
            return parts
        contents_length = len(parts[contents].pages)


def _with_pages(contents: str, page_of: dict[str, int]) -> str:
    return _PAGE_SLOT.sub(lambda slot: f"{slot[1]}{page_of[slot[2]]}", contents)


def _body(document: Document, resources: Resources) -> str:
    room = document.rules.ems(document.rules.font_size)

    def formula(match: re.Match[str]) -> str:
        before, display, source, after = match.groups()
        source = html.unescape(source)
        text = before + typeset.as_html(source, bool(display), resources.address) + after
        # What could not be broken to fit, such as a wide matrix, is set smaller.
        if display and (width := mathml.width(mathml.parse(source, True))) > room:
            return f'<span style="font-size:{room / width:.2f}em">{text}</span>'
        return f'<span class="unbroken">{text}</span>' if _BREAKABLE.search(text) else text

    def picture(match: re.Match[str]) -> str:
        picture = document.pictures[match[1]]
        content = picture.render("svg")
        if picture.media_type == SVG:
            content = content.replace(b"'STIXGeneral'", document.rules.pdf_fonts.encode())
        address = resources.address(content, picture.media_type)
        return f'<img src="{address}" style="width:{picture.width:.3f}cm">'

    body = _LONG_TABLE_HEAD.sub(r'\g<0><tr class="room"><td></td></tr>', document.body)
    body = markers.PICTURE.sub(picture, markers.PUNCTUATED_MATH.sub(formula, body))
    # If a run of text fits its line but for its last space, WeasyPrint breaks the line after the
    # first word. So no run before an inline element may end in a space.
    body = re.sub(r"([ \n\xa0]+)(<(?:i|b|a|em|strong)\b[^>]*>)", r"\2\1", body)
    return re.sub(r'[ \n\xa0]+(?=<code>|<span class="unbroken">)', r"<span>\g<0></span>", body)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Layout makes many objects and frees none, so collecting during it is wasted time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
