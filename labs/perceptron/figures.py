"""The report's figures. Those on a plane are for two features; the others for any number."""

import math
from typing import TYPE_CHECKING, Any

import numpy as np

from labs import plots
from labs.arrays import Floats, Integers
from labs.canvas import Canvas
from labs.perceptron import schemes
from labs.perceptron.solution import MOST_DRAWN_EPOCHS, Solution
from labs.perceptron_run import Run
from labs.regions import draw_regions

if TYPE_CHECKING:
    from matplotlib.axes import Axes

# Curves or panels in one figure, and earlier positions of a boundary.
_MOST_CURVES, _MOST_POSITIONS = 6, 3


def regions(canvas: Canvas, s: Solution) -> None:
    axes, given = canvas.axes(6), s.given
    _objects(canvas, axes, s)
    plots.scatter_control(canvas, axes, given.control.x)
    w = s.last_weights.astype(float)
    draw_regions(
        canvas,
        axes,
        lambda x: schemes.recognise(given.scheme, x @ w[:, :2].T + w[:, 2], len(given.classes)),
        given.classes,
        canvas.say("undecided"),
    )


def margins(canvas: Canvas, s: Solution) -> None:
    """How far each training object is from being misjudged."""
    axes = canvas.axes(2 + 0.6 * len(s.given.classes))
    groups = [values.astype(float) for values in s.training_margins]
    plots.strip_classes(canvas, axes, groups, s.given.classes)
    axes.axvline(0, linestyle="--", color="black", label=canvas.say("boundary"))
    axes.set_xlabel(canvas.say("margin"))


def overlap(canvas: Canvas, s: Solution) -> None:
    """The objects that make the first impossible training so. For one feature or two."""
    run, training = s.runs[s.inseparable_runs[0]], s.given.training
    if len(training.features) == 2:
        axes, points = canvas.axes(5.5), training.x
        _objects(canvas, axes, s)
    else:
        axes = canvas.axes(2 + 0.6 * len(training.classes))
        points = np.column_stack([training.x, training.y])
        plots.strip_classes(canvas, axes, [x[:, 0] for x in training.groups], training.classes)
        axes.set_xlabel(canvas.say("feature", i=1))
    culprits = points[[condition.row for condition in run.contradiction]]
    axes.plot(*culprits.T, "ko", mfc="none", ms=12, label=canvas.say("conflicting"))
    if s.given.scheme == "generalised":
        return
    if len(training.features) == 1:
        axes.axvline(run.common_point[0], ls="--", color="black", label=canvas.say("common_point"))
        return
    for side, style in zip(run.mixtures, plots.LINES, strict=False):
        rows = [condition.row for condition in side]
        outline = points[rows + rows[:1] * (len(rows) > 2)]
        axes.plot(*outline.T, color="black", linestyle=style, linewidth=0.8, zorder=1)
    axes.plot(*run.common_point, "k*", ms=10, label=canvas.say("common_point"))


def moving_boundary(canvas: Canvas, s: Solution) -> None:
    """A panel for each boundary: where it lay after some of the corrections, and at the end."""
    lines = _boundaries(s)[:_MOST_CURVES]
    panels = _panels(canvas, len(lines), {1: 5.5, 3: 4.5}.get(len(lines), 3.4))
    for axes, (title, run, mix) in zip(panels, lines, strict=False):
        _objects(canvas, axes, s)
        axes.set_title(title if len(lines) > 1 else "")
        drawn = _earlier_lines(axes, run, mix)
        for _, w in drawn:
            plots.straight_line(axes, list(w), color="0.45", linestyle="--", linewidth=0.8)
        _number_lines(axes, drawn)
        if drawn:
            axes.plot([], [], "--", color="0.45", lw=0.8, label=canvas.say("earlier_boundary"))
        final = mix @ run.weights.astype(float)
        plots.straight_line(axes, final, color="black", ls="-", label=canvas.say("last_boundary"))


def weight_path(canvas: Canvas, s: Solution) -> None:
    """The first function's weights after each epoch."""
    axes, path = canvas.axes(5), s.runs[0].path[:, 0]
    columns = [*range(min(path.shape[1], _MOST_CURVES) - 1), path.shape[1] - 1]
    for index, column in enumerate(columns):
        _curve(axes, np.arange(len(path)), path[:, column], index, f"$w_{{{column + 1}}}$")
    axes.set(xlabel=canvas.say("epoch"), ylabel=canvas.say("weight"))
    plots.whole_ticks(axes.xaxis)


