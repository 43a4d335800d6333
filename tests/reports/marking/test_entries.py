from datetime import datetime

import pytest

from labs.comparisons import Close, Count, Flag, Label
from reports.marking.entries import read_entry
from reports.marking.words import Words


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("−1,5", -1.5),
        (" 1\u00a0200,5 ", 1200.5),
        ("-3/4", -0.75),
        ("1,5/4", 0.375),
        ("12,5 %", 0.125),
        ("2,5·10⁻³", 0.0025),
        ("2.5*10^3", 2500),
        ("=(1+2)/4", 0.75),
        ("1E-3", 0.001),
    ],
)
def test_numbers_as_people_type_them(typed, number):
    assert read_entry(typed, Close()).value == pytest.approx(number)


@pytest.mark.parametrize(
    ("typed", "comparison", "fault"),
    [
        (datetime(2026, 5, 1), Close(), "date"),
        ("01.май", Close(), "date"),
        ("=B2/2", Close(), "formula"),
        ("=9^9^9^9", Close(), "formula"),
        ("=__import__('os')", Close(), "formula"),
        ("1/0", Close(), "number"),
        ("(" * 90 + ")" * 90, Close(), "number"),
        ("2(3)", Close(), "number"),
        ("1e999", Close(), "number"),
        ("#DIV/0!", Close(), "number"),
        ("2.5", Count(), "whole"),
        ("maybe", Flag(), "flag"),
        ("K9", Label(), "name"),
    ],
)
def test_what_cannot_be_read_names_its_fault(typed, comparison, fault):
    entry = read_entry(typed, comparison, ["A", "B"])
    assert (entry.value, entry.fault, entry.is_none) == (None, fault, False)


@pytest.mark.parametrize("lang", ["en", "uk", "ru", "pl"])
def test_the_words_that_a_form_offers_are_read(lang):
    words = Words(lang)
    assert read_entry(words("yes").upper(), Flag()).value is True
    assert read_entry(words("no"), Flag()).value is False
    assert read_entry(words("key.none").title(), Close()).is_none
    assert read_entry(words("key.none"), Flag()).is_none


@pytest.mark.parametrize(
    ("typed", "names", "name"),
    [
        ("к1", ["K1", "K2"], "K1"),
        (" SETOSA", ["setosa", "virginica"], "setosa"),
        ("K2", ["setosa", "virginica"], "virginica"),
        ("K2", ["K1", "K3"], None),
        (2.0, ["1", "2"], "2"),
        ("None", ["none", "some"], "none"),
    ],
)
def test_names(typed, names, name):
    assert read_entry(typed, Label(), names).value == name


@pytest.mark.parametrize("typed", [None, "", " \u00a0\u200b"])
def test_a_blank_is_no_entry(typed):
    assert read_entry(typed, Close()) is None
