import io
import subprocess
import zipfile
from pathlib import Path

import openpyxl
import pytest

from reports.errors import InputError
from reports.marking.checking import check
from reports.marking.forms import answer_form
from reports.marking.submissions import read_submission
from reports.registry import TEMPLATES
from reports.text.catalogue import read_entries
from tests.reports.marking.students import (
    SMALL,
    SMALL_ANSWERS,
    filled,
    input_cells,
    not_right,
    saved,
    variant_of,
)
from tests.support import program


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    return variant_of(tmp_path_factory.mktemp("small"), SMALL)


@pytest.fixture
def workbook(small):
    return filled(answer_form(small, "CODE", "Sample Name"), SMALL_ANSWERS)


def cells(workbook, name):
    return [cell for answer, _, cell in input_cells(workbook.active) if answer == name]


def test_variants_with_other_numbers_have_the_same_form(small, tmp_path):
    training = SMALL["training"].replace("8 7 B", "1 9 B")
    other = variant_of(tmp_path, SMALL | {"training": training, "selection": "add"})
    assert other.solution().answers() != small.solution().answers()
    assert answer_form(other, "CODE", "Name") == answer_form(small, "CODE", "Name")
    dates = {entry.date_time for entry in zipfile.ZipFile(io.BytesIO(answer_form(small))).filelist}
    assert dates == {(1980, 1, 1, 0, 0, 0)}


def test_cells_keep_text_and_a_symmetric_matrix_has_one_half(workbook):
    assert {cell.number_format for _, _, cell in input_cells(workbook.active)} == {"@"}
    assert len(cells(workbook, "correlations")) == 2


def test_names_stay_text(tmp_path):
    training = SMALL["training"].replace(" A", " =1+1")
    form = answer_form(variant_of(tmp_path, SMALL | {"training": training}), "CODE", "=2+2")
    texts = [c for row in openpyxl.load_workbook(io.BytesIO(form)).active for c in row]
    assert {(c.value, c.data_type) for c in texts if str(c.value).startswith("=")} == {
        ("=1+1", "s"),
        ("=2+2", "s"),
    }


def test_a_form_is_read_after_rows_and_columns_were_inserted(small, workbook, tmp_path):
    sheet = workbook.active
    for merged in list(sheet.merged_cells.ranges):
        sheet.unmerge_cells(merged.coord)
    sheet.insert_rows(cells(workbook, "means")[-1].row, 2)
    sheet.insert_cols(4)
    sheet.insert_cols(1)
    sheet.title = "Mine"
    workbook.create_sheet("Work", 0)
    path = saved(workbook, tmp_path / "any name.xlsx")
    assert not_right(check(small, path)) == {}
    assert read_submission(path).form_id == "CODE"


def test_libreoffice_saves_a_form_with_formulas(small, tmp_path):
    form = answer_form(small.presented("uk"), "CODE")
    workbook = filled(form, SMALL_ANSWERS, lambda value: str(value).replace(".", ","))
    workbook.create_sheet("Work").append([1, 2, 3])
    mean, threshold = cells(workbook, "means")[0], cells(workbook, "threshold")[0]
    low, high = cells(workbook, "threshold_interval")
    low.value, high.value = -4.45, -3.15
    mean.value, threshold.value = "=AVERAGE(Work!A1:C1)", f"=({low.coordinate}+{high.coordinate})/2"
    mean.number_format = threshold.number_format = "General"
    path = saved(workbook, tmp_path / "typed.xlsx")
    assert check(small, path).answers["means"].notes == ["faults.formula"]
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = [program("soffice"), profile, "--headless", "--convert-to", "xlsx", "--outdir", "out"]
    subprocess.run([*command, path], cwd=tmp_path, check=True, capture_output=True)
    assert not_right(check(small, tmp_path / "out" / "typed.xlsx")) == {}
    assert read_submission(tmp_path / "out" / "typed.xlsx").form_id == "CODE"


def test_a_form_of_the_first_release_is_still_read(small):
    """LibreOffice saved it. Never make it again: students keep such files."""
    marks = check(small, Path(__file__).with_name("first-release.xlsx"))
    assert (marks.score, marks.warnings) == (1, ())


def test_spare_cells_may_be_blank_or_say_none(small, workbook, tmp_path):
    for name, value in (("selected", "x1"), ("selected_coefficients", -0.8)):
        first, second = cells(workbook, name)
        first.value, second.value = ("none", value) if name == "selected" else (None, value)
    marks = check(small, saved(workbook, tmp_path / "a.xlsx"))
    assert marks.answers["selected_coefficients"].verdict == "carried"


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda book: book.active.delete_rows(1), "not an answer form"),
        (lambda book: book.copy_worksheet(book.active), "holds the form 2 times"),
        (lambda book: book.active.cell(1, 1, "labwright-form-2"), "later release"),
        (lambda book: book.active.cell(900_000, 900, 1), "limit"),
    ],
)
def test_a_damaged_form_is_refused_with_the_cause(small, workbook, tmp_path, damage, message):
    damage(workbook)
    with pytest.raises(InputError, match=message):
        check(small, saved(workbook, tmp_path / "a.xlsx"))


@pytest.mark.parametrize("lang", ["uk", "ru", "pl"])
def test_every_language_has_the_same_sentences(lang):
    def keys(language):
        return set(read_entries(TEMPLATES / "text" / language / "shared" / "marking.yaml"))

    assert keys(lang) == keys("en")
