import numpy as np
import pytest
from pydantic import TypeAdapter, ValidationError

from labs.populations import Classes, draw_sample, laws_of, priors_of

read = TypeAdapter(Classes).validate_python
NORMAL = {"law": "Normal", "mean": "0", "sd": "1"}
COIN = {"law": "discrete", "values": ["1,50", "0"], "probabilities": ["1/4", "0.75"]}


def classes(*laws, prior="0.5"):
    return [{"name": k + 1, "prior": prior, "features": [law]} for k, law in enumerate(laws)]


def test_rounded_thirds_are_thirds():
    assert priors_of(read(classes(*[NORMAL] * 3, prior="0.333"))) == pytest.approx([1 / 3] * 3)


def test_discrete_values_are_sorted_and_drawn_as_typed():
    coins = read(classes(COIN, COIN))
    assert laws_of(coins)[0][0]["probabilities"] == [0.75, 0.25]
    assert {row[0].text for row in draw_sample(coins, 40, np.random.RandomState(0)).rows} == {
        "0",
        "1.50",
    }


def test_a_stored_seed_keeps_its_sample():
    random = np.random.RandomState(7)
    second = random.random_sample(6) >= 0.5
    values = np.empty(6)
    values[np.argsort(second, kind="stable")] = random.standard_normal(6)
    sample = draw_sample(read(classes(NORMAL, NORMAL | {"mean": 4})), 6, np.random.RandomState(7))
    assert sample.labels == tuple(second)
    assert [row[0].text for row in sample.rows] == [f"{v:.2f}" for v in values + 4 * second]


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        (classes(NORMAL, NORMAL, prior="0.4"), "priors add up to 0.8"),
        (classes(NORMAL, {"law": "uniform", "mean": 1}), "takes mean and sd, but has mean"),
        (classes(NORMAL, NORMAL | {"sd": 0}), "above 0"),
        (classes(NORMAL, NORMAL | {"mean": "1e15"}), "lost in rounding"),
        (classes(NORMAL, COIN), "discrete and a continuous"),
        (classes(COIN, COIN | {"values": [1, 1]}), "a value twice"),
        (classes(COIN, COIN | {"values": [1]}), "1 values but 2"),
        (classes(COIN, COIN | {"probabilities": [2, -1]}), "negative"),
        (classes(NORMAL) * 2, "Two classes are called"),
        ([*classes(NORMAL), {"name": 2, "prior": 0.5, "features": [NORMAL] * 2}], "1 and 2"),
    ],
)
def test_refusals(wrong, message):
    with pytest.raises(ValidationError, match=message):
        read(wrong)
