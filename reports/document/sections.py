"""Replacing, extending and leaving out a report's sections, before anything is numbered."""

import re

from labs.errors import Refusal
from reports import markers
from reports.document.markdown import MarkdownSetter
from reports.reading import place_of
from reports.reading.problems import suggestion
from reports.settings import Settings

_HEADING = re.compile(r'<h([12]) id="(?:section|appendix|heading)-([\w-]+)".*?</h\1>\n?', re.DOTALL)
_SECTION_LABEL = re.compile("section-|heading-|appendix-|own-")
# The shell itself leaves these out, since its own text refers to them.
_SHELL_PARTS = ("contents", "program", "printout")


def with_own_parts(body: str, settings: Settings, markdown: MarkdownSetter) -> str:
    names = [name for _, name in _HEADING.findall(body)]
    for key, typed in [("sections", settings.sections), ("omit", settings.omit)]:
        known = list(dict.fromkeys([*names, *_SHELL_PARTS] if key == "omit" else names))
        for name in typed:
            if _plain(name) not in known:
                cause = f"This report has no section {name!r}."
                raise Refusal(cause, suggestion(name, known), key, place_of(name))
    for name, own in settings.sections.items():
        _, start, end = _span(body, _plain(name))
        text = markdown.html(own.replace) if own.replace else body[start:end]
        body = (
            body[:start] + str(text) + str(markdown.html(own.add) if own.add else "") + body[end:]
        )
    for name in settings.omit:
        start, _, end = _span(body, _plain(name))
        body = body[:start] + body[end:]
    _check_references(body, markdown)
    # A section that is gone may leave its page break beside the next one's.
    return re.sub(rf"{markers.NEW_PART}\s*(?={markers.NEW_PART}|\Z)", "", body)


def _plain(name: str) -> str:
    return name.strip().lower()


def _span(body: str, name: str) -> tuple[int, int, int]:
    """Where a section's heading starts and ends, and where its text ends."""
    headings = list(_HEADING.finditer(body))
    heading = next((heading for heading in headings if heading[2] == name), None)
    if heading is None:  # it went with the section that held it
        return len(body), len(body), len(body)
    later = (h.start() for h in headings if h.start() > heading.start() and h[1] <= heading[1])
    text = body[: next(later, len(body))].rstrip().removesuffix(markers.NEW_PART)
    return heading.start(), heading.end(), max(len(text), heading.end())


def _check_references(body: str, markdown: MarkdownSetter) -> None:
    labels = [name for _, name in markers.LABEL.findall(body)]
    for _, name in markers.REFERENCE.findall(body):
        if name in labels:
            continue
        if name in markdown.references:
            typed, place = markdown.references[name]
            known = [label for label in labels if not _SECTION_LABEL.match(label)]
            remedy = suggestion(typed, [label.replace("--", ".") for label in known])
            cause = f"This report has no table, figure or formula {typed!r}."
            raise Refusal(cause, remedy, "sections", place)
        raise Refusal(
            f"The report still refers to {name!r}, which stood in a part that is gone.",
            "Keep that part, or leave out the one that refers to it as well.",
            "omit",
        )
