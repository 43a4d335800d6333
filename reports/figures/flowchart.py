"""A flowchart in one column, with the shapes of ISO 5807 (GOST 19.701)."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from reports.figures.canvas import FigureCanvas

# Centimetres.
_WIDTH, _SIDE_WIDTH, _GAP, _LINE, _LETTER = 8.6, 4.4, 0.38, 0.42, 0.17
_FONT_SIZE = 10.5


@dataclass(frozen=True)
class Node:
    #: "terminal", "data" (input or output), "process" or "decision".
    shape: str
    text: str
    name: str = ""
    #: A decision goes on down for yes. For no it does `otherwise` in a box at its side, if
    #: given, and then goes to the node named `to`, above or below; by default, to the next one.
    otherwise: str = ""
    to: str = ""


def _wrapped(text: str, width: float) -> list[str]:
    from reports.figures.canvas import LETTER, printed_length

    lines = [""]
    # A symbol stays with the word before it.
    for word in re.findall(r"(?: ?\$[^$]*\$|[^ ])+", text):
        if lines[-1] and printed_length(f"{lines[-1]} {word}") * _LETTER / LETTER > width:
            lines.append("")
        lines[-1] = f"{lines[-1]} {word}".strip()
    return lines


@dataclass(frozen=True)
class _Box:
    shape: str
    lines: list[str]
    width: float

    @property
    def height(self) -> float:
        text = len(self.lines) * _LINE
        return 1.9 * text + 0.2 if self.shape == "decision" else text + 0.25

    def draw(self, axes: "Axes", x: float, top: float) -> None:
        w, h = self.width / 2, self.height / 2
        if self.shape == "terminal":
            turn = np.linspace(-np.pi / 2, np.pi / 2, 12)
            end = np.column_stack([w - h + h * np.cos(turn), h * np.sin(turn)])
            corners = np.vstack([end, -end])
        elif self.shape == "decision":
            corners = np.array([(-w, 0), (0, h), (w, 0), (0, -h)])
        else:
            slant = 0.35 * (self.shape == "data")
            corners = np.array([(slant - w, -h), (w, -h), (w - slant, h), (-w, h)])
        axes.fill(*(corners + np.array([x, top + h])).T, fill=False, linewidth=0.8)
        for row, line in enumerate(self.lines):
            baseline = top + h + (row - len(self.lines) / 2 + 0.75) * _LINE
            axes.text(x, baseline, line, ha="center", size=_FONT_SIZE)


def _box(shape: str, text: str, width: float = _WIDTH) -> _Box:
    room = 0.55 * width if shape == "decision" else width - (1.2 if shape == "data" else 0.7)
    return _Box(shape, _wrapped(text, room), 3.2 if shape == "terminal" else width)


def _arrow(axes: "Axes", *points: tuple[float, float]) -> None:
    axes.plot(*np.transpose(points), linewidth=0.8, solid_capstyle="butt")
    tip = np.array(points[-1])
    along = np.sign(tip - points[-2])
    back, side = tip - 0.2 * along, 0.06 * along[::-1]
    axes.fill(*np.transpose([tip, back + side, back - side]), color="black", linewidth=0)


def flowchart(canvas: "FigureCanvas", nodes: Sequence[Node], yes: str, no: str) -> None:
    boxes = [_box(node.shape, node.text) for node in nodes]
    sides = [_box("process", n.otherwise, _SIDE_WIDTH) if n.otherwise else None for n in nodes]
    names = [node.name for node in nodes]
    targets = {
        index: names.index(node.to) if node.to else index + 1
        for index, node in enumerate(nodes)
        if node.shape == "decision"
    }
    # An arrow that joins the column needs room above the node that it leads to.
    tops = [0.05]
    for index, box in enumerate(boxes[:-1]):
        room = 0.17 * (index in targets) + 0.3 * (index + 1 in targets.values())
        side = sides[index]
        overhang = max(side.height - box.height, 0) / 2 if side else 0
        tops.append(tops[-1] + box.height + overhang + _GAP + room)
    height = tops[-1] + boxes[-1].height + 0.05

    axes = canvas.axes(height)
    axes.set_axis_off()
    centre = canvas.width / 2 - (_SIDE_WIDTH / 2 if any(sides) else 0)
    axes.set(xlim=(-centre, canvas.width - centre), ylim=(height, 0))
    for box, top in zip(boxes, tops, strict=True):
        box.draw(axes, 0, top)
    for (top, next_top), box in zip(pairwise(tops), boxes, strict=False):
        _arrow(axes, (0, top + box.height), (0, next_top))

    for index, target in targets.items():
        middle, join = tops[index] + boxes[index].height / 2, tops[target] - 0.36
        direction = -1 if target <= index and not sides[index] else 1
        corner = direction * _WIDTH / 2
        axes.text(0.15, tops[index] + boxes[index].height + 0.3, yes, size=_FONT_SIZE)
        axes.text(corner + 0.15 * direction, middle - 0.15, no, ha="center", size=_FONT_SIZE)
        if side := sides[index]:
            lane = corner + 0.7 + _SIDE_WIDTH / 2
            side.draw(axes, lane, middle - side.height / 2)
            _arrow(axes, (corner, middle), (corner + 0.7, middle))
            start = [(lane, middle + np.sign(join - middle) * side.height / 2)]
        else:
            # A longer jump runs further out, so that nested ones do not cross.
            span = range(min(index, target), max(index, target))
            lane = corner + direction * (0.6 + 0.35 * sum(other in span for other in targets))
            start = [(corner, middle), (lane, middle)]
        _arrow(axes, *start, (lane, join), (0, join))
