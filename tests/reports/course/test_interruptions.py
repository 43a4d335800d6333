"""Nothing is lost when a run is killed, a write fails, or two runs meet."""

import errno
import shutil
import subprocess
import time
from itertools import count
from pathlib import Path

import pytest

from reports.course.assigning import assign
from reports.course.register import Register, locked, write_register
from reports.errors import LabwrightError
from tests.reports.course.courses import COMMAND, files_of, labwright, write_course


class Killed(BaseException):
    """Like a kill, it passes every handler of errors."""


def begun(folder, students=("Sample One",), **keys):
    """With a known seed, so that every run must end in the same bytes."""
    write_register(write_course(folder, students, **keys), Register(seed="known"))
    return folder


def visible(folder):
    return {name: content for name, content in files_of(folder).items() if "/." not in name}


def fail_at_write(patch, number, error):
    replace, writes = Path.replace, count()

    def failing(partial, target):
        if next(writes) == number:
            raise error
        return replace(partial, target)

    patch.setattr(Path, "replace", failing)


@pytest.mark.parametrize("error", [Killed(), OSError(errno.ENOSPC, "No space left")], ids=repr)
@pytest.mark.parametrize("is_renewal", [False, True], ids=["first", "renewal"])
def test_after_a_failure_at_any_write_the_next_run_finishes(error, is_renewal, tmp_path):
    start = begun(tmp_path / "start")
    if is_renewal:
        assign(start, format="html")
        write_course(start, ["ONE Sample"], title_page={"discipline": "Another"})
    assign(shutil.copytree(start, tmp_path / "whole"), format="html")
    before, whole = visible(start), visible(tmp_path / "whole")
    for number in count():
        folder = shutil.copytree(start, tmp_path / str(number))
        with pytest.MonkeyPatch.context() as patch:
            fail_at_write(patch, number, error)
            try:
                assign(folder, format="html")
                break
            except (Killed, LabwrightError):
                pass
        for name, content in visible(folder).items():
            assert content in {*whole.values(), *before.values()} or name.endswith("register.json")
        assert not [note for note in assign(folder, format="html").notes if "Edited" in note]
        assert visible(folder) == whole
    assert number >= 8


def started(folder):
    command = [*COMMAND, "assign", folder, "--format", "html", "--jobs", "1"]
    return subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def test_a_killed_run_leaves_no_lock_and_the_next_one_finishes(tmp_path):
    students = [f"Student {k}" for k in range(5)]
    assign(begun(tmp_path / "whole", students), format="html")
    whole, folder = visible(tmp_path / "whole"), begun(tmp_path / "killed", students)
    for sign in ("issued/perceptron/01.yaml", "keys/perceptron/perceptron-02.key.html"):
        with started(folder) as run:
            while run.poll() is None and not (folder / sign).exists():
                time.sleep(0.001)
            run.kill()
        left = visible(folder)
        assert sign in left
        assert {name for name, _ in left.items() - whole.items()} <= {"issued/register.json"}
    (folder / "handouts/.labwright-0.part").write_text("half")
    assign(folder, format="html")
    assert visible(folder) == whole
    assert files_of(folder, "*.part") == {}


def test_a_second_run_declines_while_one_is_working(tmp_path):
    with locked(write_course(tmp_path)):
        run = labwright("assign", tmp_path, "--format", "html")
    assert run.returncode == 1
    assert "another labwright assign is working on this course" in run.stderr
    assert set(visible(tmp_path)) == {"course.yaml", "students.csv"}


def test_a_file_that_another_program_holds_open_stops_only_its_handout(tmp_path, monkeypatch):
    folder = begun(tmp_path, ["Sample One", "Sample Two"])
    replace = Path.replace

    def held_open(partial, target):
        if target.name == "perceptron-01.task.html":
            raise PermissionError
        return replace(partial, target)

    monkeypatch.setattr(Path, "replace", held_open)
    with pytest.raises(LabwrightError, match=r"01\.task\.html: .* close it") as raised:
        assign(folder, format="html")
    assert (raised.value.exit_status, raised.value.done.handouts_made) == (1, 1)
