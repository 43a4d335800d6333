"""The report's four figures."""

import numpy as np

from labs import plots
from labs.canvas import Canvas
from labs.discriminant.solution import Solution
from labs.discriminant.threshold import error_steps


def boundary(canvas: Canvas, s: Solution) -> None:
    """The classes and the final rule's boundary, in a plane where that boundary is exact."""
    training, control, b = s.given.training, s.given.control, s.selected_coefficients
    # Across: the first selected feature. Up: what the others add to G or, failing them, the
    # next feature. Either way every item stands on its true side of the line.
    across, *others = s.columns
    up = np.zeros(len(training.features))
    if len(others) > 1:
        up[others], up_weight = b[1:], 1.0
        up_label = canvas.say("rest_of_g", i=across + 1)
    else:
        column = (others or s.dropped_columns)[0]
        up[column], up_weight = 1, b[1] if others else 0.0
        up_label = canvas.say("feature", i=column + 1)
    plane = np.column_stack([np.eye(len(up))[across], up])

    axes = canvas.axes(6)
    plots.scatter_classes(canvas, axes, [x @ plane for x in training.groups], training.classes)
    plots.scatter_control(canvas, axes, control.x @ plane)
    axes.set(xlabel=canvas.say("feature", i=across + 1), ylabel=up_label)
    plots.straight_line(
        axes, (b[0], up_weight, -s.selected_threshold), label=canvas.say("boundary")
    )


def scores(canvas: Canvas, s: Solution) -> None:
    axes, rule = canvas.axes(2.6), s.rule
    plots.strip_classes(canvas, axes, [rule.g[rule.y == k] for k in (0, 1)], s.given.classes)
    axes.plot(s.g_means, [0, 1], "k|", markersize=24, label=canvas.say("g_means"))
    axes.axvline(s.threshold, linestyle="--", label=canvas.say("threshold"))
    axes.set_xlabel("$G$")


def error_curve(canvas: Canvas, s: Solution) -> None:
    axes, rule = canvas.axes(4.5), s.rule
    cuts, errors = error_steps(rule.g, rule.y, rule.g_means)
    axes.axvspan(*s.threshold_interval, color="0.85", label=canvas.say("best_interval"))
    axes.stairs(errors, s.g_means[1] + cuts * rule.gap, baseline=None, color="black")
    log = np.array(rule.log)
    probes = log.T if s.given.search == "grid" else (log[:, 2:4].ravel(), log[:, 4:].ravel())
    axes.plot(*probes, "ko", mfc="white", label=canvas.say("probes"))
    axes.axvline(rule.found, linestyle="--", label=canvas.say("search_result"))
    axes.set(xlabel=canvas.say("threshold_axis"), ylabel=canvas.say("errors"))
    plots.whole_ticks(axes.yaxis)


def selection_path(canvas: Canvas, s: Solution) -> None:
    axes = canvas.axes(4)
    tried = sorted({(k + 1, t.errors) for k, step in enumerate(s.selection_steps) for t in step})
    path = [step[0] for step in s.selection_steps]
    axes.plot(*np.transpose(tried), "ko", mfc="white", label=canvas.say("tried"))
    steps = range(1, len(path) + 1)
    axes.plot(steps, [trial.errors for trial in path], "ko-", label=canvas.say("best_of_step"))
    chosen = [list(trial.features) for trial in path].index(s.columns) + 1
    axes.plot(chosen, s.selected_errors, "ks", mfc="none", ms=11, label=canvas.say("chosen"))
    axes.set(xlabel=canvas.say("selection_step"), ylabel=canvas.say("errors"))
    axes.margins(0.1, 0.15)
    plots.whole_ticks(axes.xaxis, axes.yaxis)
