"""Numbers, references and the contents, settled before layout so that all writers agree."""

import re
from collections import Counter
from collections.abc import Sequence

from reports import markers
from reports.document.rules import PageRules
from reports.errors import LabwrightError

_HEADING = re.compile(r'<h([12]) id="([\w-]+)"[^>]*>(.*?)</h\1>', re.DOTALL)
_FORMULA_NUMBER = re.compile(r'<span class="number">\(<x-label formula ([\w-]+)>\)</span>')


def resolve(body: str, rules: PageRules, appendix_letters: Sequence[str]) -> str:
    if rules.formula_numbers == "referred":
        referred = {name for _, name in markers.REFERENCE.findall(body)}
        body = _FORMULA_NUMBER.sub(lambda match: match[0] * (match[1] in referred), body)
    numbers = _numbers(markers.LABEL.findall(body), rules, appendix_letters)

    def refer(match: re.Match[str]) -> str:
        kind, name = match.groups()
        if name not in numbers:
            raise LabwrightError(f"The text refers to {name!r}, which the document does not have.")
        return f'<a href="#{name}">{numbers[name]}</a>' if kind == "ref" else numbers[name]

    body = markers.LABEL.sub(lambda match: numbers[match[2]], body)
    body = markers.REFERENCE.sub(refer, body)
    return body.replace(markers.CONTENTS, _contents(body))


def _numbers(
    labels: list[tuple[str, str]], rules: PageRules, letters: Sequence[str]
) -> dict[str, str]:
    numbers: dict[str, str] = {}
    counts: Counter[tuple[str, str]] = Counter()
    section, in_appendix = "", False
    for kind, name in labels:
        if name in numbers:
            raise LabwrightError(f"Two tables, figures or formulas are both named {name!r}.")
        if kind in ("section", "appendix"):
            counts["", kind] += 1
            in_appendix = kind == "appendix"
            section = letters[counts["", kind] - 1] if in_appendix else str(counts["", kind])
            numbers[name] = section
        else:
            by_section = kind == "subsection" or in_appendix or rules.numbering == "by-section"
            prefix = f"{section}." if by_section and section else ""
            counts[prefix, kind] += 1
            numbers[name] = f"{prefix}{counts[prefix, kind]}"
    return numbers


def _contents(body: str) -> str:
    """A writer that knows the pages fills in each `span.page`."""
    return "".join(
        f'<p class="contents-{level}"><a href="#{name}">{title.replace("<br>", " ")}</a>'
        f'<span class="page" data-of="{name}"></span></p>'
        for level, name, title in _HEADING.findall(body)
    )
