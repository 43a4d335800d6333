"""The report's figures. With more than two factors they show the first two."""

from typing import Any

import numpy as np

from labs import plots
from labs.arrays import Floats
from labs.canvas import Canvas
from labs.design.method import denoised
from labs.design.solution import Solution
from labs.numbers import Typed


def plan_points(canvas: Canvas, s: Solution) -> None:
    """The numbered points, in natural units and in coded ones."""
    coded = s.whole_plan.coded
    numbers: dict[tuple[float, ...], list[int]] = {}
    for number, point in enumerate(coded[:, :2].tolist(), 1):
        numbers.setdefault(tuple(point), []).append(number)
    if s.given.centre and coded[-1].any():
        coded = np.vstack([coded, np.zeros(s.given.m)])
    coded, kinds = coded[:, :2], np.count_nonzero(coded, axis=1)

    units = (s.given.base[:2], s.given.step[:2], "u"), (np.zeros(2), np.ones(2), "x")
    for axes, (base, step, letter) in zip(canvas.panels(1, 2, 5), units, strict=True):
        axes.plot(*(base + step * coded[[0, 1, 3, 2, 0]]).T, color="0.6", linewidth=0.8)
        for index, (kind, name) in enumerate([(s.given.m, "corners"), (1, "star"), (0, "centre")]):
            if kind in kinds:
                label = canvas.say(name) if letter == "x" else None
                points = base + step * coded[kinds == kind]
                axes.plot(*points.T, label=label, **plots.class_marker(index))
        for point, shared in numbers.items():
            axes.annotate(
                _span(shared),
                tuple(base + step * np.array(point)),
                (0, 5),
                textcoords="offset points",
                ha="center",
                fontsize="small",
                bbox={"facecolor": "white", "edgecolor": "none", "pad": 0.3},
            )
        axes.set_xticks(base[0] + step[0] * np.array([-1, 0, 1]))
        axes.set_yticks(base[1] + step[1] * np.array([-1, 0, 1]))
        axes.set(xlabel=f"${letter}_1$", ylabel=f"${letter}_2$")
        axes.margins(0.16)


def _span(numbers: list[int]) -> str:
    if len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return f"{numbers[0]}–{numbers[-1]}"
    return ", ".join(map(str, numbers))


def _grid(s: Solution, count: int) -> tuple[Floats, Floats, Floats]:
    """The last model over the first two coded factors, the others held at the section."""
    reach = 1.1 * np.abs(s.last_fit.regression.coded).max()
    x1, x2 = np.meshgrid(*[np.linspace(-reach, reach, count)] * 2)
    points = np.tile(s.section, (count, count, 1))
    points[..., 0], points[..., 1] = x1, x2
    return x1, x2, s.last_fit.at(points)


def surface(canvas: Canvas, s: Solution) -> None:
    axes: Any = canvas.surface(6)
    axes.plot_wireframe(*_grid(s, 13), color="0.35", linewidth=0.5)
    if s.given.m == 2:
        axes.plot(*s.whole_plan.coded.T, s.whole_plan.means, "ko")
    axes.set(xlabel="$x_1$", ylabel="$x_2$", xticks=[-1, 0, 1], yticks=[-1, 0, 1])
    axes.xaxis.labelpad = axes.yaxis.labelpad = -2
    axes.tick_params(pad=0)
    axes.zaxis.set_rotate_label(False)
    axes.set_zlabel("$y$")
    # Seen from its low side, a plane never shrinks to a line.
    slope_1, slope_2 = s.last_fit.coefficients[1:3]
    axes.view_init(22, (120 if slope_1 > 0 else 60) * (-1 if slope_2 > 0 else 1))
    axes.set_box_aspect((4, 4, 2.6), zoom=1.15)


def contours(canvas: Canvas, s: Solution, height: float = 5.5) -> None:
    axes, (x1, x2, y) = canvas.axes(height), _grid(s, 41)
    base, step = s.given.base[:2], s.given.step[:2]
    # A surface that is flat to within rounding has no lines.
    if np.ptp(y) > 1e-12 * np.abs(y).max():
        u1, u2 = base[0] + step[0] * x1, base[1] + step[1] * x2
        lines = axes.contour(u1, u2, y, 8, colors="black", linewidths=0.7, linestyles="-")
        levels = denoised(np.asarray(lines.levels), y)
        labels = [canvas.text(Typed(f"{level:.14g}")) for level in levels]
        axes.clabel(lines, fmt=dict(zip(lines.levels, labels, strict=True)), fontsize="small")
    points = base + step * s.last_fit.regression.coded[:, :2]
    axes.plot(*points.T, "ko", mfc="white", label=canvas.say("points"))
    if s.stationary and s.stationary.inside:
        axes.plot(*s.stationary.natural[:2], "k*", ms=10, label=canvas.say("stationary"))
    axes.set(xlabel="$u_1$", ylabel="$u_2$")


def residuals(canvas: Canvas, s: Solution) -> None:
    """How far each model is from the mean at every point, fitted there or not."""
    axes, whole = canvas.axes(4.5), s.whole_plan
    # The extra experiment at the base point, if there is one, is the last group and number 0.
    means, counts = np.array(s.group_means), np.array([len(y) for y in s.groups])
    coded = np.vstack([whole.coded, np.zeros(s.given.m)])[: len(means)]
    numbers = np.append(np.arange(1, len(whole.points) + 1), 0)[: len(means)]
    if s.error_variance and s.t_critical:
        band = s.t_critical * np.sqrt(s.error_variance / counts)
        axes.bar(numbers, 2 * band, 1, -band, color="0.88", label=canvas.say("noise_band"))
    axes.axhline(0, color="0.5", linewidth=0.6)
    for index, (name, fit) in enumerate([("quadratic", s.quadratic_fit), ("linear", s.linear_fit)]):
        if fit:
            gaps = denoised(means - fit.at(coded), means)
            axes.plot(numbers, gaps, label=canvas.say(name), **plots.class_marker(index))
    axes.use_sticky_edges = False
    axes.set(xlabel=canvas.say("point_number"), ylabel=canvas.say("residual"))
    axes.set_xticks(np.sort(numbers)[:: 1 + len(numbers) // 16])
    axes.margins(0.02, 0.1)
