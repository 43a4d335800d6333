"""Equations that read alike in Word and LibreOffice, whichever pandoc converted them."""

import re

from docx.oxml.ns import qn

from reports.formulas import mathml
from reports.writers.docx.markup import Element, element

FONT = "Cambria Math"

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
        if not _text(run).strip(_NOTHING):
            run.getparent().remove(run)
    for run in list(body.iter(qn("m:r"))):
        if _is_plain_text(run):
            run.getparent().replace(run, _text_run(_text(run)))
        elif _text(run) in _SIGNS:
            # LibreOffice shows an error for a sign that lacks an operand, as at a line's end.
            if _lacks_operand(run.getprevious()) and not _is_unary(run):
                run.addprevious(_text_run(_NOTHING))
            if run.getnext() is None or _text(run.getnext()) in tuple(",;."):
                run.addnext(_text_run(_NOTHING))
    # Word shows a dotted box in an empty place, such as the base of a lone superscript.
    for place in body.iter(qn("m:e")):
        if not len(place):
            place.append(_text_run(_NOTHING))


def _text(run: Element) -> str:
    return str(run.findtext(qn("m:t")) or "")


def _is_plain_text(run: Element) -> bool:
    """LibreOffice sets letters upright only if they are marked as text."""
    marks = {mark.tag: mark.get(qn("m:val")) for mark in run.iterfind(f"{qn('m:rPr')}/*")}
    is_upright = marks.get(qn("m:sty")) == "p" and qn("m:scr") not in marks
    return qn("m:nor") in marks or (is_upright and _text(run).isalpha())


def _lacks_operand(neighbour: Element) -> bool:
    return neighbour is None or _text(neighbour) in _SIGNS


def _is_unary(sign: Element) -> bool:
    return _text(sign) in "+−±"


def _text_run(text: str) -> Element:
    letters = element("m:t")
    letters.text = text
    letters.set(qn("xml:space"), "preserve")
    font = element("w:rPr", element("w:rFonts", ascii=FONT, hAnsi=FONT))
    return element("m:r", element("m:rPr", element("m:nor")), font, letters)
