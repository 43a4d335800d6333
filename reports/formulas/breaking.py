"""Breaking a display formula into lines that fit, before any writer sees it."""

import re
from functools import lru_cache

from reports.formulas import mathml

_TOKEN = re.compile(r"\\[a-zA-Z]+|\\.|.")
_OPENING, _CLOSING = ("{", r"\left", r"\begin"), ("}", r"\right", r"\end")
_GAPS = (r"\quad", r"\qquad")
_RELATIONS = ("=", "<", ">", r"\approx", r"\le", r"\ge", r"\leq", r"\geq")
# Where a line may break, the best places first.
_BREAKS = (_GAPS, _RELATIONS, ("+", "-"), (";", ","))
_SIGN_WIDTH = 1.2


@lru_cache(1024)
def break_lines(source: str, ems: float, repeat_sign: bool) -> list[str]:
    """`\\\\` forces a break. With `repeat_sign`, a sign both ends one line and starts the next."""
    lines: list[str] = []
    for _, forced in _split(source, (r"\\",)):
        packed = [""]
        room = ems - _SIGN_WIDTH * repeat_sign
        for sign, piece in _packed("", forced, room, 0):
            if sign in _GAPS or not sign:
                packed.append(piece)
            elif sign in _BREAKS[-1]:
                packed[-1] += sign
                packed.append(piece)
            else:
                packed[-1] += f" {sign} {{}}" if repeat_sign else ""
                packed.append(f"{{}} {sign} {piece}")
        lines += filter(None, packed)
    return lines


def _packed(sign: str, source: str, room: float, level: int) -> list[tuple[str, str]]:
    """Lines, each with the sign at which it was broken off."""
    if level == len(_BREAKS) or _width(source) <= room:
        return [(sign, source)]
    lines: list[tuple[str, str]] = []
    for between, piece in _split(source, _BREAKS[level]):
        joined = f"{lines[-1][1]} {between} {piece}" if lines else ""
        if joined and _width(joined) <= room:
            lines[-1] = lines[-1][0], joined
        elif joined and _width(piece) > room and between not in _GAPS:
            # The piece must be broken anyway, so let it start on this line.
            lines[-1:] = _packed(lines[-1][0], joined, room, level + 1)
        else:
            lines += _packed(between if lines else sign, piece, room, level + 1)
    if len(lines) > 1 and _width(lines[-1][1]) < room / 5:
        # A bare result on a line of its own looks lost: bring down the piece before it.
        *kept, (between, piece) = _split(lines[-2][1], _BREAKS[level])
        last = f"{piece} {lines[-1][0]} {lines[-1][1]}"
        if kept and _width(last) <= room:
            lines[-2:] = (lines[-2][0], " ".join(map(" ".join, kept))), (between, last)
    return lines


def _split(source: str, signs: tuple[str, ...]) -> list[tuple[str, str]]:
    """The pieces between those signs that stand outside all groups, each with the sign before."""
    pieces, depth, previous = [["", ""]], 0, "="
    for token in _TOKEN.findall(source):
        depth += (token in _OPENING) - (token in _CLOSING)
        is_unary = token in "+-" and previous in (*_RELATIONS, *_GAPS, "(", "[", ";", ",")
        if depth == 0 and token in signs and not is_unary and pieces[-1][1].strip():
            pieces.append([token, ""])
        else:
            pieces[-1][1] += token
        previous = token.strip() or previous
    return [(sign, piece.strip()) for sign, piece in pieces]


def _width(source: str) -> float:
    return mathml.width(mathml.parse(source, True)) if source else 0
