"""The published example and the hard cases, with values worked by hand."""

from math import exp, log, sqrt

import pytest
from pytest import approx
from scipy.stats import norm

from labs.errors import Refusal
from tests.labs.likelihood.games import discrete, law, normal, solved, uniform


def test_hogg_mckean_craig_example_8_5_1():
    s = solved(normal(75), normal(78), losses=[[0, 3], [1, 0]])
    assert s.minimax_boundaries == approx([76.78318], abs=5e-6)
    assert s.minimax_risk == approx(0.111836, abs=5e-7)
    assert s.minimax_prior == approx(0.43805, abs=5e-6)
    assert s.bayes_boundaries == approx([76.5 + log(3) / 3])


def test_unequal_variances_give_two_boundaries():
    s = solved(normal(0), normal(0, 2), control=[-3, 0, 1.5])
    assert s.bayes_boundaries == approx([-1.35956, 1.35956], abs=5e-6)
    assert s.bayes_risk == approx(0.33866, abs=5e-6)
    assert s.np_boundaries == approx([-1.959964, 1.959964])
    assert 1 - s.np_error_rates[1] == approx(0.327, abs=5e-4)
    assert s.bayes_control_classes == ["2", "1", "2"]
    assert s.np_control_classes == ["2", "1", "1"]


@pytest.mark.parametrize("prior", ["1/5", "1/3"])  # at 1/3 the weighted densities touch
def test_a_rule_may_have_no_boundary(prior):
    other = {"1/5": "4/5", "1/3": "2/3"}[prior]
    answers = solved(normal(0), normal(0, 2), priors=[prior, other]).answers()
    assert answers["bayes_boundaries"] == []
    assert answers["bayes_error_rates"] == [1, 0]


def test_discrete_laws_are_randomised():
    s = solved(discrete(0.9, 0.1), discrete(0.2, 0.8), control=[0, 1])
    assert s.np_error_rates == approx([0.05, 0.6])
    assert s.minimax_risk == approx(2 / 11)
    assert s.minimax_prior == approx(2 / 11)
    assert list(s.bayes_boundaries) == list(s.np_boundaries) == list(s.minimax_boundaries) == [0.5]
    assert s.bayes_control_classes == ["1", "2"]
    assert s.minimax_control_classes == [None, "2"]
    assert s.np_control_classes == ["1", None]


def test_a_randomised_value_between_sure_ones_has_two_boundaries():
    s = solved(discrete(0.6, 0.3, 0.1), discrete(0.1, 0.3, 0.6), control=[1])
    assert list(s.minimax_boundaries) == [0.5, 1.5]
    assert s.minimax_error_rates == approx([0.25, 0.25])
    assert s.bayes_control_classes == ["1"]  # a tie


def test_a_bound_that_a_sure_rule_meets_needs_no_lots():
    s = solved(discrete(0.9, 0.1), discrete(0.2, 0.8), false_alarm=0.1, control=[0, 1])
    assert s.np_control_classes == ["1", "2"]


def test_any_prior_of_a_flat_top_is_least_favourable():
    s = solved(discrete(0.8, 0.2), discrete(0.2, 0.8))
    assert s.least_favourable_range == approx((0.2, 0.8))
    assert s.minimax_prior == approx(0.5)
    agrees = type(s).minimax_prior.comparison.agrees
    assert agrees(0.25, 0.5, s) and not agrees(0.1, 0.5, s)


def test_a_flat_ratio_is_split_at_one_point():
    s = solved(uniform(0, 4), uniform(2, 6), losses=[[0, 1], [1, 0]])
    assert s.bayes_boundaries == approx([3])
    assert s.np_boundaries == approx([3.8])
    s = solved(uniform(2, 6), uniform(0, 4), losses=[[0, 3], [1, 0]])
    assert s.minimax_boundaries == approx([2.5])
    assert s.minimax_prior == approx(0.25)


def test_at_equal_means_the_first_class_takes_the_left():
    s = solved(uniform(-2, 2), uniform(-1, 1), priors=["2/3", "1/3"], control=[-0.5, 0.5])
    assert s.bayes_boundaries == approx([0, 1])
    assert s.bayes_control_classes == ["1", "2"]


def test_an_endless_tie_is_split_at_its_median():
    assert solved(normal(3), normal(3)).bayes_boundaries == approx([3])
    s = solved(law("exponential", 1), law("exponential", 2))
    assert s.np_boundaries == approx([log(20)])
    assert s.minimax_risk == approx(1 / (1 + exp(1)))


