"""Drawing that the labs share. Everything reads in black and white."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from labs.arrays import Floats
from labs.canvas import Canvas

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.axis import Axis

_MARKERS = "o^sDvP"
_FILLS = ("black", "white", "0.6")
#: Line styles that stay apart without colour.
LINES = ("-", "--", ":", "-.")
# More points than this only blacken a figure and slow the page down.
_MOST_POINTS = 400


def class_marker(index: int) -> dict[str, Any]:
    """Keywords of `Axes.plot` that mark one class alike in every figure."""
    return {
        "linestyle": "none",
        "marker": _MARKERS[index % len(_MARKERS)],
        "markerfacecolor": _FILLS[(index + index // len(_MARKERS)) % len(_FILLS)],
        "markeredgecolor": "black",
    }


def thinned(points: Floats, most: int = _MOST_POINTS) -> Floats:
    """At most `most` of the rows, evenly spread."""
    rows = np.linspace(0, len(points) - 1, min(len(points), most)).astype(np.int64)
    return np.asarray(points[rows])


def scatter_classes(
    canvas: Canvas, axes: "Axes", groups: Sequence[Floats], names: Sequence[str]
) -> None:
    """Each class's objects (rows of two coordinates), named in the legend."""
    for index, (points, name) in enumerate(zip(groups, names, strict=True)):
        axes.plot(*thinned(points).T, label=canvas.text(name), **class_marker(index))


def scatter_control(canvas: Canvas, axes: "Axes", points: Floats) -> None:
    if len(points):
        axes.plot(*thinned(points).T, "kx", markersize=6, label=canvas.say("control"))


def strip_classes(
    canvas: Canvas, axes: "Axes", groups: Sequence[Floats], names: Sequence[str]
) -> None:
    """One value per object, each class on a line of its own, the first on top."""
    rows = [np.column_stack([values, np.full(len(values), k)]) for k, values in enumerate(groups)]
    scatter_classes(canvas, axes, rows, names)
    axes.set_yticks([])
    axes.set_ylim(len(groups) - 0.3, -0.7)


def straight_line(axes: "Axes", weights: Sequence[float], **style: Any) -> None:
    """The line w1·x + w2·y + w3 = 0 across the panel, whose limits stay as they are."""
    w1, w2, w3 = weights
    x, y = np.array(axes.get_xlim()), np.array(axes.get_ylim())
    axes.set(xlim=tuple(x), ylim=tuple(y))
    corners = w1 * x[:, None] + w2 * y + w3
    # A line that misses the panel must not enter the legend.
    if not corners.min() < 0 < corners.max():
        return
    if abs(w1) * np.ptp(x) > abs(w2) * np.ptp(y):
        axes.plot(-(w2 * y + w3) / w1, y, **style)
    else:
        axes.plot(x, -(w1 * x + w3) / w2, **style)


def whole_ticks(*counting: "Axis") -> None:
    """For axes that count something."""
    from matplotlib.ticker import MaxNLocator

    for axis in counting:
        axis.set_major_locator(MaxNLocator(6, integer=True, min_n_ticks=1))
