"""Helpers that tests of any part use."""

import csv
import html
import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
TUTORIAL = ROOT / "docs" / "own-lab"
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


@contextmanager
def own_labs(folder):
    from reports import use_labs

    use_labs(folder)
    try:
        yield
    finally:
        use_labs()


def labwright(*arguments, **options):
    """Run the command as a user would."""
    command = [sys.executable, "-m", "reports", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)


def table_of(*groups, names=None):
    """A training table with a class for each group of points: K1, K2 and so on by default."""
    names = names or [f"K{k + 1}" for k in range(len(groups))]
    header = [*(f"x{i + 1}" for i in range(len(groups[0][0]))), "class"]
    rows = [[*point, name] for group, name in zip(groups, names, strict=True) for point in group]
    return [header, *rows]


def text_of(body):
    """A document body's words, with formulas as TeX and ordinary spaces."""
    spaced = re.sub(r"</(p|td|th|h\d|caption|figcaption)>|<br>", " ", body)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", spaced)).replace("{,}", ",").split())


def document_text(path, kind="report", **options):
    """The text of one of a variant file's documents; `options` go to `load_variant`."""
    return text_of(document_body(path, kind, **options))


def document_body(path, kind="report", **options):
    from reports.document.render import render
    from reports.reading import load_variant

    variant = load_variant(path, **options)
    return render(variant, kind, None if kind == "task" else variant.solution()).body


def conclusions(path, **options):
    body = document_body(path, **options)
    return text_of(body.partition('id="section-conclusions"')[2].partition("<x-new-part>")[0])


def outline(path, kind="report", **options):
    """What depends on the variant, as text short enough to review in a snapshot."""
    body = document_body(path, kind, **options)
    if kind == "report":
        body = body[body.index('<h1 id="section-work"') : body.index('<h1 id="appendix-')]
    body = re.sub(r"((?:<tr><td.*\n){3})(?:<tr><td.*\n){3,}", r"\1…\n", body)
    body = re.sub(r"</t[dh]><t[dh][^>]*>", " | ", body)
    body = re.sub(r"</?x-math[^>]*>", "$", body)
    return "\n".join(filter(None, map(text_of, body.splitlines())))


def write_variant(folder, name="variant", **keys):
    path = folder / f"{name}.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(keys, ensure_ascii=False, indent=1, default=str), encoding="utf-8")
    return path


def program_in(language, variant):
    """The name and the content of a variant's program, whatever its own `listing` says."""
    from reports.listing.program import program_file

    settings = variant.settings.model_copy(update={"listing": language})
    return program_file(replace(variant, settings=settings))


def assert_same_printout(printed, expected):
    """Word for word, with numbers equal up to rounding error."""

    def split(text):
        number = r"(?<!\S)-?[\d.]+(?:e[+-]\d+)?(?!\S)"
        return re.sub(number, "#", text).split(), list(map(float, re.findall(number, text)))

    (words, numbers), (expected_words, expected_numbers) = split(printed), split(expected)
    assert words == expected_words
    assert numbers == pytest.approx(expected_numbers, rel=2e-5, abs=1e-9)
