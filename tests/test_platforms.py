"""The habits of Windows and macOS, as far as they can be simulated."""

import os
import re
import shutil
import subprocess
import sys
import unicodedata
from pathlib import Path, PureWindowsPath

import pytest

import reports
from reports.files import find_program
from tests.reports.course.courses import files_of, write_course
from tests.reports.marking.students import SMALL
from tests.support import TUTORIAL, labwright, own_labs, write_variant

#: The installed script, but with workers that start by spawn.
SCRIPT = """
import reports.batch, reports.cli

if __name__ == "__main__":
    reports.batch.START_METHOD = "spawn"
    reports.cli.main()
"""
#: Pipes in a code page, and a warning wherever a text file is opened in the default encoding.
ENCODINGS = {"PYTHONIOENCODING": "cp1252", "PYTHONWARNDEFAULTENCODING": "1"}


def as_on_windows(*arguments, cwd):
    script = cwd.parent / "script.py"
    script.write_text(SCRIPT)
    command = [sys.executable, script, *map(str, arguments)]
    environment = os.environ | ENCODINGS
    run = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8")
    assert "Traceback" not in run.stderr
    assert not re.search(r"(?<!-packages)[/\\](labs|reports)[/\\].*EncodingWarning", run.stderr)
    return run


def test_spawned_workers_with_an_own_lab_give_the_same_files(tmp_path):
    students = ["Зразок Перший", "Зразок Другий", "Próbka Trzecia"]
    course = write_course(tmp_path / "мій курс", students, ["nearest"], lang="en")
    with own_labs(TUTORIAL):
        reports.assign(course, format="html")
        shutil.copytree(course / "handouts", course / "роботи")
        reports.mark(course, course / "роботи", tmp_path / "one/оцінки", format="html")
        reports.build(course / "issued", tmp_path / "one/звіти", doc="task", format="html")
    (course / "signal.py").write_text("raise SystemExit('a file in the current folder was run')")
    options = "--labs", TUTORIAL, "--jobs", 2, "--format", "html"
    marked = as_on_windows("mark", ".", "роботи", "-o", "../two/оцінки", *options, cwd=course)
    built = as_on_windows("build", "issued", "--doc=task", "-o../two/звіти", *options, cwd=course)
    assert (marked.returncode, built.returncode) == (0, 0)
    assert "оцінки" in marked.stdout
    assert len(files_of(tmp_path / "two")) == 7
    assert files_of(tmp_path / "two") == files_of(tmp_path / "one")


def test_messages_are_legible_whatever_the_default_encoding(tmp_path):
    write_variant(tmp_path / "a", "варіант", **SMALL, błąd=1)
    run = as_on_windows("solve", "варіант.yaml", cwd=tmp_path / "a")
    assert run.returncode == 2
    assert re.match("варіант.yaml, line .*'błąd'", run.stderr)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere names of files are always Unicode")
def test_a_locale_without_cyrillic(tmp_path):
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    options = {"cwd": write_course(tmp_path, ["Зразок"]), "env": ascii_only}
    path = write_variant(tmp_path, "перший", **SMALL)
    run = labwright("build", path, "--doc=task", "--format=html", **options)
    assert "Variant перший" in (tmp_path / run.stdout.strip()).read_text(encoding="utf-8")
    assert "Set PYTHONUTF8=1" in labwright("assign", ".", "--format=html", **options).stderr


def test_paths_as_windows_and_macos_leave_them(tmp_path):
    folder = tmp_path / "мої варіанти"
    (folder / "Дані").mkdir(parents=True)
    (folder / "Дані" / unicodedata.normalize("NFD", "мій файл.CSV")).write_text(SMALL["training"])
    stem = unicodedata.normalize("NFD", "перший")
    path = write_variant(folder, stem, **SMALL | {"training": ".\\дані\\Мій файл.csv"})
    for litter in ("~$v.yaml", "._v.yaml", ".DS_Store", "Thumbs.db", "__MACOSX/v.yaml"):
        (folder / litter).parent.mkdir(exist_ok=True)
        (folder / litter).write_bytes(b"\0\5\26\7")
    (built,) = reports.build(folder, tmp_path / "out", doc="task", format="html")
    assert built.name == f"{stem}.task.html"
    assert reports.solve(path)["variant"] == "перший"


