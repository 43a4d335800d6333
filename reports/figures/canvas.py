"""The canvas that a lab's figure draws on: margins, ticks and the legend, in fixed places.

Positions are computed, not searched for, since Matplotlib's layout engines draw a figure twice.
"""

import html
import io
import logging
import math
import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

import matplotlib as mpl
from cycler import cycler
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.ticker import AutoLocator, Formatter, LogFormatter, NullFormatter, ScalarFormatter

from reports import markers
from reports.text.wording import Wording, number_html

# Its notice that it is building a font cache is of no use to our users.
logging.getLogger("matplotlib.font_manager").setLevel(logging.ERROR)

CENTIMETRES_PER_INCH = 2.54
# In centimetres, at the figures' font size.
LINE, LETTER = 0.47, 0.19
_LONGEST_NAME = 32
_STYLE: dict[Any, Any] = {
    "font.family": ["STIXGeneral", "DejaVu Serif"],
    "font.size": 11,
    "mathtext.fontset": "stix",
    "axes.prop_cycle": cycler(color=["black"]),
    "axes.linewidth": 0.6,
    "axes.titlesize": 11,
    "axes.titley": 1.0,
    "lines.linewidth": 1.1,
    "lines.markersize": 5,
    "lines.markeredgewidth": 0.7,
    "patch.linewidth": 1.0,
    "hatch.linewidth": 0.4,
    "xtick.major.width": 0.6,
    "ytick.major.width": 0.6,
    "legend.frameon": False,
    "image.cmap": "Greys",
    "svg.fonttype": "none",
    "svg.hashsalt": "labwright",
}
_NO_METADATA = {
    "svg": dict.fromkeys(["Date", "Creator", "Format", "Type"]),
    "png": {"Software": None},
}


def draw(
    paint: Callable[["FigureCanvas"], None], wording: Wording, width: float, kind: str
) -> bytes:
    """A figure `width` centimetres wide, as "svg" or "png"."""
    with mpl.rc_context(mpl.rcParamsDefault | _STYLE):
        canvas = FigureCanvas(wording, width)
        paint(canvas)
        canvas.arrange()
        output = io.BytesIO()
        canvas.figure.savefig(output, format=kind, dpi=300, metadata=_NO_METADATA[kind])
        return output.getvalue()


def as_label(fragment: str) -> str:
    """An HTML fragment as Matplotlib text: formulas as mathtext, and every other `$` as itself."""
    fragment = re.sub(r"·10<sup>(.*?)</sup>", r"<x-math>{\\cdot}10^{\1}</x-math>", str(fragment))
    fragment = markers.MATH.sub(r"$\2$", fragment.replace("$", r"\$"))
    return html.unescape(fragment)


def printed_length(label: str) -> float:
    """Roughly, in centimetres."""
    return LETTER * len(re.sub(r"\\[a-zA-Z]+", "x", re.sub(r"[${}^_]", "", label)))


def _span(values: Sequence[float]) -> float:
    return float(max(values, default=0) - min(values, default=0))


class _Ticks(Formatter):
    def __init__(self, wording: Wording, logarithmic: bool) -> None:
        self._notation, self._logarithmic = wording.notation, logarithmic

    def __call__(self, x: float, pos: int | None = None) -> str:
        return self.format_ticks([x])[0]

    def format_ticks(self, values: Sequence[float]) -> list[str]:
        if self._logarithmic:
            texts = [self._notation.number(value) for value in values]
        else:
            texts = self._notation.column(map(float, values), scale=_span(values))
        return [as_label(number_html(text)) for text in texts]


