import pytest

from labs.errors import Place, Refusal
from labs.tables import Faults, Table


def table(**columns):
    rows = tuple(zip(*(cells.split("|") for cells in columns.values()), strict=True))
    return Table(tuple(columns), rows, "t.csv", tuple(range(5, 5 + len(rows))))


def test_a_column_is_found_whatever_its_case_spaces_or_alphabet():
    assert Table(("y", "Х 1"), ()).find("x1") == 1


def test_headings_that_differ_only_by_case_stay_apart():
    assert [Table(("t", "T"), ()).find(name) for name in "tT"] == [0, 1]


def test_all_bad_cells_come_together_with_row_column_and_line():
    with pytest.raises(Faults) as caught:
        table(a="1|x|3", b="|2|3").number_columns(["a", "b"])
    assert [(fault.cause, fault.place) for fault in caught.value.each] == [
        ("Row 2, column 'a': Expected a number, found 'x'.", Place("t.csv", 6)),
        ("Row 1, column 'b': The cell is empty.", Place("t.csv", 5)),
    ]


@pytest.mark.parametrize(
    "columns",
    [
        {"a": "1,234|1.234"},
        {"a": "987.5|1,234"},
        {"a": "987,5|1.234"},
        {"a": "987|1,234"},
        {"a": "2,345|1,234", "b": "0.5|1.5"},
    ],
)
def test_a_mark_that_may_separate_thousands_is_refused(columns):
    with pytest.raises(Refusal, match="may be a fraction or the whole number"):
        table(**columns).numbers("a")


@pytest.mark.parametrize(
    ("columns", "numbers"),
    [
        ({"a": "1,234|2,345|3"}, [1.234, 2.345, 3]),
        ({"a": "987|1.234"}, [987, 1.234]),
        ({"a": "987|1,234", "b": "0,5|1"}, [987, 1.234]),
        ({"a": "1,5|2.5"}, [1.5, 2.5]),
    ],
)
def test_a_mark_that_nothing_puts_in_doubt_is_decimal(columns, numbers):
    assert table(**columns).numbers("a") == numbers


@pytest.mark.parametrize(
    ("heading", "cells", "numbers_rows"),
    [
        ("№ з/п", "1|2|3", True),
        ("Lp.", "21.|22.|25.", True),
        ("n", "1|2|3", True),
        ("N", "1|2|3|1|2|3", True),
        ("No.", "4|1|2|5", True),
        ("n", "5|7|9", False),
        ("n", "1|2|1|2", False),
        ("x1", "1|2|3", False),
    ],
)
def test_row_number_column(heading, cells, numbers_rows):
    found = table(**{heading: cells, "x": cells}).row_number_column
    assert found == (heading if numbers_rows else None)
