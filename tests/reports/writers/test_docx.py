"""Word files: their XML, and what LibreOffice makes of them beside the PDF."""

import io
import re
import subprocess
import threading
import time
from contextlib import suppress
from dataclasses import replace
from functools import cache
from http.server import BaseHTTPRequestHandler, HTTPServer

import docx
import pypdfium2
import pytest
from bs4 import BeautifulSoup
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml.ns import qn
from PIL import Image

from reports import markers, writers
from reports.document.render import render
from reports.document.rules import page_rules
from reports.errors import LabwrightError
from reports.reading import load_variant
from reports.registry import find_lab, lab_names
from reports.writers.docx.equations import for_pandoc
from tests.support import program, table_of, write_variant

LANGUAGES = ("uk", "en", "pl", "ru")
# Every lab's report, with the languages and their styles in turn, and each kind of sheet.
SAMPLES = [
    *((lab, "report", LANGUAGES[k % 4]) for k, lab in enumerate(lab_names())),
    ("discriminant", "key", "ru"),
    ("discriminant", "task", "pl"),
]
each_sample = pytest.mark.parametrize("sample", SAMPLES, ids="-".join)
TRAINING = [(1, 2), (2, 1), (2, 3), (3, 3)], [(6, 5), (7, 8), (8, 6), (9, 9)]
HARD_FORMULAS = (
    r"\bar x + \hat y_1 = \sqrt[3]{2{,}5} + \sum_{i=1}^n \ln x_i = {}",
    r"{} = M^*[x|K] + |t| + \|\mathbf{w}\| + (a; b]",
    r"f(x) = \begin{cases} 1, & x > 0 \\ -x, & \text{else} \end{cases}",
    r"\begin{aligned} a &= b \\ &= \begin{vmatrix} 1 & 2 \\ 3 & 4 \end{vmatrix} \end{aligned}",
    r"a + b) / 2 \cdot {}",
)


@pytest.fixture(autouse=True, scope="module")
def _needs_pandoc():
    program("pandoc")


@cache
def document_of(lab, kind, lang):
    variant = load_variant(find_lab(lab).examples / "new.yaml", lang=lang)
    return render(variant, kind, None if kind == "task" else variant.solution())


@cache
def written(sample):
    return writers.write(document_of(*sample), "docx")


def opened(content):
    return docx.Document(io.BytesIO(content))


def with_body(body, **changes):
    document = replace(document_of("discriminant", "task", "en"), body=str(body), **changes)
    return writers.write(document, "docx")


def own_report(folder, **keys):
    keys = {"training": table_of(*TRAINING), "omit": ["theory", "algorithm"], **keys}
    variant = load_variant(write_variant(folder, lab="discriminant", **keys))
    return opened(writers.write(render(variant, "report", variant.solution()), "docx"))


def styled(word, name):
    return word.element.body.xpath(f'.//w:p[w:pPr/w:pStyle/@w:val="{name.replace(" ", "")}"]')


def page_texts(content):
    with pypdfium2.PdfDocument(content) as pdf:
        return [page.get_textpage().get_text_bounded() for page in pdf]


def squeezed(text):
    return re.sub(r"[\s\x02\ufffe-]", "", text)


@pytest.fixture(scope="module")
def libreoffice(tmp_path_factory):
    """The text of each page of each sample, and of the hard formulas, as LibreOffice sets it."""
    folder = tmp_path_factory.mktemp("libreoffice")
    formulas = (f'<div class="formula"><p>{markers.math(f, True)}</p></div>' for f in HARD_FORMULAS)
    files = {"-".join(sample): written(sample) for sample in SAMPLES}
    files["formulas"] = with_body("".join(formulas))
    for name, content in files.items():
        (folder / f"{name}.docx").write_bytes(content)
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = [program("soffice"), profile, "--headless", "--convert-to", "pdf"]
    names = [f"{name}.docx" for name in files]
    subprocess.run([*command, *names], cwd=folder, check=True, capture_output=True, timeout=600)
    return {name: page_texts((folder / f"{name}.pdf").read_bytes()) for name in files}


