import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import optimize, stats
from sklearn.mixture import GaussianMixture

from labs.errors import Refusal
from labs.self_learning import LAB, Solution, Variant, density, generator, learning
from labs.self_learning.study import Mixture
from labs.steps import plain
from tests.support import public_rows


def solve(**keys):
    return Solution(Variant(**keys))


def column(values):
    return [["x"], *([value] for value in values)]


def classes(priors, *means):
    return [
        {
            "name": k + 1,
            "prior": priors[k],
            "features": [{"law": "normal", "mean": m, "sd": 1} for m in np.ravel(mean).tolist()],
        }
        for k, mean in enumerate(means)
    ]


def test_old_faithful():
    keys = {"sample": public_rows("faithful.csv"), "features": "waiting"}
    assert solve(**keys).class_count == 2
    from_60, from_70 = solve(**keys, start=60), solve(**keys, start=[70])
    assert (from_60.thresholds[0], from_60.iterations) == (pytest.approx(66.779, abs=5e-4), 7)
    assert from_70.thresholds == pytest.approx([67.050], abs=5e-4)
    both = solve(sample=keys["sample"])
    assert (both.class_count, both.thresholds, both.means.shape) == (2, None, (2, 2))


def test_by_hand_with_a_value_on_the_threshold():
    s = solve(sample=column([1, 2, 3, 7, 8, 9]), start=7)
    assert (s.iterations, s.thresholds.tolist()) == (1, [5])
    assert (s.means.tolist(), s.variances.tolist()) == ([[2], [8]], [[1], [1]])


def test_the_threshold_is_where_weighted_densities_cross():
    def difference(x):
        return 0.3 * stats.norm.pdf(x, 1, 2) - 0.7 * stats.norm.pdf(x, 6, 0.5)

    found = learning.crossings(np.array([0.3, 0.7]), np.array([[1], [6]]), np.array([[4], [0.25]]))
    assert found == pytest.approx([optimize.brentq(difference, 1, 6)])


def test_kernel_estimate_agrees_with_scipy():
    x, nodes = np.random.RandomState(0).standard_normal((50, 1)), np.linspace(-2, 2, 9)
    h = density.silverman(x)
    oracle = stats.gaussian_kde(x[:, 0], h[0] / x.std(ddof=1))
    assert density.kernel_density(x, h, [nodes])[:, 0] == pytest.approx(oracle(nodes))


@pytest.mark.parametrize("priors", [[1], [0.8, 0.2], [0.4, 0.2, 0.4], [0.6, 0.2, 0.2]])
def test_the_class_count_is_right_for_95_seeds_of_100(priors):
    truth = classes(priors, *range(0, 5 * len(priors), 5))
    counts = [solve(classes=truth, size=300, seed=seed).class_count for seed in range(100)]
    assert counts.count(len(priors)) >= 95


def test_so_it_is_for_three_classes_at_the_corners_of_a_triangle():
    truth = classes([0.6, 0.2, 0.2], (0, 0), (5, 0), (2.5, 4.33))
    counts = [solve(classes=truth, size=300, seed=seed).class_count for seed in range(100)]
    assert counts.count(3) >= 95


def test_a_few_strays_in_the_plane_are_no_class():
    x = np.random.RandomState(0).standard_normal((200, 2)).round(2).tolist()
    assert solve(sample=[["a", "b"], *x, [6, 6], [6.1, 6], [6, 6.1]]).class_count == 1


def test_rounding_error_makes_no_valley():
    # A kernel of 0.6 gives these three values one maximum.
    s = solve(sample=column([0] * 4 + [1] * 5 + [2] * 7))
    assert [len(trial.peaks) for trial in s.trials] == [1, 1, 1]


def test_a_far_outlier_and_coarse_rounding_add_no_class():
    random = np.random.RandomState(0)
    two = np.append(random.normal(0, 1, 100), random.normal(6, 1, 100)).round(2)
    assert solve(sample=column([*two, 1e6])).class_count == 2
    assert solve(sample=column(random.normal(0, 1, 3000).round())).class_count == 1


def test_maxima_are_not_classes_and_the_iteration_is_biased():
    assert Mixture((0.5, 0.5), (0, 2)).maxima == 1
    unequal = Mixture((0.9, 0.1), (0, 4))
    assert unequal.bayes_thresholds == pytest.approx([2 + np.log(9) / 4])
    assert unequal.limit_thresholds == pytest.approx([2.69], abs=0.01)


def test_a_drifting_threshold_gives_no_estimates():
    s = solve(classes=classes([0.7, 0.3], 0, 2), size=30_000, seed=1, class_count=2)
    assert s.outcome in ("no_crossing", "empty_class")
    assert {name for name, value in s.answers().items() if value} == {"class_count", "iterations"}


