"""The factors of an experiment, and their levels in natural units."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Annotated

from pydantic import AfterValidator

from labs.errors import Refusal
from labs.fields import Model, Number, Positive
from labs.numbers import Typed

# Variances in natural units hold the fourth power of a step, which must not overflow.
SMALLEST, LARGEST = 1e-30, 1e30


def in_range(number: Typed) -> Typed:
    if number and not SMALLEST <= abs(number) <= LARGEST:
        raise Refusal(
            f"The number {number.text} is too {'large' if abs(number) > 1 else 'small'}.",
            "Choose units in which the values lie between 1e-30 and 1e30.",
        )
    return number


Measured = Annotated[Number, AfterValidator(in_range)]


class Factor(Model):
    base: Measured
    step: Annotated[Positive, AfterValidator(in_range)]

    def level(self, x: float) -> Typed:
        """The natural value at the coded value x, in decimals free of binary rounding."""
        u = self.base.exact + Typed(f"{x:.15g}").exact * self.step.exact
        return Typed(f"{Decimal(f'{float(u):.15g}'):f}")


def natural_point(factors: Mapping[str, Factor], x: Sequence[float]) -> list[Typed]:
    return [factor.level(value) for factor, value in zip(factors.values(), x, strict=True)]


def check_factors(factors: dict[str, Factor]) -> dict[str, Factor]:
    if not 2 <= len(factors) <= 4:
        raise Refusal(
            f"This lab takes 2 to 4 factors, but there are {len(factors)}.",
            "List them as in factors: {time: {base: 85, step: 5}, temp: {base: 175, step: 5}}.",
        )
    for name, factor in factors.items():
        if not any(character.isalpha() for character in name):
            raise Refusal(f"The factor {name!r} has no letter in its name.", "Call it u1, say.")
        if factor.step < 1e-12 * abs(factor.base):
            raise Refusal(
                f"The step of {name!r} is lost beside its base.",
                "Subtract a constant from the factor, or take a larger step.",
            )
    return factors
