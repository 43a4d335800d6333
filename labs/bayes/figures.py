"""The sample with its boundaries, the weighted densities, and the study."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from labs import plots
from labs.arrays import Floats, Integers
from labs.bayes.boundary import decision_changes
from labs.bayes.method import Laws
from labs.bayes.solution import Solution
from labs.bayes.study import Point
from labs.bayes_rule import decide, weighted_logs
from labs.canvas import Canvas
from labs.laws import Law, law_moments, log_density, support
from labs.regions import Decide, draw_regions

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_MOST_PANELS = _MOST_TICKS = 6
_TRUE_CURVE: dict[str, Any] = {"color": "0.45", "linestyle": "--", "linewidth": 1, "zorder": 1}
_TRUE_STEM: dict[str, Any] = {"color": "0.8", "linewidth": 5, "solid_capstyle": "butt", "zorder": 1}


def _on_first_two(priors: Floats, laws: Laws) -> Decide:
    def rule(x: Floats) -> Integers:
        return decide(weighted_logs(priors, [of_class[:2] for of_class in laws], x))

    return rule


def boundaries(canvas: Canvas, s: Solution, height: float) -> None:
    """With over two features, the rule that sees only the first two."""
    training, control = s.given.training, s.given.control
    true_rule = None
    if s.truth and s.shows_true_boundary:
        true_rule = _on_first_two(s.truth.priors, s.truth.laws)
    if len(training.features) == 1:
        _on_a_line(canvas, s, true_rule)
        return
    axes = canvas.axes(height)
    plots.scatter_classes(canvas, axes, [x[:, :2] for x in training.groups], training.classes)
    plots.scatter_control(canvas, axes, control.x[:, :2])
    axes.set(xlabel=canvas.say("feature", i=1), ylabel=canvas.say("feature", i=2))
    axes.margins(0.1)
    if s.shows_boundary:
        rule = _on_first_two(s.priors, s.laws)
        draw_regions(canvas, axes, rule, training.classes, canvas.say("undecided"))
        axes.plot([], [], "k-", linewidth=0.8, label=canvas.say("estimated_boundary"))
    if true_rule:
        _outline(axes, true_rule, len(training.classes))
        axes.plot([], [], "k--", label=canvas.say("true_boundary"))


def _outline(axes: "Axes", rule: Decide, class_count: int) -> None:
    """Dashed lines between the classes; none along the edge of an area that has no class."""
    x, y = np.meshgrid(np.linspace(*axes.get_xlim(), 600), np.linspace(*axes.get_ylim(), 400))
    labels = rule(np.column_stack([x.ravel(), y.ravel()])).reshape(x.shape)
    for k in range(class_count - 1):
        # Earlier classes are masked, or two dashed lines would overlap into a solid one.
        inside = np.ma.masked_where(labels < k, labels == k).astype(float)
        if (labels == k).any() and (labels > k).any():
            axes.contour(x, y, inside, [0.5], colors="black", linestyles="--", linewidths=1.1)


def _on_a_line(canvas: Canvas, s: Solution, true_rule: Decide | None) -> None:
    training = s.given.training
    axes = canvas.axes(2 + 0.6 * min(len(training.classes), 12))
    plots.strip_classes(canvas, axes, [x[:, 0] for x in training.groups], training.classes)
    axes.set_xlabel(canvas.say("feature", i=1))
    true = decision_changes(true_rule, training.x.min(), training.x.max()) if true_rule else None
    for points, style, key in (
        (s.boundary_points, "-", "estimated_boundary"),
        (true, "--", "true_boundary"),
    ):
        for k, point in enumerate(() if points is None else points):
            axes.axvline(point, linestyle=style, label=None if k else canvas.say(key))


def densities(canvas: Canvas, s: Solution) -> None:
    """A panel for each of the first features."""
    count = min(len(s.given.features), _MOST_PANELS)
    columns = 1 if count == 1 else 3 if count in (3, 5, 6) else 2
    panels = canvas.panels(-(-count // columns), columns, 4.5)
    for spare in panels[count:]:
        spare.set_visible(False)
    for i, axes in enumerate(panels[:count]):
        is_discrete = s.given.assume[i] == "discrete"
        draw = _stems if is_discrete else _curves
        fitted = [of_class[i] for of_class in s.laws]
        for k, marks in enumerate(draw(axes, s.priors, fitted, fitted, color="black")):
            label = None if i else canvas.text(s.given.classes[k])
            axes.plot(*marks, label=label, **plots.class_marker(k))
        if s.truth and (s.truth.laws[0][i]["law"] == "discrete") == is_discrete:
            true = [of_class[i] for of_class in s.truth.laws]
            style = _TRUE_STEM if is_discrete else _TRUE_CURVE
            draw(axes, s.truth.priors, true, fitted, **style)
            axes.plot([], [], label=canvas.say("true_density"), **style)
        axes.set(xlabel=canvas.say("feature", i=i + 1), ylim=(0, None))
        if i % columns == 0:
            axes.set_ylabel(canvas.say("weighted_density"))


def _span(laws: Sequence[Law]) -> tuple[float, float]:
    means, sd = np.transpose([law_moments(law) for law in laws])
    return (means - 3.5 * sd).min(), (means + 3.5 * sd).max()


def _curves(
    axes: "Axes", priors: Floats, laws: Sequence[Law], fitted: Sequence[Law], **style: Any
) -> list[tuple[Floats, Floats]]:
    """Over the span of the fitted laws. Returns the top of each curve."""
    span, tops = _span(fitted), []
    for prior, law in zip(priors, laws, strict=True):
        corners = np.add.outer([*support(law), law["mean"]], law["sd"] * np.array([-1e-4, 1e-4]))
        near = law["mean"] + law["sd"] * np.linspace(-4, 4, 80)
        x = np.unique(np.clip([*np.linspace(*span, 100), *near, *corners.flat], *span))
        f = prior * np.exp(log_density(law, x))
        axes.plot(x, f, **style)
        top = [int(np.median(np.flatnonzero(f == f.max())))]
        tops.append((x[top], f[top]))
    return tops


def _stems(
    axes: "Axes", priors: Floats, laws: Sequence[Law], fitted: Sequence[Law], **style: Any
) -> list[tuple[Floats, Floats]]:
    """The classes stand side by side at each value. Returns the tops of each one's stems."""
    values = np.unique(np.concatenate([law["values"] for law in fitted]))
    if len(values) <= _MOST_TICKS:
        axes.set_xticks(values)
    gaps = np.diff(values)
    shifts = np.linspace(-0.1, 0.1, len(laws)) * (gaps.min() if len(gaps) else 1)
    tops = []
    for prior, law, shift in zip(priors, laws, shifts, strict=True):
        x, p = np.add(law["values"], shift), prior * np.array(law["probabilities"])
        axes.plot([x, x], [0 * p, p], **style)
        tops.append((x, p))
    return tops