def test_one_class():
    s = solve(classes=classes([1], 3), size=80, seed=1)
    assert (s.class_count, s.thresholds.tolist(), s.iterations) == (1, [], 1)
    assert s.em_variances[0] == pytest.approx(s.x.var(axis=0))


@pytest.mark.parametrize("means", [(0, 4, 9), ((0, 0), (5, 1), (2, 7))])
def test_em_agrees_with_scikit_learn_and_its_likelihood_never_falls(means):
    s = solve(classes=classes([0.4, 0.3, 0.3], *means), size=400, seed=3)
    oracle = GaussianMixture(
        3,
        covariance_type="diag",
        tol=1e-13,
        reg_covar=0,
        max_iter=5000,
        init_params="random",
        weights_init=s.priors,
        means_init=s.means,
        precisions_init=1 / s.variances,
    ).fit(s.x)
    np.testing.assert_allclose(s.em_priors, oracle.weights_, atol=1e-5)
    np.testing.assert_allclose(s.em_means, oracle.means_, atol=1e-5)
    np.testing.assert_allclose(s.em_variances, oracle.covariances_, atol=1e-5)
    assert np.diff(s.em_run[1]).min() > -1e-9
    assert s.largest_mean_miss < 0.3


def test_em_that_shrinks_a_class_to_a_point_gives_no_estimates():
    s = solve(sample=column([-1, 1] + [0] * 12 + [3, 4, 6, 9, 12, 15]), start=2)
    assert (s.outcome, s.em_run[0], s.em_means) == ("settled", "collapsed", None)


def test_a_class_column_is_neither_a_feature_nor_given():
    s = solve(sample=[["x", "Class"], *([v, "AB"[v > 5]] for v in (1, 2, 3, 7, 8, 9))])
    assert s.given.tables()["sample"].header == ("x",)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({}, "no data"),
        ({"sample": [["a", "b", "c"], *[[5, 2, 3]] * 4]}, r"features: \[a, b\]"),
        ({"sample": column([5, 2, 3])}, "too small"),
        ({"sample": column([1.85] * 9)}, "constant"),
        ({"sample": column(range(9)), "start": 8}, "fewer than two"),
        ({"sample": column(range(9)), "start": 4, "class_count": 3}, "make 2 classes"),
        ({"sample": column(range(30)), "start": list(range(2, 20, 2))}, "at most 8"),
        ({"sample": column(range(9)), "classes": classes([1], (0, 0))}, "one law for each"),
    ],
)
def test_refusals(keys, message):
    with pytest.raises(Refusal, match=message):
        solve(**keys).answers()


def test_a_students_threshold_carries_into_the_estimates():
    variant = Variant(sample=column([1, 2, 3, 7, 8, 9]), start=5)
    assert Solution(variant, {"thresholds": np.array([2.5])}).means.tolist() == [[1.5], [6.75]]
    with pytest.raises(Refusal):
        Solution(variant, {"thresholds": np.array([20.0])}).answers()


@pytest.mark.parametrize("sizes", [{}, {"features": 2}, {"classes": 3, "items": 150}])
def test_generated_variants_survive_rounding(sizes):
    good = 0
    for seed in range(20):
        s = solve(**generator.draw(np.random.RandomState(seed), generator.Sizes(**sizes)))
        try:
            if generator.flaw(s):
                continue
        except Refusal:
            continue
        good += 1
        student = Solution(s.variant, rounding=True)
        assert student.sizes == s.sizes
        np.testing.assert_allclose(student.em_variances, s.em_variances, rtol=1e-4)
    assert good >= 3


@given(
    st.lists(st.tuples(st.integers(0, 30), st.integers(0, 3)), min_size=4, max_size=25),
    st.sampled_from([1, 2]),
    st.sampled_from([None, 2, 3]),
    st.sampled_from([(1, 0), (1e-9, 0), (1e9, 0), (1, 1e9)]),
)
def test_hard_data_end_in_the_programs_answers_or_a_refusal(rows, features, count, change):
    scale, offset = change
    moved = [[f"{v * scale + offset:.12g}" for v in row[:features]] for row in rows]
    s = solve(sample=[["a", "b"][:features], *moved], class_count=count)
    try:
        answers = s.answers()
    except Refusal as refusal:
        assert refusal.remedy
        return
    listed = LAB.program.solve(**LAB.program.data(s.variant))
    assert {name: plain(value) for name, value in listed.items()} == answers
    if s.groups:
        assert s.priors @ s.means == pytest.approx(s.x.mean(axis=0))
