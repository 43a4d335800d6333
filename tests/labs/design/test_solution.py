import numpy as np
import pytest
import scipy.stats
import statsmodels.api as sm
from pytest import approx

from labs.design import LAB, plan
from labs.steps import plain
from tests.labs.design.plans import MYERS, NINE, SQUARE, STAR, coded, simulated, solved


def test_myers_plane_passes_the_manuals_test_but_is_curved():
    s = solved(MYERS)
    assert s.linear_coefficients == approx([81.875, 0.875, 0.625])
    assert s.linear_natural == approx([81.875, 0.175, 0.125])
    assert s.linear_df == [1, 2]
    assert s.linear_f == approx(1.44, abs=0.005)
    assert s.linear_f_critical == approx(18.5, abs=0.05)
    assert s.linear_adequate is True
    assert s.curvature_f == approx(190, abs=0.5)
    assert s.linear_verdict == "curved"
    absent = [name for name in s.declared if name.startswith(("quadratic", "stationary", "coch"))]
    assert [s.answers()[name] for name in absent] == [None] * 10


def random_experiment(seed):
    random = np.random.RandomState(seed)
    m = 2 + seed % 3
    points = plan.standard_plan(m, 2)
    if seed % 2:
        points[2**m :] = np.sign(points[2**m :]) * round(random.uniform(0.5, 2.2), 2)
    counts = random.randint(1, 4, len(points)) if seed % 4 > 1 else 2
    x = random.permutation(points.repeat(counts, axis=0))
    y = (20 + x @ random.normal(size=m) + x[:, 0] ** 2 + random.normal(size=len(x))).round(2)
    return x, y


@pytest.mark.parametrize("seed", range(12))
def test_fits_and_tests_agree_with_statsmodels(seed):
    x, y = random_experiment(seed)
    s, m = solved(coded(x.tolist(), y)), x.shape[1]
    cells = np.unique(x, axis=0, return_inverse=True)[1].ravel()
    dummies = np.eye(cells.max() + 1)[cells]
    saturated = sm.OLS(y, dummies).fit()
    assert s.error_variance == approx(saturated.scale)

    products = [x[:, i] * x[:, j] for i in range(m) for j in range(i + 1, m)]
    quadratic = sm.OLS(y, np.column_stack([np.ones(len(x)), x, *products, x**2])).fit()
    f, p, df = saturated.compare_f_test(quadratic)
    assert s.quadratic_coefficients == approx(quadratic.params, abs=1e-9)
    assert (s.quadratic_f, s.quadratic_df) == (approx(f), [df, saturated.df_resid])
    assert s.quadratic_f_critical == approx(scipy.stats.f.isf(0.05, df, saturated.df_resid))
    assert s.quadratic_adequate == (p >= 0.05)
    covariances = quadratic.cov_params(scale=saturated.scale)
    assert s.quadratic_fit.variances == approx(covariances.diagonal())
    t = np.abs(quadratic.params) / np.sqrt(covariances.diagonal())
    assert list(s.quadratic_significant) == list(t > scipy.stats.t.isf(0.025, saturated.df_resid))

    corner = (x != 0).all(axis=1)
    linear = sm.OLS(y[corner], sm.add_constant(x[corner])).fit()
    within = (saturated.resid[corner] ** 2).sum()
    assert s.linear_coefficients == approx(linear.params, abs=1e-9)
    assert s.linear_adequacy_variance == approx((linear.ssr - within) / (2**m - m - 1))

    contrast = np.zeros(dummies.shape[1])
    contrast[cells[corner]], contrast[cells[(x == 0).all(axis=1)]] = 2.0**-m, -1
    assert s.curvature_f == approx(float(saturated.f_test(contrast).fvalue))


@pytest.mark.parametrize("seed", range(6))
def test_the_program_gives_the_same_answers(seed):
    x, y = random_experiment(seed)
    s = solved(coded(x.tolist(), y, centre=[20.1, 19.5][: seed % 3]))
    results = LAB.program.solve(**LAB.program.data(s.variant))
    assert list(results) == list(s.declared)
    for name, value in s.answers().items():
        assert plain(results[name]) == approx(value), name


def test_cochran_by_hand_and_from_the_table():
    # Variances 1, 1, 4 and 9; Cochran's table gives 0.7679 for four variances on 2 df.
    y = [1, 2, 3, 4, 5, 6, 0, 2, 4, 0, 3, 6]
    s = solved(coded([point for point in SQUARE for _ in range(3)], y))
    assert (s.cochran, s.error_variance) == approx((9 / 15, 15 / 4))
    assert s.cochran_critical == approx(0.7679, abs=1e-4)
    assert s.homogeneous is True


