import pytest
from statsmodels.stats.contingency_tables import mcnemar

from reports import load
from tests.support import ROOT, conclusions, document_text, outline

FOLDERS = ROOT / "inputs/regression", ROOT / "tests/labs/regression/cases"
VARIANTS = {path.stem: path for folder in FOLDERS for path in folder.glob("*.yaml")}


@pytest.mark.parametrize(
    ("case", "says", "does_not_say"),
    [
        ("masked", "masks K_{2}", "partial masking"),
        ("squeezed", "partial masking", "masks"),
        ("new", "Logistic regression converges", "no maximum-likelihood estimate"),
        ("separable", "completely separated", "converges"),
        ("touching", "quasi-complete", "completely separated"),
        ("new", "perceptron cannot converge", "separates them"),
        ("separable", "perceptron separates them", "cannot converge"),
        ("slow", "within a million steps", "cannot converge"),
        ("separable", "even though the classes are separable", "all 8 training objects correctly"),
        ("rare-class", "does not tell these classes apart", "masks"),
        ("masking", "the difference is significant", "may be chance"),
        ("lucky-line", "Linear regression makes fewer errors", "is significant"),
        ("touching", "optimistic", "of the 0 control"),
    ],
)
def test_conclusions_follow_the_results(case, says, does_not_say):
    text = conclusions(VARIANTS[case], lang="en")
    assert says in text
    assert does_not_say not in text


def test_the_sign_test_is_mcnemars():
    s = load(VARIANTS["masking"]).solution()
    table = [[0, 0], [0, 0]]
    decisions = (rule.on_control for rule in s.classifiers)
    for actual, first, second in zip(s.control_labels, *decisions, strict=True):
        table[first == actual][second == actual] += 1
    assert s.control_p_value == pytest.approx(mcnemar(table).pvalue)


def test_no_logistic_coefficient_is_printed_under_separation():
    work = outline(VARIANTS["touching"])
    assert "quasi-complete separation" in work
    assert r"\beta" not in work and r"\eta" not in work
    assert r"\eta_2 =" in document_text(VARIANTS["new"])


@pytest.mark.parametrize(("kind", "lang"), [("report", "pl"), ("key", "en"), ("task", "ru")])
def test_snapshot(kind, lang, snapshot):
    assert outline(VARIANTS["new"], kind, lang=lang) == snapshot
