import datetime
import subprocess

import openpyxl
import pytest

from reports.reading import open_workbook
from tests.support import program

ROWS = [["x", "class"], [1.5, "A"], ["2,5", "A"], [0.1 + 0.2, 2], [4, 2.0]]


@pytest.fixture
def save(tmp_path):
    def save(**sheets):
        workbook = openpyxl.Workbook()
        workbook.remove(workbook.active)
        for name, rows in sheets.items():
            sheet = workbook.create_sheet(name)
            for row in rows:
                sheet.append(row)
        workbook.save(tmp_path / "t.xlsx")
        return tmp_path / "t.xlsx"

    return save


def test_numbers_as_text_a_title_and_a_sheet_of_notes(save, load):
    save(Notes=[["Measured on Monday"]], Data=[["Variant", 7], [], *([None, *r] for r in ROWS)])
    sample = load("training: t.xlsx").data.given.training
    assert sample.as_table().rows == (("1.5", "A"), ("2.5", "A"), ("0.3", "2"), ("4", "2"))


def test_of_two_tables_one_must_be_chosen(save, load, problems):
    save(Old=ROWS, New=[["x"], [9]])
    assert "t.xlsx#Old" in problems(load, "training: t.xlsx")[0].remedy
    assert load("training: t.xlsx#old\ncontrol: t.xlsx#New").data.given.control.rows == ((9,),)


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ([datetime.date(2027, 2, 1), "A"], "Row 5, column 'x': Expected a number, found the date"),
        (["=A2+1", "=B2"], "Cell A6 holds a formula whose value was never saved"),
        ([None, "A"], "The cell is empty"),
    ],
)
def test_cells_that_hold_no_number(save, load, problems, row, words):
    path = save(Data=[*ROWS, row])
    (problem,) = problems(load, "training: t.xlsx")
    assert (problem.file, problem.line) == (str(path), 6)
    assert words in problem.cause


@pytest.mark.parametrize("content", [b"PK\x03\x04 cut short", b"\xd0\xcf\x11\xe0 old"])
def test_a_damaged_or_old_workbook(write, load, problems, content):
    path = write("t.xlsx", content)
    assert "save it as XLSX" in problems(load, "training: t.xlsx")[0].remedy
    assert "save it as XLSX" in problems(open_workbook, path)[0].remedy


def test_a_form_opens_whole(save):
    assert open_workbook(save(Form=ROWS))["Form"]["A2"].value == 1.5


def test_formulas_that_libreoffice_has_saved(save, load, tmp_path):
    path = save(Data=[*ROWS, ["=A2+1", "=B2"], ['=""']])
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = [program("soffice"), profile, "--headless", "--convert-to", "xlsx", "--outdir"]
    subprocess.run([*command, tmp_path / "saved", path], check=True, capture_output=True)
    assert load("training: saved/t.xlsx").data.training.rows[4:] == (("2.5", "A"),)
