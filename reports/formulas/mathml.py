"""TeX as a MathML tree, with the converter's quirks evened out."""

import html
import re
from functools import lru_cache
from itertools import pairwise
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element

from reports.errors import LabwrightError

RELATIONS = frozenset("=<>≤≥⩽⩾≠≈≡∈∉→←⇒⇔∼∝∣")
OPERATORS = frozenset("+−±×·⋅∪∩")
FUNCTIONS = frozenset({"ln", "lg", "log", "exp", "max", "min", "arg", "det", "sign", "sgn"})
SCRIPTS = ("msub", "msup", "msubsup")
UPRIGHT_GREEK = frozenset("ΓΔΘΛΞΠΣΦΨΩ")
# Accents as the font's combining marks, which sit on the letter and do not stretch.
_ACCENTS = {"^": "\u0302", "¯": "\u0304", "~": "\u0303"}
_LONGEST = 4000
_DEFINITION = re.compile(r"\\(?:(?:re)?new[a-z]+|[gex]?def|let|Declare[A-Za-z]+)(?![a-zA-Z])")
_UNSAFE_ATTRIBUTES = ("xmlns", "href", "style", "class")
_PARTS = dict.fromkeys(["mfrac", "mroot", "msub", "msup", "mover", "munder"], 2) | {
    "msubsup": 3,
    "munderover": 3,
}
_WIDTHS = (
    dict.fromkeys(".,()[]|\u00a0", 0.3)
    | dict.fromkeys("0123456789", 0.5)
    | dict.fromkeys("∑∏∫…", 1.2)
)


class FormulaError(LabwrightError):
    """TeX that cannot be read."""


@lru_cache(4096)
def parse(source: str, display: bool) -> Element:
    """The `math` element, without a namespace. It is shared: do not change it."""
    if len(source) > _LONGEST or _DEFINITION.search(source):
        raise FormulaError(f"The formula ${source[:40]}…$ is too long, or defines a command.")
    # With a point in place of the comma, a number stays one token.
    prepared = re.sub(r"\\mathrm\{(\w)\}", r"\\text{\1}", source.replace("{,}", "."))
    try:
        root = convert_to_element(prepared, display="block" if display else "inline")
    except Exception as error:  # the converter's errors share no base class
        raise FormulaError(f"Cannot read the formula ${source}$.") from error
    for node in root.iter():
        node.text = node.text and html.unescape(node.text)
    for node in root.iter():
        node.attrib = {k: v for k, v in node.attrib.items() if k not in _UNSAFE_ATTRIBUTES}
        if node.tag in SCRIPTS and len(node) > 3 and node[1].tag == "mtable":
            # A matrix with a power comes as four siblings: bracket, table, bracket, power.
            base = Element("mrow")
            base.extend(node[:3])
            node[:3] = [base]
        if len(node) != _PARTS.get(node.tag, len(node)):
            raise FormulaError(f"A part of the formula ${source}$ is missing.")
        if (node.text or "").startswith("\\"):
            raise FormulaError(f"Unknown command {node.text} in the formula ${source}$.")
        if node.tag == "mn" and node.text and "{,}" in source:
            node.text = re.sub(r"\.(?=\d)", ",", node.text)
        _even_out(node)
    for node in root.iter("mrow"):
        for before, sign in pairwise(node):
            if sign.text in OPERATORS and not ends_value(before):
                sign.attrib |= {"form": "prefix", "lspace": "0", "rspace": "0"}
    return root


def ends_value(node: Element) -> bool:
    """Whether a sign after this node is a binary one."""
    if node.tag == "mspace":
        return False
    return node.tag != "mo" or (node.text or " ") in ")]}|‖∞!…"


def _even_out(node: Element) -> None:
    if node.text in FUNCTIONS or node.text in RELATIONS | OPERATORS or node.text == ";":
        node.tag = "mo"
    if node.text == "/":
        node.attrib |= {"lspace": "0.05em", "rspace": "0.05em", "stretchy": "false"}
    elif node.text in (".", "|") and node.tag == "mo":
        node.attrib |= {"lspace": "0", "rspace": "0"}
    elif node.text == "*":
        node.text = "∗"
    elif node.text in FUNCTIONS:
        node.attrib |= {"lspace": "0.1em", "rspace": "0.17em"}
    elif node.text in UPRIGHT_GREEK and node.tag == "mi":
        node.attrib.setdefault("mathvariant", "normal")
    elif node.tag == "mtable":
        node.attrib |= {"columnspacing": "0.9em", "rowspacing": "0.45em"}
    elif node.tag == "mover" and node[1].text in _ACCENTS:
        node.set("accent", "true")
        node[1].text, node[1].attrib = (
            _ACCENTS[node[1].text],
            {"stretchy": "false", "lspace": "0", "rspace": "0"},
        )


def width(node: Element) -> float:
    """A generous guess, in ems."""
    text = node.text or ""
    if node.tag == "mspace":
        return space_width(node)
    if text in RELATIONS | OPERATORS:
        return 0.7 if text in "·⋅" else 1.2
    if text:
        return sum(_WIDTHS.get(character, 0.62) for character in text)
    widths = [width(child) for child in node]
    if node.tag in SCRIPTS:
        return widths[0] + 0.65 * max(widths[1:])
    if node.tag in ("mfrac", "mover", "munder", "munderover"):
        return max(widths) + 0.2 * (node.tag == "mfrac")
    if node.tag == "mtable":
        return 0.6 + max(sum(width(cell) + 0.9 for cell in row) for row in node)
    return sum(widths) + (node.tag == "msqrt")


def space_width(space: Element) -> float:
    ems = re.fullmatch(r"(\d*\.?\d+)em", space.get("width", ""))
    return min(float(ems[1]), 10) if ems else 0
