"""Killed runs, failing writes and clashing names cost nobody's work."""

import errno
import os
import random
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from itertools import count

import openpyxl
import pytest

import reports
from reports import files
from reports.course.register import Register, write_register
from tests.reports.course.courses import files_of, write_course
from tests.reports.course.test_interruptions import Killed, fail_at_write, visible
from tests.reports.marking.students import SMALL
from tests.support import write_variant

posix_only = pytest.mark.skipif(os.name == "nt", reason="sends POSIX signals")
NAMES = [f"Sample {letter}" for letter in "ABCDE"]
LONG = {
    "lab": "discriminant",
    "training": [["x", "class"], *([k % 7 + k % 2, f"K{k % 2}"] for k in range(302))],
}
COMMANDS = {
    "build": "build issued --doc task -o handouts/built",
    "assign": "assign .",
    "mark": "mark . inbox",
}
#: The command, but its workers stall or die as soon as they have written a feedback page or sheet.
WITH_FAULTY_WORKERS = """
import multiprocessing, os, pathlib, sys, time
from reports.cli import main

fault, replace = sys.argv.pop(1), pathlib.Path.replace

def faulty(partial, target):
    replace(partial, target)
    if multiprocessing.parent_process() and target.suffix == ".html":
        print("working", flush=True)
        os._exit(9) if fault == "die" else time.sleep(100)

pathlib.Path.replace = faulty
main()
"""


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    """A course after each of the commands."""
    folder = write_course(tmp_path_factory.mktemp("finished"), NAMES)
    write_register(folder, Register(seed="known"))
    reports.assign(folder, format="html")
    (folder / "inbox").mkdir()
    for form in folder.glob("handouts/*/*.answers.xlsx"):
        shutil.copy(form, folder / "inbox")
    reports.mark(folder, folder / "inbox", format="html")
    reports.build(folder / "issued", folder / "handouts/built", doc="task", format="html")
    return folder


def before(command, finished, folder):
    """The course without what the command makes."""
    made = {"build": ["built"], "assign": ["0? Sample ?", "*.print.*", "keys"], "mark": ["marks"]}
    return shutil.copytree(finished, folder, ignore=shutil.ignore_patterns(*made[command]))


def run_here(command, folder):
    if command == "build":
        reports.build(folder / "issued", folder / "handouts/built", doc="task", format="html")
    elif command == "assign":
        reports.assign(folder, format="html")
    else:
        reports.mark(folder, folder / "inbox", format="html")


def assert_whole_and_finished_by_the_next_run(command, folder, finished):
    assert visible(folder).items() <= visible(finished).items()
    assert files_of(folder / "issued") == files_of(finished / "issued")
    run_here(command, folder)
    assert visible(folder) == visible(finished)


