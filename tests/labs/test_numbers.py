import pickle
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from labs.errors import Refusal
from labs.numbers import parse_number


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("0,05", "0.05"),
        ("1e-3", "1e-3"),
        ("1,5E+003", "1.5e3"),
        ("2Е-2", "2e-2"),
        ("-.5", "-0.5"),
        ("−1.5", "-1.5"),
        ("– 2", "-2"),
        ("+007.50", "7.50"),
        ("3.", "3"),
        ("00", "0"),
        ("1,234", "1.234"),
        ("1\xa0234,5", "1234.5"),
        ("1 234 567", "1234567"),
        ("1,234.5", "1234.5"),
        ("1.234,5", "1234.5"),
        ("1,234,567", "1234567"),
        ("1'234.5", "1234.5"),
        ("\xa01.5 ", "1.5"),
    ],
)
def test_a_number_keeps_its_digits_in_a_standard_spelling(typed, text):
    number = parse_number(typed)
    assert (number.text, number) == (text, float(text))


def test_a_fraction_is_exact_even_after_pickling():
    assert pickle.loads(pickle.dumps(parse_number("-1 / 3"))).exact == Fraction(-1, 3)


@pytest.mark.parametrize(
    "typed",
    ["", "-", ".", "e5", "nan", "inf", "1_0", "0x1f", "1/0", "1 2", "1\xa02", "1,2,3", "10²", "١٢"],
)
def test_other_text_is_no_number(typed):
    with pytest.raises(Refusal, match="Expected a number, found"):
        parse_number(typed)


@pytest.mark.parametrize("typed", ["1e400", "1e-100", "9" * 5000])
def test_a_number_that_would_overflow_is_refused(typed):
    with pytest.raises(Refusal):
        parse_number(typed)


@pytest.mark.parametrize(
    "typed",
    [
        "01.фев",
        "1-Feb",
        "Jan-50",
        "лют.05",
        "03.paź",
        "01.II",
        "01.02.2027",
        "2027-02-01",
        "2/1/27",
    ],
)
def test_a_date_is_named_as_one(typed):
    with pytest.raises(Refusal, match=r"found the date .* Excel"):
        parse_number(typed)


@given(st.text("0123456789.,-+e/ \xa0−", max_size=10))
def test_whatever_is_accepted_reads_again_as_the_same_number(typed):
    try:
        number = parse_number(typed)
    except Refusal:
        return
    assert parse_number(number.text).text == number.text
    assert float(number.exact) == number