def pieces_of(body):
    """The text between formulas, and each table row that has no formula."""
    soup = BeautifulSoup(markers.PICTURE.sub("", body), "html.parser")
    rows = [row.get_text() for row in soup.select("table.data tbody tr") if not row.find("x-math")]
    for formula in soup.find_all("x-math"):
        formula.replace_with("\n")
    blocks = soup.find_all(["p", "h1", "h2", "caption", "figcaption", "th", "td", "pre"])
    lines = [line for block in blocks for line in block.get_text().splitlines()]
    return {squeezed(piece).strip(",.;:()") for piece in [*rows, *lines]}


def running_text(pages):
    """Without page numbers, so that a paragraph reads on across pages."""
    return squeezed(
        "".join(re.sub(rf"\A{n}\s*\n|\n{n}\s*\Z", "", page) for n, page in enumerate(pages, 1))
    )


@each_sample
def test_libreoffice_shows_the_text_and_table_rows_of_the_pdf(sample, libreoffice):
    document = document_of(*sample)
    in_pdf = running_text(page_texts(writers.write(document, "pdf")))
    in_word = running_text(libreoffice["-".join(sample)])
    pieces = pieces_of(document.body)
    printed = {piece for piece in pieces if piece in in_pdf}
    # A few are not found whole in a PDF, where the label of a continued table comes between.
    assert len(printed) > 0.97 * len(pieces)
    assert {piece for piece in printed if piece not in in_word} == set()
    assert not re.search("[¿❑]", in_word), "LibreOffice's marks of a faulty formula"


def test_libreoffice_reads_hard_formulas(libreoffice):
    [page] = libreoffice["formulas"]
    assert not re.search("[¿❑&]", page)
    assert "2,5" in page
    assert "𝐰" in page


@pytest.mark.parametrize("sample", [s for s in SAMPLES if s[1] == "report" and s[2] != "pl"])
def test_contents_are_a_field_filled_in_with_the_pages(sample, libreoffice):
    word, pages = opened(written(sample)), list(map(squeezed, libreoffice["-".join(sample)]))
    body = word.element.body
    entries = [*styled(word, "toc 1"), *styled(word, "toc 2")]
    assert len(entries) == len(re.findall("<h[12] id=", document_of(*sample).body))
    assert entries[0].xpath(".//w:instrText")[0].text.startswith(" TOC ")
    assert len(body.xpath('.//w:fldChar[@w:fldCharType="begin"]')) == len(entries) + 1
    assert len(body.xpath('.//w:fldChar[@w:fldCharType="end"]')) == len(entries) + 1
    assert word.settings.element.find(qn("w:updateFields")) is not None
    for entry in (entry for entry in entries if not entry.xpath(".//m:oMath")):
        title, page = entry.text.split("\t")
        real = next(n for n, text in enumerate(pages[2:], 3) if squeezed(title) in text)
        assert abs(int(page) - real) <= 1, title


@each_sample
def test_nothing_is_lost_and_everything_has_a_defined_style(sample):
    document, word = document_of(*sample), opened(written(sample))
    body = word.element.body
    assert len(body.xpath(".//m:oMath")) == len(markers.MATH.findall(document.body))
    assert len(body.xpath(".//m:oMathPara")) == document.body.count("<x-math display>")
    assert len(word.inline_shapes) == len(markers.PICTURE.findall(document.body))
    assert set(body.xpath(".//@w:anchor")) <= set(body.xpath(".//w:bookmarkStart/@w:name"))
    used = body.xpath(".//*[self::w:pStyle or self::w:rStyle or self::w:tblStyle]/@w:val")
    assert set(used) <= {style.style_id for style in word.styles}
    assert word.styles.element.xpath(".//w:lang/@w:val")[0].startswith(document.lang)
    for shape in word.inline_shapes:
        [part] = shape._inline.xpath(".//a:blip/@r:embed")
        assert word.part.related_parts[part].image.px_width / shape.width.inches > 295


