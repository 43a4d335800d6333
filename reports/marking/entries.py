"""What a student typed into one cell, read as a number, a yes or no, or a name."""

import math
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, time, timedelta
from typing import Literal

from labs.arithmetic import OPERATORS
from labs.comparisons import Comparison, Count, Flag, Label
from labs.errors import Refusal
from labs.numbers import DateRefusal, parse_number
from labs.tables import name_key
from reports.reading.grids import visible

#: Why an entry has no value. The catalogue words each under `faults`.
Fault = Literal["date", "formula", "number", "whole", "flag", "name"]

#: Stands for YAML's null, since None is a blank.
NULL = "—"

_MOST_SHOWN, _MOST_ARITHMETIC = 60, 200


def _keys(words: str) -> frozenset[str]:
    return frozenset(map(name_key, words.split(",")))


_YES = _keys("yes,y,true,1,+,так,істина,да,истина,tak,prawda")
_NO = _keys("no,n,false,0,-,ні,хибність,нет,ложь,nie,fałsz")
_NONE = _keys(
    "none,null,nan,n/a,-,—,does not exist,undecided,no class,немає,нема,не існує,відсутній,"
    "відсутня,відсутнє,відсутні,не визначено,отсутствует,отсутствуют,не существует,не определено,"
    "не определён,brak,nie istnieje,nie ma,no,ні,нет,nie"
)
#: Task sheets write features as x1, x2, … and classes as K1, K2, …
_SYMBOLS = {"features": "x", "classes": "K"}
_SPELLINGS = str.maketrans(",−–·×", ".--**")


@dataclass(frozen=True)
class Entry:
    #: As typed, cut short if long.
    text: str
    #: None for "none", and where there is a fault.
    value: float | int | bool | str | None = None
    fault: Fault | None = None

    @property
    def is_none(self) -> bool:
        return self.value is None and self.fault is None


def read_entry(typed: object, comparison: Comparison, names: Sequence[str] = ()) -> Entry | None:
    """None for a blank. `names` are those that a label may have."""
    text = _text(typed)
    if not text:
        return None
    shown = text if len(text) <= _MOST_SHOWN else f"{text[: _MOST_SHOWN - 1]}…"
    key = name_key(text).rstrip(".")
    if isinstance(typed, date | time | timedelta):
        return Entry(shown, fault="date")
    if isinstance(comparison, Label) and (name := _name(text, names, comparison.among)):
        return Entry(shown, name)
    if isinstance(comparison, Flag) and key in _YES | _NO:
        return Entry(shown, key in _YES)
    if key in _NONE:
        return Entry(shown)
    if isinstance(comparison, Label | Flag):
        return Entry(shown, fault="flag" if isinstance(comparison, Flag) else "name")
    number = _number(text)
    if isinstance(number, str):
        return Entry(shown, fault=number)
    if isinstance(comparison, Count):
        return Entry(shown, int(number)) if number.is_integer() else Entry(shown, fault="whole")
    return Entry(shown, number)


def _text(typed: object) -> str:
    if isinstance(typed, float):
        return f"{typed:.15g}"  # all that a spreadsheet keeps
    words = "" if typed is None else " ".join(visible(str(typed)).split())
    return "".join(filter(str.isprintable, words))


def _name(text: str, names: Sequence[str], among: str) -> str | None:
    if text in names:
        return text
    alike = [name for name in names if name_key(name) == name_key(text)]
    if not alike and among in _SYMBOLS:
        symbol = name_key(text).replace("_", "")
        # Among the names x1, x3 and x4, "x2" is a mistake and not the second of them.
        if not any(re.fullmatch(rf"{name_key(_SYMBOLS[among])}\d+", name_key(n)) for n in names):
            alike = [
                n for k, n in enumerate(names, 1) if name_key(f"{_SYMBOLS[among]}{k}") == symbol
            ]
    return alike[0] if len(alike) == 1 else None


def _number(text: str) -> float | Fault:
    bare = text.removesuffix("%").strip()
    try:
        number: float | None = parse_number(bare)
    except DateRefusal:
        return "date"
    except Refusal:
        number = _arithmetic(bare)
    if number is None:
        return "formula" if text.startswith("=") else "number"
    return number if bare == text else number / 100


def _arithmetic(text: str) -> float | None:
    """Such as =2*0,35, 1.5/4 or 1,2·10⁻³, which a cell in the Text format leaves as typed."""
    from simpleeval import InvalidExpression, SimpleEval

    source = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+", r"^(\g<0>)", text.removeprefix("="))
    source = unicodedata.normalize("NFKC", source).translate(_SPELLINGS).replace("^", "**")
    if len(source) > _MOST_ARITHMETIC or not re.fullmatch(r"([-+*/(). 0-9]|(?<=\d)[eE])+", source):
        return None
    try:
        number = float(SimpleEval(OPERATORS, {}, {}).eval(source))
    except (InvalidExpression, SyntaxError, ArithmeticError, ValueError, TypeError):
        return None
    return number if math.isfinite(number) else None
