"""The decision regions of any rule on a plane."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import numpy as np

from labs import plots
from labs.arrays import Flags, Floats, Integers
from labs.canvas import Canvas
from labs.confusion import UNDECIDED

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.path import Path

#: Takes rows of two coordinates and returns each one's class position, or `UNDECIDED`.
Decide = Callable[[Floats], Integers]

# Regions are found on a grid of this many cells across and up, then their edges are refined.
_CELLS = np.array([300, 180])
_BISECTIONS = 7
_SHADES = ("1", "0.9", "0.8", "0.95", "0.85")
# In cells: the room that a name needs around its middle, and across for each letter.
_NAME_ROOM, _LETTER_ROOM = 8, 2


def draw_regions(
    canvas: Canvas, axes: "Axes", decide: Decide, names: Sequence[str], undecided: str = ""
) -> None:
    """Shade, outline and name each class's region, and hatch the undecided areas.

    Draw the objects first: the panel's limits stay as they are, and names keep clear of the
    objects. `undecided` is the legend's label for the hatching, should there be any.
    """
    from matplotlib.patches import PathPatch
    from matplotlib.transforms import Affine2D

    x, y = axes.get_xlim(), axes.get_ylim()
    axes.set(xlim=x, ylim=y)
    axes.grid(False)
    # The grid overhangs the panel by a cell, so that no outline runs along the frame.
    cell = np.array([x[1] - x[0], y[1] - y[0]]) / _CELLS
    to_data = Affine2D().translate(-1, -1).scale(*cell).translate(x[0], y[0])
    nodes = np.stack(np.meshgrid(*(np.arange(n + 3.0) for n in _CELLS)), axis=-1)

    def label_at(points: Floats) -> Integers:
        return np.asarray(decide(to_data.transform(points)))

    labels = label_at(nodes.reshape(-1, 2)).reshape(nodes.shape[:2])
    marks = [np.asarray(line.get_xydata()) for line in axes.lines]
    objects = to_data.inverted().transform(np.vstack([np.empty((0, 2)), *marks]))
    for label in np.unique(labels):
        inside = labels == label
        if label == UNDECIDED and not _has_area(inside):
            continue
        loops = [_refined(loop, label, label_at) for loop in _loops(inside)]
        patch = PathPatch(to_data.transform_path(_path(loops)), linewidth=0.8, zorder=0.5)
        if label == UNDECIDED:
            patch.set(facecolor="white", edgecolor="0.45", hatch="///", zorder=0.4, label=undecided)
        else:
            patch.set(facecolor=_SHADES[label % len(_SHADES)], edgecolor="black")
            spot = _free_spot(nodes[::6, ::6][inside[::6, ::6]], loops, objects, names[label])
            if spot is not None:
                at = to_data.transform(spot)
                name = canvas.text(names[label])
                axes.text(at[0], at[1], name, ha="center", va="center", weight="bold")
        axes.add_patch(patch)


def _has_area(inside: Flags) -> bool:
    """False for nodes that merely fall on a boundary, where a rule ties."""
    return bool((inside[1:, 1:] & inside[1:, :-1] & inside[:-1, 1:] & inside[:-1, :-1]).any())


def _loops(inside: Flags) -> list[Floats]:
    """Closed outlines. Each vertex lies midway between a node inside and one outside."""
    from contourpy import contour_generator

    generator = contour_generator(z=np.pad(inside, 1).astype(float), line_type="Separate")
    return [np.asarray(loop) - 1 for loop in generator.lines(0.5)]


def _refined(loop: Floats, label: int, label_at: Decide) -> Floats:
    """Move each vertex onto the true boundary, so that a straight edge is no staircase."""
    low, high = np.floor(loop), np.ceil(loop)
    low_inside = label_at(low) == label
    for _ in range(_BISECTIONS):
        middle = (low + high) / 2
        like_low = ((label_at(middle) == label) == low_inside)[:, None]
        low, high = np.where(like_low, middle, low), np.where(like_low, high, middle)
    return np.asarray((low + high) / 2)


def _path(loops: list[Floats]) -> "Path":
    """One path, without the vertices that the eye would not miss."""
    from matplotlib.path import Path

    # The last vertex of a cleaned path only marks its end.
    simple = [np.asarray(Path(loop).cleaned(simplify=True).vertices)[:-1] for loop in loops]
    return Path.make_compound_path(*(Path(vertices, closed=True) for vertices in simple))


def _free_spot(spots: Floats, loops: list[Floats], objects: Floats, name: str) -> Floats | None:
    """The spot farthest from the outline and the objects; None if the name fits nowhere."""
    obstacles = np.vstack([plots.thinned(np.vstack(loops), 500), plots.thinned(objects, 1000)])
    room = np.array([_NAME_ROOM + _LETTER_ROOM * len(name), _NAME_ROOM])
    across, up = (np.abs(spots[:, [i]] - obstacles[:, i]) / room[i] for i in (0, 1))
    clearance = np.maximum(across, up).min(axis=1)
    return spots[clearance.argmax()] if clearance.max(initial=0) >= 1 else None
