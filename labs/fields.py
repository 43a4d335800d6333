"""Field types for variant models. Scalars arrive as the text that was typed."""

from typing import Annotated

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    PlainSerializer,
    PlainValidator,
)

from labs.errors import Refusal
from labs.numbers import Typed, parse_number

#: In characters. Laying out a word takes time by the square of its length.
LONGEST_NAME = 1000


class Model(BaseModel):
    """A mapping in a user's file: immutable, with no unknown keys."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        defer_build=True,
        validate_default=True,
        coerce_numbers_to_str=True,
        str_max_length=LONGEST_NAME,
    )


def _lower_case(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _positive(number: Typed) -> Typed:
    if number <= 0:
        raise Refusal(f"Expected a number above 0, found {number.text}.", "Type a positive one.")
    return number


def _probability(number: Typed) -> Typed:
    if not 0 < number < 1:
        raise Refusal(
            f"Expected a number between 0 and 1, found {number.text}.", "For 5%, type 0.05."
        )
    return number


#: Marks a `Literal` of lower-case words as readable in any letter case.
AnyCase = BeforeValidator(_lower_case)
#: Lets a list of one item be typed without its brackets.
OneOrMore = BeforeValidator(
    lambda value: [value] if isinstance(value, str | int | float) else value
)

Number = Annotated[Typed, PlainValidator(parse_number), PlainSerializer(lambda n: n.text)]
Positive = Annotated[Number, AfterValidator(_positive)]
Probability = Annotated[Number, AfterValidator(_probability)]