def corrections(canvas: Canvas, s: Solution) -> None:
    axes = canvas.axes(3.5)
    for index, run in enumerate(s.runs[:_MOST_CURVES]):
        label = f"$d_{{{s.given.indices[index]}}}$" if len(s.runs) > 1 else ""
        _curve(axes, np.arange(len(run.per_epoch)) + 1, np.array(run.per_epoch), index, label)
    axes.set(xlabel=canvas.say("epoch"), ylabel=canvas.say("corrections"))
    axes.update_datalim([(1, 0)])
    axes.margins(y=0.1)
    plots.whole_ticks(axes.xaxis, axes.yaxis)


def _objects(canvas: Canvas, axes: "Axes", s: Solution) -> None:
    plots.scatter_classes(canvas, axes, s.given.training.groups, s.given.classes)
    axes.set(xlabel=canvas.say("feature", i=1), ylabel=canvas.say("feature", i=2))
    axes.margins(0.15)


def _panels(canvas: Canvas, count: int, height: float) -> list["Axes"]:
    columns = min(count, 3)
    return canvas.panels(math.ceil(count / columns), columns, height)


def _boundaries(s: Solution) -> list[tuple[str, Run, Floats]]:
    """Each boundary's equation, its training, and how that training's functions make it up."""
    if s.given.scheme != "generalised":
        named = zip(s.given.indices, s.runs, strict=True)
        return [(f"$d_{{{index}}} = 0$", run, np.ones(1)) for index, run in named]
    unit = np.eye(len(s.given.classes))
    return [
        (f"$d_{{{i + 1}}} = d_{{{j + 1}}}$", s.runs[0], unit[i] - unit[j]) for i, j in s.given.pairs
    ]


def _earlier_lines(axes: "Axes", run: Run, mix: Floats) -> list[tuple[int, Floats]]:
    """A few corrections, evenly spread among those whose line crosses the panel."""
    corners = np.array([(x, y, 1) for x in axes.get_xlim() for y in axes.get_ylim()])
    moves = [(step.number, mix @ np.array(step.after)) for step in run.log if mix @ step.signs]
    # The last correction gives the final line.
    lines = [(k, w) for k, w in moves[:-1] if min(corners @ w) < 0 < max(corners @ w)]
    chosen = np.linspace(0, len(lines) - 1, min(len(lines), _MOST_POSITIONS))
    return [lines[int(i)] for i in chosen]


def _number_lines(axes: "Axes", lines: list[tuple[int, Floats]]) -> None:
    """Write each line's step on it, as far as can be from the objects and the other numbers."""
    low, high = np.transpose([axes.get_xlim(), axes.get_ylim()])
    marks = [np.asarray(line.get_xydata()) for line in axes.lines if line.get_linestyle() == "None"]
    taken = (np.vstack(marks) - low) / (high - low)
    for number, w in lines:
        # In shares of the panel, the line is normal·p + offset = 0.
        normal, offset = w[:2] * (high - low), w[:2] @ low + w[2]
        length = np.hypot(*normal)
        normal, offset = normal / length, offset / length
        nearest = 0.5 - normal * (normal.sum() / 2 + offset)
        spots = nearest + np.outer(np.linspace(-0.7, 0.7, 57), [-normal[1], normal[0]])
        spots = spots[(np.abs(spots - 0.5) < 0.44).all(axis=1)]
        if len(spots):
            spot = spots[np.linalg.norm(spots[:, None] - taken, axis=2).min(axis=1).argmax()]
            taken = np.vstack([taken, spot])
            box = {"facecolor": "white", "edgecolor": "none", "pad": 1}
            x, y = low + spot * (high - low)
            axes.text(x, y, str(number), ha="center", va="center", size="small", bbox=box)


def _curve(axes: "Axes", x: Integers, y: Floats, index: int, label: str) -> None:
    style: dict[str, Any] = plots.class_marker(index) | {
        "linestyle": plots.LINES[index % len(plots.LINES)]
    }
    blocks = np.array_split(np.column_stack([x, y]), min(len(x), MOST_DRAWN_EPOCHS))
    points = np.array([block.mean(axis=0) for block in blocks])
    every = math.ceil(len(points) / 25)
    axes.plot(*points.T, color="black", linewidth=0.9, markevery=every, label=label, **style)
