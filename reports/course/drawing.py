"""Drawing variants of a lab until they are well posed, fair to a student who rounds, and new."""

import hashlib
import json
import time
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from labs.contract import LabVariant
from labs.errors import Refusal
from labs.steps import Answer, Chain, plain
from reports.errors import InputError, Problem
from reports.reading import place_of, validate
from reports.registry import InstalledLab

_MOST_DRAWS = 3000
#: Of processor time for one variant. It decides only when to give up, never what is drawn.
_MOST_SECONDS = 15


class Drawer:
    """`sizes` go to the lab's generator. `keys` are set in every variant, before it is judged."""

    def __init__(
        self,
        installed: InstalledLab,
        seed: str,
        sizes: Mapping[str, Any],
        keys: Mapping[str, Any],
        *,
        taken: Iterable[str] = (),
        file: str | Path = "",
        context: Mapping[str, Any] | None = None,
    ) -> None:
        self._name, self._lab, self._seed = installed.name, installed.lab, seed
        self._sizes = validate(self._lab.generator.sizes, dict(sizes), file)
        self._keys, self._taken = keys, set(taken)
        self._file, self._context, self._line = file, context, place_of([sizes, keys]).line

    def draw(self, number: int) -> LabVariant:
        """Each number has a stream of its own, so more variants do not change the earlier ones."""
        text = unicodedata.normalize("NFC", f"{self._name}/{number}/{self._seed}")
        digest = hashlib.sha256(text.encode(errors="replace")).digest()
        random = np.random.RandomState(np.frombuffer(digest, "<u4"))
        flaws: Counter[str] = Counter()
        deadline = time.process_time() + _MOST_SECONDS
        while flaws.total() < _MOST_DRAWS and time.process_time() < deadline:
            try:
                return self._attempt(random)
            except Refusal as refusal:
                flaws[refusal.cause] += 1
        commonest = flaws.most_common(1)[0][0].rstrip(".")
        cause = f"No well-posed {self._name} variant came up in {flaws.total()} draws"
        remedy = "Choose sizes and method keys nearer to the defaults."
        raise InputError(
            Problem(f"{cause}; most often: {commonest}.", remedy, str(self._file), self._line)
        )

    def _attempt(self, random: np.random.RandomState) -> LabVariant:
        lab = self._lab
        keys = lab.generator.draw(random, self._sizes) | dict(self._keys)
        data = validate(lab.variant, keys, self._file, context=self._context)
        _ = data.given
        solution = lab.solution(data)
        if flaw := lab.generator.flaw(solution):
            raise Refusal(flaw)
        if (answers := fingerprint(solution)) in self._taken:
            raise Refusal("another variant has the same answers")
        rounded = lab.solution(data, rounding=True)
        for answer in _asked(solution):
            if not _agrees(answer, rounded, solution):
                raise Refusal(f"rounding at each step changes {answer.name}")
        self._taken.add(answers)
        return data


def fingerprint(solution: Chain[Any]) -> str:
    """Equal for variants whose answers agree to three digits."""
    answers = json.dumps([plain(getattr(solution, answer.name)) for answer in _asked(solution)])
    rough = json.loads(answers, parse_float=lambda number: f"{float(number):.3g}")
    return hashlib.sha256(repr(rough).encode()).hexdigest()


def _asked(solution: Chain[Any]) -> list[Answer[Any]]:
    given = solution.variant.given
    return [answer for answer in solution.declared.values() if answer.is_asked(given)]


def _agrees(answer: Answer[Any], rounded: Chain[Any], exact: Chain[Any]) -> bool:
    value, expected = (plain(getattr(chain, answer.name)) for chain in (rounded, exact))
    if value is None or expected is None or np.shape(value) != np.shape(expected):
        return bool(value == expected)
    return bool(answer.comparison.agrees(value, expected, exact).all())
