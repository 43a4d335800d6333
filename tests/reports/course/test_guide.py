"""docs/instructors.md, followed from start to end."""

import re
import shlex
import shutil

from tests.reports.course.courses import labwright
from tests.support import ROOT

GUIDE = (ROOT / "docs/instructors.md").read_text(encoding="utf-8")


def test_a_semester_by_the_guide(tmp_path):
    pieces = re.split(r"```(\w+)\n(.*?)```", GUIDE, flags=re.DOTALL)
    commands = []
    for before, kind, block, after in zip(*(pieces[k::3] for k in range(4)), strict=False):
        if kind != "console":
            path = tmp_path / re.findall(r"`(course/[^`]+)`", before)[-1]
            path.parent.mkdir(exist_ok=True)
            path.write_text(block, encoding="utf-8")
            continue
        program, command, *arguments = shlex.split(block)
        if command == "mark":
            (tmp_path / "submissions").mkdir()
            for number, form in enumerate(tmp_path.glob("course/handouts/03*/*.answers.xlsx")):
                shutil.copy(form, tmp_path / f"submissions/my work {number}.xlsx")
        run = labwright(command, *arguments, cwd=tmp_path)
        assert (program, run.returncode) == ("labwright", 0), run.stderr
        for promised in re.findall(r"`(course/(?:handouts|keys|issued)[^`]*)`", after):
            assert (tmp_path / promised).exists()
        commands.append(command)
    assert commands == ["assign", "build", "assign", "mark", "generate"]
    assert (tmp_path / "worked/01.report.pdf").exists()
    assert len(list(tmp_path.glob("course/marks/**/*Sample Student Third*.*"))) >= 1
    assert len(list(tmp_path.glob("course/variants/bayes/*.yaml"))) == 5
