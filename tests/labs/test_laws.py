import numpy as np
import pytest
from scipy import stats

from labs.laws import draw_law, law_moments, log_density, probability_between, support, tails

MEAN, SD = 2.0, 0.5
ORACLES = {
    "normal": stats.norm(MEAN, SD),
    "uniform": stats.uniform(MEAN - 3**0.5 * SD, 12**0.5 * SD),
    "laplace": stats.laplace(MEAN, SD / 2**0.5),
    "exponential": stats.expon(MEAN - SD, SD),
}
DIE = {"law": "discrete", "values": [0.0, 1.0, 4.0], "probabilities": [0.5, 0.25, 0.25]}


@pytest.mark.parametrize("name", ORACLES)
def test_continuous_laws_agree_with_scipy_far_into_both_tails(name):
    law, oracle = {"law": name, "mean": MEAN, "sd": SD}, ORACLES[name]
    x = np.linspace(-13, 17, 212)
    assert (oracle.mean(), oracle.std()) == pytest.approx(law_moments(law))
    assert support(law) == pytest.approx(oracle.support())
    np.testing.assert_allclose(log_density(law, x), oracle.logpdf(x), atol=1e-12)
    np.testing.assert_allclose(tails(law, x), [oracle.cdf(x), oracle.sf(x)], rtol=1e-10)
    np.testing.assert_allclose(probability_between(law, x, np.inf), oracle.sf(x), rtol=1e-10)
    np.testing.assert_allclose(probability_between(law, -np.inf, x), oracle.cdf(x), rtol=1e-10)
    assert stats.kstest(draw_law(law, np.random.RandomState(1), 2000), oracle.cdf).pvalue > 0.01


def test_a_value_typed_on_the_end_of_a_law_is_inside():
    law = {"law": "exponential", "mean": 0.4, "sd": 0.1}
    assert log_density(law, 0.3) == pytest.approx(np.log(10))


def test_discrete_law():
    assert np.exp(log_density(DIE, [0, 0.5, 4])) == pytest.approx([0.5, 0, 0.25])
    assert tails(DIE, 1) == (0.75, 0.25)
    assert probability_between(DIE, 0, 4) == 0.5
    assert support(DIE) == (0, 4)
    assert law_moments(DIE) == pytest.approx((1.25, (4.25 - 1.25**2) ** 0.5))
    assert np.mean(draw_law(DIE, np.random.RandomState(1), 2000) == 4) == pytest.approx(0.25, 0.1)
