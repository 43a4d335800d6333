"""The named Word styles, made from the page rules. They follow templates/styles/document.css."""

from dataclasses import dataclass

from docx.document import Document as Word
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_TAB_ALIGNMENT, WD_TAB_LEADER
from docx.shared import Mm, Pt, RGBColor
from docx.styles.style import ParagraphStyle

from reports.document.rules import POINTS_PER_MILLIMETRE, PageRules
from reports.writers.docx.markup import Element, border, element

LOCALES = {"en": "en-GB", "uk": "uk-UA", "ru": "ru-RU", "pl": "pl-PL"}
#: The character styles for the classes in a listing.
TOKEN_STYLES = {"keyword": "Listing Keyword", "comment": "Listing Comment"}
#: Each table style's room above and beside the text of a cell, in ems.
PADDING = {"Data Table": (0.16, 0.3), "Header Table": (0.4, 0.5), "Layout": (0, 0)}
_MONOSPACE = "Courier New"
_POINTS_PER_CENTIMETRE = 10 * POINTS_PER_MILLIMETRE
# Word gives these a meaning and a name in its own language.
_BUILT_IN = (
    *("Normal", "Body Text", "Heading 1", "Heading 2", "Heading 3", "Caption", "Title"),
    *("Subtitle", "Quote", "List Paragraph", "toc 1", "toc 2", "Header", "Footer", "Hyperlink"),
)


@dataclass(frozen=True)
class Look:
    """A paragraph style. Lengths are in points."""

    size: float
    align: str = "left"
    spacing: float = 1
    before: float = 0
    after: float = 0
    indent: float = 0
    left: float = 0
    bold: bool = False
    keep_with_next: bool = False
    #: Its level in the contents and the navigation pane, from 1.
    level: int = 0
    base: str = "Normal"


def looks(rules: PageRules) -> dict[str, Look]:
    em, indent, spacing = rules.font_size, rules.indent * _POINTS_PER_CENTIMETRE, rules.line_spacing
    cell, caption = rules.table_size, rules.caption_size
    gap = 0 if indent else em / 2
    people = 0.55 * rules.text_width * POINTS_PER_MILLIMETRE
    heading_indent = indent if rules.section_centred or rules.unnumbered_parts else 0

    def text(first: float, left: float = 0, after: float = gap, keep: bool = False) -> Look:
        return Look(em, "justify", spacing, 0, after, first, left, False, keep, base="Body Text")

    def heading(size: float, centred: bool, level: int) -> Look:
        align, first = ("center", 0) if centred else ("left", heading_indent)
        return Look(size, align, 1.15, 1.1 * size, 0.7 * size, first, 0, True, True, level)

    return {
        "Normal": Look(em),
        "Body Text": Look(em, "justify", spacing, after=gap, indent=indent),
        "Body Text Lead": text(indent, keep=True),
        "Body Text Continued": text(0),
        "Numbered Paragraph": text(indent) if indent else text(-em, 1.4 * em, 0.3 * em),
        "List Paragraph": text(0, after=0.6 * gap),
        "Quote": text(0, left=max(indent, 2 * em)),
        "Heading 1": heading(rules.heading_size, rules.section_centred, 1),
        "Heading Unnumbered": heading(
            rules.heading_size, rules.section_centred or rules.unnumbered_parts, 1
        ),
        "TOC Heading": heading(
            rules.heading_size, rules.section_centred or rules.unnumbered_parts, 0
        ),
        "Heading 2": heading(em, False, 2),
        "Heading 3": heading(em, False, 3),
        "toc 1": Look(em, spacing=spacing),
        "toc 2": Look(em, spacing=spacing, left=1.2 * em),
        "Formula": Look(em, "center", before=0.3 * em, after=0.5 * em),
        "Formula Line": Look(
            em, "center", before=0.3 * em, after=0.3 * em, keep_with_next=True, base="Formula"
        ),
        "Formula Number": Look(em, "right", before=0.3 * em, after=0.5 * em),
        "Figure": Look(em, "center", before=0.7 * em, keep_with_next=True),
        "Caption": Look(caption, "center", before=0.4 * caption, after=em),
        "Table Caption": Look(
            caption,
            before=0.8 * cell,
            after=0.35 * caption,
            indent=indent * rules.table_caption_indented,
            keep_with_next=True,
        ),
        "Table Text": Look(cell, "center"),
        "Table Text Left": Look(cell, base="Table Text"),
        "Table Heading": Look(cell, "center", base="Table Text"),
        "Table Note": Look(cell, before=0.5 * cell, after=cell),
        "Listing": Look(rules.listing_size, spacing=1.1),
        "Listing End": Look(rules.listing_size, spacing=1.1, after=0.6 * em, base="Listing"),
        "Logo": Look(em, "center", after=0.5 * em),
        "Title Page Text": Look(em, "center", 1.15, after=0.2 * em),
        "Title": Look(1.3 * em, "center", 1.15, after=0.3 * em, bold=True),
        "Subtitle": Look(1.15 * em, "center", 1.15, 0.8 * em, 0.8 * em, bold=True),
        "Title Page People": Look(em, "left", 1.15, after=0.2 * em, left=people),
        "Title Page Role": Look(em, "left", 1.15, 0.8 * em, 0.2 * em, left=people),
        "Header Table Text": Look(cell),
        "Sheet Header": Look(em, after=0.15 * em),
        "Sheet Topic": Look(1.35 * em, after=0.2 * em, bold=True, base="Sheet Header"),
        "Header": Look(min(em, 12), rules.page_number.partition("-")[2]),
        "Footer": Look(min(em, 12), rules.page_number.partition("-")[2]),
    }


