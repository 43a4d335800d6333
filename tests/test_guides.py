"""The guides' examples work as they are printed."""

import json
import re
import shlex
import shutil

import openpyxl
import pytest

from tests.support import ROOT, TUTORIAL, document_text, labwright, program

DOCS = ROOT / "docs"


def blocks(page, language):
    source = (DOCS / page).read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", source, re.DOTALL)


def run(command, folder):
    done = labwright(*shlex.split(command)[1:], cwd=folder)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_students_guide(tmp_path):
    program("pandoc")
    _, new, build = blocks("students.md", "console")
    run(new, tmp_path)
    with (tmp_path / "my.yaml").open("a", encoding="utf-8") as file:
        file.writelines(blocks("students.md", "yaml"))
    run(build, tmp_path)
    built = {path.name for path in (tmp_path / "out").iterdir()}
    assert built == {"my.report.pdf", "my.report.docx", "my.py"}
    assert re.search(r"поріг −?\d+,\d+ варто", document_text(tmp_path / "my.yaml"))


def test_own_text_and_department_rules(tmp_path):
    (tmp_path / "templates").mkdir()
    page, words, sentences = blocks("styles.md", "yaml")
    variant = (ROOT / "inputs/discriminant/new.yaml").read_text(encoding="utf-8")
    for name, text in {
        "v.yaml": variant + blocks("own-text.md", "yaml")[0],
        "course.yaml": page + words,
        "templates/all.html": blocks("styles.md", "jinja")[0],
        "templates/discriminant.en.yaml": sentences,
        "theory.md": "My theory.",
        "my_solution.py": "print(1)",
    }.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    text = document_text(tmp_path / "v.yaml")
    for words in ("My own aim", "My theory.", "Рис. 1 – ", "ВИСНОВОК", "print(1)"):
        assert words in text
    assert "To master" in document_text(tmp_path / "v.yaml", "task")


def test_the_tutorials_lab_gets_every_command(tmp_path):
    program("pandoc")
    shutil.copytree(TUTORIAL, tmp_path / "own-lab")

    def own(command):
        return run(f"labwright {command} --labs own-lab", tmp_path)

    for command in blocks("own-labs.md", "console")[0].splitlines():
        run(command, tmp_path)
    # By hand: (2, 2) is 1 from (2, 1), and (8, 7) is 5 from (4, 4), the first of two so near.
    answers = {
        "distances": [1, 5],
        "neighbours": [2, 4],
        "control_classes": ["A", "B"],
        "errors": 2,
    }
    (tmp_path / "answers.json").write_text(json.dumps(answers))
    assert json.loads(own("check nearest.yaml answers.json --json"))["score"] == 1
    own("build nearest.yaml --format docx")
    own("moodle variants -o bank.xml")
    assert (tmp_path / "bank.xml").read_text(encoding="utf-8").count('type="cloze"') == 30

    (tmp_path / "course").mkdir()
    (tmp_path / "course/course.yaml").write_text("roster: names.csv\nlabs: [nearest]\n")
    (tmp_path / "course/names.csv").write_text("Name\nSample One\n")
    own("assign course --format html")
    own("mark course course/handouts --format html")
    book = openpyxl.load_workbook(tmp_path / "course/marks/gradebook.xlsx")
    assert "Sample One" in [cell.value for row in book.worksheets[0] for cell in row]


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))], ids=lambda p: p.name
)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