@each_sample
def test_tables_have_the_cells_widths_and_headers_of_the_body(sample):
    document = document_of(*sample)
    expected = BeautifulSoup(document.body, "html.parser").select("table.data")
    tables = [t for t in opened(written(sample)).tables if t.style.name == "Data Table"]
    for table, source in zip(tables, expected, strict=True):
        shares = [float(re.search(r"[\d.]+", col["style"])[0]) for col in source.select("col")]
        widths = [100 * column.width.mm / document.rules.text_width for column in table.columns]
        assert widths == pytest.approx(shares, abs=0.05)
        xml, heading_rows = table._tbl, len(source.select("thead tr"))
        assert len(xml.xpath("w:tr/w:trPr/w:tblHeader")) == heading_rows
        assert len(xml.xpath('.//w:vMerge[@w:val="restart"]')) == len(source.select("[rowspan]"))
        spans = [cell.grid_span for cell in xml.tr_lst[0].tc_lst]
        assert spans == [int(cell.get("colspan", 1)) for cell in source.tr.select("th")]
        for row, cells in zip(table.rows[heading_rows:], source.select("tbody tr"), strict=True):
            for cell, text in zip(row.cells, cells.select("td"), strict=True):
                assert text.find("x-math") or cell.text.split() == text.get_text().split()


def test_gost_pages_and_text_follow_the_standard():
    word = opened(with_body('<div class="title-page"><p>a</p></div>', rules=page_rules("gost")))
    page, text = word.sections[0], word.styles["Body Text"]
    margins = page.left_margin, page.right_margin, page.top_margin, page.bottom_margin
    lengths = page.page_width, page.page_height, *margins
    assert [round(length.mm) for length in lengths] == [210, 297, 30, 15, 20, 20]
    assert (text.font.size.pt, text.paragraph_format.line_spacing) == (14, 1.5)
    assert text.paragraph_format.first_line_indent.cm == pytest.approx(1.25, abs=0.01)
    assert word.styles["Heading 1"].paragraph_format.page_break_before
    assert page.different_first_page_header_footer
    assert page.footer._element.xpath(".//w:instrText")[0].text == " PAGE "
    assert page.footer.paragraphs[0].style.paragraph_format.alignment == WD_ALIGN_PARAGRAPH.CENTER


def test_a_department_changes_the_page():
    changes = {
        "font": "Arial",
        "font_size": 13,
        "page_number": "top-right",
        "margins": {"left": 35},
    }
    word = opened(with_body("<p>a</p>", rules=page_rules("gost", changes)))
    page = word.sections[0]
    assert word.styles.element.xpath("w:docDefaults//w:rFonts/@w:ascii") == ["Arial"]
    assert (word.styles["Body Text"].font.size.pt, round(page.left_margin.mm)) == (13, 35)
    assert page.header.paragraphs[0].style.paragraph_format.alignment == WD_ALIGN_PARAGRAPH.RIGHT
    assert page.footer.is_linked_to_previous
    assert not page.different_first_page_header_footer


def test_a_formula_keeps_its_display_size_beside_its_number():
    line = f'{markers.math("x = 1{,}5", True)}<span class="number">(7)</span>'
    [table] = opened(with_body(f'<div class="formula" id="f"><p>{line}</p></div>')).tables
    left, formula, number = table.rows[0].cells
    assert formula._tc.xpath(".//m:oMathPara//m:t/text()") == ["x", "=", "1,5"]
    assert (number.text, left.width) == ("(7)", number.width)
    assert number.paragraphs[0].style.paragraph_format.alignment == WD_ALIGN_PARAGRAPH.RIGHT


def test_brackets_are_described_in_the_order_that_libreoffice_needs():
    body = opened(with_body(f"<p>{markers.math('M[x]')}</p>")).element.body
    marks = [mark.tag.rpartition("}")[2] for mark in body.xpath(".//m:dPr/*")]
    assert marks[:3] == ["begChr", "sepChr", "endChr"]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("P(a|b) + |x|", r"P\left(a\mid b\right) + \left| x\right| "),
        ("[0; 1)", r"\left[0; 1\right)"),
        ("a + b)/2", r"a + b\text{)}/2"),
        (r"\frac{(a}{b)}", r"\frac{\text{(}a}{b\text{)}}"),
        (r"\left(\sqrt[3]{x}\right)\text{(a|}", r"\left(\sqrt[3]{x}\right)\text{(a|}"),
        (r"2\ln x + \exp(1{,}5)", r"2\,\ln\, x + \exp\left(\text{1,5}\right)"),
        (r"x\text{,}\text{1{,}5}", r"x\text{,}\text{1,5}"),
        ("a</script>", "a< /script>"),
    ],
)
def test_tex_is_made_unambiguous(source, expected):
    assert for_pandoc(source) == expected


