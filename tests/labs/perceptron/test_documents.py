import pytest

from reports import load
from reports.document.render import render
from tests.support import ROOT, conclusions, document_text, outline, table_of, write_variant

FOLDERS = ROOT / "inputs/perceptron", ROOT / "tests/labs/perceptron/cases"
VARIANTS = {path.stem: path for folder in FOLDERS for path in folder.glob("*.yaml")}


@pytest.mark.parametrize(
    ("case", "says", "does_not_say"),
    [
        ("new", "converged in 4 epochs with 5 corrections", "not linearly separable"),
        ("xor", "not linearly separable", "converged"),
        ("slow", "a million steps did not reach them", "not linearly separable"),
        ("middle-class", "cannot converge for d_{2}.", "one solution of many"),
        ("shared-point", "would fail too", "may still succeed"),
        ("interleaved", "generalised algorithm cannot converge", "converged in"),
        ("new", "meets the requirement of at least 6", "smaller than"),
        ("xor", "smaller than the required 6", "meets"),
        ("new", "the rule assigns 1 to ω_{1}, 2 to ω_{2}.", "undecided"),
        ("one-vs-rest", "leaves 3 of the 5 control objects undecided", "Every control"),
    ],
)
def test_conclusions_follow_the_results(case, says, does_not_say):
    text = conclusions(VARIANTS[case])
    assert says in text
    assert does_not_say not in text


def test_a_long_log_is_written_beside_the_report(tmp_path):
    variant = load(write_variant(tmp_path, lab="perceptron", training=table_of([[40]], [[41]])))
    solution = variant.solution()
    lines = render(variant, "report", solution).attachments["variant.log.csv"].decode().splitlines()
    assert len(lines) == 1 + 2 * solution.epochs
    # (40, 1) is added, and then 40·41 + 1 > 0 has (41, 1) subtracted.
    assert lines[2].split(",")[-4:] == ["1641", "yes", "-1", "0"]


def test_the_log_prints_every_digit(tmp_path):
    training = table_of([["1.2345"]], [["-2.0001"]])
    text = document_text(write_variant(tmp_path, lab="perceptron", training=training))
    assert "−1.46912345" in text  # 1 − 1.2345 · 2.0001


@pytest.mark.parametrize(
    ("case", "kind", "lang"),
    [("new", "report", "ru"), ("xor", "report", "en"), ("new", "key", "uk"), ("new", "task", "pl")],
)
def test_snapshot(case, kind, lang, snapshot):
    assert outline(VARIANTS[case], kind, lang=lang) == snapshot