@contextmanager
def running(command, folder, start=("-m", "reports")):
    arguments = [*start, *COMMANDS[command].split(), "--format", "html", "--jobs", "2"]
    pipes = dict.fromkeys(["stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(
        [sys.executable, *arguments], cwd=folder, text=True, start_new_session=True, **pipes
    ) as process:
        try:
            yield process
        except BaseException:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            raise


@posix_only
@pytest.mark.parametrize("command", ["build", "mark"])
@pytest.mark.parametrize("seed", range(int(os.environ.get("KILLS", 1))))
def test_a_kill_at_a_random_moment(command, seed, finished, tmp_path):
    folder = before(command, finished, tmp_path / "course")
    with running(command, folder) as process:
        made = folder / {"build": "handouts/built", "mark": "marks"}[command]
        while process.poll() is None and not made.exists():
            time.sleep(0.001)
        time.sleep(random.Random(seed).uniform(0, 0.1))
        os.killpg(process.pid, signal.SIGKILL)
    assert_whole_and_finished_by_the_next_run(command, folder, finished)


@pytest.mark.skipif(sys.platform != "linux", reason="the fault reaches the workers by fork")
@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("event", ["kill", "Ctrl-C", "dead worker"])
def test_a_batch_ends_at_once_with_all_its_workers(command, event, finished, tmp_path):
    folder = before(command, finished, tmp_path / "course")
    fault = "die" if event == "dead worker" else "stall"
    with running(command, folder, ["-c", WITH_FAULTY_WORKERS, fault]) as process:
        assert process.stdout.readline().startswith("working")
        if event == "kill":
            process.kill()
        elif event == "Ctrl-C":
            os.killpg(process.pid, signal.SIGINT)
        # The pipes close only when no worker is left.
        _, messages = process.communicate(timeout=20)
    assert "Traceback" not in messages
    if event != "kill":
        assert process.returncode == 1
        assert ("worker process died" in messages) == (event == "dead worker")
        assert "Interrupted after" in messages
    assert_whole_and_finished_by_the_next_run(command, folder, finished)


@pytest.mark.parametrize("command", ["build", "mark"])
@pytest.mark.parametrize("error", [Killed(), OSError(errno.ENOSPC, "No space left")], ids=repr)
def test_a_failure_at_any_write(command, error, finished, tmp_path):
    for number in count():
        folder = before(command, finished, tmp_path / str(number))
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("reports.store.keep", lambda key, content: None)
            fail_at_write(patch, number, error)
            try:
                run_here(command, folder)
                break
            except Killed:
                pass
            except reports.BatchError as failure:
                assert "No space left. Free some space" in str(failure)
                assert len(visible(folder)) == len(visible(finished)) - 1
        assert files_of(folder, "*.part") == {}
        assert_whole_and_finished_by_the_next_run(command, folder, finished)
    assert number >= len(NAMES)


def test_only_abandoned_partial_files_of_ours_are_cleared(tmp_path):
    for name in (".labwright-old.part", ".labwright-new.part", ".download.part"):
        (tmp_path / name).touch()
        if "new" not in name:
            os.utime(tmp_path / name, (0, 0))
    files.write_whole(tmp_path / "output", b"")
    assert set(files_of(tmp_path)) == {".labwright-new.part", ".download.part", "output"}


def test_issued_files_reach_the_disk_before_they_appear(tmp_path, monkeypatch):
    synced = set()
    monkeypatch.setattr(os, "fsync", lambda file: synced.add(os.fstat(file).st_ino))
    reports.assign(write_course(tmp_path, NAMES[:1]), format="html")
    for name in ("register.json", "perceptron/01.yaml"):
        assert (tmp_path / "issued" / name).stat().st_ino in synced


@pytest.mark.parametrize("out", [".", "data"])
@pytest.mark.parametrize("name", ["v.py", "v.training.csv"])
def test_a_file_that_someone_else_wrote_is_not_replaced(name, out, tmp_path):
    path = write_variant(tmp_path, "v", **LONG)
    (tmp_path / out).mkdir(exist_ok=True)
    (tmp_path / out / name).write_text("my work, or another variant's table")
    untouched = files_of(tmp_path)
    with pytest.raises(reports.InputError, match=f"{name} would replace"):
        reports.build(path, tmp_path / out, format="html")
    assert files_of(tmp_path) == untouched


def test_a_program_beside_its_variant_is_renewed_until_it_is_edited(tmp_path):
    def build(alpha):
        path = write_variant(tmp_path, "v", **SMALL, alpha=alpha)
        return reports.build(path, tmp_path, format="html")[-1].read_text(encoding="utf-8")

    assert "0.031" in build(0.031)
    assert "0.032" in build(0.032)
    (tmp_path / "v.py").write_text("mine")
    with pytest.raises(reports.InputError, match="would replace"):
        build(0.033)
    assert (tmp_path / "v.py").read_text() == "mine"


def test_an_edited_output_is_kept_beside_the_new_one(tmp_path):
    path, out = write_variant(tmp_path, "v", **SMALL), tmp_path / "out"
    made = reports.build(path, out, format="html")[-1].read_bytes()
    for edit in ("first", "second"):
        (out / "v.py").write_text(edit)
        assert reports.build(path, out, format="html")[-1].read_text() == edit
    assert files_of(out, "*.py") == {
        "v.py": made,
        "v edited.py": b"first",
        "v edited (2).py": b"second",
    }


def test_outputs_are_renewed_though_the_cache_is_gone(tmp_path, monkeypatch):
    reports.build(write_variant(tmp_path, "v", **SMALL), tmp_path / "out", format="html")
    monkeypatch.setenv("LABWRIGHT_CACHE", str(tmp_path / "empty"))
    path = write_variant(tmp_path, "v", **SMALL, alpha=0.031)
    _, source = reports.build(path, tmp_path / "out", format="html")
    assert "0.031" in source.read_text(encoding="utf-8")


def test_notes_in_the_table_of_answers_are_kept(tmp_path):
    reports.assign(write_course(tmp_path, NAMES[:1]), format="html")
    workbook = openpyxl.load_workbook(tmp_path / "keys/answers.xlsx")
    workbook.active["Z1"] = "a note"
    workbook.save(tmp_path / "keys/answers.xlsx")
    edited = (tmp_path / "keys/answers.xlsx").read_bytes()
    for students in (2, 3):
        reports.assign(write_course(tmp_path, NAMES[:students]), format="html")
        tables = files_of(tmp_path / "keys", "*.xlsx")
        assert (len(tables), tables["answers.xlsx"]) == (2, edited)
        assert openpyxl.load_workbook(tmp_path / "keys/answers (2).xlsx").active.max_row > students


def test_a_later_setting_of_the_course_changes_no_frozen_variant(tmp_path):
    reports.assign(write_course(tmp_path, NAMES[:1]), format="html")
    issued, (generated,) = (
        tmp_path / "issued/perceptron/01.yaml",
        reports.generate("perceptron", 1, "words", tmp_path / "own"),
    )
    # As a file lacks a key that came with a later release.
    issued.write_text(issued.read_text().replace("rate: 1\n", ""))
    typed = tmp_path / "typed.yaml"
    typed.write_text(generated.read_text().replace("format: 1\n", ""))
    answers = {path: reports.solve(path) for path in (issued, generated, typed)}
    write_course(tmp_path, labs=[{"lab": "perceptron", "set": {"start": [70, 80, 90], "rate": 3}}])
    assert [path for path in answers if reports.solve(path) != answers[path]] == [typed]
