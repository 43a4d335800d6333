from dataclasses import astuple

import openpyxl
import pytest

from reports.reading import read_course, read_roster


@pytest.fixture
def roster(write):
    def roster(content, lang="uk"):
        write("students.csv", content)
        course = read_course(write("course.yaml", f"lang: {lang}\nroster: students.csv"))
        return [astuple(entry) for entry in read_roster(course)]

    return roster


@pytest.mark.parametrize(
    "text",
    [
        "Список групи\n№;П.І.Б.;ID;Група;E-mail\n1;Sample  One;007;3.10;a@example.org",
        '"First name","Last name","ID number",Institution,"Email address",Groups\n'
        "One,Sample,007,,a@example.org,3.10",
        "Ім’я,Прізвище,Ідентифікаційний номер,Електронна пошта,Групи\n"
        "One,Sample,007,a@example.org,3.10",
        "Фамилия\tИмя\tНомер зачётной книжки\tГруппа\tПочта\nSample\tOne\t007\t3.10\ta@example.org",
        "Lp.;Imię i nazwisko;Nr albumu;Grupa;E-mail\n1.;Sample One;007;3.10;a@example.org",
        "Name        ID   Group  Email\nSample One  007  3.10   a@example.org",
    ],
)
def test_headers_in_four_languages(roster, text):
    assert roster(text) == [("Sample One", "007", "3.10", "a@example.org")]


def test_order_and_namesakes_are_kept(roster):
    names = ["Прізвище Ім'я", "Інше, Ім'я", "Прізвище Ім'я"]
    found = roster("\r\n".join(["Прізвище, ім'я, по батькові", *names]).encode("cp1251"))
    assert found == [(name, "", "", "") for name in names]


def test_an_id_keeps_the_zeros_that_excel_shows(roster, tmp_path):
    workbook = openpyxl.Workbook()
    workbook.active.append(["ФИО", "ID"])
    workbook.active.append(["Sample One", 7])
    workbook.active["B2"].number_format = "000"
    workbook.save(tmp_path / "a.xlsx")
    assert roster((tmp_path / "a.xlsx").read_bytes()) == [("Sample One", "007", "", "")]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("Sample One\nSample Two", 1, "no header"),
        ("Name;ID\nSample One;1\n;2", 3, "name is empty"),
        ("Name;ID\nSample One;1\nSample Two;1", 3, "also on line 2"),
        ("Name;ID\nSample One;1,23457E+11", 2, "Excel has rounded"),
        ("Name;ID", None, "nobody"),
    ],
)
def test_faults(roster, problems, text, line, words):
    (problem,) = problems(roster, text)
    assert problem.line == line
    assert words in problem.cause
