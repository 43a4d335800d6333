"""Filling a catalogue's sentences with values."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from numbers import Real
from typing import Any

import numpy as np
from babel import Locale
from babel.numbers import get_decimal_symbol
from markupsafe import Markup, escape

from labs.errors import Refusal
from reports import markers
from reports.errors import LabwrightError
from reports.formulas import tex
from reports.reading.located import place_of
from reports.text.catalogue import Catalogue
from reports.text.notation import Notation, respell_powers

_PLACEHOLDER = re.compile(r"<(\w+)>")
_PIECE = re.compile(
    r"\$(?P<tex>[^$]+)\$|`(?P<code>[^`]+)`|<@(?P<target>[\w-]+)>"
    r"|<(?P<name>\w+)(?::(?P<forms>[^>]+))?>|(?P<words>.[^$`<]*)",
    re.DOTALL,
)
# No line starts with a dash or a reference, or ends with a one-letter Slavic word.
_TIES = re.compile(r" (?=[—–] |\(?<@)")
_ONE_LETTER_WORD = re.compile(r"(?<![^\s(«„])([aiouwzAIOUWZвзійукосаяиВЗІЙУКОСАИ]) ")
_PLURAL_FORMS = {"one": 0, "few": 1}


class Wording:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self._locale = _locale(catalogue.lang)
        # GOST and DSTU set the percent sign apart from its number.
        percent = "\u00a0%" if catalogue.lang in ("uk", "ru") else "%"
        self.notation = Notation(get_decimal_symbol(self._locale), percent)

    def say(self, key: str, /, **values: Any) -> Markup:
        """A word or a sentence, as HTML."""
        entry = self.catalogue[key]
        return self.fill(entry if isinstance(entry, str) else " ".join(entry), values, key)

    def lines(self, key: str, /, **values: Any) -> list[Markup]:
        """The items of a list, or the paragraphs of a longer text."""
        entry = self.catalogue[key]
        lines = entry if isinstance(entry, list) else list(filter(None, entry.split("\n")))
        return [self.fill(line, values, key) for line in lines]

    def tex(self, source: str, /, **values: Any) -> Markup:
        """An inline formula."""
        filled = _PLACEHOLDER.sub(lambda match: self._in_tex(values[match[1]]), source)
        return markers.math(tex.tidy(filled))

    def show(self, value: Any) -> Markup:
        """Any value as HTML: numbers in this language's notation, and users' text as text."""
        if isinstance(value, str):
            return escape(value)
        if isinstance(value, bool | np.bool_):
            return self.say("yes" if value else "no")
        if value is None or isinstance(value, Real):
            return number_html(self.notation.number(value))
        items = list(value)
        separator = "," if all(isinstance(item, str) for item in items) else self.notation.separator
        return Markup(f"{separator} ").join(map(self.show, items))

    def listed(self, numbers: Iterable[Any], **style: Any) -> Markup:
        texts = (number_html(self.notation.number(number, **style)) for number in numbers)
        return Markup(f"{self.notation.separator} ").join(texts)

    def fill(self, sentence: str, values: Mapping[str, Any], key: str) -> Markup:
        try:
            pieces = _PIECE.finditer(_tied(sentence, self.catalogue.lang))
            return Markup("").join(self._piece(piece, values) for piece in pieces)
        except KeyError as name:
            cause = f"The text asks for an unknown value <{name.args[0]}>."
            remedy = f"It may use: {', '.join(values) or 'none'}."
            # A course's own sentence knows where it was typed.
            place = place_of(self.catalogue[key])
            if place.file:
                raise Refusal(cause, remedy, key, place) from None
            raise LabwrightError(f"{key}: {cause} {remedy}") from None

    def _piece(self, piece: re.Match[str], values: Mapping[str, Any]) -> Markup:
        if piece["tex"]:
            return self.tex(piece["tex"].replace("\u00a0", " "), **values)
        if piece["code"]:
            return Markup("<code>%s</code>") % Markup("").join(
                self._piece(inner, values) for inner in _PIECE.finditer(piece["code"])
            )
        if piece["target"]:
            return markers.reference(piece["target"])
        if piece["forms"]:
            # English has two forms, the Slavic languages three; the last serves for the rest.
            forms = piece["forms"].split("|")
            category = self._locale.plural_form(int(values[piece["name"]]))
            return escape(forms[min(_PLURAL_FORMS.get(category, 2), len(forms) - 1)])
        if piece["name"]:
            return self.show(values[piece["name"]])
        return escape(piece["words"].replace("~", "\u00a0"))

    def _in_tex(self, value: Any) -> str:
        return tex.from_html(self.show(value))


def number_html(text: str) -> Markup:
    return Markup(respell_powers(text, "·10<sup>%s</sup>"))


@cache
def _locale(lang: str) -> Locale:
    return Locale(lang)


@cache
def _tied(sentence: str, lang: str) -> str:
    sentence = _TIES.sub("\u00a0", sentence)
    return sentence if lang == "en" else _ONE_LETTER_WORD.sub("\\1\u00a0", sentence)
