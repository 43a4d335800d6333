"""One HTML file that stands alone: MathML, inline SVG and the font for formulas."""

import base64
import html
import io
import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from xml.etree import ElementTree

from reports import markers
from reports.document.elements import SVG
from reports.document.render import Document
from reports.formulas import mathml
from reports.store import remembered
from reports.writers.page import page, stylesheet

# Latin and Greek, accents, punctuation, arrows, operators, and italic and bold letters.
_MATH_CHARACTERS = (
    "20-7e,a0-ff,300-305,391-3f5,2010-2044,210e,2190-21d4,2200-22ff,1d400-1d49b,1d6a8-1d755"
)
# Whatever a course's template put into the page, the browser runs and fetches nothing.
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:"


def write(document: Document) -> bytes:
    def picture(match: re.Match[str]) -> str:
        picture = document.pictures[match[1]]
        if picture.media_type == SVG:
            return inline_svg(document, match[1])
        data = base64.b64encode(picture.render("png")).decode()
        return (
            f'<img src="data:{picture.media_type};base64,{data}" alt="{picture.description}" '
            f'style="width:{picture.width:.3f}cm">'
        )

    body = markers.PICTURE.sub(picture, markers.PUNCTUATED_MATH.sub(_unbroken, document.body))
    body = body.replace(markers.NEW_PART, '<div class="new-page"></div>')
    head = (
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<style>\n{stylesheet(document.rules, 'html')}\n{_math_font()}\n</style>\n"
    )
    return page(body, document.lang, document.title, head).encode()


def _unbroken(match: re.Match[str]) -> str:
    formula = markers.MATH.sub(as_mathml, match[0])
    return f'<span class="unbroken">{formula}</span>' if match[1] or match[4] else formula


def as_mathml(marker: re.Match[str]) -> str:
    """For `markers.MATH.sub`."""
    root = mathml.parse(html.unescape(marker[2]), bool(marker[1]))
    inner = "".join(ElementTree.tostring(child, encoding="unicode") for child in root)
    return f'<math displaystyle="true">{inner}</math>' if marker[1] else f"<math>{inner}</math>"


def inline_svg(document: Document, name: str) -> str:
    picture = document.pictures[name]
    svg = picture.render("svg").decode()
    svg = re.sub(
        r"<defs>\s*<style.*?</defs>", "", svg[svg.index("<svg") :], count=1, flags=re.DOTALL
    )
    # Every figure numbers its parts from 1, but ids must be unique in a page.
    svg = re.sub(r'<g id="[^"]*"', "<g", svg)
    svg = re.sub(r'(<[^<>]*? (?:id="|xlink:href="#))', rf"\1{name}-", svg)
    svg = re.sub(r'((?:clip-path="|style="fill: )url\(#)(?=\w+\)[^<>]*>)', rf"\1{name}-", svg)
    return svg.replace("<svg", f'<svg role="img" aria-label="{picture.description}"', 1)


@cache
def _math_font() -> str:
    """Browsers need a font with a MATH table, and many systems have none."""
    font = base64.b64encode(remembered(("math font", _MATH_CHARACTERS), _subset)).decode()
    return f'@font-face {{ font-family: Formulas; src: url("data:font/woff;base64,{font}"); }}'


def _subset() -> bytes:
    from fontTools import subset

    ziamath = find_spec("ziamath")
    assert ziamath and ziamath.origin
    options = subset.Options(flavor="woff", hinting=False, layout_features=["ssty", "flac", "dtls"])
    path = Path(ziamath.origin).parent / "fonts" / "STIXTwoMath-Regular.ttf"
    subsetter, output = subset.Subsetter(options), io.BytesIO()
    subsetter.populate(unicodes=subset.parse_unicodes(_MATH_CHARACTERS))
    with subset.load_font(str(path), options) as font:
        subsetter.subset(font)
        subset.save_font(font, output, options)
    return output.getvalue()
