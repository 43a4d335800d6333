"""Equations that read alike in Word and LibreOffice, whichever pandoc converted them."""

import re
import unicodedata
from contextlib import suppress

from docx.oxml.ns import qn

from reports.formulas import mathml
from reports.writers.docx.markup import Element, element

FONT = "Cambria Math"

_TOKEN = re.compile(
    r"\\(?:text\w*|operatorname|begin|end)\s*\{(?:[^{}]|\{,\})*\}|\\sqrt\s*\[[^]]*\]"
    r"|\\(?:left|right|middle|[bB]igg?[lr]?)(?![a-zA-Z])\s*(?:\\[a-zA-Z]+|\\?.)"
    r"|\d+(?:\{,\}\d+)+|\\[a-zA-Z]+|\\.|.",
    re.DOTALL,
)
_OPENING, _CLOSING = ("(", "[", r"\{"), (")", "]", r"\}")
_GROUP_START = re.compile(r"\{|\\begin|\\left(?![a-zA-Z])")
_GROUP_END = re.compile(r"\}|\\end|\\right(?![a-zA-Z])")
_VALUE_END = re.compile(r"(?:(?<![\\a-zA-Z_^])[a-zA-Z]+|[\d)\]]|\d,\d+\})\s*$")
_SIGNS = mathml.RELATIONS | mathml.OPERATORS | set("*∗/-")
# The bars, over and beside, that both programs stretch to fit.
_GROWING = str.maketrans("‾¯\u0304∣∥", "\u0305\u0305\u0305|‖")
_ALIGNED = re.compile(r"\\(begin|end)\s*\{(?:align\*?|aligned|split)\}")
_THIN_SPACES = "\u2009\u200a\u2005\u2006"
_NOTHING = "\u200b"


def for_pandoc(source: str) -> str:
    # LibreOffice cannot read the points at which Word aligns lines, but it can read a grid.
    source = _ALIGNED.sub(lambda m: rf"\{m[1]}{{array}}" + "{ll}" * (m[1] == "begin"), source)
    tokens = _TOKEN.findall(source)
    _pair_brackets(tokens)
    for index, token in enumerate(tokens):
        tokens[index] = re.sub(r"(?<=\d)\{,\}", ",", token)
        if token[0].isdigit() and "," in token:
            # As text, a decimal comma is sure to have no space after it.
            tokens[index] = rf"\text{{{tokens[index]}}}"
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
    for equation in body.iter(qn("m:oMath")):
        _mend_properties(equation)
        for run in list(equation.iter(qn("m:r"))):
            _set_letters(run)
        for run in list(equation.iter(qn("m:r"))):
            _supply_operands(run)
        _fill_places(equation)


def _mend_properties(equation: Element) -> None:
    for sign in equation.iter(qn("m:chr"), qn("m:begChr"), qn("m:endChr")):
        sign.set(qn("m:val"), sign.get(qn("m:val")).translate(_GROWING))
    # Pandoc 2 writes these out of order, and LibreOffice then closes every bracket with ")".
    for first, second in (("m:sepChr", "m:endChr"), ("m:count", "m:mcJc")):
        for mark in list(equation.iter(qn(first))):
            if (other := mark.getparent().find(qn(second))) is not None:
                other.addprevious(mark)


def _set_letters(run: Element) -> None:
    """LibreOffice ignores a run's style and its spaces, unless it is marked as text."""
    text, before = _text(run), run.getprevious()
    marks = {mark.tag: mark.get(qn("m:val")) for mark in run.iterfind(f"{qn('m:rPr')}/*")}
    style = marks.get(qn("m:sty"))
    alphabet = marks.get(qn("m:scr"), "bold" if style in ("b", "bi") else "")
    is_upright = (style == "p" and text.isalpha()) or (not marks and text in mathml.UPRIGHT_GREEK)
    is_gap = text.isspace() and (text not in _THIN_SPACES or len(run.getparent()) == 1)
    if not text.strip(_NOTHING):
        run.getparent().remove(run)
    elif alphabet and not _is_text(run):
        run.find(qn("m:t")).text = "".join(_in_alphabet(letter, alphabet) for letter in text)
    elif is_upright and _is_text(before) and _text(before).isalpha():
        before.find(qn("m:t")).text += text
        run.getparent().remove(run)
    elif is_upright or is_gap or _is_text(run):
        run.getparent().replace(run, _run(text, as_text=True))


def _in_alphabet(letter: str, alphabet: str) -> str:
    """Unicode's own character for a bold, script or double-struck letter."""
    name = re.sub("LATIN |GREEK |LETTER ", "", unicodedata.name(letter, ""))
    # The commonest, such as the set of reals, are named without the prefix.
    for prefix in ("MATHEMATICAL ", ""):
        with suppress(KeyError):
            return unicodedata.lookup(f"{prefix}{alphabet} {name}")
    return letter


def _supply_operands(run: Element) -> None:
    """LibreOffice shows an error for a sign that lacks one, as at the end of a broken line."""
    if _text(run) not in _SIGNS or _is_text(run):
        return
    before, after = run.getprevious(), run.getnext()
    if (before is None or _text(before) in _SIGNS) and _text(run) not in "+−±":
        run.addprevious(_run(_NOTHING, as_text=True))
    if after is None:
        run.addnext(_run(_NOTHING, as_text=True))


def _fill_places(equation: Element) -> None:
    """An empty place shows as a box, and LibreOffice does not centre one that starts with text."""
    for place in list(equation.iter(qn("m:e"), qn("m:num"), qn("m:den"))):
        first = next(place.iter(qn("m:r")), None)
        is_centred = place.getparent().tag in (qn("m:f"), qn("m:mr"))
        if first is None or (is_centred and _is_text(first)):
            place.insert(0, _run(_NOTHING, as_text=False))


def _text(run: Element) -> str:
    return str(run.findtext(qn("m:t")) or "")


def _is_text(run: Element) -> bool:
    return run is not None and run.find(f"{qn('m:rPr')}/{qn('m:nor')}") is not None


def _run(text: str, as_text: bool) -> Element:
    letters = element("m:t")
    letters.text = text
    letters.set(qn("xml:space"), "preserve")
    marks = [element("m:rPr", element("m:nor"))] if as_text else []
    font = element("w:rPr", element("w:rFonts", ascii=FONT, hAnsi=FONT))
    return element("m:r", *marks, font, letters)