def test_disjoint_laws_part_mid_gap():
    s = solved(uniform(0, 1), uniform(3, 5), control=[-7, 1.9, 2.1])
    for name in ("bayes", "minimax", "np"):
        assert getattr(s, f"{name}_boundaries") == approx([2])
        assert list(getattr(s, f"{name}_error_rates")) == [0, 0]
        assert getattr(s, f"{name}_control_classes") == ["1", "1", "2"]


def test_densities_that_underflow_still_decide():
    assert solved(normal(0), normal(4), control=[45, -45]).bayes_control_classes == ["2", "1"]
    assert solved(normal(0), normal(300, 2)).minimax_boundaries[-1] == approx(100)
    assert solved(law("laplace", 0), law("laplace", 2000)).minimax_boundaries == approx([1000])


def test_a_value_on_a_boundary():
    assert solved(normal(0.1), normal(0.7), control=[0.4]).bayes_control_classes == ["1"]
    assert solved(normal(0.7), normal(0.1), control=[0.4]).bayes_control_classes == ["1"]
    start = solved(normal(0), law("exponential", 0.4, 0.1), control=[0.3])
    assert start.bayes_control_classes == ["2"]


def test_minimax_cannot_always_equalise():
    s = solved(normal(0), normal(1), losses=[[5, 6], [1, 0]])
    assert (list(s.minimax_boundaries), s.minimax_risk, s.minimax_prior) == ([], 5, 1)


def test_three_classes_have_bayes_answers_only():
    answers = solved(normal(0), normal(2), normal(6), control=[1, 4.5]).answers()
    assert answers["bayes_boundaries"] == approx([1, 4])
    assert answers["bayes_risk"] == approx(2 * (norm.sf(1) + norm.sf(2)) / 3)
    assert answers["bayes_control_classes"] == ["1", "3"]
    assert all(value is None for name, value in answers.items() if "bayes" not in name)


def test_three_classes_keep_a_far_boundary_and_split_ties():
    s = solved(normal(0), normal(4, 1.01), normal(2))
    a, b, c = 1 / 1.01**2 - 1, -8 / 1.01**2, 16 / 1.01**2 + 2 * log(1.01)
    assert s.bayes_boundaries[0] == approx((-b + sqrt(b * b - 4 * a * c)) / (2 * a))
    assert solved(uniform(0, 4), uniform(2, 6), uniform(5, 9)).bayes_boundaries == approx([3, 5.5])


def test_a_wrong_boundary_carries_forward():
    replaced = {"bayes_boundaries": [1.0], "minimax_boundaries": [1.0]}
    s = solved(normal(0), normal(4), control=[1.5], replaced=replaced)
    assert s.bayes_risk == approx((norm.sf(1) + norm.sf(3)) / 2)
    assert s.minimax_prior == approx(1 / (1 + exp(4)))
    assert s.bayes_control_classes == ["2"]
    s = solved(normal(0), normal(4), replaced={"bayes_error_rates": [0.1, 0.3]})
    assert s.bayes_risk == approx(0.2)


@pytest.mark.parametrize(
    ("laws", "keys", "key", "cause"),
    [
        ([normal(0), normal(1)], {"losses": [[1, 1], [1, 0]]}, "losses", "no more than the right"),
        ([normal(0), normal(1)], {"losses": [[0, 1, 5], [1, 0]]}, "losses", "2 rows of 2"),
        ([normal(0)], {}, "classes", "One class"),
        ([normal(0), normal(0, 1e5)], {}, "classes", "times another"),
        ([normal(0), normal(1e7)], {}, "classes", "apart"),
    ],
)
def test_refusals(laws, keys, key, cause):
    with pytest.raises(Refusal, match=cause) as caught:
        solved(*laws, **keys).answers()
    assert caught.value.key == key


def test_a_boundary_at_the_end_of_a_law_costs_no_rounding_error():
    # Any false alarm is so dear that the first class keeps all of its interval.
    first, second = law("uniform", "100.00025", "1e-6"), law("exponential", "99.9998", "0.01")
    s = solved(first, second, losses=[[0, 10**6], [3, 0]])
    low, high = 0.01045 - sqrt(3) * 1e-6, 0.01045 + sqrt(3) * 1e-6
    assert s.minimax_risk == approx(3 * (exp(-100 * low) - exp(-100 * high)))
