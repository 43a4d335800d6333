import re

import pytest
from PIL import Image

import reports
from reports.registry import find_lab, lab_names
from tests.support import document_body, text_of

DATA = """\
lab: discriminant
training: [[x, class], [8, A], [10, A], [11, A], [13, A], [2, B], [4, B], [6, B], [7, B]]
"""


@pytest.fixture
def variant(tmp_path):
    def write(keys, **files):
        for name, text in files.items():
            (tmp_path / name.replace("_", ".")).write_text(text, encoding="utf-8")
        (tmp_path / "v.yaml").write_text(DATA + keys, encoding="utf-8")
        return tmp_path / "v.yaml"

    Image.new("RGB", (300, 100), "grey").save(tmp_path / "my photo.png")
    return write


def problem(path):
    with pytest.raises(reports.InputError) as error:
        document_body(path)
    return str(error.value)


def test_a_section_is_replaced_or_added_to(variant):
    text = text_of(
        document_body(
            variant(
                "lang: uk\nsections:\n  aim: Моя *мета*.\n  conclusions: {add: mine.md}\n",
                mine_md="Це {{ means[1, 1] }}, $e = {{errors}}$, усі {{ means }}; {{ 7*7 }} <b>",
            )
        )
    )
    assert "ЗАВДАННЯ Моя мета. 2 ТЕОРЕТИЧНІ" in text
    assert "може бути більше. Це 10,5, e = 0, усі (10,5), (4,75); {{ 7*7 }} <b> ДОДАТОК А" in text


def test_own_pictures_tables_and_headings_join_the_numbering(variant, tmp_path):
    markdown = (
        "See {{ @my photo.png }} and {{ @scores }}.\n\n![Set-up](<my photo.png>)\n\n"
        "Table: Mine\n\n| a | b |\n|---|---|\n| 1 | $x^2$ |\n\n"
        "# More\n\n- one\n\n$$\\frac{1}{2}$$\n"
    )
    path = variant("sections: {moments: {add: mine.md}}\n", mine_md=markdown)
    text = text_of(document_body(path))
    assert "See 2 and 3." in text
    assert re.findall(r"(?:Figure|Table) \d+\. \w+", text)[1:6] == [
        "Table 1. The",
        "Table 2. Conditional",
        "Figure 2. Set",
        "Table 3. Mine",
        "Table 4. The",
    ]
    assert "4.3 More" in text
    assert "4.4 Correlations" in text
    built = reports.build(path, tmp_path / "out", format="pdf,html")
    assert b"/Subtype /Image" in built[0].read_bytes()
    assert b'<img src="data:image/png' in built[1].read_bytes()


def test_sections_are_left_out_and_the_rest_renumbered(variant):
    body = document_body(variant("omit: [theory, program, contents]\nreferences: [A <book>]\n"))
    assert [text_of(h) for h in re.findall("<h1.*?</h1>", body)] == [
        "1 Aim and tasks",
        "2 Algorithm",
        "3 Calculation and results",
        "4 Conclusions",
        "5 References",
        "Appendix A. Program output",
    ]
    assert "1. A <book>" in text_of(body)
    assert "Appendix A gives the program’s output" in text_of(body)


@pytest.mark.parametrize("lab", lab_names())
@pytest.mark.parametrize("section", ["aim", "theory", "algorithm", "conclusions"])
def test_every_lab_can_do_without_a_prose_section(lab, section, tmp_path):
    source = (find_lab(lab).examples / "new.yaml").read_text(encoding="utf-8")
    (tmp_path / "v.yaml").write_text(f"{source}\nomit: {section}\n", encoding="utf-8")
    body = document_body(tmp_path / "v.yaml")
    assert f'id="section-{section}"' not in body
    assert 'id="section-work"' in body


def test_the_students_program_is_shown_and_never_run(variant, tmp_path):
    code = f"open({str(tmp_path / 'ran')!r}, 'w')  # <b>\n"
    path = variant("program: mine.py\n", mine_py=code)
    text = text_of(document_body(path))
    assert text.endswith("# <b>")
    assert "Program output" not in text
    assert [p.name for p in reports.build(path, tmp_path, format="html")] == ["v.report.html"]
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("sections: {conclusion: x}", "line 3, sections: .*Did you mean 'conclusions'"),
        ("omit: [aim, theroy]", "line 3, omit: .*Did you mean 'theory'"),
        ("sections:\n  aim: |\n    a\n\n    {{ treshold }}", "line 7, .*Did you mean 'threshold'"),
        ("sections: {aim: '{{ means[3] }}'}", r"no element \[3\]"),
        ("sections: {aim: '{{ @score }}'}", "Did you mean 'scores'"),
        ("sections: {aim: '$\\frak{1}{2}\\oops$'}", "Unknown command"),
        ("sections: {aim: '${{ selected }}$'}", "not a number"),
        ("sections: {aim: '![a](none.png)'}", "no file 'none.png'"),
        ("sections: {aim: '![a](v.yaml)'}", "not a picture"),
        ("sections: {aim: '![a](../other.png)'}", "leads outside"),
        ("sections: {aim: '![a](https://example.invalid/a.png)'}", "network address"),
        ("program: ../other.py", "leads outside"),
    ],
)
def test_faults_are_named(variant, keys, message):
    assert re.search(message, problem(variant(keys + "\n")))


def test_a_fault_in_a_markdown_file_gives_that_file_and_line(variant):
    path = variant("sections: {aim: mine.md}\n", mine_md="a\n\nb\n{{ nothing }}")
    assert "mine.md, line 4" in problem(path)
