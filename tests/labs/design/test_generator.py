from itertools import islice

import numpy as np
import pytest

from labs.comparisons import Close
from labs.design import LAB
from tests.labs.design.plans import solved

SIZES = [{}, {"factors": 3}, {"factors": 4, "replicates": 2}, {"order": 1}, {"replicates": 1}]


def well_posed(sizes, count):
    random, sizes = np.random.RandomState(5), LAB.generator.sizes(**sizes)
    draws = (LAB.generator.draw(random, sizes) for _ in range(8 * count))
    found = list(islice((keys for keys in draws if not LAB.generator.flaw(solved(keys))), count))
    assert len(found) == count
    return found


@pytest.mark.parametrize("sizes", SIZES, ids=str)
def test_rounding_passes_and_a_tenth_off_fails(sizes):
    for keys in well_posed(sizes, 6):
        s, student = solved(keys), solved(keys, rounding=True)
        for name, answer in s.declared.items():
            if not answer.is_asked(s.given):
                continue
            expected, comparison = getattr(s, name), answer.comparison
            assert np.shape(expected) == tuple(map(len, answer.labels(s.given))), name
            assert comparison.agrees(getattr(student, name), expected, s).all(), name
            if isinstance(comparison, Close):
                off = expected + 0.1 * np.abs(expected).max()
                assert not comparison.agrees(off, expected, s).any(), name


def test_first_order_variants_end_both_ways():
    verdicts = {solved(keys).linear_verdict for keys in well_posed({"order": 1}, 10)}
    assert {"adequate", "curved"} <= verdicts


def test_sizes_that_leave_no_error_estimate_are_refused():
    with pytest.raises(ValueError, match="Raise replicates"):
        LAB.generator.sizes(replicates=1, centre_runs=1)
