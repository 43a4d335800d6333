import json
import os
import re
import shutil

import openpyxl
import pytest
from typer.testing import CliRunner

import reports
from reports.cli import app
from reports.course.assigning import assign
from reports.course.register import Register, issued_variant, read_register, write_register
from reports.errors import BatchError, InputError
from reports.marking.forms import answer_form
from reports.marking.group import mark
from tests.reports.marking.students import answers_of, filled, saved
from tests.support import text_of

NAMES = ["Sample Ann", "Прізвище Ім'я", "Sample Bob", "=1+1 <b>"]
LAB = "discriminant"


@pytest.fixture(scope="module")
def assigned(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    (folder / "course.yaml").write_text(f"roster: roster.csv\nlabs: [{LAB}, perceptron]")
    (folder / "roster.csv").write_text("\n".join(["name", *NAMES]), encoding="utf-8")
    write_register(folder, Register(seed="marking"))
    assign(folder, format="html")
    return folder


class Semester:
    def __init__(self, folder):
        self.course, self.inbox = folder / "course", folder / "inbox"

    def student(self, who):
        return read_register(self.course).students[who]

    def variant(self, who, lab=LAB):
        return issued_variant(self.course, self.student(who), lab)

    def hand_in(self, who, name, answers=None, lab=LAB):
        variant = self.variant(who, lab)
        form = answer_form(variant, self.student(who).variants[lab].id)
        answers = answers_of(variant, rounding=True) if answers is None else answers
        return saved(filled(form, answers), self.inbox / name)

    def mark(self, **options):
        return mark(self.course, self.inbox, **{"format": "html"} | options)


@pytest.fixture
def semester(assigned, tmp_path):
    shutil.copytree(assigned, tmp_path / "course")
    return Semester(tmp_path)


def rows(path, sheet):
    headings, *body = openpyxl.load_workbook(path)[sheet].values
    return [dict(zip(headings, row, strict=True)) for row in body]


def statuses(group):
    return {file.path.as_posix(): file.status for file in group.files}


def test_the_forms_that_were_handed_out_find_their_students(semester):
    shutil.copytree(semester.course / "handouts", semester.inbox)
    group = semester.mark()
    assert [(f.student.name, f.marks.score) for f in group.files if f.marks and f.lab == LAB] == [
        (name, 0) for name in NAMES
    ]


def test_the_grade_book_and_the_pages_of_a_group(semester):
    semester.hand_in(0, "renamed.XLSX")
    semester.hand_in(0, "deep/er/second.xlsx", lab="perceptron")
    variant = semester.variant(1)
    biased = answers_of(variant, {"variances": variant.solution().variances * 11 / 12})
    semester.hand_in(1, "бланк.xlsx", biased)
    typed = {"id": semester.student(3).variants[LAB].id.lower(), **answers_of(semester.variant(3))}
    (semester.inbox / "typed.json").write_text(json.dumps(typed))
    group = semester.mark(jobs=2)

    grades = rows(group.grade_book, "Grades")
    assert [row["Student"] for row in grades] == NAMES
    assert [row["Mean"] for row in grades] == [1, pytest.approx(grades[1][LAB] / 2), 0, 0.5]
    assert 0.5 < grades[1][LAB] < 1
    assert grades[2][LAB] is None
    assert openpyxl.load_workbook(group.grade_book)["Grades"]["B5"].data_type == "s"
    step = rows(group.grade_book, "Steps")[1]
    assert [step[c] for c in ("Right", "Wrong", "First error made here")] == [2, 1, 1]
    assert "divided by n" in step["Usual slips"]

    pages = [page.read_text(encoding="utf-8") for page in group.pages]
    assert len(pages) == len(NAMES)
    assert "first wrong step is “Variances of the features”" in text_of(pages[1])
    assert "No answers were marked" in pages[2]
    assert "=1+1 &lt;b&gt;" in pages[3]
    assert group.lookalikes == []


def test_no_file_is_dropped(semester, tmp_path):
    semester.hand_in(0, "good.xlsx")
    (semester.inbox / "cut.xlsx").write_bytes((semester.inbox / "good.xlsx").read_bytes()[:900])
    (semester.inbox / "last year.xlsx").write_bytes(answer_form(semester.variant(0), "OLD"))
    for name in ("anonymous.yaml", "report.pdf", "all.zip", "~$good.xlsx", "._good.xlsx"):
        (semester.inbox / name).write_text("errors: 1")
    (semester.inbox / "link.yaml").symlink_to(semester.course / "course.yaml")
    group = semester.mark()
    assert statuses(group) == {
        "good.xlsx": "marked",
        "cut.xlsx": "unreadable",
        "all.zip": "unreadable",
        "link.yaml": "unreadable",
        "last year.xlsx": "unmatched",
        "anonymous.yaml": "unmatched",
        "report.pdf": "other",
    }
    assert {row["File"] for row in rows(group.grade_book, "Files")} == set(statuses(group))


def test_of_several_files_the_students_own_latest_filled_one_counts(semester):
    names = ["Sample Ann_1/old.xlsx", "Sample Ann_1/new.xlsx", "Sample Bob_2/copy.xlsx"]
    paths = [semester.hand_in(0, name) for name in names]
    paths.append(semester.hand_in(0, "Sample Ann_1/blank.xlsx", {}))
    for day, path in enumerate(paths, 10_000):
        os.utime(path, (day * 86400,) * 2)
    group = semester.mark()
    assert [name for name, status in statuses(group).items() if status == "marked"] == [names[1]]
    assert "several files" in rows(group.grade_book, "Grades")[0]["Remarks"]


@pytest.mark.parametrize("lab", [LAB, "perceptron"])
def test_answers_to_another_variant_are_shown_to_the_instructor_alone(semester, lab):
    semester.hand_in(2, "a.xlsx", answers_of(semester.variant(0, lab), rounding=True), lab)
    group = semester.mark()
    assert [(a.student.name, a.other.name) for a in group.lookalikes] == [(NAMES[2], NAMES[0])]
    assert NAMES[0] in rows(group.grade_book, "Matches")[0]["Fits the variant of"]
    assert NAMES[0] not in group.pages[2].read_text(encoding="utf-8")


def test_feedback_shows_right_values_only_when_revealed(semester):
    wrong = {"means": [[111] * 3] * 2, "coefficients": [1, 1, 1]}
    for who, answers in enumerate([wrong, wrong, {}]):
        semester.hand_in(who, f"{who}.xlsx", answers)

    def tables(**options):
        pages = semester.mark(**options).pages
        return [re.search("(?s)<table.*</table>", p.read_text("utf-8"))[0] for p in pages[:3]]

    hidden, revealed = tables(), tables(reveal=True)
    # Two variants give the same table, so it holds nothing of either.
    assert hidden[0] == hidden[1]
    assert f"{semester.variant(0).solution().means[0, 0]:.2f}"[:-1] in revealed[0]
    assert revealed[2] == hidden[2]
    pages = semester.mark(format="pdf").pages
    assert sorted(pages[0].parent.iterdir()) == pages
    assert pages[0].read_bytes().startswith(b"%PDF")


def test_an_edited_grade_book_is_never_replaced(semester):
    semester.hand_in(0, "a.xlsx")
    first = semester.mark().grade_book
    semester.hand_in(1, "b.xlsx")
    assert semester.mark().grade_book == first
    book = openpyxl.load_workbook(first)
    book["Grades"]["C3"] = 0.9
    edited = saved(book, first).read_bytes()
    for _ in range(2):
        group = semester.mark()
        assert (group.grade_book.name, group.kept) == ("gradebook (2).xlsx", [first])
    assert first.read_bytes() == edited


def test_one_lab_is_marked_beside_the_whole_book(semester):
    semester.hand_in(0, "a.xlsx")
    semester.hand_in(0, "b.xlsx", lab="perceptron")
    group = semester.mark(lab="Perceptron")
    assert statuses(group) == {"a.xlsx": "other_lab", "b.xlsx": "marked"}
    assert group.grade_book.name == "gradebook-perceptron.xlsx"
    with pytest.raises(InputError, match="no issued lab 'bayes'"):
        semester.mark(lab="bayes")


def test_a_lost_variant_does_not_stop_the_rest(semester):
    semester.hand_in(0, "a.xlsx")
    semester.hand_in(1, "b.xlsx")
    semester.variant(0).path.unlink()
    with pytest.raises(BatchError, match="the file is gone") as failure:
        semester.mark()
    grades = rows(failure.value.written[0], "Grades")
    assert [row[LAB] for row in grades[:2]] == [None, 1]
    assert "not marked" in grades[0]["Remarks"]


def test_marks_are_not_written_where_students_would_get_them(semester):
    semester.hand_in(0, "a.xlsx")
    with pytest.raises(InputError, match="among the handouts"):
        semester.mark(out=semester.course / "handouts" / "marks")


def test_the_commands(semester):
    def run(*words):
        return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)

    variant = semester.variant(0)
    form = semester.hand_in(0, "a.xlsx", answers_of(variant) | {"errors": 99})
    printed = json.loads(run("check", variant.path, form, "--json").stdout)
    assert (printed["score"], printed["first_wrong"]) == (pytest.approx(16 / 17), "errors")
    assert "expected" not in printed["answers"]["errors"]
    printed = json.loads(run("check", variant.path, form, "--json", "--reveal").stdout)
    assert printed["answers"]["errors"]["expected"] == reports.solve(variant)["answers"]["errors"]
    assert re.search(r"wrong +Number of errors \(errors\)", run("check", variant.path, form).stdout)

    (semester.inbox / "b.xlsx").write_text("")
    result = run("mark", semester.course, semester.inbox, "--format", "html", "--jobs", "1")
    assert result.exit_code == 0
    assert result.stdout.splitlines()[0] == str(semester.course / "marks" / "gradebook.xlsx")
    assert "b.xlsx: unreadable" in result.stderr
