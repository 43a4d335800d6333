"""Verdicts on variants that are small enough to work by hand."""

import numpy as np
import pytest

from reports.errors import InputError
from reports.marking.checking import check
from tests.reports.marking.students import SMALL, SMALL_ANSWERS, not_right, variant_of

XOR = {"lab": "perceptron", "training": "a b class\n0 0 A\n1 1 A\n0 1 B\n1 0 B"}
ALONG_G = ["g_means", "threshold", "selected_g_means", "selected_threshold"]


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    return variant_of(tmp_path_factory.mktemp("small"), SMALL)


def marked(variant, **changes):
    return check(variant, SMALL_ANSWERS | changes)


def from_text(variant, folder, text):
    (folder / "answers.yaml").write_text(text, encoding="utf-8")
    return check(variant, folder / "answers.yaml")


def test_the_hand_solution_is_right(small):
    assert (not_right(marked(small)), marked(small).score) == ({}, 1)


@pytest.mark.parametrize("factor", [100, -1, -1e-6])
def test_coefficients_at_any_scale_are_right_with_all_that_follows(small, factor):
    powers = dict.fromkeys([*ALONG_G, "coefficients", "selected_coefficients"], 1)
    powers |= {"g_variances": 2, "selected_g_variances": 2}
    scaled = {name: np.multiply(SMALL_ANSWERS[name], factor**p) for name, p in powers.items()}
    interval = sorted([-4.45 * factor, -3.15 * factor])
    assert not_right(marked(small, **scaled, threshold_interval=interval)) == {}


def test_two_scales_cannot_be_mixed_in_one_answer(small):
    marks = marked(small, coefficients=[-8, -2.5], g_means=[-2.35, -60.5])
    assert marks.answers["g_means"].credit == 0.5


@pytest.mark.parametrize("coefficients", [[0, 0], [7, 7], [5, 0]])
def test_a_vector_in_another_direction_earns_nothing(small, coefficients):
    assert marked(small, coefficients=coefficients).answers["coefficients"].credit == 0


@pytest.mark.parametrize(
    ("threshold", "verdict"), [(-4.4, "right"), (-3.2, "right"), (-3, "wrong")]
)
def test_any_threshold_in_the_best_interval_is_right(small, threshold, verdict):
    assert marked(small, threshold=threshold).answers["threshold"].verdict == verdict


def test_an_error_is_carried_and_earns_half(small):
    # G = −3.15 for the point (3, 3) of class A, which a threshold of −3 gives to B.
    marks = marked(small, threshold=-3, errors=1)
    assert not_right(marks) == {"threshold": "wrong", "errors": "carried"}
    assert marks.first_wrong == "threshold"
    assert marks.score == pytest.approx(15.5 / 17)
    assert not_right(marked(small, threshold=-3, errors=2))["errors"] == "wrong"
    assert not_right(marked(small, errors=1)) == {"errors": "wrong"}


def test_the_course_sets_the_credit_for_a_carried_value(tmp_path):
    (tmp_path / "course.yaml").write_text("carried_credit: 0,8")
    marks = marked(variant_of(tmp_path, SMALL), threshold=-3, errors=1)
    assert marks.answers["errors"].credit == 0.8


def test_arrays_count_by_element_and_a_blank_is_filled_in_for_carrying(small):
    # About the mean 3, the values 1, 2, 3 have the squares 4 + 1 + 0 = 5.
    marks = marked(small, means=[[3, 3], ["", 5]], variances=[[2.5, 4], [4, 9]]).answers
    assert [c.verdict for c in marks["means"].cells] == ["wrong", "right", "missing", "right"]
    assert [c.verdict for c in marks["variances"].cells] == ["carried", "right", "right", "wrong"]
    assert (marks["means"].credit, marks["variances"].credit) == (0.5, 0.625)


def test_a_step_that_cannot_follow_from_a_wrong_value_says_so(small):
    marks = marked(small, means=[[2, 3], [2, 3]], coefficients=[1, 2]).answers
    assert (marks["coefficients"].verdict, marks["coefficients"].is_blocked) == ("wrong", True)
    assert not marks["means"].is_blocked


