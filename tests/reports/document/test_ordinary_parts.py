"""Markdown, pictures, programs and templates as people really save and type them."""

import io

import numpy as np
import pytest
from PIL import Image

import reports
from tests.reports.marking.students import SMALL
from tests.support import document_body, document_text, write_variant

TEXTS = {
    "mine.md": "Перший *абзац* і $x^2$.\n\n- пункт\n",
    "mine.py": "# Програма\nprint('так')\n",
    "templates/all.html": "{% block theory %}\n<p>Теорія.</p>\n{% endblock %}\n",
}


def variant_with(folder, files, **keys):
    for name, content in {"course.yaml": "lang: uk", **files}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return write_variant(folder, **SMALL | keys)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
def test_files_from_notepad_read_as_clean_ones(encoding, tmp_path):
    keys = {"sections": {"aim": "mine.md"}, "program": "mine.py"}
    saved = {name: text.replace("\n", "\r\n").encode(encoding) for name, text in TEXTS.items()}
    saved["Templates/All.html"] = saved.pop("templates/all.html")
    clean = document_body(variant_with(tmp_path / "clean", TEXTS, **keys))
    assert "<p>Теорія.</p>" in clean
    assert document_body(variant_with(tmp_path / "saved", saved, **keys)) == clean


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("\tOne.\n\n    Two.", "One.\n\nTwo."),
        ("If \\( x^2 \\):\n\n\\[\na + b\n\\]", "If $x^2$:\n\n$$a + b$$"),
        ("See \\[1\\] and `\\(a\\)`.", "See [1] and `\\(a\\)`."),
        ("![a](my pictures\\plot (1).png)", "![a](<my pictures/plot (1).png>)"),
        ("мии\u0306", "мий"),
    ],
)
def test_markdown_as_people_type_it(typed, clean, tmp_path):
    files = {"my pictures/plot (1).png": saved(Image.new("L", (9, 9)), "png")}
    typed, clean = (
        document_body(variant_with(tmp_path, files, sections={"aim": text}))
        for text in (typed, clean)
    )
    assert typed == clean


def saved(picture, format, **options):
    output = io.BytesIO()
    picture.save(output, format, **options)
    return output.getvalue()


def logo_from(folder, content):
    path = variant_with(folder, {"logo": content}, title_page={"logo": "logo"})
    logo = reports.load(path).settings.title_page.logo
    return logo, Image.open(io.BytesIO(logo.content))


@pytest.mark.parametrize(
    ("mode", "format"),
    [("P", "gif"), ("RGB", "bmp"), ("CMYK", "jpeg"), ("LA", "png"), ("L", "tiff"), ("RGB", "webp")],
)
def test_a_picture_keeps_its_shade(mode, format, tmp_path):
    _, shown = logo_from(tmp_path, saved(Image.new("L", (9, 9), 128).convert(mode), format))
    assert shown.convert("L").getpixel((4, 4)) == pytest.approx(128, abs=2)


def test_a_scan_in_16_bits_does_not_turn_white(tmp_path):
    scan = Image.fromarray(np.full((9, 9), 128 * 257, np.uint16))
    assert logo_from(tmp_path, saved(scan, "png"))[1].convert("L").getpixel((4, 4)) == 128


def test_a_photo_is_upright_smaller_and_without_its_notes(tmp_path):
    notes = Image.Exif()
    notes.update({0x0112: 6, 0x010E: "my home"})  # turned a quarter; a description
    photo = saved(Image.new("L", (8000, 6000)), "jpeg", exif=notes, dpi=(254, 254), comment="home")
    logo, shown = logo_from(tmp_path, photo)
    assert (shown.size, logo.size) == ((2250, 3000), pytest.approx((60, 80)))
    assert b"home" not in logo.content


@pytest.mark.parametrize(
    ("files", "keys", "message"),
    [
        ({"a.md": "\n"}, {"sections": {"aim": "a.md"}}, "a.md is empty"),
        ({"a.py": ""}, {"program": "a.py"}, "a.py is empty"),
        ({"a.ipynb": "{}"}, {"program": "a.ipynb"}, "is a notebook"),
        ({}, {"sections": {"aim": "my aim.docx"}}, "Save its text as"),
        ({}, {"sections": {"aim": "|a|b|\n|-|-|\n|1|$|x|$|"}}, "more cells than"),
        ({}, {"sections": {"aim": "a" * 2001}}, "without a space"),
        ({}, {"sections": {"aim": "a " * 100_001}}, "longer than 200,000"),
        ({}, {"sections": {"aim": "*a " * 51 + "a* " * 51}}, "50 levels"),
        (
            {"a": saved(Image.new("1", (1, 1)), "png")},
            {"sections": {"aim": "![](a) " * 51}},
            "50 pic",
        ),
        ({}, {"student": "a" * 1001}, "longer than 1000"),
        ({}, {"student": ["a"] * 31}, "at most 30"),
        ({}, {"control": [["x1", "x2"], [1, "a" * 1001]]}, "limit of 1000"),
        ({"templates/all.html.txt": ""}, {}, "Did you mean 'all.html'"),
        ({"templates/all.html": "<!-- a -->\n{# b #}<p>Lost.</p>"}, {}, "line 2: .*outside the"),
    ],
)
def test_what_cannot_be_shown_is_named(files, keys, message, tmp_path):
    with pytest.raises(reports.InputError, match=message):
        document_text(variant_with(tmp_path, files, **keys))