@pytest.mark.parametrize("twin", ["Й", unicodedata.normalize("NFD", "й")])
def test_names_that_another_system_takes_for_one_are_refused(twin, tmp_path):
    paths = [write_variant(tmp_path / f, stem, **SMALL) for f, stem in [("a", "й"), ("b", twin)]]
    with pytest.raises(reports.InputError, match="same files"):
        reports.build(paths, tmp_path / "out")


def test_every_name_that_we_make_up_is_allowed_on_windows(tmp_path):
    students = ["CON", "con", 'a:b*c?"d"<e>|f', "Sample Jr.", "..", "Я" * 300]
    write_course(tmp_path, [(name, "", k) for k, name in enumerate(students, 1)])
    reports.assign(tmp_path, format="html")
    shutil.copytree(tmp_path / "handouts", tmp_path / "inbox")
    reports.mark(tmp_path, tmp_path / "inbox", format="html")
    names = list(files_of(tmp_path))
    assert len({name.casefold() for name in names}) == len(names)
    assert sum(name.startswith("marks/feedback/") for name in names) == len(students)
    for name in names:
        assert not re.search(r'(?i)[<>:"|?*\\]|[ .](/|$)|(^|/)(con|nul|aux|prn)[./]', name)
        assert len(str(PureWindowsPath(name))) < 120


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows such names")
@pytest.mark.parametrize("stem", [os.fsdecode("звит".encode("cp866")), "a\nb\x01", "CON", "a:b?"])
def test_any_name_of_an_input_will_do(stem, tmp_path):
    path = write_variant(tmp_path / stem, stem, **SMALL)
    built = reports.build(path, tmp_path / "out", format="html")
    assert [file.name for file in built] == [f"{stem}.report.html", f"{stem}.py"]
    reports.write_bank(path, tmp_path / "bank.xml")
    course = write_course(tmp_path / stem, ["Sample"], [{"lab": "discriminant", "variants": "."}])
    reports.assign(course, format="html")
    (tmp_path / "inbox").mkdir()
    shutil.copy(next(course.glob("handouts/*/*.answers.xlsx")), tmp_path / f"inbox/{stem}.xlsx")
    assert reports.mark(course, tmp_path / "inbox", format="html").files[0].status == "marked"


def test_an_output_that_is_open_elsewhere_stays_and_stops_no_other(tmp_path, monkeypatch):
    paths = [write_variant(tmp_path, name, **SMALL) for name in "ab"]
    (tmp_path / "out").mkdir()
    (tmp_path / "out/a.task.html").write_text("earlier")
    replace = Path.replace

    def held_open(partial, target):
        if target.name == "a.task.html":
            raise PermissionError
        return replace(partial, target)

    monkeypatch.setattr(Path, "replace", held_open)
    with pytest.raises(reports.BatchError, match=r"a\.task\.html: .* close it"):
        reports.build(paths, tmp_path / "out", doc="task", format="html")
    left = files_of(tmp_path / "out")
    assert (set(left), left["a.task.html"]) == ({"a.task.html", "b.task.html"}, b"earlier")


def test_a_program_in_the_current_folder_is_not_taken_for_pandoc(tmp_path, monkeypatch):
    for name in ("pandoc", "pandoc.exe"):
        (tmp_path / name).touch(0o755)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", ".")  # as Windows implies
    assert find_program("pandoc") is None
    monkeypatch.setenv("PATH", str(tmp_path))
    assert Path(find_program("pandoc")).parent == tmp_path


def test_an_unexpected_failure_is_a_message_with_its_place(tmp_path):
    own = shutil.copytree(TUTORIAL, tmp_path / "own")
    with (own / "nearest.py").open("a") as file:
        file.write("\nLAB.solution.answers = lambda self: 1 / 0\n")
    run = labwright("solve", own / "inputs/nearest/new.yaml", "--labs", own)
    assert run.returncode == 1
    assert re.fullmatch(r"Labwright itself failed.*ZeroDivision.*nearest.py:\d+.*\n", run.stderr)
