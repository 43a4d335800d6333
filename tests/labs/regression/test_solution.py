import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st

from labs import rosenblatt
from labs.errors import Refusal
from labs.regression import LAB
from labs.separability import is_weakly_separable
from tests.support import public_rows, table_of


def solution(**keys):
    return LAB.solution(LAB.variant(**keys))


def on_a_line(*groups, **keys):
    return solution(training=table_of(*([(v,) for v in group] for group in groups)), **keys)


def random_groups(seed, classes, features=3):
    random = np.random.RandomState(seed)
    return [(random.randn(25, features) + 0.6 * k).round(2) for k in range(classes)]


def test_elements_of_statistical_learning_table_4_1():
    training, control = public_rows("vowel_train.csv"), public_rows("vowel_test.csv")
    s = solution(training=training, control=control, class_column="y")
    assert (s.linear_errors, s.linear_control_errors) == (252, 308)
    assert (s.logistic_errors, s.logistic_control_errors) == (118, 237)
    assert s.partly_masked


def test_elements_of_statistical_learning_table_4_2():
    features = ["sbp", "tobacco", "ldl", "famhist", "obesity", "alcohol", "age"]
    s = solution(training=public_rows("saheart.csv"), features=features)
    expected = [-4.130, 0.006, 0.080, 0.185, 0.939, -0.035, 0.001, 0.043]
    assert s.logistic_coefficients[0] == pytest.approx(expected, abs=5e-4)
    assert [features[j] for j in s.significant_features] == ["tobacco", "ldl", "famhist", "age"]


@pytest.mark.parametrize(("seed", "classes"), [(0, 2), (1, 2), (2, 3), (3, 4)])
def test_both_regressions_agree_with_statsmodels(seed, classes):
    s = solution(training=table_of(*random_groups(seed, classes)))
    x, y = sm.add_constant(s.given.training.x), s.given.training.y
    for k in range(classes):
        assert s.linear_coefficients[k] == pytest.approx(sm.OLS(1.0 * (y == k), x).fit().params)
    fit = sm.MNLogit(y, x).fit(disp=False)
    assert s.logistic_coefficients == pytest.approx(fit.params.T)
    assert s.logistic_standard_errors == pytest.approx(fit.bse.T)
    assert s.p_values == pytest.approx(fit.pvalues.T)
    assert s.newton_log[-1][1] == pytest.approx(fit.llf)
    assert s.logistic_errors == (fit.predict().argmax(axis=1) != y).sum()
    if classes == 2:
        assert s.least_squares_weights == pytest.approx(
            np.roll(sm.OLS(1 - 2 * y, x).fit().params, -1)
        )


def test_the_middle_class_is_masked_and_the_tie_goes_to_the_first():
    s = on_a_line([1, 2, 3], [4, 5, 6], [7, 8, 9], control=[["x1"], [5]])
    assert s.linear_coefficients[1].tolist() == [pytest.approx(1 / 3), 0]
    assert ([m.label for m in s.masked], s.linear_errors) == ([1], 3)
    assert (s.control_classes, s.separation, s.separable) == (["K1"], "complete", None)


@pytest.mark.parametrize(("second", "kind"), [([2, 3], "quasi"), ([3, 4], "complete")])
def test_separation_leaves_no_logistic_answer(second, kind):
    s = on_a_line([1, 2], second, control=[["x1", "class"], [0, "K1"]])
    assert (s.separation, s.separable) == (kind, kind == "complete")
    assert [v for name, v in s.answers().items() if name.startswith("logistic")] == [None] * 4
    assert (s.perceptron_weights is None) == (kind == "quasi")


def test_one_detached_class_is_enough_for_separation():
    s = on_a_line([0, 1], [5, 7], [6, 8])
    assert (s.separation, s.detached_classes) == ("quasi", [0])


def test_the_perceptron_is_that_of_tou_and_gonzalez():
    s = solution(training=table_of([(0, 0), (0, 1)], [(1, 0), (1, 1)]))
    assert s.perceptron_weights.tolist() == [-2, 0, 1]
    assert s.least_squares_weights == pytest.approx([-2, 0, 1])


