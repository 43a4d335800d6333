import re
import shutil

import pypdfium2
import pytest
from PIL import Image

import reports
from tests.support import ROOT, document_text


@pytest.fixture
def course(tmp_path):
    def write(keys="lang: en", **templates):
        (tmp_path / "templates").mkdir(exist_ok=True)
        (tmp_path / "course.yaml").write_text(keys, encoding="utf-8")
        for name, text in templates.items():
            (tmp_path / "templates" / name.replace("_", ".")).write_text(text, encoding="utf-8")
        return shutil.copy(ROOT / "tests/labs/discriminant/cases/useless.yaml", tmp_path / "v.yaml")

    return write


def problem(path, kind="report"):
    with pytest.raises(reports.InputError) as error:
        document_text(path, kind)
    return str(error.value)


def test_page_settings_caption_words_and_a_logo(course, tmp_path):
    Image.new("RGB", (200, 200), "grey").save(tmp_path / "logo.jpg")
    path = course(
        "lang: ru\ntitle_page: {logo: logo.jpg}\n"
        "page: {margins: {left: 40}, caption_separator: '. ', numbering: by-section}\n"
        "words: {figure: Рис., table: Табл. № <number>, conclusions: Заключение, where: здесь}\n"
    )
    text = document_text(path)
    for words in ("Рис. 3.1. Схема", "Табл. № 4.1. Обучающая", "ЗАКЛЮЧЕНИЕ", "здесь коэффициенты"):
        assert words in text
    pdf = pypdfium2.PdfDocument(reports.build(path, tmp_path / "out")[0].read_bytes())
    assert pypdfium2.raw.FPDF_PAGEOBJ_IMAGE in [item.type for item in pdf[0].get_objects()]
    page = pdf[2].get_textpage()
    left = min(page.get_rect(i)[0] for i in range(page.count_rects()))
    assert left / 72 * 25.4 == pytest.approx(40, abs=0.5)


def test_blocks_and_sentences_are_overridden_without_copying_the_rest(course):
    path = course(
        all_html="{% block title_page %}<p>{{ t('own.motto') }} {{ topic }}</p>{% endblock %}",
        discriminant_html="{% block theory %}<p>First.</p>{{ super() }}{% endblock %}",
        all_en_yaml="own: {motto: Our motto.}",
        discriminant_en_yaml="aim: Our own aim.",
    )
    text = document_text(path)
    assert text.startswith("Our motto. The method of discriminant functions Contents")
    assert "Our own aim. The work has" in text
    assert "2 Theory First. An item with" in text


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (
            {"all_html": "\n{% block theory %}\n{{ nothing }}{% endblock %}"},
            r"all.html, line 3: 'nothing'",
        ),
        ({"all_html": "\n{% block theory %}{% if %}{% endblock %}"}, r"all.html, line 2"),
        ({"all_html": "\n{% block titlepage %}{% endblock %}"}, "line 2: .*mean 'title_page'"),
        ({"al_html": ""}, "mean 'all.html'"),
        ({"discriminant_en_yaml": "\naims: x"}, "en.yaml, line 2.*mean 'aim'"),
        ({"discriminant_en_yaml": "\naim: <what>"}, "en.yaml, line 2.*unknown value <what>"),
        ({"keys": "\npage: {margins: {lft: 3}}"}, "course.yaml, line 2.*lft"),
        ({"keys": "\npage: {font_size: 400}"}, "course.yaml, line 2, page.font_size"),
        ({"keys": "page: {font: 'a}b'}"}, "page.font"),
    ],
)
def test_a_fault_is_reported_with_its_file_and_line(course, files, message):
    assert re.search(message, problem(course(**files)))


@pytest.mark.parametrize(
    "expression",
    [
        "s.means.tofile(path)",
        "s.means.dump(path)",
        "s.means[0, 0].tofile(path)",
        "s.variant.parse_file(path)",
        "listing.__globals__",
        "topic.__class__",
        "table('../x', [column('a', range(400))], caption='a')",
    ],
)
def test_a_template_cannot_reach_a_file(course, tmp_path, expression):
    target = tmp_path / "written"
    block = f"{{% set path = {str(target)!r} %}}{{{{ {expression} }}}}"
    assert "all.html" in problem(course(all_html=f"{{% block theory %}}{block}{{% endblock %}}"))
    assert not target.exists()


def test_a_task_sheet_cannot_show_a_result(course):
    path = course(all_html="{% block data %}{{ s.threshold }}{% endblock %}")
    assert "'s' is undefined" in problem(path, "task")