def by_size(canvas: Canvas, s: Solution) -> None:
    axes = canvas.axes(4)
    _errors(canvas, axes, s.by_size)
    sizes = [float(point.at) for point in s.by_size]
    axes.set(xscale="log", xlabel=canvas.say("size"), ylabel=canvas.say("error"))
    axes.set_xticks(sizes, [canvas.text(int(size)) for size in sizes])
    axes.minorticks_off()


def by_classes(canvas: Canvas, s: Solution) -> None:
    """Against the first prior and, where classes can be moved, against their distance."""
    studies = [("prior", s.by_prior), ("distance", s.by_distance)][: 1 + bool(s.by_distance)]
    panels = canvas.panels(1, len(studies), 4)
    for axes, (name, points) in zip(panels, studies, strict=True):
        _errors(canvas, axes, points, labelled=name == "prior")
        axes.set(xlabel=canvas.say(name), xticks=[point.at for point in points])
    panels[0].set_ylabel(canvas.say("error"))


def _errors(canvas: Canvas, axes: "Axes", points: Sequence[Point], labelled: bool = True) -> None:
    at = [point.at for point in points]
    for kind, style, fill in (
        ("true", "ko-", "k"),
        ("training", "ks:", "w"),
        ("bayes", "k--", "k"),
    ):
        label = canvas.say(f"{kind}_error") if labelled else None
        axes.plot(at, [getattr(point, kind) for point in points], style, mfc=fill, label=label)
    axes.set_ylim(0, 1.12 * max(0.01, *(max(point.true, point.training) for point in points)))
