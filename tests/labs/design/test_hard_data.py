"""Scale, offset and ties must change no verdict."""

import json
from decimal import Decimal

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from labs.design import plan
from labs.design.formula import Formula
from labs.errors import Refusal
from tests.labs.design.plans import solved

SCALES = st.integers(-9, 9).map(lambda power: Decimal(10) ** power)
OFFSETS = st.sampled_from([0, 10**9])


@st.composite
def experiments(draw):
    """Coded points and small whole responses, so that ties and zeros are common."""
    m, arm = draw(st.integers(2, 4)), Decimal(draw(st.sampled_from(["0.05", "1", "1.41", "10"])))
    points = []
    for row, x in enumerate(np.sign(plan.standard_plan(m, 2)).astype(int).tolist()):
        is_corner = row < 2**m
        count = draw(st.integers(int(is_corner), 2))
        points += [x if is_corner else [arm * sign for sign in x]] * count
    values = st.integers(0, draw(st.sampled_from([0, 1, 30])))
    return [(x, draw(values)) for x in points], draw(st.lists(values, max_size=3))


def in_units(experiment, step=1, base=0, scale=1, offset=0):
    runs, centre = experiment
    names = "abcd"[: len(runs[0][0])]
    rows = [[*((base + v) * step for v in x), (offset + y) * scale] for x, y in runs]
    return solved(
        {
            "factors": {name: {"base": base * step, "step": step} for name in names},
            "runs": [[*names, "y"], *rows],
            "centre": [(offset + y) * scale for y in centre],
        }
    )


@given(experiments(), SCALES, OFFSETS, SCALES, OFFSETS)
def test_units_change_no_verdict(experiment, step, base, scale, offset):
    clean, s = in_units(experiment), in_units(experiment, step, base, scale, offset)
    json.dumps(s.answers(), allow_nan=False)
    for name in ("linear_verdict", "quadratic_adequate", "homogeneous"):
        assert getattr(s, name) == getattr(clean, name)
    for name in ("cochran", "linear_f", "curvature_f", "quadratic_f"):
        expected = getattr(clean, name)
        assert getattr(s, name) == (None if expected is None else approx(expected, 1e-3, 1e-4))
    effects = s.last_fit.coefficients[1:] / float(scale)
    assert effects == approx(clean.last_fit.coefficients[1:], rel=1e-3, abs=1e-3)
    assert (s.stationary_verdict == "optimum") == (clean.stationary_verdict == "optimum")


@given(st.lists(st.sampled_from([*"ab019.,e+-*/^() ", "sin", "ln", "exp", "**"])).map("".join))
def test_any_formula_has_a_value_or_is_refused(text):
    try:
        assert np.isfinite(Formula(text, ["a", "b"])([0, -2]))
    except Refusal as refusal:
        assert refusal.remedy
