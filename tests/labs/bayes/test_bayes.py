import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import integrate, stats
from sklearn.naive_bayes import GaussianNB

from labs.bayes import LAB, Solution, Variant, generator
from labs.bayes.method import bayes_error
from labs.bayes_rule import posteriors
from labs.errors import Refusal
from labs.steps import plain
from tests.support import table_of

DUDA = table_of([(3, 4), (2, 6), (4, 6), (3, 8)], [(3, 0), (1, -2), (3, -4), (5, -2)])
LAWS = ["normal", "uniform", "laplace", "exponential", "discrete"]


def solve(**keys):
    return Solution(Variant(**keys))


def law(mean, sd=1, name="normal"):
    return {"law": name, "mean": mean, "sd": sd}


def classes(*laws, priors=None):
    priors = priors or [f"1/{len(laws)}"] * len(laws)
    return [
        {"name": f"K{k + 1}", "prior": prior, "features": features}
        for k, (prior, features) in enumerate(zip(priors, laws, strict=True))
    ]


def line(*groups):
    return table_of(*([(value,) for value in group] for group in groups))


def test_duda_hart_and_stork_example_1():
    s = solve(training=DUDA, variance_divisor="n")
    assert s.variances.tolist() == [[0.5, 2], [2, 2]]
    assert s.quadric.solved == pytest.approx([3.514, -1.125, 0.1875], abs=5e-4)
    assert (s.errors, s.bayes_error) == (0, None)
    assert solve(training=DUDA, variance_divisor="N − 1").variances[0] == pytest.approx(
        [2 / 3, 8 / 3]
    )


@pytest.mark.parametrize("seed", range(5))
def test_agrees_with_scikit_learn(seed):
    random = np.random.RandomState(seed)
    laws = [[law(m, sd) for m, sd in random.uniform(0.5, 3, (3, 2))] for _ in range(2 + seed % 3)]
    s = solve(classes=classes(*laws), size=120, seed=seed, variance_divisor="n")
    x, y = s.given.training.x, s.given.training.y
    oracle = GaussianNB(var_smoothing=0).fit(x, y)
    np.testing.assert_allclose(s.priors, oracle.class_prior_)
    np.testing.assert_allclose(s.variances, oracle.var_)
    np.testing.assert_allclose(posteriors(s.training_logs), oracle.predict_proba(x), atol=1e-12)
    assert s.errors == (oracle.predict(x) != y).sum()


@pytest.mark.parametrize(("features", "within"), [(1, 1e-8), (2, 1e-5), (3, 2e-5), (6, 5e-5)])
def test_bayes_error_of_two_normal_classes(features, within):
    laws = [[law(mean, 1 + i) for i in range(features)] for mean in (0, 1.5)]
    delta = np.hypot.reduce(1.5 / np.arange(1, features + 1))
    shift = np.log(0.7 / 0.3) / delta
    exact = 0.7 * stats.norm.sf(delta / 2 + shift) + 0.3 * stats.norm.sf(delta / 2 - shift)
    assert bayes_error(np.array([0.7, 0.3]), laws) == pytest.approx(exact, abs=within)


@pytest.mark.parametrize(("features", "within"), [(1, 1e-8), (2, 2e-5), (3, 1e-3)])
def test_bayes_error_of_three_classes_in_a_row(features, within):
    laws = [[law(k * 2 / features**0.5)] * features for k in range(3)]
    exact = 4 / 3 * stats.norm.sf(1)
    assert bayes_error(np.full(3, 1 / 3), laws) == pytest.approx(exact, abs=within)


def test_bayes_error_of_other_laws():
    half = np.array([0.5, 0.5])
    first, second = stats.laplace(0, 2**-0.5), stats.expon(-1, 2)
    area, _ = integrate.quad(lambda x: min(first.pdf(x), second.pdf(x)) / 2, -1, 30, points=[0, 1])
    laws = [[law(0, 1, "laplace")], [law(1, 2, "exponential")]]
    assert bayes_error(half, laws) == pytest.approx(area, abs=1e-7)
    # Two squares of side 2√3 that overlap in a quarter of each.
    squares = [[law(mean, 1, "uniform")] * 2 for mean in (0, 3**0.5)]
    assert bayes_error(half, squares) == pytest.approx(1 / 8)
    coins = [
        [{"law": "discrete", "values": [0, 1], "probabilities": [p, 1 - p]}] for p in (0.9, 0.2)
    ]
    assert bayes_error(half, coins) == pytest.approx(0.15)


def test_a_far_object_does_not_underflow_and_a_tie_goes_to_the_first_class():
    s = solve(
        training=line([-0.9, 0.1, 1.1], [3.3, 4.3, 5.3]), control=[["x1"], [90], [-90], [2.2]]
    )
    assert s.control_classes == ["K2", "K1", "K1"]
    assert s.boundary_points == pytest.approx([2.2])


def test_an_object_outside_every_bounded_law_is_undecided_and_an_error():
    # The first class has mean 1 and sd 3, so its uniform law ends at 6.2.
    training = line([0] * 8 + [9], [20, 21, 22])
    s = solve(
        training=training, assume="Uniform", control=[["x1", "class"], [12, "K1"], [21, "K2"]]
    )
    assert (s.errors, s.confusion.total_undecided, s.wrong_rows) == (1, 1, [8])
    assert s.control_classes == [None, "K2"]


