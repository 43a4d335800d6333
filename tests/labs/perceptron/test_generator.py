import numpy as np
import pytest
from pydantic import ValidationError

from labs.perceptron import LAB
from tests.support import table_of


@pytest.mark.parametrize(
    ("sizes", "scheme"),
    [
        ({}, "generalised"),
        ({"features": 5}, "generalised"),
        ({"classes": 3}, "one-vs-rest"),
        ({"classes": 4}, "pairwise"),
    ],
)
def test_well_posed_variants_have_enough_objects_and_a_short_log(sizes, scheme):
    random = np.random.RandomState(0)
    draws = (LAB.generator.draw(random, LAB.generator.sizes(**sizes)) for _ in range(60))
    solutions = [LAB.solution(LAB.variant(**keys, scheme=scheme)) for keys in draws]
    good = [s for s in solutions if LAB.generator.flaw(s) is None]
    assert len(good) >= 3
    for s in good:
        assert s.enough_objects and s.weights is not None
        assert max(run.steps for run in s.runs) <= 120


def test_a_long_training_is_a_flaw():
    s = LAB.solution(LAB.variant(training=table_of([(0.1, 0.2)], [(0.3, 0.1)])))
    assert "too long" in LAB.generator.flaw(s)


def test_too_few_items_are_refused():
    with pytest.raises(ValidationError, match="at least 10 objects"):
        LAB.generator.sizes(features=4, items=8)
