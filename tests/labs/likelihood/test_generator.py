import numpy as np
import pytest

from labs.likelihood import Solution, Variant, generator
from tests.labs.likelihood.games import discrete, normal, solved


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize("laws", ["normal", "continuous", "discrete"])
def test_a_student_who_rounds_agrees_on_well_posed_variants(laws, classes):
    random, sizes = np.random.RandomState(1), generator.Sizes(laws=laws, classes=classes)
    drawn = (Solution(Variant.model_validate(generator.draw(random, sizes))) for _ in range(60))
    good = (s for s in drawn if generator.flaw(s) is None)
    for s in (next(good), next(good)):
        student = Solution(s.variant, rounding=True)
        for name, declared in s.declared.items():
            if declared.is_asked(s.given):
                expected = getattr(s, name)
                assert declared.comparison.agrees(getattr(student, name), expected, s).all()
        assert not Solution.bayes_risk.comparison.agrees(1.1 * s.bayes_risk, s.bayes_risk, s)


@pytest.mark.parametrize(
    ("s", "flaw"),
    [
        (solved(normal(0), normal(9)), "too far apart"),
        (solved(normal(0), normal(2, 1.1)), "far out"),
        (solved(normal(0), normal(2), control=[1.01]), "on a boundary"),
        (solved(normal(0), normal(2)), "coincide"),
        (solved(discrete(0.7, 0.25, 0.05), discrete(0.1, 0.25, 0.65)), "tie"),
    ],
)
def test_flaws(s, flaw):
    assert flaw in generator.flaw(s)
