import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

from labs.discriminant import LAB
from labs.discriminant.threshold import best_interval, search
from labs.errors import Refusal
from reports import load
from tests.support import ROOT, table_of

CASES = ROOT / "tests/labs/discriminant/cases"
seeds = st.integers(0, 10**6)


def solve(*groups, names=None, **keys):
    return LAB.solution(LAB.variant(training=table_of(*groups, names=names), **keys))


def random_classes(seed, features=4, sizes=(14, 11)):
    random = np.random.RandomState(seed)
    mixing = np.eye(features) + 0.5 * random.standard_normal((features, features))
    return [
        (random.standard_normal((n, features)) @ mixing + 0.8 * k).round(3)
        for k, n in enumerate(sizes)
    ]


def one_feature(first, second, **keys):
    return solve([[x] for x in first], [[x] for x in second], **keys)


def test_fishers_coefficients_for_setosa_against_versicolor():
    rows = [
        line.split(",") for line in (ROOT / "inputs/discriminant/iris.csv").read_text().splitlines()
    ]
    variant = LAB.variant(training=rows, class_order=["setosa", "versicolor"], correlations="all")
    b = LAB.solution(variant).coefficients
    assert b / b[0] == pytest.approx([1, 5.9037, -7.1299, -10.1036], abs=2e-4)


@given(seeds)
def test_moments_and_significance_agree_with_scipy(seed):
    groups = random_classes(seed)
    s = solve(*groups, alpha=0.1)
    for k, x in enumerate(groups):
        assert s.means[k] == pytest.approx(x.mean(axis=0))
        assert s.variances[k] == pytest.approx(x.var(axis=0, ddof=1))
        for i, j in zip(*s.pairs, strict=True):
            test = stats.pearsonr(x[:, i], x[:, j])
            assert s.correlations[k, i, j] == pytest.approx(test.statistic)
            assert s.significant[k, i, j] == (test.pvalue < 0.1)
        assert not s.significant[k].diagonal().any()


@given(seeds)
def test_pooled_coefficients_agree_with_scikit_learn(seed):
    groups = random_classes(seed)
    s = solve(*groups, correlations="all", covariance="pooled")
    model = LinearDiscriminantAnalysis().fit(np.vstack(groups), [1] * 14 + [0] * 11)
    assert s.coefficients / s.coefficients[0] == pytest.approx(model.coef_[0] / model.coef_[0, 0])
    assert s.g_variances == pytest.approx([np.var(x @ s.coefficients, ddof=1) for x in groups])


@given(seeds)
def test_the_gap_between_means_equals_the_sum_of_variances(seed):
    s = solve(*random_classes(seed))
    assert s.g_means[0] - s.g_means[1] == pytest.approx(s.g_variances.sum())


@given(seeds)
def test_no_threshold_between_the_means_beats_the_answer(seed):
    first, second = random_classes(seed)
    s = solve(first, second)
    grid = np.linspace(*s.g_means, 2001)[1:-1, None]
    errors = (first @ s.coefficients < grid).sum(1) + (second @ s.coefficients >= grid).sum(1)
    assert errors.min() >= s.errors
    assert (
        s.errors
        == (first @ s.coefficients < s.threshold).sum()
        + (second @ s.coefficients >= s.threshold).sum()
    )


def test_zeroing_that_breaks_the_covariance_is_undone():
    s = load(CASES / "broken-zeroing.yaml").solution()
    first = s.given.training.groups[0]
    b = np.linalg.solve(s.system.zeroed.sum(axis=0), [0, 1, 0])
    assert b @ s.system.zeroed[0] @ b == pytest.approx(-0.53, abs=0.005)
    assert s.system.keeps_all_correlations
    assert s.coefficients == pytest.approx(np.linalg.solve(2 * np.cov(first.T), [0, 1, 0]))


def test_golden_section_can_miss_the_best_interval():
    s = one_feature([8, 10, 11, 13], [2, 4, 6, 7])
    assert s.rule.errors(s.search_threshold) == 1
    assert s.threshold_interval / s.coefficients == pytest.approx([7, 8])
    assert (s.threshold / s.coefficients[0], s.errors) == (pytest.approx(7.5), 0)


