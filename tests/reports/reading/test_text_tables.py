import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from labs.errors import Refusal
from labs.samples import training_sample, unlabelled_sample
from reports.reading.text_tables import split_text


def read(text):
    return split_text(text, "t.csv").table()


@pytest.mark.parametrize(
    "text",
    [
        "x 1,x2,class\n1.5,-2000,K1\n3,4.25,K2\n",
        'x 1,x2,class\n"1,5",-2000,K1\n3,"4,25",K2\n',
        "x 1, x2, class\n1,5, -2000, K1\n3, 4,25, K2\n",
        "x 1;x2;class;\n1,5;−2\xa0000;K1;\n3;4,25;K2;\n",
        "sep=;\nx 1;x2;class\n1,5;-2000;K1\n3;4,25;K2",
        "x 1\tx2\tclass\n1,5\t-2 000\tK1\n3\t4,25\tK2",
        "x 1\t\tx2\tclass\n1,5\t\t-2000\tK1\n3  \t4,25   K2",
        "x 1   x2      class\n1,5   -2000   K1\n  3    4,25   K2",
        "x 1  x2  class\n1.5 -2000 K1\n3 4.25 K2",
        '"x 1" x2 class\n1.5\xa0-2\xa0000 K1\n3 4.25 K2',
        "| x 1 | x2 | class |\n|---|---|---|\n| 1.5 | -2000 | K1 |\n| 3 | 4.25 | K2 |",
        "Table 1; group 2\nVariant;7\n;;;;\n;x 1;;x2;class\n;1,5;;-2000;K1\n;;;;\n;3;;4,25;K2",
        "Data, first, part\n\nx 1,x2,class\n1.5,-2000,K1\n3,4.25,K2",
        "The training sample\nx 1  x2  kind\n1.5  -2000  K1\n3  4.25  K2",
        "?;x 1;x2;class\n1;1,5;-2000;K1\n2;3;4,25;K2",
        "№;x 1;x2;class\n1;1,5;-2000;K1\n2;3;4,25;K2",
        ",x 1,x2,class\n0,1.5,-2000,K1\n1,3,4.25,K2",
        '"x\n1"; x2 ;CLASS\n1,5\u200b; -2000 ; K1\n3;4,25;K2 ',
        "```\nx 1,x2,class\n1.5,-2000,K1\n3,4.25,K2\n```",
    ],
)
def test_each_layout_gives_the_same_sample(text):
    sample = training_sample(read(text))
    assert (sample.features, sample.classes) == (("x 1", "x2"), ("K1", "K2"))
    assert sample.rows == ((1.5, -2000), (3, 4.25))


@pytest.mark.parametrize(
    "heading", ["x", "body mass", "Маса, кг", '"a, b"', "The first sample\nx", "Mass, in kg\nx"]
)
def test_one_column_with_decimal_commas(heading):
    assert unlabelled_sample(read(f"{heading}\n1,5\n2,25\n")).rows == ((1.5,), (2.25,))


def test_two_headings_make_two_columns_of_whole_numbers():
    assert unlabelled_sample(read("x,y\n1,5\n2,25\n")).rows == ((1, 5), (2, 25))
    assert unlabelled_sample(read("x y\n1 500\n2 250\n")).rows == ((1, 500), (2, 250))


