import pytest

from tests.labs.likelihood.games import keys_of, normal
from tests.support import ROOT, conclusions, document_text, outline, write_variant

VARIANTS = {
    path.stem: path
    for folder in ("inputs/likelihood", "tests/labs/likelihood/cases")
    for path in (ROOT / folder).glob("*.yaml")
}


@pytest.mark.parametrize(
    ("case", "says", "does_not_say"),
    [
        ("two-boundaries", "has 2 boundaries (−1.3596, 1.3596)", "always decides"),
        ("no-boundary", "always decides W_{2}", "boundaries"),
        ("two-boundaries", "equalises the conditional risks", "unequal"),
        ("no-boundary", "leaves the conditional risks unequal", "equalises"),
        ("randomised", "lowers the larger conditional risk from 0.6 to 0.3231", "gains nothing"),
        ("flat", "minimax gains nothing", "lowers"),
        ("two-boundaries", "false alarm at 0.05 and has the power 0.3271", "no misses"),
        ("disjoint", "no misses, with a false alarm of 0 ", "holds the false alarm"),
        ("disjoint", "tells the class without error", "says nothing"),
        ("identical", "says nothing about the class", "without error"),
        ("randomised", "randomisation", "agree on every"),
        ("no-lots", "agree on every control object", "randomisation"),
        ("three-classes", "the rule gets 2 right", "never decides"),
        ("unused-class", "never decides W_{2}", "minimax"),
    ],
)
def test_conclusions_follow_the_results(case, says, does_not_say):
    text = conclusions(VARIANTS[case])
    assert says in text
    assert does_not_say not in text


def test_the_task_sheet_does_not_depend_on_the_control_classes(tmp_path):
    def task(name):
        keys = keys_of(normal(0), normal(2)) | {"control": [["x", "class"], [0.3, name]]}
        return document_text(write_variant(tmp_path, lab="likelihood", **keys), "task")

    assert task("1") == task("2")


@pytest.mark.parametrize(
    ("case", "kind", "lang"),
    [
        ("two-boundaries", "report", "en"),
        ("randomised", "report", "ru"),
        ("randomised", "key", "en"),
        ("three-classes", "task", "en"),
    ],
)
def test_snapshot(case, kind, lang, snapshot):
    assert outline(VARIANTS[case], kind, lang=lang) == snapshot
