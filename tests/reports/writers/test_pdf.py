import io
import re
import subprocess
import sys
from dataclasses import replace
from functools import cache

import pypdf
import pypdfium2
import pytest

import reports
from reports import writers
from reports.document.render import render
from reports.writers.pdf_engine import Resources
from tests.support import ROOT

IRIS = ROOT / "inputs/discriminant/iris.yaml"
MILLIMETRE = 72 / 25.4
# Left, right, top and bottom, as the standards give them.
MARGINS = {"ru": (30, 15, 20, 20), "uk": (25, 15, 20, 20), "pl": (20, 20, 20, 20)}


def document(lang="en", kind="report"):
    variant = reports.load(IRIS, lang=lang)
    return render(variant, kind, variant.solution())


@cache
def report(lang):
    return writers.write(document(lang), "pdf")


def texts(content):
    return [
        " ".join(p.get_textpage().get_text_range().split()) for p in pypdfium2.PdfDocument(content)
    ]


@pytest.mark.parametrize("lang", MARGINS)
def test_nothing_but_the_page_number_stands_in_the_margins(lang):
    left, right, top, bottom = (side * MILLIMETRE for side in MARGINS[lang])
    for number, page in enumerate(pypdfium2.PdfDocument(report(lang)), 1):
        width, height = page.get_size()
        assert (width, height) == pytest.approx((210 * MILLIMETRE, 297 * MILLIMETRE), abs=0.1)
        text, outside = page.get_textpage(), ""
        for index in range(text.count_chars()):
            x0, y0, x1, y1 = text.get_charbox(index)
            if x0 < left - 2 or x1 > width - right + 2 or y0 < bottom - 2 or y1 > height - top + 2:
                outside += text.get_text_range(index, 1).strip()
        assert outside == ("" if number == 1 and lang != "pl" else str(number))


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("en", "Find the coefficients of the discriminant function"),
        ("uk", "Її розв’язок дає дискримінантну функцію"),
        ("ru", "Её решение даёт дискриминантную функцию"),
        ("pl", "Jego rozwiązanie daje funkcję dyskryminacyjną"),
    ],
)
def test_text_copies_out_and_fonts_are_embedded(lang, words):
    assert words in " ".join(texts(report(lang)))
    fonts = pypdf.PdfReader(io.BytesIO(report(lang))).pages[0]["/Resources"]["/Font"].values()
    descriptors = [font["/DescendantFonts"][0]["/FontDescriptor"] for font in fonts]
    assert all("/FontFile2" in descriptor for descriptor in descriptors)
    assert all(re.search("STIX|DejaVu", descriptor["/FontName"]) for descriptor in descriptors)


@pytest.mark.parametrize("lang", ["en", "uk", "ru"])
def test_contents_bookmarks_and_links_point_to_the_right_pages(lang):
    pages, pdf = texts(report(lang)), pypdfium2.PdfDocument(report(lang))
    marks = [(" ".join(m.get_title().split()), m.get_dest().get_index()) for m in pdf.get_toc()][1:]
    assert len(marks) == 15
    for title, page in marks:
        assert title in pages[page]
        assert f"{title} {page + 1}" in pages[1]
    reader = pypdf.PdfReader(io.BytesIO(report(lang)))
    targets = (reader.named_destinations[link["/Dest"]] for link in reader.pages[1]["/Annots"])
    assert set(map(reader.get_destination_page_number, targets)) == {page for _, page in marks}


def test_a_long_table_repeats_its_header_under_a_continuation_label():
    pages = texts(report("uk"))
    first = next(k for k, text in enumerate(pages) if "Таблиця 4.1 —" in text)
    assert [k for k, text in enumerate(pages) if "Продовження таблиці 4.1" in text] == [first + 1]
    assert "Клас" in pages[first + 1]


@pytest.mark.parametrize("space", [" ", "\u00a0"])
def test_no_line_breaks_after_its_first_word(space):
    line = f"Поріг шукають методом золотого перерізу на частку{space}<i>q</i> його довжини"
    body = "".join(f'<p style="width:{width}px">{line}</p>' for width in range(320, 380))
    pdf = pypdfium2.PdfDocument(writers.write(replace(document(kind="key"), body=body), "pdf"))
    lines = [
        line.strip() for page in pdf for line in page.get_textpage().get_text_range().splitlines()
    ]
    assert sum(line.startswith("Поріг шукають") for line in lines) == 60


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ('<img src="https://example.invalid/a.png">', "only its own pictures"),
        (f'<img src="{IRIS.as_uri()}">', "only its own pictures"),
        ("<p>\U0010fffd</p>", r"No font has the character .*U\+10FFFD"),
    ],
)
def test_a_missing_picture_or_glyph_is_an_error_every_time(body, message):
    for _ in range(2):
        with pytest.raises(reports.LabwrightError, match=message):
            writers.write(replace(document(kind="key"), body=body), "pdf")


@pytest.mark.parametrize("url", ["https://example.invalid/", "file:///etc/hostname", "data:,a"])
def test_the_fetcher_opens_nothing(url):
    with pytest.raises(ValueError, match="only its own"):
        Resources().fetch(url)


def run_without(library, *arguments):
    """The command, on a machine where this library cannot be loaded."""
    script = f"""
import cffi
from reports.cli import main
load = cffi.FFI.dlopen
def dlopen(self, name, *flags):
    if {library!r} in name.lower():
        raise OSError("cannot load library " + name)
    return load(self, name, *flags)
cffi.FFI.dlopen = dlopen
main()
"""
    command = [sys.executable, "-c", script, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def test_without_pango_html_works_and_pdf_says_what_to_do(tmp_path):
    pdf = run_without("pango", "build", IRIS, "-o", tmp_path)
    assert (pdf.returncode, pdf.stdout, list(tmp_path.iterdir())) == (1, "", [])
    assert "pacman -S" in pdf.stderr
    assert "--format html" in pdf.stderr
    assert "Traceback" not in pdf.stderr
    assert run_without("pango", "build", IRIS, "-o", tmp_path, "--format", "html").returncode == 0


def test_without_harfbuzz_subsetting_a_build_is_silent_and_repeatable(tmp_path):
    for folder in "ab":
        run = run_without(
            "harfbuzz-subset", "build", IRIS, "-o", tmp_path / folder, "--doc", "task"
        )
        assert (run.returncode, run.stderr) == (0, "")
    assert (tmp_path / "a/iris.task.pdf").read_bytes() == (
        tmp_path / "b/iris.task.pdf"
    ).read_bytes()
