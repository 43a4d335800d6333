import numpy as np
import pyDOE3
import pytest

from labs.design import plan
from tests.labs.design.plans import NINE, simulated, solved


def test_points_stand_in_the_manuals_order():
    assert plan.standard_plan(2, 2).tolist() == [list(point) for point in NINE]


@pytest.mark.parametrize(("m", "arm"), [(2, 1), (3, 1.2154), (4, 1.4142)])
def test_plans_agree_with_pydoe(m, arm):
    assert plan.box_wilson_arm(m) == pytest.approx(arm, abs=5e-5)
    assert plan.standard_plan(m, 1).tolist() == (-pyDOE3.ff2n(m)[:, ::-1]).tolist()
    theirs = pyDOE3.ccdesign(m, center=(0, 1), alpha="orthogonal")
    # Its "orthogonal" arm is for blocks, so only the layout is compared.
    assert sorted(np.sign(plan.standard_plan(m, 2)).tolist()) == sorted(np.sign(theirs).tolist())


@pytest.mark.parametrize("m", [2, 3, 4])
def test_shuffled_runs_are_gathered_in_plan_order(m):
    points = plan.standard_plan(m, 2)
    x = np.random.RandomState(m).permutation(points.repeat(2, axis=0))
    found, runs = plan.group_runs(x)
    assert found.tolist() == points.tolist()
    assert all((x[rows] == point).all() for point, rows in zip(found, runs, strict=True))


@pytest.mark.parametrize("m", [2, 3, 4])
def test_column_formulas_give_the_least_squares_fit(m):
    model = solved(simulated("50 + a*b - 2*a^2", m)).whole_plan
    assert model.by_columns
    b = model.column_sums / model.divisors
    b[0] -= model.shifts @ b
    assert b == pytest.approx(model.coefficients, abs=1e-4)


def test_two_factor_plan_has_the_manuals_constants():
    model = solved(simulated("a", replicates=1)).whole_plan
    assert model.divisors == pytest.approx([9, 6, 6, 4, 2, 2])
    assert model.shifts == pytest.approx([0, 0, 0, 0, 2 / 3, 2 / 3])
    assert model.multipliers == pytest.approx([5 / 9, 1 / 6, 1 / 6, 1 / 4, 1 / 2, 1 / 2])


def test_terms_come_in_the_public_order():
    names = [plan.subscript(term) for term in plan.model_terms(3, 2)]
    assert names == ["0", "1", "2", "3", "12", "13", "23", "11", "22", "33"]


def test_coding_is_exact_beside_a_large_base():
    u = np.array([[1000000000.003, 0.30000000000000004]])
    x = plan.code(u, np.array([1000000000.002, 0.2]), np.array([0.001, 0.1]))
    assert x.tolist() == [[1, 1]]
