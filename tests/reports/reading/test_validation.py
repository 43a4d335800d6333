from typing import Annotated, Literal

import pytest
from pydantic import Field

from labs.fields import Model, Number
from reports.reading import read_yaml, validate


class Circle(Model):
    shape: Literal["circle"]
    radius: Number


class Square(Model):
    shape: Literal["square"]


class Drawing(Model):
    count: Annotated[int, Field(ge=1)] = 1
    sizes: Annotated[tuple[Number, ...], Field(min_length=2)] | None = None
    colour: Literal["black"] | tuple[Literal["black"], ...] = "black"
    parts: dict[str, Annotated[Circle | Square, Field(discriminator="shape")]] | None = None


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("count: 1.5", "count: Expected a whole number, found '1.5'. Type digits only."),
        ("count: 0", "count: Expected 1 or more, found '0'."),
        ("sizes: [1]", "sizes: Expected at least 2, found 1 in the list."),
        ("sizes: [1, x]", "sizes: Expected a number, found 'x'."),
        ("colour: blak", "colour: Expected 'black', found 'blak'. Did you mean 'black'?"),
        ("colour: [blak]", "colour: Expected 'black', found 'blak'."),
        ("parts: {a: {shape: circl}}", "found 'circl'. Did you mean 'circle'?"),
        ("parts: {a: {shape: circle}}", "parts.a.radius: The key 'radius' is missing"),
        ("parts: {a: {shape: circle, radius: 1, radus: 1}}", "Did you mean 'radius'?"),
        ("parts: {a: }", "parts.a: Expected keys with values, found nothing."),
    ],
)
def test_one_plain_message_for_each_fault(write, problems, text, message):
    path = write("a.yaml", f"\n{text}")
    (problem,) = problems(validate, Drawing, read_yaml(path), path)
    assert problem.line == 2
    assert message in str(problem)
