"""Each refusal runs in a process of its own, under a cap on memory and on processor time."""

import io
import os
import subprocess
import sys
import zipfile

import openpyxl
import pytest

CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_DATA, (300 * 2**20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (int(sys.argv[2]),) * 2)
from reports.errors import InputError
from reports.reading import load_variant, open_workbook
try:
    (open_workbook if sys.argv[1].endswith("xlsx") else load_variant)(sys.argv[1])
except InputError as error:
    print(error)
"""

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the caps need Linux")


def capped(path, seconds=5):
    command = [sys.executable, "-c", CAPPED, path, str(seconds)]
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    result = subprocess.run(command, capture_output=True, text=True, env=environment, check=False)
    assert result.returncode == 0, result.stderr
    return result.stdout


def workbook(sheet):
    saved, changed = io.BytesIO(), io.BytesIO()
    openpyxl.Workbook().save(saved)
    namespace = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    xml = f'<worksheet xmlns="{namespace}">{sheet}</worksheet>'
    with zipfile.ZipFile(saved) as old, zipfile.ZipFile(changed, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, xml if name.endswith("sheet1.xml") else old.read(name))
    return changed.getvalue()


def table(rows, features, cell=lambda row, column: "12"):
    header = ",".join(f"x{i}" for i in range(features))
    lines = [",".join(cell(r, c) for c in range(features)) for r in range(min(rows, 5000))]
    body = (f"{lines[r % len(lines)]},K{r % 2}" for r in range(rows))
    return "\n".join([f"{header},class", *body])


def aliases():
    levels = (f"a{i + 1}: &a{i + 1} [{', '.join([f'*a{i}'] * 9)}]" for i in range(12))
    return "\n".join(["a0: &a0 []", *levels])


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: "#" * (2 * 2**20 + 1), "limit of 2 MB"),
        (lambda: "[" * 2_000_000, "50 levels"),
        (lambda: "training:\n" + "- [1,2]\n" * 250_000, "50,000 rows"),
        (aliases, "aliases expand"),
    ],
    ids=["size", "nesting", "rows", "aliases"],
)
def test_yaml_past_a_limit(write, make, words):
    assert words in capped(write("v.yaml", make()))


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: b"1" * (20 * 2**20 + 1), "limit of 20 MB"),
        (lambda: table(50_001, 100), "50,000 rows"),
        (lambda: "x\n" + "1\n" * 10_000_000, "50,000 rows"),
        (lambda: table(50_000, 101), "the limit is 100"),
        (lambda: "1," * 10_000_000, "100 features"),
        (lambda: workbook(" " * 21 * 2**20), "limit of 20 MB"),
        (
            lambda: workbook(f"<sheetData>{'<row><c><v>1</v></c></row>' * 700_000}</sheetData>"),
            "50,000 rows",
        ),
        (lambda: workbook('<sheetData><row r="999999999"/></sheetData>'), "limit"),
        (lambda: workbook(f"<sheetData><row>{'<c/>' * 5_000_000}</row></sheetData>"), "too wide"),
    ],
    ids=[
        "size",
        "rows",
        "many rows",
        "features",
        "one line",
        "unpacked",
        "sheet rows",
        "far row",
        "long row",
    ],
)
def test_a_table_past_a_limit(write, make, words):
    write("table", make())
    assert words in capped(write("v.yaml", "lab: discriminant\ntraining: table"))


def test_a_large_workbook_with_one_feature_too_many(write):
    header = "".join(f'<c t="inlineStr"><is><t>x{i}</t></is></c>' for i in range(102))
    rows = f"<row>{'<c><v>2</v></c>' * 102}</row>" * 13_000
    write("t.xlsx", workbook(f"<sheetData><row>{header}</row>{rows}</sheetData>"))
    assert "101 features" in capped(write("v.yaml", "lab: discriminant\ntraining: t.xlsx"), 3)


def test_a_form_that_merges_a_whole_sheet(write):
    merged = '<sheetData/><mergeCells><mergeCell ref="A1:XFD1048576"/></mergeCells>'
    assert "merges more than" in capped(write("form.xlsx", workbook(merged)))


def test_the_largest_number_of_rows_loads(write):
    write("t.csv", table(50_000, 20, lambda row, column: f"{row}.{column}"))
    assert capped(write("v.yaml", "lab: discriminant\ntraining: t.csv"), seconds=10) == ""
