"""Numbers as people type them."""

import re
from fractions import Fraction
from typing import Self

from labs.errors import Refusal

_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,2})?|[+-]?\d+/0*[1-9]\d*", re.ASCII)
_SPELLINGS = str.maketrans({",": ".", "−": "-", "–": "-", "\u00a0": None, "\u202f": None})


class Typed(float):
    """A float that remembers its digits, so that it prints as typed and has an exact value."""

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
    text = str(value).strip().lower().translate(_SPELLINGS)
    if not _NUMBER.fullmatch(text):
        raise Refusal(f"Expected a number, found {value!r}.", "Type one such as 0.05 or -1.5.")
    return Typed(text)