@pytest.mark.parametrize(
    ("g", "y", "interval"),
    [
        ([1, 2, 4, 5], [1, 0, 1, 0], [1, 2]),  # equally wide: the lower
        ([1, 2, 4, 5.5], [1, 0, 1, 0], [4, 5.5]),  # the wider
        ([1, 3, 3, 5], [1, 0, 1, 0], [1, 5]),  # neighbours merge
        ([-5, 9], [1, 0], [0, 6]),  # clipped to the means
    ],
)
def test_the_best_interval(g, y, interval):
    assert best_interval(np.array(g), np.array(y), np.array([6, 0]))[0] == pytest.approx(interval)


@pytest.mark.parametrize(
    ("method", "probes", "last_bracket"),
    [
        ("golden", (0.381966, 0.618034), 0.618034**20),
        ("dichotomy", (0.49, 0.51), 0.51**20),
        ("fibonacci", (10946 / 28657, 17711 / 28657), 2 / 28657),
    ],
)
def test_a_search_takes_twenty_steps_and_keeps_the_left_part_on_a_tie(method, probes, last_bracket):
    found, log = search(method, lambda _: 0, 0, 1)
    assert (len(log), log[0][2:4]) == (20, pytest.approx(probes))
    assert found == pytest.approx(last_bracket / 2, rel=1e-5)
    assert search(method, lambda p: abs(p - 0.7), 0, 1)[0] == pytest.approx(0.7, abs=1e-4)


def test_the_grid_returns_the_best_of_21_points():
    found, log = search("grid", lambda p: abs(p - 0.72), 0, 1)
    assert (found, len(log)) == (pytest.approx(0.7), 21)


def test_a_constant_feature_has_no_variance_and_no_correlations():
    first, second = random_classes(1, features=2, sizes=(9, 9))
    first[:, 0] = 1.85
    answers = solve(first, second).answers()
    assert answers["variances"][0][0] == 0
    assert answers["correlations"][0] == [[None, None], [None, pytest.approx(1)]]
    assert answers["significant"][0] == [[False, False], [False, False]]


def test_a_singular_sum_is_refused_with_the_dependent_features():
    groups = [np.column_stack([x, (x[:, 0] + x[:, 2]).round(3)]) for x in random_classes(2, 3)]
    with pytest.raises(Refusal, match=r"dependent: x1, x3, x4\."):
        solve(*groups, correlations="all").answers()


@pytest.mark.parametrize(
    ("groups", "cause"),
    [
        ([[(1, 5), (2, 5)], [(3, 5), (5, 5)]], "constant within each class: x2"),
        ([[(0.1,), (0.5,)], [(0.2,), (0.4,)]], "same means"),
        ([[(0.8,), (-0.1,), (-0.7,)], [(0.7,), (-0.3,), (-0.4,)]], "same means"),
        ([[(1,)], [(2,), (3,)]], "only one item"),
        ([[(1,), (2,)]] * 3, "two classes"),
    ],
)
def test_data_without_a_solution_are_refused(groups, cause):
    with pytest.raises(Refusal, match=cause):
        solve(*groups).answers()


def errors_with(groups, features):
    return solve(*groups, features=[f"x{i + 1}" for i in features], selection="none").errors


@given(seeds)
def test_exhaustive_selection_finds_the_fewest_errors_then_the_fewest_features(seed):
    groups = random_classes(seed, 3)
    subsets = [[0], [1], [2], [0, 1], [0, 2], [1, 2], [0, 1, 2]]
    s = solve(*groups, selection="exhaustive")
    assert (s.selected_errors, len(s.selected)) == min(
        (errors_with(groups, f), len(f)) for f in subsets
    )


