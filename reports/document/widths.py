"""Guessing how wide a table's columns must be, so that no writer has to cut one off."""

import html
import re
from collections.abc import Sequence
from dataclasses import dataclass

from reports import markers
from reports.formulas import mathml

# All in ems.
PADDING = 0.9
_LONGEST_WORD = 11


def _text_width(text: str) -> float:
    text = html.unescape(re.sub("<[^>]*>", "", text))
    narrow = sum(map(text.count, ".,;:()\u00a0ijlrtfії"))
    capitals = sum(map(str.isupper, text)) + sum(map(text.count, "mwжшщюмф%—"))
    return 0.51 * len(text) - 0.22 * narrow + 0.24 * capitals


def word_widths(fragment: str) -> list[float]:
    """The widths of an HTML fragment's unbreakable pieces."""
    widths = []
    for word in re.findall(r"(?:<x-math>.*?</x-math>|[^ ])+", fragment):
        formulas = (
            mathml.parse(html.unescape(tex), False) for _, tex in markers.MATH.findall(word)
        )
        widths.append(sum(map(mathml.width, formulas)) + _text_width(markers.MATH.sub("", word)))
    return widths or [0]


@dataclass(frozen=True)
class Extent:
    """A column's width with every possible line break taken, and with none."""

    least: float
    most: float

    @classmethod
    def of(cls, fragments: Sequence[str], breakable: bool) -> "Extent":
        cells = [word_widths(fragment) for fragment in set(fragments)]
        most = max(sum(words) + 0.25 * (len(words) - 1) for words in cells)
        least = max(map(max, cells))
        if breakable:
            least = min(max(least, min(most, 6)), _LONGEST_WORD)
        return cls(least + PADDING, max(most, least) + PADDING)


def shares(extents: Sequence[Extent], room: float) -> list[float]:
    """Each column's percentage of the width."""
    least, most = sum(e.least for e in extents), sum(e.most for e in extents)
    if most <= room:
        # Share what is spare so that the columns come out as even as they can.
        widths = [e.most for e in extents]
        for count in range(len(widths), 0, -1):
            ordered = sorted(widths)
            level = (room - sum(ordered[count:])) / count
            if level >= ordered[count - 1]:
                widths = [max(width, level) for width in widths]
                break
    else:
        part = max(room - least, 0) / (most - least or 1)
        widths = [e.least + part * (e.most - e.least) for e in extents]
    return [round(100 * width / sum(widths), 2) for width in widths]
