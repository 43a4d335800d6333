"""Breaking a display formula into lines that fit, before any writer sees it."""

import math
import re
from functools import lru_cache
from typing import NamedTuple

from reports.formulas import mathml

_TOKEN = re.compile(r"\\[a-zA-Z]+|\\.|.")
_OPENING, _CLOSING = ("{", r"\left", r"\begin"), ("}", r"\right", r"\end")
_RELATIONS = ("=", "<", ">", r"\approx", r"\le", r"\ge", r"\leq", r"\geq")
_FORCED = r"\\"
# Where a line may break: what that costs, and how wide the sign is where it does not.
_GAPS = {_FORCED: (0, math.inf), r"\quad": (1, 1.0), r"\qquad": (1, 2.0)}
_REPEATED = dict.fromkeys(_RELATIONS, (10, 1.2)) | dict.fromkeys("+-", (13, 1.2))
_SIGNS = _GAPS | _REPEATED | dict.fromkeys(",;", (16, 0.5))
_COST_IN_BRACKETS, _COST_OF_EMPTY_LINE, _COST_OF_OVERFLOW = 8, 6, 1000


class _Piece(NamedTuple):
    """What stands between two places where a line may break, with the sign before it."""

    sign: str
    source: str
    cost: float


@lru_cache(1024)
def break_lines(source: str, ems: float, repeat_sign: bool) -> list[str]:
    """`\\\\` forces a break. With `repeat_sign`, a sign both ends one line and starts the next."""
    pieces = _pieces(source)
    starts = _cheapest_starts(pieces, ems, repeat_sign)
    lines = []
    for start, end in zip(starts, [*starts[1:], len(pieces)], strict=True):
        first, *others = pieces[start:end]
        following = pieces[end].sign if end < len(pieces) else ""
        line = f"{{}} {first.sign}" * (first.sign in _REPEATED) + first.source
        line += "".join(piece.sign + piece.source for piece in others)
        if following in _REPEATED:
            line += f"{following} {{}}" * repeat_sign
        elif following not in _GAPS:
            line += following
        lines.append(line.strip())
    return list(filter(None, lines))


def _cheapest_starts(pieces: list[_Piece], ems: float, repeat_sign: bool) -> list[int]:
    """The piece that each line starts with: few lines, broken at the best places, evenly filled."""
    widths = [_width(piece.source) for piece in pieces]
    best: list[tuple[float, list[int]]] = [(0, [])]
    for end in range(1, len(pieces) + 1):
        ends_in_sign = repeat_sign and end < len(pieces) and pieces[end].sign in _REPEATED
        inner = 1.2 * ends_in_sign
        options: list[tuple[float, list[int]]] = []
        for start in reversed(range(end)):
            sign = pieces[start].sign
            inner += widths[start]
            filled = (inner + 1.2 * (sign in _REPEATED)) / ems
            if filled > 1 and options:
                break
            cost = _COST_OF_OVERFLOW if filled > 1 else _COST_OF_EMPTY_LINE * (1 - filled) ** 2
            options.append((best[start][0] + pieces[start].cost + cost, [*best[start][1], start]))
            inner += _SIGNS[sign][1] if sign else 0
        best.append(min(options))
    return best[-1][1]


def _pieces(source: str) -> list[_Piece]:
    pieces, groups, brackets, previous = [_Piece("", "", 0)], 0, 0, "="
    for token in _TOKEN.findall(source):
        groups += (token in _OPENING) - (token in _CLOSING)
        brackets += (token in "([") - (token in ")]") if groups == 0 else 0
        is_unary = token in "+-" and previous in (*_SIGNS, "(", "[")
        is_script = previous in "^_"
        if groups == 0 and token in _SIGNS and not is_unary and not is_script:
            pieces.append(_Piece(token, "", _SIGNS[token][0] + _COST_IN_BRACKETS * (brackets > 0)))
        else:
            pieces[-1] = pieces[-1]._replace(source=pieces[-1].source + token)
        previous = token.strip() or previous
    # Punctuation that ends a statement stays with it.
    for index in reversed(range(1, len(pieces))):
        if pieces[index].sign in ",;" and not pieces[index].source.strip():
            last, mark = pieces[index - 1], pieces.pop(index)
            pieces[index - 1] = last._replace(source=last.source + mark.sign + mark.source)
    return pieces


def _width(source: str) -> float:
    # All digits are equally wide, so one parse serves every variant's numbers.
    blank = re.sub(r"\d", "0", source.strip())
    return mathml.width(mathml.parse(blank, True)) if blank else 0
