import pytest
from hypothesis import given
from hypothesis import strategies as st

from labs.numbers import Typed
from reports.text.notation import Notation, respell_powers

COMMA, POINT = Notation(","), Notation(".")


@pytest.mark.parametrize(
    ("value", "options", "text"),
    [
        (2.675, {"decimals": 2}, "2,68"),
        (-0.125, {"decimals": 2}, "−0,13"),
        (-0.001, {"decimals": 2}, "0,00"),
        (1 / 3, {}, "0,33333"),
        (7.5, {}, "7,5"),
        (1234567.8, {}, "1234568"),
        (1.5e-6, {}, "1,5·10⁻⁶"),
        (9.99999e11, {}, "1·10¹²"),
        (1000000003.25, {"scale": 2}, "1000000003,25"),
        (3e-17, {"scale": 1}, "0"),
        (Typed("1.20"), {}, "1,20"),
        (Typed("-.5"), {}, "−0,5"),
        (Typed("1e-3"), {}, "1·10⁻³"),
        (Typed("1/3"), {}, "1/3"),
        (float("nan"), {}, "—"),
    ],
)
def test_a_number(value, options, text):
    assert COMMA.number(value, **options) == text


@pytest.mark.parametrize(
    ("values", "texts"),
    [
        ([1.5, -12.25, 100.0], ["1.50", "−12.25", "100.00"]),
        ([2.0, 3.0], ["2", "3"]),
        ([1e18, 2e-18], ["1·10¹⁸", "2·10⁻¹⁸"]),
        ([1e6, 1e-6], ["1000000", "1·10⁻⁶"]),
        ([1e9 + 0.25, 1e9 + 0.5], ["1000000000.25", "1000000000.50"]),
        ([1.5e-7, 2e-7], ["1.5·10⁻⁷", "2·10⁻⁷"]),
        ([0.5, None], ["0.5", "—"]),
    ],
)
def test_a_column(values, texts):
    assert POINT.column(values) == texts


def read(text):
    return float(respell_powers(text, "e%s").replace("−", "-"))


@given(st.lists(st.floats(1e-6, 1e6), min_size=1, max_size=5), st.integers(-12, 12))
def test_no_value_is_printed_away(values, power):
    values = [value * 10.0**power for value in values]
    assert [read(POINT.number(v)) for v in values] == pytest.approx(values, rel=5.1e-5, abs=0)
    assert list(map(read, POINT.column(values))) == pytest.approx(values, rel=0.051, abs=0)


def test_rounding_error_beside_a_scale_is_zero():
    assert POINT.column([0.5, -1e-17], scale=0.5) == ["0.5", "0.0"]
    assert POINT.column([1e-9, -1e-25], scale=1e-9) == ["1·10⁻⁹", "0"]
