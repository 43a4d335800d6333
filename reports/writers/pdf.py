"""A PDF, laid out part by part so that a batch lays out the parts that it shares only once."""

import gc
import html
import re
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from reports import markers
from reports.document.elements import SVG
from reports.document.render import Document
from reports.formulas import typeset
from reports.writers.page import page, stylesheet
from reports.writers.pdf_engine import Resources, as_bytes, lay_out

_PAGE_SLOT = re.compile(r'(<span class="page" data-of="([\w-]+)">)')
# A line must not break between a formula and the punctuation around it.
_PUNCTUATED_MATH = re.compile(rf"(\(?){markers.MATH.pattern}([,.;:)]*)", re.DOTALL)
_LONG_TABLE_HEAD = re.compile(r'class="data long">.*?<thead>', re.DOTALL)
_BREAKABLE = re.compile(r"<img|[|…]|(?<!<)/")
_KEPT_PARTS = 12
_laid_out: OrderedDict[tuple[str, str, int], Any] = OrderedDict()


def write(document: Document) -> bytes:
    with _collector_paused():
        parts = _lay_out_parts(document)
        whole = parts[0].copy([page for part in parts for page in part.pages])
        whole.metadata.title = document.title
        return as_bytes(whole)


def _lay_out_parts(document: Document) -> list[Any]:
    resources, css = Resources(), stylesheet(document.rules, "pdf")
    sources = [part for part in _body(document, resources).split(markers.NEW_PART) if part.strip()]

    def part(source: str, first_page: int) -> Any:
        key = page(source, document.lang), css, first_page
        if key not in _laid_out:
            numbering = f"@page :first {{ counter-reset: page {first_page} }}"
            _laid_out[key] = lay_out(key[0], [css, numbering], resources)
        _laid_out.move_to_end(key)
        if len(_laid_out) > _KEPT_PARTS:
            _laid_out.popitem(last=False)
        return _laid_out[key]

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
    def formula(match: re.Match[str]) -> str:
        before, display, source, after = match.groups()
        text = typeset.as_html(html.unescape(source), bool(display), resources.address)
        text = before + text + after
        return f'<span class="unbroken">{text}</span>' if _BREAKABLE.search(text) else text

    def picture(match: re.Match[str]) -> str:
        picture = document.pictures[match[1]]
        content = picture.render("svg")
        if picture.media_type == SVG:
            content = content.replace(b"'STIXGeneral'", document.rules.pdf_fonts.encode())
        address = resources.address(content, picture.media_type)
        return f'<img src="{address}" style="width:{picture.width:.3f}cm">'

    body = _LONG_TABLE_HEAD.sub(r'\g<0><tr class="room"><td></td></tr>', document.body)
    body = markers.PICTURE.sub(picture, _PUNCTUATED_MATH.sub(formula, body))
    # If a run of text fits its line but for its last space, WeasyPrint breaks the line after the
    # first word. So no run before an inline element may end in a space.
    body = re.sub(r"[ \n](<(?:i|b|a|em|strong)\b[^>]*>)", r"\1 ", body)
    return re.sub(r'[ \n](?=<code>|<span class="unbroken">)', "<span> </span>", body)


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
