"""Equations that read alike in Word and LibreOffice, whichever pandoc converted them."""

import re

from docx.oxml.ns import qn

from reports.formulas import mathml
from reports.writers.docx.markup import Element, element

#: The ems that a formula's number takes on each side of a centred line.
NUMBER_ROOM = 2.6

_TOKEN = re.compile(
    r"\\(?:text\w*|operatorname|begin|end)\s*\{[^{}]*\}|\\sqrt\s*\[[^]]*\]"
    r"|\\(?:left|right|middle|[bB]igg?[lr]?)(?![a-zA-Z])\s*(?:\\[a-zA-Z]+|\\?.)"
    r"|\d+(?:\{,\}\d+)+|\\[a-zA-Z]+|\\.|.",
    re.DOTALL,
)
_OPENING, _CLOSING = ("(", "[", r"\{"), (")", "]", r"\}")
_GROUP_START = re.compile(r"\{|\\begin|\\left(?![a-zA-Z])")
_GROUP_END = re.compile(r"\}|\\end|\\right(?![a-zA-Z])")
_VALUE_END = re.compile(r"(?:(?<![\\a-zA-Z])[a-zA-Z]+|[\d)\]}])\s*$")
_SIGNS = mathml.RELATIONS | mathml.OPERATORS | set("*∗/-")
_NOTHING = "\u200b"


def for_pandoc(source: str) -> str:
    tokens = _TOKEN.findall(source)
    _pair_brackets(tokens)
    for index, token in enumerate(tokens):
        if "{,}" in token:
            tokens[index] = rf"\text{{{token.replace('{,}', ',')}}}"
        elif token[1:] in mathml.FUNCTIONS and token[0] == "\\":
            # Pandoc leaves no space around a function's name.
            before, after = "".join(tokens[:index]), "".join(tokens[index + 1 :]).lstrip()
            gap_after = bool(after) and not after.startswith((r"\left", "_", "^", ",", "."))
            tokens[index] = r"\," * bool(_VALUE_END.search(before)) + token + r"\," * gap_after
    # The space keeps "</" from closing the HTML element.
    return "".join(tokens).replace("<", "< ")


def _pair_brackets(tokens: list[str]) -> None:
    """Pandoc 2 pairs any two bars, pandoc 3 pairs nothing, and LibreOffice needs pairs."""
    groups: list[list[int]] = [[]]
    for index, token in enumerate(tokens):
        waiting = groups[-1]
        last = tokens[waiting[-1]] if waiting else ""
        if _GROUP_START.match(token):
            groups.append([])
        elif _GROUP_END.match(token) and len(groups) > 1:
            groups.pop()
        elif token in ("&", r"\\"):
            waiting.clear()
        elif token in ("|", r"\|") and token == last:
            tokens[waiting.pop()], tokens[index] = rf"\left{token} ", rf"\right{token} "
        elif token in (*_OPENING, "|", r"\|"):
            waiting.append(index)
        elif token in _CLOSING:
            while waiting and tokens[waiting[-1]] not in _OPENING:
                waiting.pop()
            if waiting:
                start = waiting.pop()
                tokens[start], tokens[index] = rf"\left{tokens[start]}", rf"\right{token}"
    for index, token in enumerate(tokens):
        if token == "|":
            tokens[index] = r"\mid "
        elif token in (*_OPENING, *_CLOSING):
            tokens[index] = rf"\text{{{token}}}"


def finish(body: Element) -> None:
    for accent in body.iter(qn("m:chr")):
        if accent.get(qn("m:val")) in "‾¯\u0304":
            accent.set(qn("m:val"), "\u0305")
    for run in list(body.iter(qn("m:r"))):
        text = run.findtext(qn("m:t")) or ""
        style = run.find(f"{qn('m:rPr')}/{qn('m:sty')}")
        is_upright = style is not None and style.get(qn("m:val")) == "p"
        has_alphabet = run.find(f"{qn('m:rPr')}/{qn('m:scr')}") is not None
        if run.find(f"{qn('m:rPr')}/{qn('m:nor')}") is not None or (
            is_upright and text.isalpha() and not has_alphabet
        ):
            # LibreOffice sets letters upright only if they are marked as text.
            run.getparent().replace(run, _text_run(text))
        elif text in _SIGNS:
            # It also shows an error for a sign that lacks an operand, as at the end of a line.
            if run.getprevious() is None and text not in "+−±":
                run.addprevious(_text_run(_NOTHING))
            if run.getnext() is None:
                run.addnext(_text_run(_NOTHING))


def _text_run(text: str) -> Element:
    letters = element("m:t")
    letters.text = text
    letters.set(qn("xml:space"), "preserve")
    return element("m:r", element("m:rPr", element("m:nor")), letters)
