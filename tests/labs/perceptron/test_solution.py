import tracemalloc
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from labs import rosenblatt
from labs.errors import Refusal
from labs.perceptron import LAB
from labs.steps import plain
from tests.support import table_of

TEXTBOOK = [(0, 0), (0, 1)], [(1, 0), (1, 1)]
THREE = [(0, 0)], [(1, 1)], [(-1, 1)]
XOR = [(0, 0), (1, 1)], [(0, 1), (1, 0)]
SCHEMES = ["generalised", "one-vs-rest", "pairwise"]


def solved(*groups, control=None, **keys):
    if control:
        keys["control"] = [[f"x{i + 1}" for i in range(len(control[0]))], *control]
    return LAB.solution(LAB.variant(training=table_of(*groups), **keys))


def by_hand(groups, rate, start):
    """The two-class rule in fractions: (d, weights) after every step."""
    w, log = list(start), []
    while True:
        clean = True
        for sign, group in zip((1, -1), groups, strict=True):
            for point in group:
                x = [*(Fraction(str(v)) for v in point), 1]
                d = sum(a * b for a, b in zip(w, x, strict=True))
                if sign * d <= 0:
                    clean = False
                    w = [a + sign * rate * b for a, b in zip(w, x, strict=True)]
                log.append((d, w))
        if clean:
            return log


def test_tou_and_gonzalez_two_classes():
    assert solved(*TEXTBOOK, control=[(0, 5), (2, 0), (0.5, 1)]).answers() == {
        "separable": True,
        "weights": [[-2, 0, 1]],
        "epochs": 4,
        "corrections": 5,
        "control_classes": ["K1", "K2", None],
    }


def test_tou_and_gonzalez_three_classes():
    assert solved(*THREE).answers()["weights"] == [[0, -2, 0], [2, 0, -2], [-2, 0, -2]]


def test_decimals_are_exact():
    s = solved([(0.1, 0.2)], [(0.3, 0.1)])
    assert (s.answers()["weights"], s.epochs) == ([[-4.3, 2.4, 1]], 24)


def test_the_log_follows_any_rate_and_start():
    groups = [(0.5, 1), (1.25, 2)], [(2, "1/3"), (3, 1)]
    s = solved(*groups, rate="0,3", start=["1", "-1/7", "0.5"])
    expected = by_hand(groups, Fraction(3, 10), [1, Fraction(-1, 7), Fraction(1, 2)])
    (run,) = s.runs
    assert [(step.d[0].exact, [w.exact for w in step.after[0]]) for step in run.log] == expected
    assert sum(run.per_epoch) == sum(step.corrects for step in run.log) == s.corrections


def test_a_slow_training_is_not_taken_for_an_impossible_one():
    s = solved([(30,)], [(31,)])
    assert (s.separable, s.epochs) == (True, 1894)
    assert s.runs[0].log[-1].number == 2 * 1894


def test_xor_cycles_and_its_diagonals_cross():
    s = solved(*XOR, control=[(2, 2)])
    assert (s.separable, s.weights, s.epochs, s.control_classes) == (False, None, 50, None)
    (run,) = s.runs
    first, again = run.cycle
    assert (run.path[first] == run.path[again]).all()
    assert run.common_point.tolist() == [0.5, 0.5]


def test_training_stops_after_a_million_steps():
    s = solved([(1200,), (1250,)], [(1300,), (1350,)])
    assert (s.separable, s.weights, s.runs[0].steps, s.unfinished_runs) == (
        True,
        None,
        1_000_000,
        [0],
    )
    assert (len(s.runs[0].log), s.runs[0].log_is_cut) == (10_000, True)


def test_memory_does_not_grow_with_the_steps(monkeypatch):
    def peak(steps):
        monkeypatch.setattr(rosenblatt, "MOST_STEPS", steps)
        tracemalloc.start()
        assert solved([(1200,), (1250,)], [(1300,), (1350,)]).runs[0].steps == steps
        size = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return size

    assert peak(12_000) * 1.2 > peak(36_000)


@pytest.mark.parametrize("scheme", SCHEMES)
def test_only_one_vs_rest_fails_on_a_middle_class(scheme):
    s = solved([(-1, -1)], [(0, 0)], [(1, 1)], scheme=scheme)
    assert s.inseparable_runs == ([1] if scheme == "one-vs-rest" else [])
    assert (s.weights is None) == (scheme == "one-vs-rest")


def test_pairs_are_trained_in_order_and_their_counts_add_up():
    s = solved(*THREE, scheme="pairwise")
    alone = [solved(THREE[i], THREE[j]) for i, j in [(0, 1), (0, 2), (1, 2)]]
    assert s.weights.tolist() == [pair.weights[0].tolist() for pair in alone]
    assert s.epochs == sum(pair.epochs for pair in alone)
    assert s.corrections == sum(pair.corrections for pair in alone)


@pytest.mark.parametrize(
    ("scheme", "d", "reason", "classes"),
    [
        ("generalised", [2, -1, 2], "tie", [0, 2]),
        ("one-vs-rest", [1, 1, -1], "contested", [0, 1]),
        ("one-vs-rest", [-1, -1, -1], "unclaimed", []),
        ("one-vs-rest", [1, 0, -1], "boundary", []),
        ("pairwise", [1, -1, 1], "outvoted", []),
        ("pairwise", [0, 1, 1], "boundary", []),
    ],
)
def test_why_an_object_is_undecided(scheme, d, reason, classes):
    variant = solved(*THREE, scheme=scheme, control=[(0, 0)]).variant
    s = LAB.solution(variant, {"weights": np.array([[0.0, 0, bias] for bias in d])})
    assert s.control_classes == [None]
    assert [(item.reason, item.classes) for item in s.undecided] == [(reason, classes)]


@pytest.mark.parametrize(
    ("groups", "keys", "message"),
    [
        (TEXTBOOK, {"start": [0, 0]}, "has 2 numbers, but needs 3"),
        ([[(k,)] for k in range(21)], {}, "21 classes"),
    ],
)
def test_refusals(groups, keys, message):
    with pytest.raises(Refusal, match=message):
        solved(*groups, **keys).answers()


@st.composite
def hard_groups(draw):
    features, power = draw(st.integers(1, 3)), draw(st.sampled_from([-9, -1, 0, 9]))
    offset = draw(st.sampled_from([0, 0, 10**9]))
    value = st.integers(-3, 3).map(lambda v: f"{v + offset}e{power}")
    group = st.lists(st.tuples(*[value] * features), min_size=1, max_size=3)
    return draw(st.lists(group, min_size=2, max_size=3))


@given(hard_groups(), st.sampled_from(SCHEMES))
def test_returned_weights_recognise_every_training_object(groups, scheme):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(rosenblatt, "MOST_STEPS", 3000)
        s = solved(*groups, scheme=scheme, control=[point for group in groups for point in group])
        answers = s.answers()
        listed = LAB.program.solve(**LAB.program.data(s.variant))
    assert {name: plain(value) for name, value in listed.items()} == answers
    if answers["weights"] is not None:
        assert s.control_decisions == list(s.given.training.labels)


def test_the_program_can_print_every_step(capsys):
    LAB.program.solve(**{**LAB.program.data(solved(*TEXTBOOK).variant), "show_steps": True})
    lines = capsys.readouterr().out.splitlines()
    assert (len(lines), lines[-1]) == (16, "object 4: w = [-2.0, 0.0, 1.0]")
