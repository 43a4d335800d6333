"""Small courses for tests."""

import csv
import json
import os
import subprocess
import sys

from openpyxl import load_workbook

from reports.course.register import read_register

COMMAND = [sys.executable, "-m", "reports"]


def write_course(folder, students=("Sample One", "Sample Two"), labs=("perceptron",), **keys):
    """A student is a name, or a row of name, group, id and email."""
    folder.mkdir(parents=True, exist_ok=True)
    keys = {"roster": "students.csv", "labs": labs, **keys}
    (folder / "course.yaml").write_text(json.dumps(keys, ensure_ascii=False), encoding="utf-8")
    rows = [[s] if isinstance(s, str) else list(s) for s in students]
    with (folder / "students.csv").open("w", encoding="utf-8", newline="") as file:
        padded = [(row + [""] * 4)[:4] for row in rows]
        csv.writer(file).writerows([["Name", "Group", "ID", "Email"], *padded])
    return folder


def files_of(folder, pattern="*"):
    paths = (path for path in folder.rglob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def numbers(folder):
    return {student.name: student.number for student in read_register(folder).enrolled}


def cells(path, sheet=None):
    workbook = load_workbook(path)
    return [list(row) for row in (workbook[sheet] if sheet else workbook.worksheets[0]).values]


def labwright(*arguments, cwd=None):
    environment = os.environ | {"PYTHONIOENCODING": "utf-8"}
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8")
