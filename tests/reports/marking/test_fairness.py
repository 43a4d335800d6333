"""What marking promises for every lab that is discovered."""

import json
import os

import numpy as np
import pytest

import reports
from labs.comparisons import Accepting, Close, Count, UpToScale
from labs.steps import plain
from reports.course.generating import generate
from reports.marking.cells import asked_answers, indices_within
from reports.marking.checking import check
from reports.marking.forms import answer_form
from reports.marking.words import Words
from reports.registry import find_lab, lab_names
from tests.reports.marking.students import answers_of, filled, not_right, saved
from tests.support import ROOT

VARIANTS = int(os.environ.get("FAIRNESS_VARIANTS", "3"))


@pytest.fixture(scope="module", params=lab_names())
def lab(request):
    return find_lab(request.param)


@pytest.fixture(scope="module")
def variants(lab, tmp_path_factory):
    paths = generate(lab.name, VARIANTS, "fairness", tmp_path_factory.mktemp(lab.name))
    return [reports.load(path) for path in paths]


def numeric(variant):
    """Each answer of real numbers that exists, with its value and tolerance."""
    solution = variant.solution()
    for answer in asked_answers(variant):
        value = getattr(solution, answer.name)
        if isinstance(answer.comparison, Close) and value is not None and np.size(value):
            limit = answer.comparison.tolerance(value, solution) + np.zeros(np.shape(value))
            yield answer, np.array(value, dtype=float), limit


def test_the_solution_of_every_example_is_right_in_json_and_in_the_form(lab, tmp_path):
    odd = ROOT / "tests" / "labs" / lab.name.replace("-", "_") / "cases"
    paths = [*lab.examples.glob("*.yaml"), *odd.glob("*.yaml")]
    assert paths
    for path in paths:
        variant = reports.load(path)
        solved = reports.solve(variant)
        (tmp_path / "a.json").write_text(json.dumps(solved, separators=(",", ":")))
        form = saved(filled(answer_form(variant), solved["answers"]), tmp_path / "a.xlsx")
        for answers in (tmp_path / "a.json", form):
            marks = check(variant, answers)
            assert (not_right(marks), marks.score, marks.warnings) == ({}, 1, ()), path.name


def test_a_student_who_rounds_every_step_gets_full_marks(variants):
    for variant in variants:
        assert not_right(check(variant, answers_of(variant, rounding=True))) == {}, variant.name


def test_rounding_stays_within_the_tolerances_that_the_key_prints(variants):
    for variant in variants:
        rounded, solution = answers_of(variant, rounding=True), variant.solution()
        for answer in asked_answers(variant):
            value = getattr(solution, answer.name)
            if value is not None:
                agrees = answer.comparison.agrees(rounded[answer.name], value, solution)
                assert agrees.all(), (variant.name, answer.name)


@pytest.mark.parametrize("sign", [1, -1])
def test_values_exactly_on_the_tolerance_pass(variants, sign):
    for variant in variants:
        edge = {a.name: plain(value + sign * limit) for a, value, limit in numeric(variant)}
        assert not_right(check(variant, answers_of(variant) | edge)) == {}, variant.name


@pytest.mark.parametrize("sign", [1, -1])
def test_a_value_off_by_a_tenth_of_its_scale_is_the_first_wrong_step(variants, sign):
    for turn, variant in enumerate(variants):
        right = answers_of(variant)
        for answer, value, limit in numeric(variant):
            indices = indices_within(value.shape, answer.symmetric)
            index = indices[turn % len(indices)]
            value[index] += sign * 10 * limit[index]
            comparison = answer.comparison
            if isinstance(comparison, Accepting) and comparison.accepts(variant.solution(), value):
                continue
            if isinstance(comparison, UpToScale) and value.size == 1:
                continue
            marks = check(variant, right | {answer.name: plain(value)})
            assert not_right(marks) == {answer.name: "wrong"}, (variant.name, index)
            assert marks.first_wrong == answer.name


def test_what_follows_from_one_wrong_step_is_never_wrong_too(variants):
    for variant in variants[:1]:
        errors = {a.name: (value + 20 * limit)[()] for a, value, limit in numeric(variant)}
        for name, value in errors.items():
            try:
                with np.errstate(all="raise"):
                    answers = answers_of(variant, {name: value}, rounding=True)
            except (ValueError, ArithmeticError):
                continue
            marks = check(variant, answers).answers
            wrong = {n for n, m in marks.items() if m.verdict == "wrong" and not m.is_blocked}
            assert wrong <= {name}


def test_a_blank_form_earns_nothing(variants, tmp_path):
    (tmp_path / "blank.xlsx").write_bytes(answer_form(variants[0]))
    marks = check(variants[0], tmp_path / "blank.xlsx")
    assert {mark.verdict for mark in marks.answers.values()} == {"missing"}
    assert (marks.score, marks.first_wrong) == (0, None)


@pytest.mark.parametrize("typed", [0, -1, 1e90, "1e-90", "none", "?", [], [[]], {"a": 1}])
def test_nonsense_in_every_cell_is_marked_and_earns_little(variants, typed):
    variant = variants[0]
    right = answers_of(variant)
    numbers = [a.name for a in asked_answers(variant) if isinstance(a.comparison, Close | Count)]

    def spread(value):
        return [spread(item) for item in value] if isinstance(value, list) else typed

    marks = check(variant, {name: spread(right[name]) for name in numbers if right[name]})
    assert marks.score < 0.2
    json.dumps(marks.as_json(reveal=True), allow_nan=False)


def test_every_slip_has_words_in_every_language(lab):
    names = {slip.name for answer in lab.lab.solution.declared.values() for slip in answer.slips}
    for lang in lab.languages:
        assert all(Words(lang, lab)(f"slips.{name}") for name in names)


def test_every_declared_slip_is_named_when_it_is_made(variants):
    variant = variants[0]
    solution, right = variant.solution(), answers_of(variant)
    for answer in asked_answers(variant):
        for slip in answer.slips if right[answer.name] is not None else ():
            value = plain(slip.value(getattr(solution, answer.name), solution))
            mark = check(variant, right | {answer.name: value}).answers[answer.name]
            if value is not None and mark.verdict != "right":
                assert mark.slip == slip.name, answer.name
