"""Whatever a file holds, it runs nothing, reads nothing outside its root, and stays text."""

import csv
import html
import io
import os
import re
import socket
import subprocess
import sys
import zipfile
from xml.etree import ElementTree

import openpyxl
import pypdfium2
import pytest
from PIL import Image

import reports
from labs.printout import printout
from reports import store
from reports.reading import plain, read_yaml
from reports.reading.text_tables import split_text
from reports.registry import find_lab, lab_names
from reports.writers.pdf_engine import Resources
from tests.reports.course.courses import write_course
from tests.reports.marking.students import SMALL, input_cells, saved
from tests.support import assert_same_printout, document_text, program, write_variant

# Short, so that no figure or table has to break them.
FEATURES = ["=1+1 <b>", "$x$ {{ 7*7 }}", "../}\\ %s"]
CLASSES = ["=2<i>$a$'\"", "_]]>\\n%}#~&lt;"]
PROSE = "=1+1 <b>$x$ {{ 7*7 }} ../ } \\ %s '\" ]]> &lt; <x-ref a> {1:NM:=1}"
STEM = "=1+1 $x$ {{7}} %s' &lt; #]]" + '<b>\\"' * (os.name == "posix")


@pytest.fixture(autouse=True)
def no_connections(monkeypatch):
    attempts = []

    def refused(*arguments, **_):
        attempts.append(arguments)
        raise OSError("the tests open no connection")

    monkeypatch.setattr(socket, "getaddrinfo", refused)
    monkeypatch.setattr(socket.socket, "connect", refused)
    yield
    assert attempts == []


def with_odd_names(lab):
    """The keys of the lab's first example with every name replaced, and the new names."""
    keys = plain(read_yaml(find_lab(lab).examples / "new.yaml"))
    names = {}
    if "factors" in keys:
        names = dict(zip([*keys["factors"], "y"], FEATURES, strict=True))
        keys["factors"] = {names[name]: levels for name, levels in keys["factors"].items()}
    for each, name in zip(keys.get("classes", ()), CLASSES, strict=False):
        each["name"] = names[each["name"]] = name
    for key in filter(keys.get, ("training", "runs", "control")):
        header, *rows = split_text(keys[key], "").table().as_rows()
        if key == "training":
            names |= dict(zip(header[:-1], FEATURES, strict=False))
            names |= dict(zip(sorted({row[-1] for row in rows}), CLASSES, strict=True))
        keys[key] = [[names.get(cell, cell) for cell in row] for row in [header, *rows]]
    if lab == "self-learning":
        values = [0, 0.4, 0.5, 0.7, 1, 1.2, 5, 5.3, 5.6, 5.7, 6, 6.5]
        keys = {"lab": lab, "sample": [[FEATURES[0]], *([v] for v in values)], "start": [3]}
        names = {"x": FEATURES[0]}
    return keys, list(names.values())


def squeezed(text):
    return re.sub(r"[\s\xad\u200b\u2060]", "", text)


def text_in(path):
    if path.suffix == ".pdf":
        document = pypdfium2.PdfDocument(path.read_bytes())
        return "".join(page.get_textpage().get_text_range() for page in document)
    if path.suffix == ".docx":
        with zipfile.ZipFile(path) as archive:
            return "".join(ElementTree.fromstring(archive.read("word/document.xml")).itertext())
    return visible(path.read_text(encoding="utf-8"))


def visible(page):
    return html.unescape(re.sub(r"<[^>]*>", "", page))


def assert_all_stay_text(text, names):
    for name in names:
        assert squeezed(name) in squeezed(text)


def assert_no_formulas(path):
    cells = [cell for sheet in openpyxl.load_workbook(path) for row in sheet for cell in row]
    assert [cell.value for cell in cells if cell.data_type == "f"] == []
    return " ".join(str(cell.value) for cell in cells)


