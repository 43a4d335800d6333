import json
import os
import queue
import shutil
import signal
import subprocess
import sys
import threading

import pytest

import reports
from reports.registry import lab_names
from tests.support import ROOT, TUTORIAL, labwright

NEW = ROOT / "inputs/discriminant/new.yaml"


def test_labs_lists_ours_and_own_ones():
    listed = [line.split()[0] for line in labwright("labs", "--labs", TUTORIAL).stdout.splitlines()]
    assert listed == sorted([*lab_names(), "nearest"])


def test_new_solve_and_build(tmp_path):
    assert (
        labwright("new", "discriminant", "--lang", "UK", "-o", "07.yaml", cwd=tmp_path).returncode
        == 0
    )
    solved = json.loads(labwright("solve", "07.yaml", cwd=tmp_path).stdout)
    assert solved == reports.solve(reports.load(tmp_path / "07.yaml"))
    assert solved["answers"]["means"][0] == pytest.approx([44.4 / 8, 100.8 / 8, 24.9 / 8])
    run = labwright("build", "07.yaml", "--doc", "report,task", "--format", "html", cwd=tmp_path)
    assert (run.returncode, run.stderr) == (0, "")
    built = {path.name: path.read_text(encoding="utf-8") for path in (tmp_path / "out").iterdir()}
    assert set(built) == {"07.report.html", "07.task.html", "07.py"}
    assert "ВИСНОВКИ" in built["07.report.html"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["new", "discriminant", "-o", "bad.yaml"], "already exists"),
        (["new", "discrimnant"], "Did you mean 'discriminant'"),
        (["solve", "bad.yaml"], "bad.yaml, line 2"),
        (["build", "bad.yaml"], "Did you mean 'search'"),
        (["build", "none.yaml"], "does not exist"),
        (["build", NEW, "--format", "rtf"], "Choose from pdf"),
        (["build", NEW, "--lang", "de"], "'de'"),
        (["labs", "--labs", "none"], "does not exist"),
    ],
)
def test_bad_input_ends_with_status_2_and_writes_nothing(arguments, message, tmp_path):
    (tmp_path / "bad.yaml").write_text("lab: discriminant\nserach: grid\n")
    run = labwright(*arguments, cwd=tmp_path)
    assert (run.returncode, run.stdout) == (2, "")
    assert message in run.stderr
    assert "Traceback" not in run.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["bad.yaml"]


def test_a_broken_own_lab_is_reported_with_its_line(tmp_path):
    (tmp_path / "mine.py").write_text("import math\nmath.nothing\n")
    run = labwright("labs", "--labs", tmp_path)
    assert run.returncode == 2
    assert "mine.py, line 2" in run.stderr


def test_help_does_not_wait_for_numpy():
    script = "import sys, reports.cli; print({'numpy', 'pydantic', 'rich'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
def test_watch_rebuilds_and_survives_an_error(tmp_path):
    variant = shutil.copy(NEW, tmp_path / "v.yaml")
    command = [sys.executable, "-m", "reports", "build", "v.yaml", "--watch", "--format", "html"]
    lines, output = queue.Queue(), tmp_path / "out/v.report.html"
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as process:
        reader = threading.Thread(target=lambda: [lines.put(line) for line in process.stderr])
        reader.start()

        def wait_for(words):
            while words not in lines.get(timeout=60):
                pass

        try:
            wait_for("Up to date")
            variant.write_text(NEW.read_text() + "sections: {aim: aim.md}\n")
            wait_for("no file 'aim.md'")
            (tmp_path / "aim.md").write_text("My own aim.")
            wait_for("Up to date")
            assert "My own aim." in output.read_text(encoding="utf-8")
            (tmp_path / "course.yaml").write_text("title_page: {city: Sample City}")
            wait_for("Up to date")
            assert "Sample City" in output.read_text(encoding="utf-8")
        finally:
            process.send_signal(signal.SIGINT)
            reader.join(30)
        assert process.wait(30) == 0