def test_users_text_stays_text(tmp_path):
    name = r"$x$ \(y\) <b>&amp; {{ 7*7 }} *a* </script>"
    word = own_report(
        tmp_path,
        student=name,
        title_page={"topic": name * 8},
        training=table_of(*TRAINING, names=[name, "B"]),
    )
    assert name in [paragraph.text for paragraph in styled(word, "Title Page People")]
    assert name in [paragraph.text for paragraph in styled(word, "Table Text")]


def test_a_students_markdown_pictures_and_program(tmp_path):
    Image.new("RGB", (300, 200)).save(tmp_path / "photo.jpg")
    Image.new("RGB", (96, 48)).save(tmp_path / "logo.png")
    (tmp_path / "mine.py").write_text("if a < b:\n    print('a  b')\n", encoding="utf-8")
    text = (
        "## On $x$ [too](https://example.org)\n\n- one\n  1. two\n\n> said\n\n![A & B](photo.jpg)"
    )
    word = own_report(
        tmp_path, sections={"aim": text}, title_page={"logo": "logo.png"}, program="mine.py"
    )
    assert [item.text for item in styled(word, "List Paragraph")] == ["one", "two"]
    assert [item.numPr.ilvl.val for item in word.element.xpath("//w:pPr[w:numPr]")] == [0, 1]
    assert [quote.text for quote in styled(word, "Quote")] == ["said"]
    assert re.fullmatch(r"1\.1 On\s+too\t3", styled(word, "toc 2")[0].text)
    logo, photo, *_ = word.inline_shapes
    assert (logo.width.cm, logo.height.cm) == pytest.approx((2.54, 1.27), abs=0.01)
    assert photo._inline.docPr.get("descr") == "A & B"
    lines = [*styled(word, "Listing"), *styled(word, "Listing End")]
    assert [line.text for line in lines] == ["if a < b:", "    print('a  b')"]


def test_a_departments_own_markup_needs_no_widths_or_classes():
    body = "<table></table><table><tr><td colspan=2>a</td></tr><tr><td>b</td><td></td></tr></table>"
    [table] = opened(with_body(body)).tables
    assert [round(column.width.mm) for column in table.columns] == [80, 80]


def test_the_same_document_gives_the_same_bytes(monkeypatch):
    first, later = written(SAMPLES[0]), time.time() + 10**6
    monkeypatch.setattr(time, "time", lambda: later)
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1000000000")
    assert writers.write(document_of(*SAMPLES[0]), "docx") == first


def test_pandoc_reads_no_picture_from_the_disk(tmp_path):
    Image.new("RGB", (9, 9)).save(tmp_path / "private.png")
    with pytest.raises(LabwrightError, match="only its own pictures"):
        with_body(f'<p><img src="{tmp_path / "private.png"}"></p>')


def test_pandoc_fetches_no_frame():
    requests = []

    class Recorder(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Recorder) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            with suppress(LabwrightError):
                with_body(f'<iframe src="http://127.0.0.1:{server.server_port}/a"></iframe>')
        finally:
            server.shutdown()
    assert requests == []


def test_a_warning_from_pandoc_is_an_error():
    with pytest.raises(LabwrightError, match=r"(?s)DOCX would be faulty.*nonsense"):
        with_body("<p>" + str(markers.math(r"\nonsense")) + "</p>")


def test_without_pandoc_the_message_says_how_to_install_it(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(LabwrightError, match=r"(?s)needs the program pandoc.*winget.*brew.*apt"):
        with_body("<p>a</p>")