@pytest.mark.parametrize("lab", lab_names())
def test_names_stay_text_in_documents_figures_and_programs(lab, tmp_path):
    keys, names = with_odd_names(lab)
    people = {"variant": f"V{PROSE}", "student": {"name": f"S{PROSE}", "group": f"G{PROSE}"}}
    title_page = {key: f"{key}{PROSE}" for key in ("university", "topic", "instructor", "number")}
    path = write_variant(tmp_path, STEM, **keys | people, title_page=title_page)
    names += [f"{start}{PROSE}" for start in [*"VSG", *title_page]] + [f"{STEM}.py"]
    # Layout is slow, and the writers are the same for every lab.
    is_typeset = lab == "discriminant" or os.environ.get("EVERY_FORMAT")
    formats = "html,pdf,docx" if is_typeset and program("pandoc") else "html"
    *documents, source = reports.build(path, tmp_path / "out", format=formats)
    for document in documents:
        assert_all_stay_text(text_in(document), names)
    page = documents[0].read_text(encoding="utf-8")
    assert not re.search("<b>[$\\\\]|1 <b>|2<i>|]]>|<x-", page)
    # A formula in a figure is drawn letter by letter, so a whole name shows that it was not one.
    labels = [visible(label) for label in re.findall(r"<text\b.*?</text>", page, re.DOTALL)]
    assert {label.strip() for label in labels if re.search("[<$#]", label)} <= set(names)
    command = [sys.executable, "-X", "utf8", source]
    printed = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
    assert_same_printout(printed, printout(reports.solve(path)["answers"]))


def test_names_stay_text_in_a_matlab_program(tmp_path):
    keys, _ = with_odd_names("discriminant")
    path = write_variant(tmp_path, "v", **keys | {"listing": "matlab", "selection": "none"})
    source = reports.build(path, tmp_path / "out", format="html")[-1]
    run = subprocess.run([program("octave"), "-q", source], capture_output=True, encoding="utf-8")
    assert_all_stay_text(run.stdout, [*FEATURES, *CLASSES])


def test_names_stay_text_in_the_csv_of_a_long_table(tmp_path):
    rows = [[k % 7, k % 11 + k % 2, CLASSES[k % 2]] for k in range(302)]
    training = [[*FEATURES[:2], "class"], *rows]
    path = write_variant(tmp_path, lab="discriminant", training=training)
    table = reports.build(path, tmp_path / "out", doc="task", format="html")[-1]
    cells = {c for row in csv.reader(io.StringIO(table.read_text("utf-8-sig"))) for c in row}
    assert not [cell for cell in cells if cell.startswith(("=", "+", "@"))]
    assert_all_stay_text(" ".join(cells), CLASSES)


@pytest.mark.parametrize("lab", lab_names())
def test_names_stay_text_in_handouts_marks_and_moodle(lab, tmp_path):
    keys, names = with_odd_names(lab)
    entry = {"lab": lab, "variants": "own", "title": PROSE, "number": PROSE}
    course = write_course(tmp_path / "course", [(f"../{PROSE}", PROSE, "=1+1")], [entry])
    path = write_variant(course / "own", **keys | {"variant": PROSE})
    reports.assign(course, format="html")
    (form,) = course.glob("handouts/*/*.answers.xlsx")
    workbook = openpyxl.load_workbook(form)
    for name, _, cell in input_cells(workbook.active):
        if not name.startswith(":"):
            cell.value, cell.data_type = FEATURES[0], "s"
    saved(workbook, tmp_path / "inbox" / f"{STEM}.xlsx")
    marked = reports.mark(course, tmp_path / "inbox", format="html", reveal=True)
    assert [file.status for file in marked.files] == ["marked"]
    assert {path.name for path in tmp_path.iterdir()} == {"course", "inbox"}
    in_cells = " ".join(map(assert_no_formulas, course.rglob("*.xlsx")))
    assert_all_stay_text(in_cells, [f"../{PROSE}", STEM])
    for page in course.rglob("*.html"):
        assert_all_stay_text(text_in(page), [f"../{PROSE}"])
        assert not re.search("<b>\\$|1 <b>|2<i>|]]>|<x-", page.read_text(encoding="utf-8"))
    bank = ElementTree.parse(reports.write_bank(path, tmp_path / "bank.xml"))
    question = bank.findtext(".//questiontext/text")
    assert_all_stay_text(visible(question), names)
    assert not re.search(r"\{1:NM:=1|\$x\$|<b>\$|1 <b>|2<i>", question)