@pytest.mark.parametrize(("factor", "offset"), [(1e-9, 0), (1e9, 0), (1, 1e9)])
def test_units_and_origin_change_no_decision(factor, offset):
    groups = random_groups(5, 3)
    plain = solution(training=table_of(*groups))
    moved = solution(training=table_of(*(group * factor + offset for group in groups)))
    assert (moved.linear_errors, moved.logistic_errors) == (
        plain.linear_errors,
        plain.logistic_errors,
    )
    assert moved.z_values[:, 1:] == pytest.approx(plain.z_values[:, 1:], abs=1e-4)


def test_a_students_coefficients_carry_forward():
    variant = on_a_line([1, 2, 4], [3, 5, 6], control=[["x1"], [0]]).variant
    replaced = {
        "linear_coefficients": np.array([[0, 1.0], [1, -1]]),
        "logistic_coefficients": np.zeros((1, 2)),
    }
    s = LAB.solution(variant, replaced)
    assert (s.least_squares_weights.tolist(), s.control_classes) == ([2, -1], ["K2"])
    # At zero coefficients the information is X'X/4 = [[6, 21], [21, 91]]/4.
    assert s.logistic_standard_errors[0] ** 2 == pytest.approx([4 * 91 / 105, 4 * 6 / 105])


@pytest.mark.parametrize(
    ("groups", "message"),
    [
        ([[(1, 5), (2, 5)], [(3, 5), (4, 5)]], "'x2' is constant"),
        (
            [[(1, 7, 3), (2, 1, 5)], [(3, 4, 7), (4, 4, 9)]],
            "'x3' is a linear function of 'x1',  ?so",
        ),
        ([[(1, 2)], [(3, 5)]], "at least 3 objects"),
        ([[(1,), (3,)], [(2,), (4,), ("1e12",)]], "too large to compute"),
    ],
)
def test_refusals(groups, message):
    with pytest.raises(Refusal, match=message):
        solution(training=table_of(*groups)).answers()


@st.composite
def hard_groups(draw):
    def column():
        power, offset = draw(st.sampled_from([(-9, 0), (-1, 0), (0, 0), (9, 0), (0, 10**9)]))
        return st.integers(-3, 3).map(lambda v: f"{v + offset}e{power}")

    point = st.tuples(*(column() for _ in range(draw(st.integers(1, 3)))))
    return draw(st.lists(st.lists(point, min_size=1, max_size=8), min_size=2, max_size=3))


@given(hard_groups())
def test_hard_data_end_in_a_true_verdict_or_a_refusal(groups):
    s = solution(training=table_of(*groups))
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(rosenblatt, "MOST_STEPS", 3000)
            s.answers()
    except Refusal as refusal:
        assert "too large" not in refusal.cause
        return
    assert s.fitted.sum(axis=1) == pytest.approx(1, abs=1e-4)
    separated = is_weakly_separable(s.variant.vectors, s.given.training.y)
    assert (s.logistic_coefficients is None) == separated
    assert (np.diff([value for _, value, _ in s.newton_log]) > -1e-6).all()
    assert separated or (s.logistic_standard_errors > 0).all()


def test_a_tie_goes_to_the_first_class_far_from_the_origin():
    # Every class is centred on one point, so the fits are the shares 5/13, 3/13 and 5/13.
    halves = [
        [(9, 34), (-6, 39), (-28, 63), (8, 38), (-8, 54)],
        [(49, 50), (49, 33), (50, 24)],
        [(16, 53), (-14, 47), (-2, 45), (-7, 22), (17, 48)],
    ]
    groups = [(np.vstack([x, np.negative(x)]) + 10**9) / 10**4 for x in halves]
    s = LAB.solution(LAB.variant(training=table_of(*groups)))
    assert s.linear_coefficients[:, 0] == pytest.approx(np.array([5, 3, 5]) / 13, abs=1e-12)
    assert set(s.linear_rule.on_training) == {0}
