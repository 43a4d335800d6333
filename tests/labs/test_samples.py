import pytest

from labs.errors import Refusal
from labs.samples import control_sample, positional_sample, training_sample, unlabelled_sample
from labs.tables import Table


def table(text):
    header, *rows = (tuple(line.split(",")) for line in text.split(";"))
    return Table(header, tuple(rows))


THREE = table("x,y,class;1,2,A;3,4,B;5,6,C")


def test_row_numbers_are_passed_over_and_the_class_column_is_found_by_name():
    sample = training_sample(table("№,Клас,x;1,10,5;2,2,6"))
    assert (sample.features, sample.row_number_column) == (("x",), "№")
    assert (sample.classes, sample.labels) == (("2", "10"), (1, 0))


def test_spellings_of_a_class_are_one_class():
    sample = training_sample(table("x,class;1,K2;2,К1;3,К1;4,K1;5,k 2"))
    assert (sample.classes, sample.labels) == (("К1", "K2"), (1, 0, 0, 0, 1))
    assert training_sample(table("x,class;1,1.0;2,2.00;3,1")).classes == ("1", "2")


def test_class_order_leaves_rows_out_and_counts_them():
    training = training_sample(THREE, class_order=["c", "A"])
    control = control_sample(table("y,x,klasa;1,2,B;3,4,A"), training)
    assert (training.classes, training.labels, training.left_out) == (("C", "A"), (1, 0), 1)
    assert (control.rows, control.labels, control.left_out) == (((4, 3),), (1,), 1)


def test_without_class_order_a_strange_control_class_is_an_error():
    with pytest.raises(Refusal, match=r"Row 2, column 'class': .* A, B, C, found 'D'"):
        control_sample(table("x,y,class;1,2,A;3,4,D"), training_sample(THREE))


@pytest.mark.parametrize("text", ["X,Y;1,2", "x,y,class;1,2,", "x,y,class;1,2,?"])
def test_control_classes_may_be_unknown(text):
    control = control_sample(table(text), training_sample(THREE))
    assert (control.features, control.rows, control.labels) == (("x", "y"), ((1, 2),), None)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"class_order": ["A", "Z"]}, "no class 'Z'"),
        ({"class_order": ["A", "a"]}, "different classes"),
        ({"features": ["x", "X"]}, "used twice"),
        ({"features": ["x", "class"]}, "cannot be a feature"),
        ({"class_column": "kind"}, "no column 'kind'"),
    ],
)
def test_keys_that_do_not_fit_the_table(keys, message):
    with pytest.raises(Refusal, match=message):
        training_sample(THREE, **keys)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x,y;1,2.5;3,4.5;5,7", "holds measurements"),
        ("x,class", "no rows"),
        ("class;A;B", "no column of features"),
        ("x,class;1,A;2,", "Row 2, column 'class': The cell is empty"),
        ("x,class;1,A;2,a", "one class only"),
    ],
)
def test_tables_that_cannot_train(text, message):
    with pytest.raises(Refusal, match=message):
        training_sample(table(text))


def test_a_hundred_features_are_the_limit():
    wide = Table(tuple(f"x{i}" for i in range(101)), (("1",) * 101,))
    assert len(unlabelled_sample(wide, wide.header[:100]).features) == 100
    with pytest.raises(Refusal, match="the limit is 100"):
        unlabelled_sample(wide)


@pytest.mark.parametrize(
    ("text", "labels"),
    [("b,a;5,6", None), ("Lp.,b,a;1,5,6", None), ("class,b,a;2,5,6", (1,)), ("b,a,k;5,6,1", (0,))],
)
def test_columns_match_by_position(text, labels):
    sample = positional_sample(table(text), ["x1", "x2"], ["1", "2"])
    assert (sample.features, sample.rows, sample.labels) == (("x1", "x2"), ((5, 6),), labels)


def test_a_spare_column_is_not_dropped():
    with pytest.raises(Refusal, match="found 3: a, b, c"):
        positional_sample(table("a,b,c;5,6,7"), ["x1", "x2"], ["1", "2"])
