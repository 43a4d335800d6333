import io
import json
import re

import pytest
from openpyxl import load_workbook

import reports
from reports.course.generating import generate
from reports.errors import BatchError, InputError
from reports.marking.cells import asked_answers, cells_of
from reports.moodle.bank import write_bank
from reports.registry import find_lab, lab_names
from tests.reports.course.courses import labwright
from tests.reports.moodle.cloze import read_bank
from tests.support import ROOT, table_of, text_of, write_variant


def exported(paths, folder, **options):
    return read_bank(write_bank(paths, folder / "bank.xml", **options))


def gaps_by_answer(path, question):
    variant, gaps = reports.load(path), iter(question.gaps)
    asked = {a.name: cells_of(a, variant.data.given) for a in asked_answers(variant)}
    found = {name: {cell.index: next(gaps) for cell in cells} for name, cells in asked.items()}
    assert next(gaps, None) is None
    return found


def response(value, index, gap):
    """What a student who knows the answers enters."""
    for position in index:
        value = value[position] if value and position < len(value) else None
    if gap.kind == "NUMERICAL":
        return -999 if value is None else value
    return {True: "yes", False: "no", None: "none"}.get(value, value)


@pytest.mark.parametrize("lab", lab_names())
def test_right_answers_pass_wrong_ones_fail_and_the_gaps_tell_nothing(lab, tmp_path):
    paths = generate(lab, 3, "moodle", tmp_path)
    questions = exported(tmp_path, tmp_path)
    assert [q.name for q in questions] == [f"{lab} 0{k}" for k in (1, 2, 3)]
    for path, question in zip(paths, questions, strict=True):
        variant = reports.load(path)
        rounded = variant.installed.lab.solution(variant.data, rounding=True).answers()
        weights = set()
        for name, gaps in gaps_by_answer(path, question).items():
            weights.add(sum(gap.weight for gap in gaps.values()))
            for index, gap in gaps.items():
                entered = response(rounded[name], index, gap)
                if name == "selected":
                    entered = "yes" if f"x{index[0] + 1}" in rounded[name] else "no"
                assert gap.match(entered)[0] == 1, name
                if gap.kind == "NUMERICAL":
                    assert gap.match(entered + 100 * (1 + abs(entered)))[0] == 0, name
        assert max(weights) <= 1.1 * min(weights)
        assert [gap.as_seen for gap in question.gaps] == [g.as_seen for g in questions[0].gaps]
        results = re.findall(r"\d+\.\d{4,}", json.dumps(rounded))
        assert not set(results) & set(re.findall(r"\d+\.\d+", question.text))
        assert not re.search("<x-|x-math", question.text)
        assert set(re.findall(r'@@PLUGINFILE@@/([^"]+)', question.text)) == set(question.files)


@pytest.mark.parametrize("lab", lab_names())
def test_every_example_exports_in_every_language(lab, tmp_path):
    installed = find_lab(lab)
    for lang in installed.languages:
        questions = exported(installed.examples, tmp_path, lang=lang)
        assert len(questions) == len(list(installed.examples.glob("*.yaml")))
    odd = ROOT / "tests/labs" / lab.replace("-", "_") / "cases"
    if odd.exists():
        assert all(question.gaps for question in exported(odd, tmp_path, lang="en"))


def test_a_question_worked_by_hand(tmp_path):
    # Means 2 and 12, variances 4 and 4; 0.01 of the spread is 0.02, and of a variance 0.04.
    training = table_of([[0], [2], [4]], [[10], [12], [14]])
    path = write_variant(tmp_path, lab="bayes", training=training, control=[["x1"], [11]])
    (question,) = exported(path, tmp_path)
    gaps = gaps_by_answer(path, question)
    mean, variance = gaps["means"][0, 0], gaps["variances"][0, 0]
    assert [mean.match(value)[0] for value in (1.98, 2.02, 2.03, 12)] == [1, 1, 0, 0]
    assert variance.match(4.04) == (1, "")
    assert variance.match(8 / 3)[0] == 0
    assert "divisor" in variance.match(8 / 3)[1] or "divided" in variance.match(8 / 3)[1]
    assert gaps["control_classes"][0,].as_seen[2] == ["K1", "K2", "none"]
    assert gaps["control_classes"][0,].right == "K2"
    sheet = load_workbook(io.BytesIO(question.files["data.xlsx"])).worksheets[0]
    assert [cell.value for cell in sheet["A"]] == ["x1", 0, 2, 4, 10, 12, 14]


def test_any_threshold_in_the_best_interval_passes(tmp_path):
    # The coefficient is (2 − 12) / (4 + 4) = −1.25, so the classes part between −12.5 and −5.
    training = table_of([[0], [2], [4]], [[10], [12], [14]])
    path = write_variant(tmp_path, lab="discriminant", training=training)
    gap = gaps_by_answer(path, exported(path, tmp_path)[0])["threshold"][()]
    assert [gap.match(g)[0] for g in (-13, -12.49, -8.75, -5.01, -4.5)] == [0, 1, 1, 1, 0]


@pytest.mark.parametrize(
    "name",
    ["}", "a~b", "#1", "=1+1", "<b>", "O'Neil", "{1:NM:=5}", "$$x$$", r"\(x\)", "]]>", "none"],
)
def test_odd_names_stay_text(name, tmp_path):
    def question(first, feature):
        rows = [[feature, "class"], [0, first], [2, first], [10, "z"], [13, "z"]]
        keys = {"training": rows, "control": [[feature], [1]], "class_order": [first, "z"]}
        path = write_variant(tmp_path, lab="bayes", title_page={"topic": f"{first}/2"}, **keys)
        return exported(path, tmp_path)[0]

    odd, usual = question(name, f"f {name}"), question("A", "f")
    assert len(odd.gaps) == len(usual.gaps)
    assert (odd.gaps[-1].right, odd.gaps[-1].as_seen[2]) == ("1", ["1", "2", "none"])
    assert f"1 — {name}; 2 — z" in text_of(odd.text)
    assert odd.text.count(r"\(") == usual.text.count(r"\(")
    assert "$$" not in odd.text
    assert odd.category.startswith("$course$/top/Labwright/") and odd.category.endswith("//2")


def test_one_bad_variant_does_not_stop_the_rest(tmp_path):
    generate("perceptron", 2, "s", tmp_path)
    write_variant(tmp_path, "00", lab="perceptron")
    with pytest.raises(BatchError, match="1 of 3 failed"):
        exported(tmp_path, tmp_path)
    assert len(read_bank(tmp_path / "bank.xml")) == 2


def test_only_an_earlier_bank_is_replaced(tmp_path):
    (path,) = generate("perceptron", 1, "s", tmp_path)
    (tmp_path / "own.xml").write_text('<quiz>\n<question type="essay"/></quiz>')
    for other in (path, tmp_path / "own.xml"):
        before = other.read_bytes()
        with pytest.raises(InputError, match="is no bank that Labwright wrote"):
            write_bank(path, other)
        assert other.read_bytes() == before
    exported(path, tmp_path)
    assert labwright("moodle", path, "-o", tmp_path / "bank.xml", "--lang", "pl").returncode == 0
    assert "Odpowiedzi" in read_bank(tmp_path / "bank.xml")[0].text