def style_id(name: str) -> str:
    """As pandoc derives it."""
    return name.replace(" ", "")


def define(word: Word, rules: PageRules, lang: str) -> None:
    """Replaces all of pandoc's styles."""
    word.styles.element[:] = [_defaults(rules, lang)]
    for name, look in looks(rules).items():
        style = word.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH, name in _BUILT_IN)
        style.style_id, style.quick_style = style_id(name), True
        if name == "Normal":
            style.element.default = True
        else:
            style.element.basedOn_val = style_id(look.base)
        if name == "Sheet Header":
            style.element.get_or_add_pPr().append(element("w:pBdr", border("bottom", 1, space=4)))
        _apply(look, style)
    for name in ("toc 1", "toc 2"):
        tabs = word.styles[name].paragraph_format.tab_stops
        tabs.add_tab_stop(Mm(rules.text_width), WD_TAB_ALIGNMENT.RIGHT, WD_TAB_LEADER.DOTS)
    word.styles["Heading 1"].paragraph_format.page_break_before = rules.section_on_new_page
    _define_characters(word, rules)
    _define_tables(word, rules)


def _defaults(rules: PageRules, lang: str) -> Element:
    font = rules.font
    characters = element(
        "w:rPr",
        element("w:rFonts", ascii=font, hAnsi=font, cs=font, eastAsia=font),
        element("w:sz", val=round(2 * rules.font_size)),
        element("w:lang", val=LOCALES.get(lang, lang)),
    )
    return element(
        "w:docDefaults",
        element("w:rPrDefault", characters),
        element("w:pPrDefault", element("w:pPr", element("w:widowControl"))),
    )


def _apply(look: Look, style: ParagraphStyle) -> None:
    style.font.size, style.font.bold = Pt(round(2 * look.size) / 2), look.bold or None
    paragraph = style.paragraph_format
    paragraph.alignment = getattr(WD_ALIGN_PARAGRAPH, look.align.upper())
    paragraph.line_spacing = float(look.spacing)
    paragraph.space_before, paragraph.space_after = Pt(look.before), Pt(look.after)
    paragraph.left_indent, paragraph.first_line_indent = Pt(look.left), Pt(look.indent)
    paragraph.keep_with_next = look.keep_with_next or None
    if look.level:
        paragraph.keep_together = True
        style.element.pPr.append(element("w:outlineLvl", val=look.level - 1))
        style.element.get_or_add_next().val = style_id("Body Text")


def _define_characters(word: Word, rules: PageRules) -> None:
    code, keyword, comment, _ = (
        word.styles.add_style(name, WD_STYLE_TYPE.CHARACTER, name in _BUILT_IN).font
        for name in ("Verbatim Char", *TOKEN_STYLES.values(), "Hyperlink")
    )
    keyword.color.rgb, comment.color.rgb = map(RGBColor.from_string, ("14307A", "555555"))
    code.size = Pt(round(0.85 * rules.font_size))
    for font in (code, word.styles["Listing"].font):
        font.name, font.no_proof = _MONOSPACE, True


def _define_tables(word: Word, rules: PageRules) -> None:
    grid = dict.fromkeys(["top", "left", "bottom", "right", "insideH", "insideV"], 0.5)
    lines = grid if rules.table_lines == "grid" else {"top": 1.0, "bottom": 1.0}
    for name, sides in (("Data Table", lines), ("Header Table", grid), ("Layout", {})):
        above, beside = PADDING[name]
        padding = {"top": above, "left": beside, "bottom": above, "right": beside}
        margins = (
            element(f"w:{side}", w=Pt(ems * rules.table_size).twips, type="dxa")
            for side, ems in padding.items()
        )
        word.styles.add_style(name, WD_STYLE_TYPE.TABLE).element.append(
            element(
                "w:tblPr",
                element("w:tblBorders", *map(border, sides, sides.values())),
                element("w:tblCellMar", *margins),
            )
        )
