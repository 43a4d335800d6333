"""Sums, vectors and matrices of numbers, for a template to put into a formula."""

from collections.abc import Iterable, Sequence
from typing import Any

from markupsafe import Markup

from reports import markers
from reports.formulas import tex
from reports.text.wording import Wording, number_html


class Composer:
    """Each method returns a formula that can stand in text or inside a larger formula."""

    def __init__(self, wording: Wording) -> None:
        self._wording = wording

    def symbols(self, letter: str, indices: int | Iterable[int]) -> list[Markup]:
        """x₁, x₂ and so on: a count of them, or those at these positions (counted from 0)."""
        positions = range(indices) if isinstance(indices, int) else indices
        return [markers.math(f"{letter}_{{{position + 1}}}") for position in positions]

    def vector(self, values: Iterable[Any], **style: Any) -> Markup:
        """A row in brackets, such as (1,5; −2)."""
        separator = self._wording.notation.separator + " "
        return self._formula(f"({separator.join(self._each(values, style))})")

    def matrix(self, rows: Iterable[Any], **style: Any) -> Markup:
        """A matrix, or a column if the rows are single numbers."""
        grid = [
            row if isinstance(row, Iterable) and not isinstance(row, str) else [row] for row in rows
        ]
        cells = iter(self._alike([value for row in grid for value in row], style))
        body = r" \\ ".join(" & ".join(next(cells) for _ in row) for row in grid)
        return self._formula(rf"\begin{{pmatrix}} {body} \end{{pmatrix}}")

    def linear(self, coefficients: Iterable[Any], symbols: Sequence[str], **style: Any) -> Markup:
        """A sum of coefficients times symbols. An empty symbol makes a constant term."""
        terms = []
        for number, symbol in zip(self._each(coefficients, style), symbols, strict=True):
            if symbol and number in ("1", "−1"):
                terms.append(number[:-1] + tex.from_html(symbol))
            elif number != "0":
                terms.append(number + (symbol and r"\," + tex.from_html(symbol)))
        return self._formula(" + ".join(terms) or "0")

    def terms(self, pattern: str, *columns: Iterable[Any], most: int = 6, **style: Any) -> Markup:
        """A sum with a term for each row of `columns`, whose values replace the pattern's `#`s.

        A sum of more than `most` terms shows its first ones and its last.
        """
        rows = list(zip(*columns, strict=True))
        shown = rows if len(rows) <= most else [*rows[: most - 1], rows[-1]]
        pattern = pattern.replace("%", "%%").replace("#", "%s")
        terms = [pattern % tuple(self._each(row, style)) for row in shown]
        if len(rows) > most:
            terms.insert(-1, r"\ldots")
        return self._formula(" + ".join(terms))

    def _each(self, values: Iterable[Any], style: dict[str, Any]) -> list[str]:
        number = self._wording.notation.number
        shown = (v if isinstance(v, str) else number_html(number(v, **style)) for v in values)
        return [tex.from_html(text) for text in shown]

    def _alike(self, values: Sequence[Any], style: dict[str, Any]) -> list[str]:
        """With one number of decimals, unless that would cost the small ones their digits."""
        if any(isinstance(value, str) for value in values):
            return self._each(values, style)
        sizes = [abs(value) for value in values if value]
        if sizes and max(sizes) > 1000 * min(sizes):
            return self._each(values, style)
        return self._each(map(number_html, self._wording.notation.column(values, **style)), {})

    @staticmethod
    def _formula(source: str) -> Markup:
        return markers.math(tex.tidy(source))
