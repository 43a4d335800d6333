"""format-1/ is a course as the first release stored it. Never regenerate or edit it.

Its answers.json does not show that the answers are right, which each lab's tests do, but that they
stay what the students were given. Student 02 holds simulated variants, whose samples must stay too.
"""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest

import reports
from reports.course.assigning import assign
from reports.course.register import read_register
from tests.reports.course.courses import files_of

STORED = Path(__file__).parent / "format-1"
ANSWERS = json.loads((STORED / "answers.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("file", ANSWERS)
def test_an_issued_variant_keeps_its_answers(file):
    answers = reports.solve(STORED / "issued" / file)["answers"]
    for name, stored in ANSWERS[file].items():
        now, then = (np.array(value, dtype=object) for value in (answers[name], stored))
        assert now.shape == then.shape, name
        near = [pytest.approx(v, 1e-6, 1e-9) if isinstance(v, float) else v for v in then.flat]
        assert list(now.flat) == near, name


def test_the_course_goes_on_with_the_same_files_and_form_codes(tmp_path):
    folder = shutil.copytree(STORED, tmp_path / "course")
    done = assign(folder, format="html")
    assert (done.variants_issued, done.handouts_made, done.notes) == (0, 7, [])
    assert files_of(folder / "issued", "*.yaml") == files_of(STORED / "issued", "*.yaml")
    stored = json.loads((STORED / "issued/register.json").read_text(encoding="utf-8"))
    assert {
        code: (s.name, lab) for code, (s, lab) in read_register(folder).by_form_id().items()
    } == {
        held["id"]: (student["name"], lab)
        for student in stored["students"]
        for lab, held in student["variants"].items()
    }
