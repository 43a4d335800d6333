import subprocess

import numpy as np
import pytest

from labs.printout import printout
from reports import load
from tests.support import (
    ROOT,
    assert_same_printout,
    conclusions,
    document_text,
    outline,
    program,
    program_in,
    table_of,
    write_variant,
)

CASES = ROOT / "tests/labs/discriminant/cases"
NEW = ROOT / "inputs/discriminant/new.yaml"


@pytest.mark.parametrize(
    ("case", "says", "does_not_say"),
    [
        ("both-needed", "separates the training sample completely", "only in part"),
        ("seven-features", "only in part", "completely"),
        ("useless", "does not separate these classes", "completely"),
        ("search-misses", "search stopped at 1 error", "reached the least"),
        ("constant-feature", "reached the least number of errors, 0", "stopped"),
        ("both-needed", "all features are kept", "Keeping only"),
        ("seven-features", "lowers the number of errors", "all features are kept"),
        ("both-needed", "not independent", "no correlation"),
        ("constant-feature", "no correlation between the features", "not independent"),
        ("search-misses", "1 of the 2 decisions is wrong", "agrees"),
        ("constant-feature", "agrees with the actual class", "is wrong"),
        ("broken-zeroing", "built with all correlations", "Keeping only"),
    ],
)
def test_conclusions_follow_the_results(case, says, does_not_say):
    text = conclusions(CASES / f"{case}.yaml")
    assert says in text
    assert does_not_say not in text
    assert "optimistic" in text


def test_a_search_that_ends_at_the_edge_is_not_said_to_have_missed():
    text = conclusions(NEW)
    assert "stopped just outside it" in text
    assert "need not find the minimum" not in text


def test_the_task_sheet_does_not_depend_on_the_control_classes(tmp_path):
    def task(name):
        keys = {
            "training": table_of([[1], [2]], [[4], [6]]),
            "control": [["x1", "class"], [3, name]],
        }
        return document_text(write_variant(tmp_path, lab="discriminant", **keys), "task")

    assert task("K1") == task("K2")


@pytest.mark.parametrize(("kind", "lang"), [("report", "uk"), ("key", "en"), ("task", "pl")])
def test_snapshot(kind, lang, snapshot):
    assert outline(NEW, kind, lang=lang) == snapshot


def assert_octave_agrees(path, folder):
    variant = load(path)
    name, source = program_in("matlab", variant)
    (folder / name).write_bytes(source)
    command = [program("octave"), "--no-gui", "--no-history", "--quiet", "--norc", name]
    run = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stderr
    assert_same_printout(run.stdout, printout(variant.solution().answers()))


@pytest.mark.parametrize(
    "path", [*sorted(CASES.iterdir()), NEW.with_name("iris.yaml")], ids=lambda path: path.stem
)
def test_the_matlab_program_prints_our_numbers(path, tmp_path):
    assert_octave_agrees(path, tmp_path)


@pytest.mark.parametrize("seed", range(10))
def test_the_matlab_program_agrees_on_every_method(seed, tmp_path):
    random = np.random.RandomState(seed)
    groups = [
        (random.standard_normal((n, 4)).cumsum(1) + k).round(1) for k, n in enumerate((9, 12))
    ]
    path = write_variant(
        tmp_path,
        lab="discriminant",
        training=table_of(*groups, names=["it's", "100% %d"]),
        control=[["x1", "x2", "x3", "x4"], [0, 0, 0, 0], [1, 2, 1, 2]],
        selection=["add", "del", "add-del", "exhaustive", "none"][seed % 5],
        search=["golden", "dichotomy", "fibonacci", "grid"][seed % 4],
        correlations=["significant", "all", "none"][seed % 3],
        covariance=["sum", "pooled"][seed % 2],
    )
    assert_octave_agrees(path, tmp_path)


def test_substitutions_keep_their_digits_under_a_large_offset(tmp_path):
    training = table_of([[1e6 + 3], [1e6 + 4]], [[1e6 + 1], [1e6 + 2]])
    text = document_text(write_variant(tmp_path, lab="discriminant", training=training))
    assert r"2 \cdot 1000003.5 = 2000007" in text
