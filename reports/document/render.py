"""Rendering one document of a variant."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from labs.comparisons import DIGITS, TOLERANCE
from labs.steps import Chain
from reports import markers
from reports.document import numbering, tables
from reports.document.elements import Elements, Picture
from reports.document.environment import fill
from reports.document.key import key_rows
from reports.document.rules import PageRules, page_rules
from reports.errors import InputError, Problem
from reports.figures.flowchart import Node
from reports.formulas.compose import Composer
from reports.listing.program import listing_of, printout_of
from reports.settings import TitlePage
from reports.text.catalogue import Catalogue
from reports.text.wording import Wording, number_html
from reports.variant import Variant


@dataclass(frozen=True)
class Document:
    """What every writer takes. In `body`, only the markers for writers are left."""

    title: str
    lang: str
    rules: PageRules
    body: str
    pictures: Mapping[str, Picture]
    #: Files that go beside the document, by name: the tables that it had to abridge.
    attachments: Mapping[str, bytes]
    #: The catalogue keys that it used. Pictures add theirs when they are drawn.
    used_keys: set[str]


def render(variant: Variant, shell: str, solution: Chain[Any] | None, **extra: Any) -> Document:
    """Fill `documents/<shell>.html` from the lab's template.

    A document for students is rendered without a solution, and then sees only the givens.
    """
    installed, settings = variant.installed, variant.settings
    if settings.lang not in installed.languages:
        cause = f"The lab {installed.name!r} has no text in {settings.lang!r}."
        remedy = f"Set lang to one of: {', '.join(installed.languages)}."
        raise InputError(Problem(cause, remedy, str(variant.path), key="lang"))
    own_words = {
        **variant.overrides.sentences.get(settings.lang, {}),
        **(settings.words.entries() if settings.words else {}),
    }
    wording = Wording(Catalogue(installed.folders, settings.lang, installed.name, own_words))
    rules = page_rules(settings.style_name, settings.page)
    rules = rules if shell == "report" else rules.for_sheets()
    elements = Elements(wording, rules, variant.stem)
    title_page = settings.title_page or TitlePage()
    given = variant.data.given
    context = {
        **_tools(wording, elements),
        "shell": f"documents/{shell}.html",
        "document": shell,
        "rules": rules,
        "variant_name": variant.name,
        "students": settings.student,
        "title_page": title_page,
        "topic": title_page.topic or wording.say("topic"),
        "omitted": settings.omitted,
        "references": settings.references,
        "given": given,
        "asked": [a.name for a in installed.lab.solution.declared.values() if a.is_asked(given)],
        **({} if solution is None else _results(variant, solution, wording, elements)),
        **extra,
    }
    with variant.locating_refusals():
        body = fill(installed.folders, installed.name, variant.overrides.blocks, context)
        if shell == "report" and (settings.sections or settings.omit):
            from reports.document.markdown import MarkdownSetter
            from reports.document.sections import with_own_parts

            body = with_own_parts(body, settings, MarkdownSetter(wording, elements, solution))
    variant_title = wording.say("variant", name=variant.name)
    return Document(
        f"{Markup.escape(context['topic']).striptags()}. {variant_title.striptags()}",
        settings.lang,
        rules,
        numbering.resolve(body, rules, wording.say("appendix.letters")),
        elements.pictures,
        elements.attachments,
        wording.catalogue.used,
    )


def _tools(wording: Wording, elements: Elements) -> dict[str, Any]:
    """The functions that templates call, as docs/templates.md lists them."""
    notation, compose = wording.notation, Composer(wording)
    return {
        "t": wording.say,
        "tex": wording.tex,
        "show": wording.show,
        "listed": wording.listed,
        "number": lambda value, **style: number_html(notation.number(value, **style)),
        "percent": lambda share: number_html(notation.percent(share)),
        "separator": notation.separator,
        "symbols": compose.symbols,
        "vector": compose.vector,
        "matrix": compose.matrix,
        "linear": compose.linear,
        "terms": compose.terms,
        "p": elements.paragraphs,
        "lead": elements.lead,
        "where": elements.where,
        "items": elements.items,
        "numbered": elements.numbered,
        "heading": elements.heading,
        "formula": elements.formula,
        "table": elements.table,
        "column": tables.column,
        "columns": tables.columns,
        "flowchart": elements.flowchart,
        "node": Node,
        "logo": elements.logo,
        "ref": markers.reference,
        "label": markers.label,
        "NEW_PART": markers.NEW_PART,
        "CONTENTS": markers.CONTENTS,
        "DIGITS": DIGITS,
        "TOLERANCE": TOLERANCE,
    }


def _results(
    variant: Variant, solution: Chain[Any], wording: Wording, elements: Elements
) -> dict[str, Any]:
    painters: dict[str, Callable[..., None]] = {
        f.__name__: f for f in variant.installed.lab.figures
    }

    def figure(
        painter: str, name: str = "", caption: Markup | None = None, **options: Any
    ) -> Markup:
        def paint(canvas: Any) -> None:
            painters[painter](canvas, solution, **options)

        return elements.figure(name or painter, paint, caption)

    return {
        "s": solution,
        "figure": figure,
        "key_rows": lambda: list(key_rows(solution, wording)),
        "listing": lambda: listing_of(variant),
        "printout": lambda: printout_of(solution),
    }
