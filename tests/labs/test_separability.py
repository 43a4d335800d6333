import numpy as np
import pytest
from scipy.optimize import linprog

from labs import separability
from labs.exact import extended
from labs.separability import contradiction, is_separable, is_weakly_separable


def vectors(points):
    rows = [[str(v) for v in np.atleast_1d(point)] for point in points]
    return extended(rows, len(rows[0]))


def has_unit_margin(x, y):
    """The primal programme: weights with which every object wins by at least 1."""
    unit = np.eye(y.max() + 1)
    rows = [
        np.kron(unit[k] - unit[own], np.append(point, 1))
        for point, own in zip(x, y, strict=True)
        for k in range(len(unit))
        if k != own
    ]
    return linprog(np.zeros(len(rows[0])), rows, -np.ones(len(rows)), bounds=(None, None)).success


@pytest.fixture(params=["integers", "floats"])
def either_solver(request, monkeypatch):
    if request.param == "floats":
        monkeypatch.setattr(separability, "EXACT_WORK", 0)


def test_verdicts_agree_with_the_primal_programme(either_solver):
    random, verdicts = np.random.RandomState(3), []
    for _ in range(80):
        x = random.randint(-2, 3, (random.randint(3, 9), random.randint(1, 4)))
        y = np.arange(len(x)) % random.randint(2, 4)
        verdicts.append(is_separable(vectors(x), y))
        assert verdicts[-1] == has_unit_margin(x, y)
    assert 20 < sum(verdicts) < 60


def test_the_four_conditions_of_xor_cancel(either_solver):
    shares = contradiction(vectors([(0, 0), (1, 1), (0, 1), (1, 0)]), np.array([0, 0, 1, 1]))
    assert shares == pytest.approx([0.25] * 4)


@pytest.mark.parametrize(
    ("points", "strictly", "weakly"),
    [([1, 2, 3, 4], True, True), ([1, 2, 2, 3], False, True), ([1, 3, 2, 4], False, False)],
)
def test_classes_that_touch_are_only_weakly_separable(either_solver, points, strictly, weakly):
    x, y = vectors(points), np.array([0, 0, 1, 1])
    assert (is_separable(x, y), is_weakly_separable(x, y)) == (strictly, weakly)


def test_a_gap_too_small_for_floats_still_counts():
    y = np.array([0, 0, 1, 1])
    assert is_separable(vectors(["0", "1", "1.00000000000000000001", "1e9"]), y)
    assert not is_weakly_separable(vectors(["0", "1.00000000000000000001", "1", "1e9"]), y)
