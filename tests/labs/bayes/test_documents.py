import pytest

from tests.support import ROOT, conclusions, document_text, outline

EXAMPLES, CASES = ROOT / "inputs" / "bayes", ROOT / "tests" / "labs" / "bayes" / "cases"


@pytest.mark.parametrize(
    ("path", "said", "unsaid"),
    [
        (EXAMPLES / "new.yaml", ["is below the Bayes", "are of the true kinds"], ["fitted laws"]),
        (
            EXAMPLES / "wrong-law.yaml",
            ["not below the Bayes", "not all of the true kinds", "still clearly", "no fitted law"],
            ["close to"],
        ),
        (EXAMPLES / "textbook.yaml", ["all 8 objects", "took the fitted laws"], ["true kinds"]),
        (CASES / "useless.yaml", ["does not separate", "would be wrong on 2"], ["correctly"]),
        (CASES / "discrete.yaml", ["Bayes error of 0.15"], ["distance", "Of the assumed laws"]),
    ],
    ids=lambda value: getattr(value, "stem", ""),
)
def test_conclusions_follow_the_verdicts(path, said, unsaid):
    text = conclusions(path, lang="en")
    assert [words for words in said if words not in text] == []
    assert [words for words in unsaid if words in text] == []


def test_the_task_sheet_hides_the_true_laws():
    assert "Laplace" in document_text(EXAMPLES / "wrong-law.yaml", lang="en")
    assert "Laplace" not in document_text(EXAMPLES / "wrong-law.yaml", "task", lang="en")


def test_the_textbook_report(snapshot):
    assert outline(EXAMPLES / "textbook.yaml") == snapshot
