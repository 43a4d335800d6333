"""TeX with numbers put into it."""

import html
import re

# A printed number keeps its true minus, while a template types a hyphen for subtraction.
_NEGATIVE = r"−[\d.,/]*\d(?:\\cdot 10\^\{[−\d]+\})?"
_AFTER_OPERATOR = re.compile(rf"(-|\\cdot|\\times|/)\s*({_NEGATIVE})")
_RAISED = re.compile(rf"({_NEGATIVE}|[\d.,]+\\cdot 10\^\{{[−\d]+\}}|\d+/\d+)\s*\^")
_DIVISOR = re.compile(r"/\s*([\d.,]+\\cdot 10\^\{[−\d]+\})")
_SYMBOLS = str.maketrans({"−": "-", "∞": r"\infty ", "—": r"\text{—}", "\u00a0": r"\,"})


def from_html(fragment: str) -> str:
    """The TeX in a fragment whose numbers and inline formulas were set for running text."""
    fragment = re.sub(r"·10<sup>(.*?)</sup>", r"\\cdot 10^{\1}", fragment)
    return html.unescape(re.sub("</?x-math>", "", fragment))


def tidy(source: str) -> str:
    """Bracket negative numbers where they need it, and turn "+ −3" into "− 3"."""
    source = _RAISED.sub(r"(\1)^", " ".join(source.split()))
    source = _AFTER_OPERATOR.sub(r"\1 (\2)", source)
    source = _DIVISOR.sub(r"/(\1)", source)
    source = re.sub(r"\+\s*−", "- ", source)
    source = re.sub(r"(?<=\d),(?=\d)", "{,}", source)
    return re.sub(r"(?<!\\)%", r"\\%", source).translate(_SYMBOLS)
