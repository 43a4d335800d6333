"""Answers in YAML and JSON as students type them."""

import pytest

import reports
from tests.reports.marking.students import SMALL, variant_of
from tests.support import write_variant


def marks_of(folder, text, encoding="utf-8"):
    (folder / "answers.yaml").write_bytes(text.encode(encoding))
    return reports.check(variant_of(folder, SMALL), folder / "answers.yaml")


@pytest.mark.parametrize(
    "text",
    [
        "coefficients: (−0,8; −0,25)",
        "coefficients: -0,8;-0,25",
        "coefficients: -0.8, -0.25",
        "coefficients: [-0.8  -0.25]",
        "means:\r\n  - 2 3\r\n  - (6; 5)",
        "control_classes: A, B",
        "Lab: Discriminant\nID: BCDF\nControl classes: [A, B]",
        '{\r\n\t"answers": {"means":[[2,3],[6,5]]}\r\n}',
    ],
)
def test_a_right_answer_is_right_however_it_is_typed(text, tmp_path):
    marks = marks_of(tmp_path, text, "utf-16")
    assert [m.verdict for m in marks.answers.values() if m.verdict != "missing"] == ["right"]
    assert marks.warnings == ()


@pytest.mark.parametrize("row", ["(-0,8; -0,25; 1)", "-0.8", "(-0,25; -0,8)"])
def test_a_wrong_row_stays_wrong(row, tmp_path):
    assert marks_of(tmp_path, f"coefficients: {row}").answers["coefficients"].verdict == "wrong"


def test_one_answer_under_two_spellings_is_refused(tmp_path):
    with pytest.raises(reports.InputError, match=r"line 2: .*the same key"):
        marks_of(tmp_path, "errors: 1\nErrors: 0")


def test_a_course_that_needs_a_wider_root_can_be_checked(tmp_path):
    (tmp_path / "aim.md").write_text("Aim.")
    path = write_variant(tmp_path / "course", **SMALL)
    (tmp_path / "course/course.yaml").write_text("sections: {aim: ../aim.md}")
    marks = reports.check(reports.load(path, root=tmp_path), {"errors": 0})
    assert marks.answers["errors"].verdict == "right"
