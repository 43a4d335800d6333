import pytest

from tests.labs.design.plans import MYERS, simulated
from tests.support import ROOT, conclusions, document_text, outline, write_variant

EXAMPLES = ROOT / "inputs/design"
PATHS = [*EXAMPLES.glob("*.yaml"), *(ROOT / "tests/labs/design/cases").glob("*.yaml")]
CASES = {path.stem: path for path in PATHS}


@pytest.mark.parametrize(
    ("case", "says", "does_not_say"),
    [
        ("chemical-process", "does not describe the object", "linear model is adequate"),
        ("chemical-process", "F_c = 190 > 18.51", "The quadratic model is"),
        ("plane", "linear model is adequate: it passes both", "quadratic"),
        ("no-centre", "not known whether the surface bends", "passes both"),
        ("new", "linear model is not adequate", "linear model is adequate"),
        ("new", "has a maximum inside the region", "minimum"),
        ("far-minimum", "lies outside the region", "estimate of the object’s"),
        ("far-saddle", "a saddle and not an optimum", "maximum"),
        ("noisy-ridge", "cannot be taken for an optimum", "minimum"),
        ("noiseless-ridge", "no single stationary point", "is adequate"),
        ("quartic", "quadratic model is not adequate", "estimate of the object’s"),
        ("quartic", "departs from a model of this order", "agrees with a model"),
        ("simulated", "agrees with a model of this order", "departs"),
        ("no-repeats", "no model can be tested", "adequate"),
        ("saturated", "adequacy cannot be tested", "quadratic model is adequate"),
        ("circle", "differ by Cochran’s test", "finds no difference"),
    ],
)
def test_conclusions_follow_the_results(case, says, does_not_say):
    text = conclusions(CASES[case], lang="en")
    assert says in text
    assert does_not_say not in text


def test_only_an_orthogonal_plan_is_worked_column_by_column():
    assert "all columns are orthogonal" in document_text(CASES["new"])
    other = document_text(CASES["saturated"])
    assert "solve the normal equations" in other
    assert "all columns are orthogonal" not in other


def test_only_the_report_shows_the_simulated_object(tmp_path):
    path = write_variant(tmp_path, lab="design", **simulated("exp(a) + b", seed=987654))
    for secret in ("exp(a)", "987654"):
        assert secret in document_text(path)
        assert secret not in document_text(path, "task")


def test_names_stay_text(tmp_path):
    names = ["<b>$x", "{{ 7*7 }}", "\\y}"]
    factors = dict(zip(["<b>$x", "a{{ 7*7 }}"], MYERS["factors"].values(), strict=True))
    runs = [[*factors, names[2]], *MYERS["runs"][1:]]
    text = document_text(write_variant(tmp_path, lab="design", factors=factors, runs=runs))
    assert all(name in text for name in names)


@pytest.mark.parametrize(
    ("case", "kind", "lang"),
    [("new", "report", "ru"), ("chemical-process", "key", "en"), ("simulated", "task", "pl")],
)
def test_snapshot(case, kind, lang, snapshot):
    assert outline(CASES[case], kind, lang=lang) == snapshot
