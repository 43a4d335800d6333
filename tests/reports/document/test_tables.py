import re

import pytest
from markupsafe import Markup

from reports.document.elements import Elements
from reports.document.rules import page_rules
from reports.document.tables import column
from reports.registry import TEMPLATES
from reports.text.catalogue import Catalogue
from reports.text.wording import Wording
from tests.support import text_of


@pytest.fixture
def elements():
    return Elements(Wording(Catalogue([TEMPLATES], "uk", "none")), page_rules("dstu"), "v")


def test_a_long_table_is_abridged_and_written_whole_for_excel(elements):
    table = [column("n", range(301)), column("=A", [0.5] * 301), column("c", ["=1+1"] * 301)]
    html = elements.table("big", table, Markup("Caption"))
    assert html.count("<tr>") < 40
    assert "v.big.csv" in text_of(html)
    lines = elements.attachments["v.big.csv"].decode("utf-8-sig").splitlines()
    assert (len(lines), lines[0], lines[-1]) == (302, "n;'=A;c", "300;0,5;'=1+1")


def test_a_table_of_300_rows_is_whole(elements):
    assert elements.table("t", [column("n", range(300))], Markup("C")).count("<tr>") == 301
    assert not elements.attachments


def test_a_wide_table_is_split_and_repeats_its_first_column(elements):
    table = [column("key", ["row"]), *(column(f"c{i}", [1000.25 + i]) for i in range(30))]
    html = elements.table("wide", table, Markup("Caption"))
    assert html.count("<table") == html.count("<td>row</td>") > 2
    assert re.findall(r"10(\d\d),3", html) == [f"{i:02}" for i in range(30)]
    assert html.count("<caption>Продовження") == html.count("<table") - 1


def test_a_table_of_many_cells_is_abridged_but_keeps_every_column(elements):
    html = elements.table("t", [column(f"c{i}", range(61)) for i in range(100)], Markup("C"))
    assert re.findall(r"<th>c([1-9]\d*)<", html) == list(map(str, range(1, 100)))
    assert html.count("<td>") < 4000
    assert len(elements.attachments["v.t.csv"].splitlines()) == 62