def test_zeros_are_not_carried_into_zeros(small):
    marks = marked(small, coefficients=[0, 0], g_means=[0, 0], g_variances=[0, 0]).answers
    assert marks["g_means"].credit == marks["g_variances"].credit == 0


@pytest.mark.parametrize(
    ("name", "value", "slip"),
    [
        ("variances", [["2/3", "8/3"], ["8/3", "8/3"]], "divisor_n"),
        ("variances", [[1, 2], [2, 2]], "sd_for_variance"),
        ("means", [[6, 5], [2, 3]], "swapped_classes"),
        ("variances", [[9, 2], [7, 11]], None),
    ],
)
def test_slips_are_named(small, name, value, slip):
    assert marked(small, **{name: value}).answers[name].slip == slip


@pytest.mark.parametrize(
    "means", [2, [2, 3, 6, 5], [[2, 3]], [[2, 3], [6]], [[2, 3, 0], [6, 5, 0]], {"A": [2, 3]}]
)
def test_the_wrong_shape_is_wrong(small, means):
    mark = marked(small, means=means).answers["means"]
    assert (mark.verdict, mark.credit, mark.is_misshapen) == ("wrong", 0, True)


@pytest.mark.parametrize("matrix", [[[None, 0.5], [None, None]], [["", ""], [0.5, ""]]])
def test_either_half_of_a_symmetric_matrix_will_do(small, matrix):
    assert not_right(marked(small, correlations=[matrix, matrix])) == {}


@pytest.mark.parametrize(
    ("selected", "credit"), [("X2; х1", 1), (["x2", "x1"], 1), (["x1"], 0), (["x1", "x2", "z"], 0)]
)
def test_a_set_of_names_is_right_or_wrong_as_a_whole(small, selected, credit):
    assert marked(small, selected=selected).answers["selected"].credit == credit


def test_another_selection_is_carried_though_its_vector_is_shorter(small):
    marks = marked(small, selected="x1", selected_coefficients=-0.8, selected_g_means=[-1.6, -4.8])
    assert marks.answers["selected_coefficients"].verdict == "carried"
    assert marks.answers["selected_g_means"].verdict == "carried"


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("weights: null", "right"),
        ('{"weights": null}', "right"),
        ("weights: Немає", "right"),
        ("weights:\nepochs: null", "missing"),
        ("weights: # null if there are none", "missing"),
        ("weights: ''", "missing"),
        ("", "missing"),
        ("weights: [1, 2, 3]", "wrong"),
    ],
)
def test_only_a_typed_none_is_right_for_an_answer_that_does_not_exist(tmp_path, text, verdict):
    assert (
        from_text(variant_of(tmp_path, XOR), tmp_path, text).answers["weights"].verdict == verdict
    )


def test_none_is_wrong_for_an_answer_that_exists(small):
    assert not_right(marked(small, errors=None, means=None)) == {
        "means": "wrong",
        "errors": "wrong",
    }


def test_an_answer_that_is_not_asked_for_does_not_count(small):
    marks = marked(small, search_threshold=99)
    assert (marks.answers["search_threshold"].counts, marks.score) == (False, 1)


def test_a_misspelt_name_is_pointed_out(small, tmp_path):
    marks = from_text(small, tmp_path, "treshold: -3,8\nErrors: 0\nvariant: 7")
    assert marks.answers["errors"].verdict == "right"
    assert "variant '7'" in marks.warnings[0]
    assert "Did you mean 'threshold'?" in marks.warnings[1]


@pytest.mark.parametrize(
    ("text", "message"),
    [("lab: bayes", "for the lab 'bayes'"), ("- 1", "by name"), ("g_means: [2,35, 6,05]", "comma")],
)
def test_a_file_that_cannot_be_marked_is_refused(small, tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        from_text(small, tmp_path, text)


def test_one_cell_that_wrongly_says_none_does_not_stop_the_carrying(small):
    marks = marked(small, means=[[3, None], [6, 5]], variances=[[2.5, 4], [4, 4]])
    assert not_right(marks) == {"means": "wrong", "variances": "carried"}
