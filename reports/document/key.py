"""The rows of an answer key, from what a lab's answers declare."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np
from markupsafe import Markup

from labs.comparisons import Accepting, Close, UpToScale
from labs.steps import Answer, Chain, UpTo, plain
from reports.text.wording import Wording, number_html

# A longer row is cut short: `labwright solve` prints it all.
_MOST_VALUES = 60


@dataclass(frozen=True)
class KeyRow:
    answer: Markup
    #: Which row of an array this is, and what its values run over.
    part: Markup
    value: Markup
    tolerance: Markup


def key_rows(solution: Chain[Any], wording: Wording) -> Iterator[KeyRow]:
    given = solution.variant.given
    for answer in solution.declared.values():
        labels = answer.labels(given)
        title, value = wording.say(f"answers.{answer.name}"), getattr(solution, answer.name)
        if not all(labels) or (value is None and not answer.is_asked(given)):
            continue
        if not np.size(np.array(plain(value), dtype=object)) or plain(value) is None:
            yield KeyRow(title, Markup(), wording.say("key.none"), Markup())
            continue
        values = np.array(plain(value), dtype=object)
        comparison = answer.comparison
        limits = comparison.tolerance(value, solution) if isinstance(comparison, Close) else None
        for row, (part, cells) in enumerate(_rows(answer, labels, values.shape)):
            row_limits = None if limits is None else np.atleast_1d(limits[cells])[:_MOST_VALUES]
            yield KeyRow(
                Markup() if row else title,
                part,
                _values(np.atleast_1d(values[cells]), row_limits, wording),
                _tolerance(answer, row_limits, wording),
            )


def _rows(
    answer: Answer[Any], labels: list[tuple[str, ...]], shape: tuple[int, ...]
) -> Iterator[tuple[Markup, tuple[Any, ...]]]:
    """Each row's description, and the index of its cells."""
    across: tuple[Any, ...] = ()
    names: list[str] = []
    if answer.symmetric:
        pairs = list(combinations(range(shape[-1]), 2))
        across, shape = tuple(np.array(pairs, dtype=int).reshape(-1, 2).T), shape[:-2]
        names = [f"{i + 1}–{j + 1}" for i, j in pairs]
    elif shape:
        names = [] if isinstance(answer.over[-1], int | UpTo) else list(labels[-1])
        shape = shape[:-1]
    order = ", ".join(names if len(names) <= 6 else [*names[:2], "…", names[-1]])
    for index in np.ndindex(shape):
        which = ", ".join(labels[axis][i] for axis, i in enumerate(index))
        # The order is the same in every row, so it is given once.
        part = ": ".join(filter(None, [which, "" if any(index) else order]))
        yield Markup.escape(part), (*index, *across)


def _values(values: Any, limits: Any, wording: Wording) -> Markup:
    shown = list(values[:_MOST_VALUES])
    if limits is None:
        text = wording.show(shown)
    else:
        number = wording.notation.number
        texts = (number(v, scale=100 * limit) for v, limit in zip(shown, limits, strict=True))
        text = Markup(f"{wording.notation.separator} ").join(map(number_html, texts))
    return text + " …" * (len(values) > _MOST_VALUES)


def _tolerance(answer: Answer[Any], limits: Any, wording: Wording) -> Markup:
    if limits is None or not len(limits):
        return wording.say("key.exact")
    text = "±" + wording.listed(limits if len(set(limits)) > 1 else limits[:1])
    if isinstance(answer.comparison, UpToScale):
        return wording.say("key.up_to_scale", tolerance=text)
    if isinstance(answer.comparison, Accepting):
        return wording.say("key.or_equivalent", tolerance=text)
    return text
