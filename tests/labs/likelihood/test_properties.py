"""Every pair of laws against a fine grid of SciPy's distributions, and on hard scales."""

from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy import optimize, stats

from labs.errors import Refusal
from labs.likelihood import LAB, program
from labs.steps import plain
from tests.labs.likelihood.games import discrete, law, solved

NAMES = ["normal", "uniform", "laplace", "exponential"]


def cell_masses(laws):
    """Class × cell of a fine grid."""
    edges = np.array([-np.inf, *np.linspace(-30, 30, 60_001), np.inf])
    frozen = {
        "normal": stats.norm,
        "uniform": lambda m, s: stats.uniform(m - 3**0.5 * s, 12**0.5 * s),
        "laplace": lambda m, s: stats.laplace(m, s / 2**0.5),
        "exponential": lambda m, s: stats.expon(m - s, s),
    }
    return np.array([np.diff(frozen[x["law"]](x["mean"], x["sd"]).cdf(edges)) for x in laws])


def random_game(random, names):
    count = len(names)
    laws = [law(n, random.randint(-4, 5) / 2, random.choice([1, 1, 1.5, 2])) for n in names]
    losses = random.randint(2, 7, (count, count))
    np.fill_diagonal(losses, random.choice([0, 0, 1], count))
    weights = random.randint(1, 4, count)
    return laws, [f"{w}/{weights.sum()}" for w in weights], losses


def least_risk(masses, priors, losses):
    return ((masses.T * priors) @ losses).min(axis=1).sum()


@pytest.mark.parametrize("names", list(product(NAMES, NAMES)), ids="-".join)
def test_no_rule_on_a_fine_grid_does_better(names):
    random = np.random.RandomState(len("".join(names)) + NAMES.index(names[0]))
    for _ in range(4):
        laws, priors, losses = random_game(random, names)
        s = solved(*laws, priors=priors, losses=losses.tolist())
        masses = cell_masses(laws)
        assert s.bayes_risk == approx(least_risk(masses, s.given.priors, losses), abs=2e-3)
        # Every likelihood-ratio rule: the cells go over to class 2 one by one.
        order = np.argsort(np.arctan2(*masses))
        alpha, power = np.pad(masses[:, order].cumsum(axis=1), [(0, 0), (1, 0)])
        risks = losses[:, :1] + np.diff(losses) * [alpha, power]
        assert s.minimax_risk == approx(risks.max(axis=0).min(), abs=4e-3)
        worst = [s.minimax_prior, 1 - s.minimax_prior]
        assert least_risk(masses, worst, losses) == approx(s.minimax_risk, abs=4e-3)
        assert s.np_error_rates[0] <= 0.05 + 1e-9
        assert 1 - s.np_error_rates[1] == approx(np.interp(0.05, alpha, power), abs=2e-3)
        assert len(s.minimax_boundaries) <= len(s.given.boundary_cells)


@pytest.mark.parametrize("seed", range(20))
def test_many_classes_reach_the_least_risk(seed):
    random = np.random.RandomState(seed)
    laws, priors, losses = random_game(random, random.choice(NAMES, random.randint(3, 6)))
    s = solved(*laws, priors=priors, losses=losses.tolist())
    assert s.bayes_risk == approx(least_risk(cell_masses(laws), s.given.priors, losses), abs=2e-3)
    assert len(s.bayes_boundaries) <= len(s.given.boundary_cells)


@pytest.mark.parametrize("seed", range(20))
def test_discrete_rules_match_linear_programmes(seed):
    random = np.random.RandomState(seed)
    p = random.multinomial(10, np.full(5, 0.2), 2) / 10
    _, priors, losses = random_game(random, NAMES[:2])
    laws = [discrete(*row) for row in p]
    s = solved(*laws, priors=priors, losses=losses.tolist(), false_alarm=0.2)
    assert s.bayes_risk == approx(least_risk(p, s.given.priors, losses))
    best = optimize.linprog(-p[1], [p[0]], [0.2], bounds=(0, 1))
    assert 1 - s.np_error_rates[1] == approx(-best.fun)
    limits = np.column_stack([np.diff(losses) * p, [-1, -1]])
    game = optimize.linprog([0] * 5 + [1], limits, -losses[:, 0], bounds=[(0, 1)] * 5 + [(0, 9)])
    assert s.minimax_risk == approx(game.fun)
    assert least_risk(p, [s.minimax_prior, 1 - s.minimax_prior], losses) == approx(game.fun)


@given(
    st.lists(
        st.tuples(
            st.sampled_from(NAMES),
            st.sampled_from([0, 0, 1, -2, 2.5, 60, 5000]),
            st.sampled_from([1, 1, 2, 1.001, 0.01, 100]),
        ),
        min_size=2,
        max_size=3,
    ),
    st.sampled_from([(1e-9, 0), (1e9, 0), (1, 1e7), (0.1, 0.3)]),
    st.sampled_from([1, 3, 1e-9, 1e9]),
)
def test_units_change_no_probability(shapes, units, loss):
    scale, offset = units
    losses = 1 - np.eye(len(shapes))
    losses[0, 1] = loss

    def solve(scale, offset):
        laws = [law(name, offset + scale * mean, scale * sd) for name, mean, sd in shapes]
        return solved(*laws, losses=losses.tolist(), control=[offset + scale * 0.77])

    try:
        s, usual = solve(scale, offset), solve(1, 0)
        answers = s.answers()
    except Refusal:
        return
    for name, value in usual.answers().items():
        if "rates" in name:
            assert answers[name] == approx(value, abs=1e-5), name
    listed = {name: plain(v) for name, v in program.solve(**LAB.program.data(s.variant)).items()}
    assert list(listed) == list(answers)
    for name, value in answers.items():
        assert listed[name] == approx(value), name
    if len(shapes) == 2:
        assert s.bayes_risk <= s.minimax_risk * (1 + 1e-6) + 1e-9
        assert s.minimax_risk <= s.bayes_risks.max() + 1e-6 * max(loss, 1)
        assert s.np_error_rates[0] == approx(0.05, abs=1e-5) or s.np_error_rates[1] == 0
