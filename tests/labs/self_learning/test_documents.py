import pytest

from tests.support import ROOT, conclusions, document_text, outline

EXAMPLES = ROOT / "inputs" / "self-learning"
CASES = ROOT / "tests" / "labs" / "self_learning" / "cases"


@pytest.mark.parametrize(
    ("path", "said", "unsaid"),
    [
        (EXAMPLES / "new.yaml", ["agrees with the assigned", "The split settled"], ["failed"]),
        (EXAMPLES / "three-classes.yaml", ["hold 3 classes", "is the same, 3"], ["assigned"]),
        (CASES / "one-maximum.yaml", ["hold 1 class.", "not the true ones"], ["settled", "EM"]),
        (CASES / "drift.yaml", ["does not confirm", "Self-learning failed"], ["priors", "EM"]),
        (CASES / "em-collapses.yaml", ["settled", "EM gave no estimates"], ["true"]),
    ],
    ids=lambda value: getattr(value, "stem", ""),
)
def test_conclusions_follow_the_verdicts(path, said, unsaid):
    text = conclusions(path, lang="en")
    assert [words for words in said if words not in text] == []
    assert [words for words in unsaid if words in text] == []


def test_the_task_sheet_hides_the_classes():
    task = document_text(EXAMPLES / "three-classes.yaml", "task", lang="en")
    assert "No. x_{1} No." in task
    assert "is taken as" not in task


def test_the_starting_report(snapshot):
    assert outline(EXAMPLES / "new.yaml") == snapshot