class FigureCanvas:
    """Implements `labs.canvas.Canvas`."""

    def __init__(self, wording: Wording, width: float) -> None:
        self.figure = Figure()
        self.width = width
        self._wording = wording
        self._panels: list[Axes] = []
        self._columns, self._panel_height = 1, 0.0

    def axes(self, height: float = 7.0) -> Axes:
        return self.panels(1, 1, height)[0]

    def panels(self, rows: int, columns: int, height: float = 5.0) -> list[Axes]:
        self._columns, self._panel_height = columns, height
        self._panels = [self.figure.add_axes((0, 0, 1, 1)) for _ in range(rows * columns)]
        return self._panels

    def surface(self, height: float = 9.0) -> Axes:
        self._panel_height = height
        self._panels = [self.figure.add_axes((0, 0, 1, 1), projection="3d")]
        return self._panels[0]

    def say(self, key: str, **values: object) -> str:
        return as_label(self._wording.say(f"plot.{key}", **values))

    def text(self, value: object) -> str:
        if isinstance(value, str) and len(value) > _LONGEST_NAME:
            value = f"{value[: _LONGEST_NAME // 2]}…{value[-_LONGEST_NAME // 2 + 1 :]}"
        # Matplotlib leaves a label that starts with an underscore out of the legend.
        return re.sub("^_", " _", as_label(self._wording.show(value)))

    def arrange(self) -> None:
        panels, columns = self._panels, self._columns
        rows = len(panels) // columns
        for index, panel in enumerate(panels):
            # A row names a shared vertical axis once.
            if (
                index % columns
                and panel.get_ylabel() == panels[index - index % columns].get_ylabel()
            ):
                panel.set_ylabel("")
        lefts = [max(map(self._set_ticks, panels[column::columns])) for column in range(columns)]
        right = 0.4 * panels[0].axison
        inner = (self.width - sum(lefts)) / columns - right
        below = 0.1 + max(LINE * (1.25 + 1.15 * bool(p.get_xlabel())) * p.axison for p in panels)
        # A surface's labels hang below its panel.
        below += 1.5 * LINE * (panels[0].name == "3d")
        above = 0.2 + 1.2 * LINE * any(panel.get_title() for panel in panels)
        legend = self._add_legend()
        cell_height = above + self._panel_height + below
        height = rows * cell_height + legend
        self.figure.set_size_inches(
            self.width / CENTIMETRES_PER_INCH, height / CENTIMETRES_PER_INCH
        )
        for index, panel in enumerate(panels):
            row, column = divmod(index, columns)
            panel.set_position(
                (
                    (column * (inner + right) + sum(lefts[: column + 1])) / self.width,
                    (legend + (rows - 1 - row) * cell_height + below) / height,
                    inner / self.width,
                    self._panel_height / height,
                )
            )
            if panel.axison:
                _thin_ticks(panel, inner)
                panel.xaxis.set_label_coords(0.5, -1.4 * LINE / self._panel_height)
                panel.yaxis.set_label_coords(-(lefts[column] - 1.1 * LINE) / inner, 0.5)

    def _set_ticks(self, panel: Axes) -> float:
        """Returns the margin that the panel needs on its left."""
        if panel.name == "3d":
            upright = panel.zaxis  # type: ignore[attr-defined]
            *_, labels = [self._tick_labels(a, 5) for a in (panel.xaxis, panel.yaxis, upright)]
            # These labels are centred, so long ones would reach into the box.
            points = max(map(printed_length, labels)) / CENTIMETRES_PER_INCH * 72
            upright.set_tick_params(pad=points / 2 - 2)
            upright.labelpad = points - 4
        # A three-dimensional panel draws its own axes, and counts as having none.
        if not panel.axison:
            return 0
        self._tick_labels(panel.xaxis, (self.width / self._columns - 2) / 1.5)
        labels = self._tick_labels(panel.yaxis, self._panel_height / 0.7)
        widest = max(map(printed_length, labels), default=0)
        return 0.4 + widest + 1.3 * LINE * bool(panel.get_ylabel())

    def _tick_labels(self, axis: Axis, most: float) -> list[str]:
        formatter, locator = axis.get_major_formatter(), axis.get_major_locator()
        if isinstance(formatter, ScalarFormatter | LogFormatter):
            axis.set_major_formatter(_Ticks(self._wording, axis.get_scale() == "log"))
            axis.set_minor_formatter(NullFormatter())
        if isinstance(locator, AutoLocator):
            locator.set_params(nbins=max(2, min(8, int(most))), steps=[1, 2, 5, 10])
        return axis.get_major_formatter().format_ticks(list(locator()))

    def _add_legend(self) -> float:
        """Returns its height."""
        entries = {
            label: handle
            for panel in self._panels
            for handle, label in zip(*panel.get_legend_handles_labels(), strict=True)
        }
        if not entries:
            return 0
        widths = [printed_length(label) + 1.3 for label in entries]
        rows = next(
            rows
            for rows in range(1, len(widths) + 1)
            if rows == len(widths) or _legend_width(widths, rows) <= self.width
        )
        self.figure.legend(
            entries.values(),
            entries,
            loc="lower center",
            ncols=math.ceil(len(entries) / rows),
            borderaxespad=0,
            borderpad=0.2,
            columnspacing=1.2,
            handlelength=1.8,
            handletextpad=0.4,
            labelspacing=0.35,
        )
        return rows * 1.15 * LINE + 0.15


def _thin_ticks(panel: Axes, width: float) -> None:
    """Leave out ticks of the horizontal axis until their labels stand apart."""
    low, high = panel.get_xlim()
    ticks = [tick for tick in panel.get_xticks() if low <= tick <= high]
    if len(ticks) < 2 or panel.get_xscale() != "linear":
        return
    labels = panel.xaxis.get_major_formatter().format_ticks(ticks)
    spacing = width * min(b - a for a, b in pairwise(ticks)) / (high - low)
    every = math.ceil((max(map(printed_length, labels)) + LETTER) / spacing)
    if every > 1:
        panel.set_xticks(ticks[::every])


def _legend_width(widths: list[float], rows: int) -> float:
    return sum(max(widths[start : start + rows]) for start in range(0, len(widths), rows))
