"""Helpers that tests of any part use."""

import csv
import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PUBLIC_DATA = ROOT.parent / "shared" / "data"


def public_rows(name):
    """The rows of a public data set that the repository does not ship."""
    path = PUBLIC_DATA / name
    if not path.exists():
        pytest.skip(f"the public data set {name} is not in ../shared/data")
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))


def program(name):
    """The path of an outside program. Without it a test skips, but fails in CI."""
    path = shutil.which(name)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return path


def table_of(*groups, names=None):
    """A training table with a class for each group of points: K1, K2 and so on by default."""
    names = names or [f"K{k + 1}" for k in range(len(groups))]
    header = [*(f"x{i + 1}" for i in range(len(groups[0][0]))), "class"]
    rows = [[*point, name] for group, name in zip(groups, names, strict=True) for point in group]
    return [header, *rows]
