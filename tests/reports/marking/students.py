"""Simulated students, and the ways in which they hand in their answers."""

import io

import numpy as np
import openpyxl

import reports
from labs.steps import plain
from reports.marking.cells import asked_answers
from reports.marking.layout import parse_row_key
from tests.support import write_variant

#: Two classes of three points, small enough to work by hand. Class A has the means (2, 3) and the
#: variances (1, 4); class B has (6, 5) and (4, 4). So the coefficients are (−4/5, −2/8).
SMALL = {
    "lab": "discriminant",
    "training": "x1 x2 class\n1 1 A\n2 5 A\n3 3 A\n4 5 B\n6 3 B\n8 7 B",
    "control": "x1 x2\n1 2\n7 6",
    "correlations": "none",
    "selection": "none",
}
SMALL_ANSWERS = {
    "means": [[2, 3], [6, 5]],
    "variances": [[1, 4], [4, 4]],
    "correlations": [[[1, 0.5], [0.5, 1]]] * 2,
    "significant": [[[False, False], [False, False]]] * 2,
    "coefficients": [-0.8, -0.25],
    "g_means": [-2.35, -6.05],
    "g_variances": [0.89, 2.81],
    "threshold_interval": [-4.45, -3.15],
    "threshold": -3.8,
    "errors": 0,
    "selected": ["x1", "x2"],
    "selected_coefficients": [-0.8, -0.25],
    "selected_g_means": [-2.35, -6.05],
    "selected_g_variances": [0.89, 2.81],
    "selected_threshold": -3.8,
    "selected_errors": 0,
    "control_classes": ["A", "B"],
}


def variant_of(folder, keys):
    return reports.load(write_variant(folder, **keys))


def answers_of(variant, replaced=None, rounding=False):
    """Of a student who works on from the `replaced` values."""
    chain = variant.installed.lab.solution(variant.data, replaced, rounding)
    return {a.name: plain(getattr(chain, a.name)) for a in asked_answers(variant)}


def not_right(marks):
    return {name: m.verdict for name, m in marks.answers.items() if m.verdict != "right"}


def input_cells(sheet):
    """Each answer's name with the index and the cell of each of its values."""
    for row in sheet.iter_rows(min_row=2):
        if key := parse_row_key(row[0].value):
            yield from ((key[0], index, cell) for index, cell in zip(key[1], row[2:], strict=False))


def filled(form, answers, spell=lambda value: value):
    """The form's bytes as a workbook with the answers typed in."""
    workbook = openpyxl.load_workbook(io.BytesIO(form))
    for name, index, cell in input_cells(workbook.active):
        if name in answers:
            array = np.array(answers[name], dtype=object)
            if answers[name] is None or not array.size:
                cell.value = None if any(index) else "none"
            elif all(i < size for i, size in zip(index, array.shape, strict=True)):
                cell.value = "none" if array[index] is None else spell(array[index])
    return workbook


def saved(workbook, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    workbook.save(path)
    return path
