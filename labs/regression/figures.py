"""The report's figures. The template chooses among them by the features and the classes."""

from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from labs import plots
from labs.arrays import Floats
from labs.canvas import Canvas
from labs.regions import draw_regions
from labs.regression.linear import largest_score, with_ones
from labs.regression.logistic import log_probabilities, with_reference
from labs.regression.solution import Solution

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def curves(canvas: Canvas, s: Solution) -> None:
    """One feature: each class's estimated probability along it."""
    training, beta = s.given.training, s.logistic_coefficients
    x = with_ones(np.linspace(training.x.min(), training.x.max(), 120))
    estimates = {"linear": x @ s.linear_coefficients.T}
    if beta is not None:
        estimates["logistic"] = np.exp(log_probabilities(x, beta))
    panels = canvas.panels(1, len(estimates), 5.5)
    for axes, (name, values) in zip(panels, estimates.items(), strict=True):
        for k, group in enumerate(training.groups):
            label = canvas.text(training.classes[k])
            line = plots.LINES[k % len(plots.LINES)]
            axes.plot(x[:, 1], values[:, k], color="black", linestyle=line, linewidth=1)
            # Each object sits on the curve of its own class.
            at = plots.thinned(group, 60)[:, 0]
            axes.plot(
                at, np.interp(at, x[:, 1], values[:, k]), label=label, **plots.class_marker(k)
            )
        axes.set(xlabel=canvas.say("feature", i=1), title=canvas.say(name))
    panels[0].set_ylabel(canvas.say("estimate"))


def boundaries(canvas: Canvas, s: Solution) -> None:
    """Two features, two classes: every method's line."""
    axes = canvas.axes(6)
    _objects(canvas, axes, s)
    beta = s.logistic_coefficients
    lines = {
        "linear": s.least_squares_weights,
        "logistic": None if beta is None else np.roll(beta[0], -1),
        "perceptron": s.perceptron_weights,
    }
    for (name, w), style in zip(lines.items(), plots.LINES, strict=False):
        if w is not None:
            plots.straight_line(axes, list(w), color="black", ls=style, label=canvas.say(name))


def regions(canvas: Canvas, s: Solution) -> None:
    """Two features, more classes: each method's regions."""
    rules = _score_rules(s)
    panels = canvas.panels(1, len(rules), 6)
    for axes, (name, coefficients) in zip(panels, rules.items(), strict=True):
        _objects(canvas, axes, s)
        axes.set_title(canvas.say(name))
        decide = partial(largest_score, coefficients=coefficients)
        draw_regions(canvas, axes, decide, s.given.classes)


def scores(canvas: Canvas, s: Solution) -> None:
    """More features, two classes: the objects along each method's normal."""
    rules, training = _score_rules(s), s.given.training
    panels = canvas.panels(len(rules), 1, 2.4)
    for axes, (name, b) in zip(panels, rules.items(), strict=True):
        groups = [with_ones(x) @ (b[1] - b[0]) for x in training.groups]
        plots.strip_classes(canvas, axes, groups, training.classes)
        axes.axvline(0, linestyle="--", color="black", label=canvas.say("boundary"))
        axes.set_xlabel(canvas.say(f"{name}_score"))


def class_errors(canvas: Canvas, s: Solution) -> None:
    """More features, more classes: the share of each class that each method loses."""
    axes, positions = canvas.axes(5), np.arange(len(s.given.classes))
    width = 0.8 / len(s.classifiers)
    for index, (rule, shade) in enumerate(zip(s.classifiers, ("0.35", "0.85"), strict=False)):
        shares = 100 * rule.training.class_errors / rule.training.sizes
        left = positions - 0.4 + index * width
        style: dict[str, Any] = {"color": shade, "edgecolor": "black", "linewidth": 0.6}
        axes.bar(left, shares, width, align="edge", label=canvas.say(rule.name), **style)
    axes.set_xticks(positions, [str(k + 1) for k in positions])
    axes.set(xlabel=canvas.say("class_number"), ylabel=canvas.say("error_share"), ylim=(0, 100))


def likelihood(canvas: Canvas, s: Solution) -> None:
    axes = canvas.axes(3.5)
    axes.plot([value for _, value, _ in s.newton_log], "ko-")
    axes.set(xlabel=canvas.say("iteration"), ylabel=canvas.say("log_likelihood"))
    axes.margins(y=0.12)
    plots.whole_ticks(axes.xaxis)


def _objects(canvas: Canvas, axes: "Axes", s: Solution) -> None:
    plots.scatter_classes(canvas, axes, s.given.training.groups, s.given.classes)
    plots.scatter_control(canvas, axes, s.given.control.x)
    axes.set(xlabel=canvas.say("feature", i=1), ylabel=canvas.say("feature", i=2))
    axes.margins(0.1)


def _score_rules(s: Solution) -> dict[str, Floats]:
    rules = {"linear": s.linear_coefficients}
    if s.logistic_coefficients is not None:
        rules["logistic"] = with_reference(s.logistic_coefficients)
    return rules