def test_an_assumed_discrete_law_takes_frequencies():
    s = solve(training=line([0, 0, 0, 1], [1, 1]), assume="discrete", control=[["x1"], [1], [2]])
    np.testing.assert_allclose(np.exp(s.control_logs[0]), [1 / 6, 2 / 6])
    assert (s.errors, s.control_classes) == (1, ["K2", None])
    assert s.by_distance == s.by_law == []


def test_true_laws_are_matched_to_the_table_by_name():
    truth = classes([law(0)], [law(4)], priors=[0.9, 0.1])[::-1]
    s = solve(training=line([-1, 0, 1], [3, 5]), classes=truth)
    assert s.given.classes == ("K2", "K1")
    assert s.truth.priors.tolist() == [0.1, 0.9]
    assert s.error_rate < s.bayes_error
    cut = s.boundary_points[0]
    exact = 0.9 * stats.norm.sf(cut) + 0.1 * stats.norm.cdf(cut - 4)
    assert s.true_error == pytest.approx(exact, abs=1e-3)


def test_the_study_follows_the_theory():
    s = solve(classes=classes([law(0)], [law(2)]), size=60, seed=1)
    points = s.by_size + s.by_prior + s.by_distance + s.by_law
    assert all(point.true >= point.bayes for point in points)
    assert s.by_size[0].training < s.bayes_error < s.by_size[0].true
    assert s.by_size[-1].true == pytest.approx(s.bayes_error, abs=0.002)
    expected = stats.norm.sf(np.arange(6) / 2)
    assert [point.bayes for point in s.by_distance] == pytest.approx(expected, abs=1e-6)
    assert max(s.by_prior, key=lambda point: point.bayes).at == 0.5
    assert all(point.true > s.by_law[0].true + 0.03 for point in s.by_law[1::2])


def test_classes_with_equal_means_are_moved_apart_along_the_first_feature():
    s = solve(classes=classes([law(0)], [law(0)]), size=20, seed=1)
    assert s.by_distance[2].bayes == pytest.approx(stats.norm.sf(1))


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({}, "no data"),
        ({"classes": classes([law(0)], [law(1)]), "size": 20}, "Add seed"),
        ({"classes": classes([law(0)]), "size": 20, "seed": 1}, "2 to 30 classes"),
        ({"classes": classes([law(0)], [law(1)]), "features": ["a"]}, "there is none"),
        ({"training": DUDA, "assume": ["normal"] * 3}, "one for each"),
        ({"training": line([1.85] * 9, [1, 2])}, "constant in class 'K1'"),
        ({"training": line([1], [1, 2])}, "fewer than two"),
        ({"training": line(range(101), [1, 2]), "assume": "discrete"}, "too many"),
        ({"training": DUDA, "classes": classes([law(0)], [law(1)])}, "one law for each"),
        ({"training": DUDA, "classes": classes(*[[law(0)]] * 3)}, "same class names"),
    ],
)
def test_refusals(keys, message):
    with pytest.raises(Refusal, match=message):
        solve(**keys).answers()


def test_a_students_mean_carries_into_the_error_count():
    variant = Variant(training=line([0, 1, 2], [4, 5, 6]))
    assert Solution(variant, {"means": np.array([[5.0], [1.0]])}).error_rate == 1
    with pytest.raises(Refusal):
        Solution(variant, {"variances": np.array([[-1.0], [1.0]])}).answers()


@pytest.mark.parametrize("sizes", [{}, {"classes": 3, "features": 1, "items": 45}])
def test_generated_variants_are_mostly_well_posed_and_survive_rounding(sizes):
    drawn = (generator.draw(np.random.RandomState(k), generator.Sizes(**sizes)) for k in range(12))
    good = [s for s in (solve(**keys) for keys in drawn) if generator.flaw(s) is None]
    assert len(good) >= 6
    for s in good:
        student = Solution(s.variant, rounding=True)
        assert (student.errors, student.control_classes) == (s.errors, s.control_classes)


@given(
    st.lists(
        st.lists(st.tuples(*[st.integers(0, 6)] * 2), min_size=2, max_size=7),
        min_size=2,
        max_size=3,
    ),
    st.sampled_from(LAWS),
    st.sampled_from([(1, 0), (1e-9, 0), (1e9, 0), (1, 1e9)]),
)
def test_hard_data_end_in_the_programs_answers_or_a_refusal(groups, assume, change):
    scale, offset = change
    moved = [[[f"{v * scale + offset:.12g}" for v in row] for row in group] for group in groups]
    s = solve(training=table_of(*moved), assume=assume)
    try:
        answers = s.answers()
    except Refusal as refusal:
        assert "constant" in refusal.cause
        return
    listed = LAB.program.solve(**LAB.program.data(s.variant))
    assert {name: plain(value) for name, value in listed.items()} == answers
    if not offset:
        assert s.errors == solve(training=table_of(*groups), assume=assume).errors
    assert 0 <= s.experiment.run(0).true <= 1
