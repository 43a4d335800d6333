"""Reading a table of runs, and checking that it is a plan."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from labs.arrays import Floats
from labs.design import plan
from labs.design.factors import Factor, in_range, natural_point
from labs.errors import Refusal
from labs.numbers import Typed
from labs.samples import Sample, unlabelled_sample
from labs.tables import Table

MOST_POINTS = 50
#: A star arm outside these bounds, in steps, is a typing error.
SHORTEST_ARM, LONGEST_ARM = 0.05, 10


@dataclass(frozen=True)
class Point:
    """A point of the plan, with the responses measured there."""

    coded: tuple[float, ...]
    natural: tuple[Typed, ...]
    responses: tuple[Typed, ...]

    @property
    def y(self) -> Floats:
        return np.array(self.responses, dtype=float)


def read_runs(table: Table, factors: Mapping[str, Factor], response: str | None) -> Sample:
    """The factors' columns in the order of `factors`, then the response."""
    inputs = unlabelled_sample(table, list(factors))
    if response is None:
        response = _response_column(table, inputs)
    response = table.header[table.position(response)]
    if response in inputs.features:
        raise Refusal(
            f"The column {response!r} is a factor.",
            "Name the column of measured responses.",
            "response_column",
        )
    y = map(in_range, table.numbers(response))
    rows = tuple((*u, value) for u, value in zip(inputs.rows, y, strict=True))
    return Sample((*factors, response), rows, row_number_column=inputs.row_number_column)


def _response_column(table: Table, inputs: Sample) -> str:
    others = [h for h in table.header if h not in (*inputs.features, inputs.row_number_column)]
    if not others:
        raise Refusal("The table has no response column.", "Add a column y beside the factors.")
    if len(others) > 1:
        raise Refusal(
            f"Besides the factors, the table has the columns {', '.join(others)}.",
            "Name the response with response_column. Replicates go in rows of their own.",
        )
    return others[0]


def plan_points(runs: Sample, factors: Mapping[str, Factor], source: Table) -> tuple[Point, ...]:
    """The runs gathered by point, in the manual's order."""
    if not runs.rows:
        raise Refusal("The table has a header but no rows.", "Add a row for each run.")
    base, step = np.array([(f.base, f.step) for f in factors.values()], dtype=float).T
    coded, members = plan.group_runs(plan.code(runs.x[:, :-1], base, step))
    strays = [(rows[0], x) for x, rows in zip(coded, members, strict=True) if not _is_planned(x)]
    if strays:
        row, x = min(strays, key=lambda stray: stray[0])
        raise Refusal(
            f"Row {row + 1} ({_describe(factors, runs.rows[row])}) is no corner, centre or star "
            f"point: in coded units it is ({', '.join(f'{value:.4g}' for value in x)}).",
            "Check the row, and the base and step of each factor. At a corner every factor is "
            "one step from its base; at a star point only one factor leaves its base, by "
            f"{SHORTEST_ARM} to {LONGEST_ARM} steps.",
            place=source.place(row),
        )
    missing = [x for x in plan.corners(len(factors)).tolist() if x not in coded.tolist()]
    if missing:
        listed = "; ".join(_describe(factors, natural_point(factors, x)) for x in missing)
        raise Refusal(
            f"The plan lacks the corner{'s' * (len(missing) > 1)} {listed}.",
            "Add a run at every corner, or correct the base and step of each factor.",
        )
    if len(coded) > MOST_POINTS:
        raise Refusal(
            f"The plan has {len(coded)} different points; this lab takes at most {MOST_POINTS}.",
            "Type the same factor values in all replicates of a star point.",
        )
    return tuple(
        Point(tuple(x), runs.rows[rows[0]][:-1], tuple(runs.rows[row][-1] for row in rows))
        for x, rows in zip(coded.tolist(), members, strict=True)
    )


def _is_planned(x: Floats) -> bool:
    offsets = np.abs(x[x != 0])
    if len(offsets) == 1:
        return bool(SHORTEST_ARM <= offsets[0] <= LONGEST_ARM)
    return len(offsets) in (0, len(x)) and bool((offsets == 1).all())


def _describe(factors: Iterable[str], u: Iterable[Typed]) -> str:
    return ", ".join(f"{name} = {value.text}" for name, value in zip(factors, u, strict=False))