def test_numbers_may_be_headings_beside_class():
    assert read("1;2;class\n5;6;A\n7;8;B").header == ("1", "2", "class")


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("a,b,class\n1,5,2,5,K1\n3,5,4,5,K2", 2, "Row 1, column 4: .* decimal commas"),
        ("a;b;c\n1;2;3\n\n4;5\n6;7;8", 4, "Row 2, column 'c': The row ends after 2"),
        ("a b c\n1 2 3\n4 5\n6 7 8", 3, "Row 2, column 'c'"),
        ("a;b\n;2\n3;4\n5;6", 2, "Row 1, column 'a': The cell is empty"),
        ("a\tb\tc\n1\t\t3\n4\t5\t6", 2, "Row 1, column 'b': The cell is empty"),
        ("a;;c\n1;2;3\n4;5;6", 2, "column 2: '2' has no heading"),
        ("1;2;K1\n3;4;K2", 1, "no header: row 1, column 1"),
        ("Title\n1;2;K1\n3;4;K2", 2, "has no heading"),
        ("oops;2;K1\n3;4;K2\n5;6;K1", 1, "no header"),
        ("a b\nn/a n/a\n1 2", 2, "Row 1, column 'a'"),
        ("a b kind\nlost gone K1\n1 2 K1", 2, "Row 1, column 'a'"),
        ("a;b\nlost;gone\n1;2", 2, "Row 1, column 'a'"),
        ("x\nlost\n1\n2", 2, "Row 1, column 'x'"),
        ("a;b\n1;2\n3;4\nTotal;6", 4, "Row 3, column 'a'"),
        ("a;b\nmm;kg\n1;2", 2, "delete a row of units"),
        ("Table 2, part 1\na,b\n1,2", 2, "empty line below a title"),
        ("a,b\n1,2\n3\n4", 3, "Row 2, column 'b'"),
        ("a;b\n1,5\n2,5", 2, "Row 1, column 'b'"),
        ("a;a\n1;2", 1, "both called 'a'"),
        ("a;b\n01.фев;2\n3;4", 2, "the date"),
        ("age, height\n30,172\n41,180", 1, "may be one number or two"),
        ('a;b\n1;2\n3;4\n5;6\n7;"8\n9;10\n', 5, "quotation mark"),
        (" \n", None, "empty"),
    ],
)
def test_nothing_is_dropped_or_guessed(text, line, message):
    with pytest.raises(Refusal, match=message) as caught:
        unlabelled_sample(read(text))
    assert caught.value.place.line == line


NUMBERS = st.decimals(-9999, 9999, places=2).map(str) | st.integers(-99, 999).map(str)
ROWS = st.integers(1, 4).flatmap(
    lambda n: st.lists(st.lists(NUMBERS, min_size=n, max_size=n), min_size=2, max_size=8)
)


@given(
    rows=ROWS,
    separator=st.sampled_from([",", ";", "\t", " "]),
    mark=st.sampled_from(".,"),
    title=st.sampled_from(["", "Sample of items\n", "Варіант 7\n\n", "Table 2, part 1\n\n"]),
    last=st.sampled_from([None, "class", "kind"]),
    classes=st.sampled_from([("1", "2"), ("K1", "K2"), ("good item", "bad, item")]),
    spoiled=st.none() | st.tuples(st.integers(0, 1), st.sampled_from(["n/a", "?", "1.2.3"])),
)
def test_a_written_table_reads_back_or_its_bad_cell_is_refused(
    rows, separator, mark, title, last, classes, spoiled
):
    features = [f"x{i}" for i in range(len(rows[0]))]
    cells = [[cell.replace(".", mark) for cell in row] for row in rows]
    if spoiled:
        cells[spoiled[0]][0] = spoiled[1]
    if last:
        cells = [[*row, classes[i % 2]] for i, row in enumerate(cells)]
    text = io.StringIO()
    header = [*features, last] if last else features
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows([header, *cells])
    as_sample = training_sample if last else unlabelled_sample
    if spoiled:
        with pytest.raises(Refusal):
            as_sample(read(title + text.getvalue()))
    else:
        sample = as_sample(read(title + text.getvalue()))
        assert sample.features == tuple(features)
        assert sample.x.tolist() == [list(map(float, row)) for row in rows]


PIECES = [*'x1,;\t\n "|.-\xa0', "class", "2,5", "K1", "\n", "sep=", "№", "---"]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_is_read_or_refused_with_a_remedy(text):
    try:
        sample = training_sample(read(text))
    except Refusal as refusal:
        assert refusal.remedy
    else:
        assert sample.x.shape == (len(sample.labels), len(sample.features))
