import math
import time

import pytest

from labs.design.formula import Formula
from labs.errors import Refusal


def value(text, names=("a", "b"), at=(3, 2)):
    return Formula(text, names)(at)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("3 + 2*a - b^2", 5),
        ("-a^2", -9),
        ("2*a^2", 18),
        ("b^a^b", 512),
        ("b^-1", 0.5),
        ("a**b / 4", 2.25),
        ("y = 0,5·a − b²", -2.5),
        ("1e-1*a + .5 + 007", 7.8),
        ("SQRT(a + 1) + ln(e) + lg(100) + cos(pi)", 4),
        ("exp(b)\n + a", math.exp(2) + 3),
    ],
)
def test_arithmetic(text, expected):
    assert value(text) == pytest.approx(expected)


@pytest.mark.parametrize(
    "names",
    [
        ("время", "температура"),
        ("об'єм", "ciśnienie"),
        ("flow", "flow rate"),
        ("lambda", "µ"),
        ("u1", "u0"),
        ("t", "T"),
        ("e", "s"),
        ("T, °C", "p (bar)"),
    ],
)
def test_any_factor_name_will_do(names):
    assert value("10*{} + {}^2 + sin(0)".format(*names), names) == 34


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a + c", "'c', which is no factor"),
        ("a.real", "'.', which is no factor"),
        ("open(a)", "'open', which is no factor"),
        ("'a' * 9", "which is no factor"),
        ("[a][0]", "which is no factor"),
        ("a if b else 1", "'if', which is no factor"),
        ("a; b", "which is no factor"),
        ("2a", "cannot be read"),
        ("2(a + b)", "cannot be read"),
        ("a(b)", "cannot be read"),
        ("(a + b", "cannot be read"),
        ("a // b", "cannot be read"),
        ("sin + 1", "cannot be read"),
        ("sin(*a)", "cannot be read"),
        ("()", "cannot be read"),
        ("", "cannot be read"),
        ("(" * 400 + "a" + ")" * 400, "cannot be read"),
        ("-" * 900 + "a", "nested operations"),
        ("a + " * 300 + "a", "longer than"),
        ("1/(a - 3)", "no value at a = 3, b = 2"),
        ("(-a)^0.5", "no value"),
        ("ln(b - 2)", "no value"),
        ("9^9^9^9", "too large"),
        ("(10^300)*(10^300)", "too large"),
        ("3999999^3999999", "too large"),
    ],
    ids=lambda text: text[:20],
)
def test_refusals_are_quick_and_name_the_cause(text, cause):
    start = time.process_time()
    with pytest.raises(Refusal, match=cause):
        value(text)
    assert time.process_time() - start < 0.5