@pytest.mark.parametrize(
    ("method", "tried"), [("add", [4, 3, 2, 1]), ("del", [1, 4, 3, 2]), ("none", [1])]
)
def test_add_and_del_walk_the_whole_path(method, tried):
    s = solve(*random_classes(5), selection=method)
    assert [len(step) for step in s.selection_steps] == tried
    assert s.selected_errors == min(step[0].errors for step in s.selection_steps)


def test_add_del_removes_from_the_best_set_of_add():
    groups = random_classes(8)
    added, both = solve(*groups, selection="add"), solve(*groups, selection="add-del")
    assert len(added.columns) > 1
    assert all(set(trial.features) < set(added.columns) for trial in both.selection_steps[4])


def test_a_set_with_equal_means_is_skipped_and_ties_go_by_table_order():
    s = solve([(1, 5, 5), (3, 6, 6)], [(1, 1, 1), (3, 2, 2)], correlations="none")
    assert [trial.features for trial in s.selection_steps[0]] == [(1,), (2,)]
    assert s.selected == ["x2"]


def test_an_item_on_the_threshold_goes_to_the_first_class():
    s = one_feature([0.4, 0.7], [0.1, 0.2], control=[["x1"], [0.3], [0.29]])
    assert s.control_classes == ["K1", "K2"]


@pytest.mark.parametrize("offset", [10**6, 10**9])
def test_so_it_does_far_from_the_origin(offset):
    for shift in range(1, 10):
        a, b, middle, c, d = (f"{offset + shift}.{tenths}" for tenths in (1, 2, 3, 4, 7))
        assert one_feature([c, d], [a, b], control=[["x1"], [middle]]).control_classes == ["K1"]


@given(seeds)
def test_order_of_rows_order_and_scale_of_features_and_names_of_classes_do_not_matter(seed):
    groups, random = random_classes(seed), np.random.RandomState(seed)
    order, scale = random.permutation(4), 10.0 ** random.randint(-9, 10, 4)
    plain = solve(*groups, selection="exhaustive")
    changed = [random.permutation(x)[:, order] * scale for x in groups]
    other = solve(*changed, selection="exhaustive")
    assert other.coefficients * scale == pytest.approx(plain.coefficients[order])
    assert other.threshold == pytest.approx(plain.threshold)
    assert sorted(order[other.columns]) == plain.columns
    swapped = solve(*groups, names=["b", "a"], selection="exhaustive")
    assert swapped.coefficients == pytest.approx(-plain.coefficients)
    assert (swapped.errors, swapped.selected) == (plain.errors, plain.selected)


def test_a_large_common_offset_changes_no_decision():
    groups = random_classes(3)
    plain, far = solve(*groups), solve(*((x + 1e9).round(3) for x in groups))
    assert far.coefficients == pytest.approx(plain.coefficients, rel=1e-4)
    assert (far.errors, far.selected) == (plain.errors, plain.selected)


def test_a_replaced_step_changes_the_later_ones_only():
    true = one_feature([8, 10, 11, 13], [2, 4, 6, 7], control=[["x1"], [7.6], [7.4]])
    mirrored = LAB.solution(true.variant, {"coefficients": np.array([-2.0])})
    assert mirrored.means == pytest.approx(true.means)
    assert mirrored.g_means == pytest.approx([-21, -9.5])
    assert (mirrored.threshold, mirrored.errors) == (pytest.approx(-15), 0)
    assert mirrored.control_classes == ["K1", "K2"]
    assert LAB.solution(true.variant, {"threshold": 10.2 * true.coefficients[0]}).errors == 2


def test_rounding_carries_into_later_steps():
    rounded = LAB.solution(one_feature([8, 10, 11, 13], [2, 4, 6, 7]).variant, rounding=True)
    assert rounded.variances.tolist() == [[4.3333], [4.9167]]
    assert rounded.coefficients.tolist() == [0.62162]  # 5.75 / 9.25
    assert rounded.g_means.tolist() == [6.527, 2.9527]


def test_only_a_step_can_be_replaced():
    with pytest.raises(KeyError, match="no step 'answers'"):
        LAB.solution(None, {"answers": 1})
