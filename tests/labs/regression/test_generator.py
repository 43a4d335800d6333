import numpy as np
import pytest
from pydantic import ValidationError

from labs.regression import LAB


@pytest.mark.parametrize("sizes", [{}, {"separable": True}, {"classes": 3}, {"features": 1}])
def test_well_posed_variants_are_of_the_asked_kind_and_survive_rounding(sizes):
    random = np.random.RandomState(0)
    draws = (LAB.generator.draw(random, LAB.generator.sizes(**sizes)) for _ in range(20))
    solutions = [LAB.solution(LAB.variant(**keys)) for keys in draws]
    good = [s for s in solutions if LAB.generator.flaw(s) is None]
    assert len(good) >= 3
    for s in good:
        assert (s.perceptron_weights is not None) == ("separable" in sizes)
        assert (s.logistic_coefficients is None) == ("separable" in sizes)
        student = LAB.solution(s.variant, rounding=True)
        for name, answer in s.declared.items():
            if (expected := getattr(s, name)) is not None:
                assert answer.comparison.agrees(getattr(student, name), expected, s).all(), name


@pytest.mark.parametrize(
    ("sizes", "message"),
    [({"items": 8, "classes": 3}, "need 12 objects"), ({"features": 1, "classes": 3}, "masks")],
)
def test_sizes_that_cannot_be_met_are_refused(sizes, message):
    with pytest.raises(ValidationError, match=message):
        LAB.generator.sizes(**sizes)
