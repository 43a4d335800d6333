"""What every lab must keep to. It runs over each lab that is discovered."""

import html
import json
import os
import re
import subprocess
import sys
from functools import cache

import numpy as np
import pytest

from labs.printout import printout
from reports import markers, writers
from reports.document.render import render
from reports.formulas import mathml
from reports.reading import load_variant
from reports.registry import find_lab, lab_names
from reports.text.catalogue import read_entries
from tests.support import ROOT, TUTORIAL, assert_same_printout, own_labs, program_in, text_of

DOCUMENTS = ("report", "key", "task")
# The tutorial's lab, or yours: LABWRIGHT_LABS=DIR pytest tests/test_contract.py -k NAME
OWN_LABS = os.environ.get("LABWRIGHT_LABS") or TUTORIAL
with own_labs(OWN_LABS):
    LABS = [find_lab(name) for name in lab_names()]


@pytest.fixture(autouse=True, scope="module")
def with_own_labs():
    with own_labs(OWN_LABS):
        yield


def cases_of(lab):
    """The lab's examples, and the odd variants that its tests keep to reach rare sentences."""
    odd = ROOT / "tests" / "labs" / lab.name.replace("-", "_") / "cases"
    return sorted([*lab.examples.glob("*.yaml"), *odd.glob("*.yaml")])


each_lab = pytest.mark.parametrize("lab", LABS, ids=lambda lab: lab.name)
each_language = pytest.mark.parametrize(
    ("lab", "lang"),
    [pytest.param(lab, lang, id=f"{lab.name}-{lang}") for lab in LABS for lang in lab.languages],
)
each_case = pytest.mark.parametrize(
    "path", [pytest.param(p, id=f"{lab.name}-{p.stem}") for lab in LABS for p in cases_of(lab)]
)


@cache
def solved(path):
    return load_variant(path).solution()


def documents(path, lang):
    variant = load_variant(path, lang=lang)
    return {k: render(variant, k, None if k == "task" else solved(path)) for k in DOCUMENTS}


def entries(lab, lang):
    return read_entries(lab.templates / "text" / lang / f"{lab.name}.yaml")


@each_language
def test_every_document_renders_and_refers_to_all_its_tables_and_figures(lab, lang):
    for path in cases_of(lab):
        for kind, document in documents(path, lang).items():
            placed = re.findall(r'<(?:table|figure) id="([\w-]+)"', document.body)
            referred = re.findall(r'<a href="#([\w-]+)"', document.body)
            assert set(placed) - set(referred) == set(), f"{path.name}, {kind}"
            for display, source in markers.MATH.findall(document.body):
                mathml.parse(html.unescape(source), bool(display))
            if kind != "report":
                continue
            # Neighbouring cells may well hold a plus and a minus.
            body = document.body.replace("</td>", " |</td>")
            prose = text_of(re.sub("<pre>.*?</pre>", "", body, flags=re.DOTALL))
            assert not re.search(r"\b(nan|inf|None)\b|[+] −|−0[.,]0*\b(?!\d)", prose), path.name


@each_language
def test_the_starting_variant_builds_as_pdf(lab, lang):
    import pypdfium2

    built = documents(lab.examples / "new.yaml", lang)
    pages = {k: len(pypdfium2.PdfDocument(writers.write(d, "pdf"))) for k, d in built.items()}
    assert pages["key"] <= 3
    assert pages["report"] > pages["key"]


@each_lab
def test_no_sentence_is_unused(lab):
    lang, used = lab.languages[0], set()
    for path in cases_of(lab):
        for document in documents(path, lang).values():
            writers.write(document, "html")
            used |= document.used_keys
    assert set(entries(lab, lang)) - used == set()


@each_language
def test_every_language_has_the_same_sentences_and_values(lab, lang):
    def outline(language):
        return {
            key: (
                set(re.findall(r"<(@?[\w-]+)[>:]", str(text))),
                len(text) if isinstance(text, list) else None,
            )
            for key, text in entries(lab, language).items()
        }

    assert outline(lang) == outline(lab.languages[0])
    forms = re.findall(r"<\w+:([^>]+)>", str(entries(lab, lang)))
    assert {form.count("|") + 1 for form in forms} <= {2 if lang == "en" else 3}


@each_case
def test_the_task_sheet_holds_no_result(path):
    variant = load_variant(path, lang=load_variant(path).installed.languages[0])
    task = text_of(render(variant, "task", None).body).replace(",", ".")
    typed = "".join(p.read_text(errors="replace") for p in variant.sources).replace(",", ".")
    numbers = re.findall(r"\d+\.\d{6,}", json.dumps(solved(path).answers()))
    telling = {f"{float(number):.5g}" for number in numbers}
    telling = {n for n in telling if len(n.lstrip("0.")) >= 5 and n not in typed}
    assert telling & set(re.findall(r"\d+\.\d+", task)) == set()
    assert not {"seed", "simulate"} & set(vars(variant.data.given))


@each_case
def test_the_program_runs_alone_and_prints_the_answers(path, tmp_path):
    name, source = program_in("python", load_variant(path))
    imported = set(re.findall(r"^\s*(?:import|from) (\w+)", source.decode(), re.MULTILINE))
    assert imported <= {"numpy", "scipy", *sys.stdlib_module_names}
    (tmp_path / name).write_bytes(source)
    command = [sys.executable, "-I", "-X", "utf8", "-W", "error", name]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert run.stderr == ""
    assert_same_printout(run.stdout, printout(solved(path).answers()))


@each_case
def test_answers_are_json_and_fit_their_declared_axes(path):
    solution = solved(path)
    answers = json.loads(json.dumps(solution.answers(), allow_nan=False))
    for name, answer in solution.declared.items():
        if answers[name] is not None and answer.is_asked(solution.variant.given):
            assert np.array(answers[name], dtype=object).ndim == len(answer.over), name
            value = getattr(solution, name)
            assert np.all(answer.comparison.agrees(value, value, solution)), name
