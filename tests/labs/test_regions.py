from types import SimpleNamespace

import numpy as np
from matplotlib.figure import Figure

from labs.confusion import UNDECIDED
from labs.regions import draw_regions


def drawn(decide):
    axes = Figure().add_subplot(xlim=(-2, 2), ylim=(-2, 2))
    draw_regions(SimpleNamespace(text=str), axes, decide, ["A", "B"], "neither")
    return axes


def test_a_straight_boundary_is_exact_and_takes_few_points():
    axes = drawn(lambda p: (p[:, 1] > 0.3 * p[:, 0] + 0.1).astype(int))
    below = axes.patches[0].get_path()
    assert len(below) < 25
    for x in (-1.9, 0, 1.9):
        assert below.contains_point((x, 0.3 * x + 0.095))
        assert not below.contains_point((x, 0.3 * x + 0.105))
    assert (axes.get_xlim(), axes.get_ylim()) == ((-2, 2), (-2, 2))


def test_each_name_stands_in_its_own_region():
    axes = drawn(lambda p: (np.hypot(*p.T) > 1).astype(int))
    radii = {text.get_text(): np.hypot(*text.get_position()) for text in axes.texts}
    assert radii["A"] < 1 < radii["B"]


def test_undecided_areas_are_hatched_but_a_tie_on_the_boundary_is_not():
    def with_gap(width):
        return lambda p: np.where(abs(p[:, 0]) <= width, UNDECIDED, p[:, 0] > 0)

    assert [p.get_label() for p in drawn(with_gap(0.5)).patches if p.get_hatch()] == ["neither"]
    assert not any(p.get_hatch() for p in drawn(with_gap(1e-9)).patches)
