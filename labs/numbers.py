"""Numbers as people type them."""

import re
from fractions import Fraction
from typing import Self

from labs.errors import Refusal

_MOST_DIGITS = 60
_CLEAN = re.compile(r"-?(0|[1-9][0-9]{0,19})(\.[0-9]{1,20})?")
_DECIMAL = re.compile(r"([+-]?) ?(?=\.?\d)0*(\d*)(?:\.(\d*))?(?:e([+-]?)0*(\d+))?", re.ASCII)
_FRACTION = re.compile(r"([+-]?) ?0*(\d+) ?/ ?0*([1-9]\d*)", re.ASCII)
# One comma or point alone is a decimal mark; any other grouping in threes can only be thousands.
_GROUPED = re.compile(
    r"(?![+-]?\d+[.,]\d+$)(?P<whole>[+-]? ?[1-9]\d{0,2}(?P<mark>[ ',.])\d{3}(?:(?P=mark)\d{3})*)"
    r"(?P<rest>(?!(?P=mark))[.,]\d*)?",
    re.ASCII,
)
_SPELLINGS = str.maketrans("−–‒‑‐’е", "-----'e")
_MONTH = (
    "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|січ|лют|бер|кві|тра|чер|лип|сер|вер|жов|лис"
    "|гру|янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек|sty|lut|kwi|maj|cze|lip|sie|wrz|paź"
    r"|lis|gru)[^\W\d]*\.?"
)
_DATE = (
    rf"\d\d?[-./ ]{_MONTH}([-./ ]\d+)?|{_MONTH}[-./ ]\d+"
    r"|\d\d?[-./ ][ivx]{1,4}([-./ ]\d+)?|[ivx]{1,4}[-./]\d\d"
    r"|(\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./](\d\d){1,2})([ t][\d:]+)?"
)


class DateRefusal(Refusal):
    """A date stands where a number should."""


class Typed(float):
    """A float that remembers its digits, so that it prints as typed and has an exact value."""

    __slots__ = ("text",)
    text: str

    def __new__(cls, text: str) -> Self:
        number = super().__new__(cls, Fraction(text) if "/" in text else text)
        number.text = text
        return number

    def __reduce__(self) -> tuple[type[Self], tuple[str]]:
        return type(self), (self.text,)

    @property
    def exact(self) -> Fraction:
        return Fraction(self.text)


def parse_number(value: object) -> Typed:
    """Read a decimal (with a point or a comma) or a fraction such as 1/3."""
    if isinstance(value, Typed):
        return value
    text = _standard_form(str(value))
    if text is None:
        raise _not_a_number(value)
    if len(text.partition("e")[2].lstrip("-")) > 2:
        raise Refusal(
            f"Expected a number between 1e-99 and 1e99 in size, found {quoted(value)}.",
            "Change the units.",
        )
    return Typed(text)


def is_number(text: str) -> bool:
    return _standard_form(text) is not None


def quoted(value: object) -> str:
    """What a user typed, short enough for a message."""
    if isinstance(value, list | tuple):
        return "a list"
    if isinstance(value, dict):
        return "keys with values"
    if value is None or value == "":
        return "nothing"
    text = str(value)
    return repr(text if len(text) <= 60 else f"{text[:57]}…")


def _standard_form(typed: str) -> str | None:
    """The same digits, spelled so that Python and Matlab read them too."""
    if _CLEAN.fullmatch(text := typed.replace(",", ".")):
        return text
    text = " ".join(typed.lower().translate(_SPELLINGS).split())
    if len(text) > _MOST_DIGITS:
        return None
    if grouped := _GROUPED.fullmatch(text):
        text = grouped["whole"].replace(grouped["mark"], "") + (grouped["rest"] or "")
    if fraction := _FRACTION.fullmatch(text):
        return f"{fraction[1].strip('+')}{fraction[2]}/{fraction[3]}"
    if decimal := _DECIMAL.fullmatch(text.replace(",", ".")):
        sign, whole, decimals, power_sign, power = decimal.groups("")
        exponent = power and f"e{power_sign.strip('+')}{power}"
        return f"{sign.strip('+')}{whole or 0}{decimals and '.'}{decimals}{exponent}"
    return None


def _not_a_number(value: object) -> Refusal:
    text, found = str(value).strip().lower(), quoted(value)
    if re.fullmatch(_DATE, text):
        return DateRefusal(
            f"Expected a number, found the date {found}.",
            "Excel turns a number such as 1.2 into a date: "
            "give the cells the Number format and type the values again.",
        )
    if text.endswith("%"):
        return Refusal(f"Expected a number, found {found}.", "Leave out the sign: 5% is 0.05.")
    return Refusal(f"Expected a number, found {found}.", "Type one such as 0.05 or -1.5.")
