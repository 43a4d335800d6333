"""The kernel estimate, the course of the iteration, its result, and the manual's figure 4.3."""

from typing import TYPE_CHECKING

import numpy as np

from labs import plots
from labs.arrays import Floats
from labs.canvas import Canvas
from labs.regions import draw_regions
from labs.self_learning.density import kernel_density
from labs.self_learning.learning import normal_logs
from labs.self_learning.solution import Solution

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def _nodes(values: Floats, count: int) -> Floats:
    """Even ones, and a few among the objects in case an outlier stretches the range."""
    margin = 0.08 * np.ptp(values)
    even = np.linspace(values.min() - margin, values.max() + margin, count)
    return np.union1d(even, np.quantile(values, np.linspace(0, 1, 20), method="nearest"))


def _histogram(canvas: Canvas, s: Solution) -> "Axes":
    axes = canvas.axes(5)
    count = int(np.clip(2 * np.sqrt(len(s.x)), 6, 50))
    # Bins of whole rounding steps, or some would hold more possible values than others.
    rounding = np.diff(np.unique(s.x)).min()
    width = rounding * np.ceil(np.ptp(s.x) / count / rounding)
    edges = s.x.min() - rounding / 2 + width * np.arange(np.ptp(s.x) // width + 2)
    heights = np.histogram(s.x, edges)[0] / (len(s.x) * width)
    axes.stairs(heights, edges, fill=True, color="0.85", label=canvas.say("histogram"))
    axes.set(xlabel=canvas.say("feature", i=1), ylabel=canvas.say("density"))
    return axes


def _verticals(axes: "Axes", points: Floats | None, style: str, label: str) -> None:
    for k, point in enumerate(() if points is None else points):
        axes.axvline(point, linestyle=style, linewidth=1, label=None if k else label)


def density(canvas: Canvas, s: Solution) -> None:
    trial = s.deciding_trial
    tops = np.array([top for _, top, _ in trial.peaks[: trial.significant]])
    if len(s.given.features) == 1:
        axes, nodes = _histogram(canvas, s), _nodes(s.x, 400)
        axes.plot(
            nodes, kernel_density(s.x, trial.bandwidth, [nodes]), "k", label=canvas.say("kernel")
        )
        tops = np.hstack([tops, kernel_density(s.x, trial.bandwidth, [tops[:, 0]])])
    else:
        axes, grid = _plane(canvas), [_nodes(values, 90) for values in s.x.T]
        axes.plot(*plots.thinned(s.x).T, ".", color="0.55", label=canvas.say("objects"))
        f = kernel_density(s.x, trial.bandwidth, grid).T
        axes.contour(*grid, f, f.max() * np.linspace(0.1, 0.9, 6), colors="black", linewidths=0.6)
        axes.plot([], [], "k", linewidth=0.6, label=canvas.say("kernel"))
    axes.plot(*tops.T, "kv", markersize=7, label=canvas.say("peaks"))
    _verticals(axes, s.start, "--", canvas.say("start"))


def _plane(canvas: Canvas) -> "Axes":
    axes = canvas.axes(6)
    axes.set(xlabel=canvas.say("feature", i=1), ylabel=canvas.say("feature", i=2))
    return axes


def progress(canvas: Canvas, s: Solution) -> None:
    """Thresholds or moved objects by pass, and beside them EM's likelihood."""
    first, *others = canvas.panels(1, 2 if s.em_run else 1, 4)
    if len(s.given.features) == 1 and s.start is not None:
        path = [s.start, *(done["thresholds"] for done in s.log if "thresholds" in done)]
        first.plot(np.array(path), "ko-", markevery=1 + len(path) // 30)
        first.set_ylabel(canvas.say("threshold_axis"))
    else:
        moved = [done["moved"] for done in s.log if "moved" in done]
        first.plot(range(1, len(moved) + 1), moved, "ko-", markevery=1 + len(moved) // 30)
        first.set_ylabel(canvas.say("moved"))
        plots.whole_ticks(first.yaxis)
    first.set_xlabel(canvas.say("iteration"))
    plots.whole_ticks(first.xaxis)
    if s.em_run:
        gains = np.array(s.em_run[1]) - s.em_run[1][0]
        others[0].plot(gains, "ko-", markevery=1 + len(gains) // 30)
        others[0].set(xlabel=canvas.say("em_step"), ylabel=canvas.say("likelihood_gain"))
        plots.whole_ticks(others[0].xaxis)


def result(canvas: Canvas, s: Solution) -> None:
    """Only for an iteration that settled."""
    found = s.found
    assert s.groups and found
    if len(s.given.features) == 2:
        axes, names = _plane(canvas), [str(k + 1) for k in range(len(s.groups))]
        plots.scatter_classes(canvas, axes, s.groups, names)
        draw_regions(canvas, axes, lambda x: normal_logs(x, *found).argmax(axis=1), names)
        return
    axes, nodes = _histogram(canvas, s), _nodes(s.x, 300)
    # The two often coincide, so EM's curve is a band under the other.
    for estimates, grey, width, key in ((s.em_estimates, "0.6", 3, "em"), (found, "0", 1, "found")):
        if estimates:
            weighted = np.exp(normal_logs(nodes[:, None], *estimates))
            lines = axes.plot(nodes, weighted, color=grey, linewidth=width)
            lines[0].set_label(canvas.say(key))
    _verticals(axes, s.thresholds, "--", canvas.say("threshold"))


def mixtures(canvas: Canvas, s: Solution, row: int) -> None:
    """Three of the nine. Only the first row has a legend."""
    panels = canvas.panels(1, 3, 2.8)
    for k, axes in enumerate(panels, 3 * row):
        mixture = s.mixtures[k]
        whole = axes.plot(mixture.nodes, mixture.weighted_densities.sum(axis=1), "k")
        parts = axes.plot(mixture.nodes, mixture.weighted_densities, "k:", linewidth=0.8)
        if k == 0:
            whole[0].set_label(canvas.say("mixture"))
            parts[0].set_label(canvas.say("weighted"))
        axes.text(0.96, 0.93, str(k + 1), transform=axes.transAxes, ha="right", va="top")
        axes.set(xlabel="$x$", ylim=(0, 0.44), xticks=mixture.means, yticks=[])
    panels[0].set(ylabel="$f(x)$", yticks=[0, 0.2, 0.4])