def test_the_extra_experiment_is_a_group_of_its_own_and_enters_no_coefficient():
    runs = [*NINE, (0, 0)], [1, 2, 3, 4, 5, 6, 7, 8, 9, 11]
    s, without = solved(coded(*runs, centre=[20, 24])), solved(coded(*runs))
    assert (s.error_variance, s.error_df, s.cochran) == ((2 + 8) / 2, 2, None)
    assert s.quadratic_coefficients == approx(without.quadratic_coefficients)
    assert s.curvature_f == approx(4 * 4 * (2.5 - 16) ** 2 / (8 * 5))
    assert not s.whole_plan.by_columns


def test_a_lost_replicate_does_not_pass_a_slope_for_curvature():
    points = [*SQUARE, *SQUARE[1:]]
    s = solved(coded(points, [50 * a for a, _ in points], centre=[-0.1, 0.1]))
    assert (s.curvature_f, s.linear_verdict) == (0, "adequate")


def test_a_noiseless_object_is_recovered_in_natural_units():
    factors = {"time": {"base": 85, "step": 5}, "temp": {"base": 10, "step": 0.5}}
    response = "7 + 2*(time-85) + 3*(time-85)*(temp-10) - (time-85)^2 - 8*(temp-10)^2"
    s = solved({"factors": factors, "simulate": {"response": response, "noise": 0}})
    assert s.quadratic_natural.tolist() == approx([7, 2, 0, 3, -1, -8])
    assert s.stationary.natural == approx([85 + 32 / 23, 10 + 6 / 23])
    assert (s.error_variance, s.quadratic_adequacy_variance, s.truth.departure) == (0, 0, 0)
    assert (s.cochran, s.quadratic_f, s.quadratic_adequate, s.curvature_f) == (None,) * 4
    assert (s.linear_verdict, s.stationary_verdict) == ("untested", "unconfirmed")


def test_without_repeats_nothing_is_tested():
    s = solved(coded(SQUARE, [1, 2, 3, 5], centre=[3]))
    assert s.linear_adequacy_variance == approx(0.25)
    assert (s.error_variance, s.linear_f, s.linear_f_critical, s.linear_adequate) == (None,) * 4


def test_a_saturated_quadratic_model_is_fitted_but_not_tested():
    s = solved(coded([*SQUARE, (2, 0), (0, 2)], [1, 2, 3, 5, 8, 13], centre=[1, 2]))
    assert s.quadratic_fit.predicted == approx([1, 2, 3, 5, 8, 13])
    assert (s.quadratic_df, s.quadratic_adequacy_variance) == ([0, 1], None)


@pytest.mark.parametrize("arm", [2**0.5, 1.4142, 1.414])
def test_points_on_one_circle_fit_no_quadratic_model(arm):
    points = [*SQUARE, *((arm * a, arm * b) for a, b in STAR)]
    assert solved(coded(points, range(8), centre=[1, 2])).quadratic_coefficients is None


@pytest.mark.parametrize(
    ("response", "verdict", "kind", "point"),
    [
        ("-(a - 0.5)^2 - 2*b^2", "optimum", "maximum", [0.5, 0]),
        ("(a - 0.5)^2 + 2*b^2", "optimum", "minimum", [0.5, 0]),
        ("(a - 9)^2 - b^2", "saddle", "saddle", [9, 0]),
        ("-(a - 3)^2 - b^2", "outside", "maximum", [3, 0]),
        ("-a^2 - b^2 - a^2*b^2", "unconfirmed", "maximum", [0, 0]),
    ],
)
def test_only_a_confirmed_extremum_inside_the_plan_is_an_optimum(response, verdict, kind, point):
    s = solved(simulated(response, noise=0.001, seed=2))
    assert (s.stationary_verdict, s.stationary.kind) == (verdict, kind)
    assert s.stationary_point == approx(point, abs=0.01)


def test_a_ridge_has_no_stationary_point_to_speak_of():
    assert solved(simulated("1e6 + 0.1*a - b/3", noise=0)).stationary_point is None
    assert solved(simulated("(a - b)^2", noise=0)).stationary_point is None
    assert solved(simulated("(a - b)^2", noise=0.1, seed=2)).stationary_verdict == "uncertain"


def test_a_students_values_carry_forward():
    s = solved(MYERS, replaced={"linear_coefficients": np.array([82, 1, 0.5]), "error_variance": 1})
    # The residuals are 0, 0, -0.5 and 0.
    assert s.linear_natural == approx([82, 0.2, 0.1])
    assert (s.linear_adequacy_variance, s.linear_f) == approx((0.25, 0.25))
    assert solved(MYERS, replaced={"linear_df": [2, 1]}).linear_f_critical == approx(199.5)
    assert solved(MYERS, replaced={"linear_df": [0, -1]}).linear_adequate is None