@pytest.mark.parametrize(
    "address",
    [
        "https://example.invalid/a.png",
        "file:///a.png",
        "//example.invalid/a.png",
        r"\\example.invalid\share\a.png",
        r"\??\UNC\example.invalid\share\a.png",
    ],
)
def test_a_network_address_is_refused_by_the_reader_and_the_fetcher(address, tmp_path):
    picture = f"![a]({address.replace(chr(92), '%5C')})"
    for keys in (
        {"control": address},
        {"program": address},
        {"title_page": {"logo": address}},
        {"sections": {"aim": f"{address}.md"}},
        {"sections": {"aim": picture}},
    ):
        with pytest.raises(reports.InputError, match="network address"):
            reports.load(write_variant(tmp_path, **SMALL | keys))
    with pytest.raises(ValueError, match="only its own pictures"):
        Resources().fetch(address)


def under_template(folder, block):
    (folder / "templates").mkdir(parents=True)
    (folder / "course.yaml").write_text("lang: en")
    (folder / "templates/all.html").write_text(f"{{% block data %}}\n{block}{{% endblock %}}")
    return write_variant(folder, **SMALL)


@pytest.mark.parametrize("format", ["pdf", "docx"])
@pytest.mark.parametrize("tag", ['<img src="{}">', '<a rel="attachment" href="{}">a</a>'])
def test_a_template_cannot_put_a_file_into_a_document(tag, format, tmp_path):
    program("pandoc")
    Image.new("L", (9, 9)).save(tmp_path / "private.png")
    block = "{{ super() }}" + tag.format((tmp_path / "private.png").as_uri())
    path = under_template(tmp_path / "course", block)
    if (format, tag[:2]) == ("docx", "<a"):  # in Word it is only a link
        (built,) = reports.build(path, tmp_path / "out", doc="task", format=format)
        with zipfile.ZipFile(built) as archive:
            assert not [name for name in archive.namelist() if "media" in name]
    else:
        with pytest.raises(reports.LabwrightError, match="only its own pictures"):
            reports.build(path, tmp_path / "out", doc="task", format=format)


@pytest.mark.parametrize(
    ("block", "message"),
    [
        ("{{ s.means.dtype.type.dump(s.means[0, 0], 'written') }}", "line 2: .*unsafe"),
        ("{{ s.means.fill(0) }}", "unsafe"),
        ("{{ s.declared.clear() }}", "unsafe"),
        ("{{ node.mro() }}", "unsafe"),
        ("{{ '{0.__class__}'.format(s) }}", "unsafe"),
        ("{% include '../pyproject.toml' %}", "all.html, line 2"),
        (
            "{% set r = range(99999) %}{% for a in r %}{% for b in r %}{% endfor %}{% endfor %}",
            "not end",
        ),
        ("{% set l = [0] %}{% for a in l %}{{ l.append(0) or '' }}{% endfor %}", "not end"),
        ("{{ self.data() }}", "recursion"),
        ("{{ 9 ** (9 ** 9) }}", "too large"),
        ("{{ 'a' * 10 ** 9 }}", "too large"),
        ("{{ super() }}<META http-equiv=refresh content='0; other.html'>", "tag <META>"),
    ],
)
def test_a_template_is_stopped(block, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("reports.document.sandbox.MOST_STEPS", 20_000)
    with pytest.raises(reports.InputError, match=message):
        document_text(under_template(tmp_path, block))
    assert not (tmp_path / "written").exists()


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such owners")
def test_a_cache_entry_that_another_account_could_have_written_is_passed_over(
    tmp_path, monkeypatch
):
    monkeypatch.setenv("LABWRIGHT_CACHE", str(tmp_path / "cache"))
    store.keep("key", b"content")
    assert (tmp_path / "cache").stat().st_mode & 0o077 == 0
    assert store.recall("key") == b"content"
    with monkeypatch.context() as patch:
        patch.setattr(os, "getuid", lambda: -1)
        assert store.recall("key") is None
    next((tmp_path / "cache").iterdir()).chmod(0o666)
    assert store.recall("key") is None
