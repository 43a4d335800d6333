from xml.etree import ElementTree

import pytest

from reports.formulas import mathml, tex, typeset
from reports.formulas.breaking import break_lines


@pytest.mark.parametrize(
    ("source", "tidied"),
    [
        ("1 + −3", "1 - 3"),
        ("1 - −3,5", "1 - (-3{,}5)"),
        (r"2 \cdot −3", r"2 \cdot (-3)"),
        ("−3^2", "(-3)^2"),
        ("1 - 3^2", "1 - 3^2"),
        (r"1/2\cdot 10^{−6}", r"1/(2\cdot 10^{-6})"),
    ],
)
def test_signs_and_brackets(source, tidied):
    assert tex.tidy(source) == tidied


def test_a_long_formula_breaks_at_signs_and_repeats_them_where_the_standard_asks():
    source = "a = 11111 + 22222 - 33333 + 44444"
    assert break_lines(source, 50, True) == [source]
    assert break_lines(source, 10, False) == ["a = 11111 + 22222", "{} - 33333 + 44444"]
    assert break_lines(source, 11, True) == ["a = 11111 + 22222 - {}", "{} - 33333 + 44444"]


def test_a_fraction_is_never_broken():
    source = r"\frac{11111 + 22222 + 33333}{2}"
    assert break_lines(source, 4, False) == [source]


def as_html(source):
    return typeset.as_html(source, False, lambda _: "svg").replace("\u00a0", " ")


def test_a_simple_formula_is_text():
    assert as_html(r"x_1 = -2{,}5 - y^2") == "<i>x</i><sub>1</sub> = −2,5 − <i>y</i><sup>2</sup>"


@pytest.mark.parametrize(
    "source",
    [
        r"\frac{1}{2}",
        r"\sqrt{x}",
        r"\hat y",
        r"\begin{pmatrix} \sqrt{1} \\ 2 \end{pmatrix}",
        r"\frac{a<b}{2}",
        r"\begin{pmatrix} 1 \end{pmatrix}^{-1}",
    ],
)
def test_anything_two_dimensional_is_drawn_whole(source):
    assert as_html(source).count("<img") == 1
    assert as_html(source).endswith('em">')


@pytest.mark.parametrize("source", [r"\nothing", r"\frac{1}", "x^", r"\def\a{\a\a}\a", "{" * 3000])
def test_a_faulty_formula_is_an_error(source):
    with pytest.raises(mathml.FormulaError):
        mathml.parse(source, True)


def test_a_formula_cannot_bring_in_markup():
    tree = mathml.parse(r"\text{<script>x</script>} \href{javascript:x}{y}", False)
    markup = ElementTree.tostring(tree, encoding="unicode")
    assert "&lt;script&gt;" in markup
    assert "href" not in markup


def test_a_displayed_fraction_of_plain_text_is_text():
    html = typeset.as_html(r"\frac{1 + 2}{n}", True, lambda _: "svg").replace("\u00a0", " ")
    assert '<span class="over">1 + 2</span><span><i>n</i></span>' in html


def test_a_matrix_of_plain_text_is_columns_between_drawn_brackets():
    html = as_html(r"\begin{pmatrix} 1 & -2 \\ 3 & 4 \end{pmatrix}")
    assert html.count("<img") == 2
    assert '<span class="column">1<br>3</span><span class="column">−2<br>4</span>' in html


def test_a_hat_is_the_fonts_accent_not_a_caret():
    assert mathml.parse(r"\hat y", False).find(".//mover/mo").text == "\u0302"
