import re

import pytest

from reports.errors import LabwrightError
from reports.registry import TEMPLATES
from reports.text.catalogue import Catalogue, read_entries
from reports.text.wording import Wording


def say(lang, sentence, **values):
    wording = Wording(Catalogue([TEMPLATES], lang, "none", {"key": sentence}))
    return str(wording.say("key", **values))


@pytest.mark.parametrize(
    ("lang", "forms"), [("uk", "abcca"), ("ru", "abcca"), ("pl", "abccc"), ("en", "acccc")]
)
def test_plural_forms(lang, forms):
    assert "".join(say(lang, "<n:a|b|c>", n=n) for n in (1, 2, 5, 11, 21)) == forms


def test_lists_of_numbers_take_semicolons_with_a_decimal_comma():
    assert say("pl", "<x>", x=[1.5, -2]) == "1,5; −2"
    assert say("en", "<x>", x=[1.5, -2]) == "1.5, −2"


def test_a_users_text_is_not_read_as_markup():
    assert say("en", "<name>", name="<b>$x$ <n> ~") == "&lt;b&gt;$x$ &lt;n&gt; ~"


def test_a_number_in_a_formula():
    assert say("uk", "$1 + <a>$", a=-1.5e-6) == r"<x-math>1 - 1{,}5\cdot 10^{-6}</x-math>"


def test_a_missing_text_or_value_is_an_error():
    with pytest.raises(LabwrightError, match="unknown value <n>"):
        say("en", "<n>")
    with pytest.raises(LabwrightError, match="no text 'nothing'"):
        Catalogue([TEMPLATES], "en", "none")["nothing"]


@pytest.mark.parametrize("lang", ["uk", "ru", "pl"])
def test_shared_sentences_match_the_english_ones(lang):
    def outline(language):
        return {
            key: set(re.findall(r"<(@?[\w-]+)[>:]", str(text)))
            for path in TEMPLATES.glob(f"text/{language}/shared/*.yaml")
            for key, text in read_entries(path).items()
        }

    assert outline(lang) == outline("en")
