"""The one number formatter, for text, tables, formulas and axis ticks."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from numbers import Integral
from typing import Any

from labs.comparisons import DIGITS
from labs.numbers import Typed

MISSING = "—"
_ROUNDING = Context(prec=700, rounding=ROUND_HALF_UP)
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"
_RAISE, _LOWER = str.maketrans("0123456789-", _RAISED), str.maketrans(_RAISED, "0123456789−")
_POWER = re.compile(f"·10([{_RAISED}]+)")
# Powers of ten between which a number is written out in full.
_SMALLEST, _LARGEST = -4, 8


def respell_powers(text: str, pattern: str) -> str:
    """Rewrite each "·10⁻⁶" by a %-pattern that takes the exponent."""
    return _POWER.sub(lambda match: pattern % match[1].translate(_LOWER), text)


def _decimal(value: float | Fraction) -> Decimal:
    # Fifteen digits drop the binary error, so that 2.675 is a true half.
    return Decimal(f"{float(value):.15g}")


def _decimals_for(value: float, digits: int) -> int:
    return digits - 1 - _decimal(value).adjusted()


def _fixed(value: Decimal, decimals: int) -> str:
    rounded = _ROUNDING.quantize(value, Decimal(1).scaleb(-max(decimals, 0)))
    return f"{rounded if rounded else rounded.copy_abs():f}"


def _trimmed(text: str) -> str:
    return text.rstrip("0").rstrip(".") if "." in text else text


def _scientific(value: float, digits: int) -> str:
    rounded = Context(prec=digits, rounding=ROUND_HALF_UP).plus(_decimal(value))
    mantissa, power = f"{rounded:e}".split("e")
    return f"{_trimmed(mantissa)}·10{str(int(power)).translate(_RAISE)}"


@dataclass(frozen=True)
class Notation:
    decimal_mark: str
    percent_sign: str = "%"

    @property
    def separator(self) -> str:
        """What stands between listed numbers."""
        return ";" if self.decimal_mark == "," else ","

    def number(
        self,
        value: Any,
        digits: int = DIGITS,
        decimals: int | None = None,
        scale: float | None = None,
    ) -> str:
        """One number, to `digits` significant digits or to exactly `decimals` places.

        A number that matters by its distance from others gives that distance as `scale`. It
        then gets as many digits as the distance needs, and its rounding error prints as 0.
        """
        if value is None or value != value:
            return MISSING
        if isinstance(value, Typed) and decimals is None:
            mantissa, _, power = value.text.lstrip("+").partition("e")
            text = re.sub(r"^(-?)\.", r"\g<1>0.", mantissa).rstrip(".")
            text = text if value else text.lstrip("-")
            text += power and f"·10{str(int(power)).translate(_RAISE)}"
        elif isinstance(value, Integral) and decimals is None:
            text = str(value)
        elif math.isinf(value):
            text = "∞" if value > 0 else "-∞"
        elif decimals is not None:
            text = _fixed(_decimal(value), decimals)
        else:
            text = _significant(float(value), digits, scale)
        return self._localised(text)

    def column(
        self,
        values: Iterable[Any],
        digits: int = DIGITS,
        decimals: int | None = None,
        scale: float | None = None,
    ) -> list[str]:
        """Numbers with one number of decimals. One too small for that gets a power of ten.

        Without a `scale` nothing is taken for rounding error: rows may be in different units.
        """
        values = list(values)
        finite = [float(v) for v in values if v is not None and math.isfinite(v)]
        as_they_are = all(v is None or isinstance(v, Typed | Integral) for v in values)
        if decimals is not None or as_they_are or not any(finite):
            return [self.number(v, digits, decimals) for v in values]
        largest = max(map(abs, finite))
        spread = scale or max(finite) - min(finite)
        places = _decimals_for(largest, digits)
        if 1e-13 * largest < spread < 0.01 * largest:
            places = _decimals_for(spread, min(digits, 4))
        elif not _SMALLEST <= _decimal(largest).adjusted() <= _LARGEST:
            return [self.number(v, digits, scale=scale) for v in values]
        elif scale:
            places = max(places, _decimals_for(scale, min(digits, 4)))
        else:
            smallest = min(abs(v) for v in finite if v)
            places = min(max(places, _decimals_for(smallest, min(digits, 3))), places + 2)
        lost = {v for v in finite if not scale and 0 < abs(v) < 10.0 ** (1 - places)}
        kept = (_fixed(_decimal(v), places) for v in finite if v not in lost)
        shown = max(len(_trimmed(text).partition(".")[2]) for text in kept)
        lost = {v for v in lost if round(v, shown) != v}
        return [self.number(v, 3) if v in lost else self.number(v, decimals=shown) for v in values]

    def percent(self, share: float) -> str:
        return self.number(100 * float(share), 3) + self.percent_sign

    def _localised(self, text: str) -> str:
        return text.replace(".", self.decimal_mark).replace("-", "−")


def _significant(value: float, digits: int, scale: float | None) -> str:
    if not value or (scale and abs(value) < 1e-10 * abs(scale)):
        return "0"
    power = _decimal(value).adjusted()
    if scale:
        digits = min(15, max(digits, digits - 1 + power - _decimal(scale).adjusted()))
    if _SMALLEST <= power <= max(_LARGEST, digits - 1):
        return _trimmed(_fixed(_decimal(value), digits - 1 - power))
    return _scientific(value, digits)
