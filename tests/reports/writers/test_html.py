import json
import os
import re
import subprocess

import pypdfium2
import pytest

import reports
from tests.support import ROOT, program

MEASURE = """<script>document.fonts.ready.then(() => {
  const box = (selector) => document.querySelector(selector).getBoundingClientRect();
  const ids = [...document.querySelectorAll("[id]")].map((element) => element.id);
  document.title = JSON.stringify({
    overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
    fraction: box("mfrac > :last-child").top - box("mfrac > :first-child").bottom,
    font: [...document.fonts].map((font) => font.status),
    repeatedIds: ids.length - new Set(ids).size,
  });
});</script>"""


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    variant = ROOT / "inputs/discriminant/iris.yaml"
    return reports.build(variant, tmp_path_factory.mktemp("html"), format="html", lang="uk")[0]


def chromium(profile, *arguments):
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    command = [
        program("chromium"),
        *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
        *("--disable-background-networking", "--disable-component-update"),
        *["--no-sandbox"] * as_root,
        f"--user-data-dir={profile}",
        *arguments,
    ]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120).stdout


def test_the_page_refers_to_nothing_outside_itself(page):
    source = page.read_text(encoding="utf-8")
    addresses = re.findall(r'(?:src="|href="|url\("?)([^")]*)', source)
    assert addresses
    assert all(address.startswith(("#", "data:")) for address in addresses)
    ids = set(re.findall(r' id="([^"]*)"', source))
    assert {address[1:] for address in addresses if address.startswith("#")} <= ids


def test_chromium_sets_the_formulas_and_nothing_overflows(page, tmp_path):
    # The page forbids scripts, so this copy drops the policy.
    source = page.read_text(encoding="utf-8").replace("default-src 'none';", "")
    (tmp_path / "page.html").write_text(source.replace("</body>", MEASURE), encoding="utf-8")
    options = "--virtual-time-budget=5000", "--window-size=1000,800", "--dump-dom"
    dom = chromium(tmp_path / "profile", *options, (tmp_path / "page.html").as_uri())
    found = json.loads(re.search("<title>(.*?)</title>", dom)[1])
    assert found.pop("fraction") > 0
    assert found == {"overflow": 0, "font": ["loaded"], "repeatedIds": 0}


def test_chromium_prints_it_on_a4(page, tmp_path):
    chromium(tmp_path / "profile", f"--print-to-pdf={tmp_path / 'printed.pdf'}", page.as_uri())
    pdf = pypdfium2.PdfDocument((tmp_path / "printed.pdf").read_bytes())
    assert len(pdf) >= 10
    assert pdf[0].get_size() == pytest.approx((595, 842), abs=1)
    assert "ЗМІСТ" in pdf[1].get_textpage().get_text_range()
