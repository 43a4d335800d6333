"""Pictures, listings, page breaks, lists and the page itself."""

import html
import io
from collections.abc import Mapping, Sequence

from docx.document import Document as Word
from docx.oxml.ns import qn
from docx.shared import Cm, Emu, Mm, Pt
from docx.text.paragraph import Paragraph
from docx.text.run import Run

from reports.document.elements import Picture
from reports.document.render import Document
from reports.document.rules import PAGE_HEIGHT, PAGE_WIDTH, PageRules
from reports.writers.docx.markup import Element, element, field
from reports.writers.docx.source import SLOT, Image, Listing, Slot
from reports.writers.docx.styles import TOKEN_STYLES, style_id

# Millimetres of a page that a picture leaves for its caption.
_CAPTION_ROOM = 25
_FORMULA = ".//m:oMathPara"


def fill_slots(
    word: Word, slots: Sequence[Slot], document: Document, images: Mapping[str, bytes]
) -> None:
    for run in word.element.body.xpath(f'.//w:r[w:rPr/w:rStyle/@w:val="{SLOT}"]'):
        slot, paragraph = slots[int(run.text)], next(run.iterancestors(qn("w:p")))
        run.clear()
        if isinstance(slot, Image):
            place = Run(run, Paragraph(paragraph, word))
            _add_picture(place, document.pictures[slot.name], images[slot.name], document.rules)
            continue
        run.getparent().remove(run)
        if isinstance(slot, Listing):
            _set_listing(paragraph, slot)
        else:
            paragraph.pPr.pageBreakBefore_val, paragraph.pPr.spacing_before = True, Pt(0)


def _add_picture(place: Run, picture: Picture, image: bytes, rules: PageRules) -> None:
    width = min(Cm(picture.width), Mm(rules.text_width))
    shape = place.add_picture(io.BytesIO(image), width=width)
    tallest = Mm(rules.text_height - _CAPTION_ROOM)
    if shape.height > tallest:
        shape.width, shape.height = Emu(width * tallest // shape.height), tallest
    [inline] = place.element.iter(qn("wp:inline"))
    inline.attrib.update(dict.fromkeys(["distT", "distB", "distL", "distR"], "0"))
    inline.docPr.set("descr", html.unescape(str(picture.description)))


def _set_listing(first: Element, listing: Listing) -> None:
    """A paragraph for each line, with its spaces."""
    lines = [first]
    for text, kind in listing.pieces:
        for index, piece in enumerate(text.split("\n")):
            if index:
                lines.append(element("w:p"))
                lines[-2].addnext(lines[-1])
            if piece:
                run = lines[-1].add_r()
                run.text = piece.expandtabs()
                if kind in TOKEN_STYLES:
                    run.style = style_id(TOKEN_STYLES[kind])
    for line in lines:
        line.style = style_id("Listing End" if line is lines[-1] else "Listing")


def settle_paragraphs(word: Word, rules: PageRules) -> None:
    body = word.element.body
    # Pandoc 2 aligns every cell over the head of its style, and misplaces a list item's style.
    for alignment in body.xpath(".//w:pPr/w:jc"):
        alignment.getparent().remove(alignment)
    for style in body.xpath(".//w:pPr[w:numPr]/w:pStyle"):
        style.getparent().insert(0, style)
    # A formula stays with the words that lead to it.
    for lead in body.xpath(f"./w:p[not({_FORMULA})][following-sibling::*[1][{_FORMULA}]]"):
        lead.get_or_add_pPr().keepNext_val = True
    # Word centres a formula that has a paragraph to itself.
    for lone in body.xpath(".//w:p[m:oMath][not(w:r)]"):
        if lone.style not in (style_id("Table Text"), style_id("Table Heading")):
            lone.add_r().text = "\u00a0"
    _indent_lists(word, rules)


def _indent_lists(word: Word, rules: PageRules) -> None:
    step = Pt(1.5 * rules.font_size).twips
    for level in word.part.numbering_part.element.iter(qn("w:lvl")):
        left = Cm(rules.indent).twips + step * (int(level.get(qn("w:ilvl"))) + 1)
        level.find(qn("w:pPr"))[:] = [element("w:ind", left=left, hanging=step)]
        sign = level.find(qn("w:lvlText"))
        if (
            level.find(qn("w:numFmt")).get(qn("w:val")) == "bullet"
            and sign.get(qn("w:val")).strip()
        ):
            # The standards mark items with a dash, which needs no symbol font.
            sign.set(qn("w:val"), "–")
            level[:] = [child for child in level if child.tag != qn("w:rPr")]


def set_up_pages(word: Word, rules: PageRules, has_title_page: bool) -> None:
    word.element.body.get_or_add_sectPr().clear()
    section, margins = word.sections[0], rules.margins
    section.page_width, section.page_height = Mm(PAGE_WIDTH), Mm(PAGE_HEIGHT)
    section.left_margin, section.right_margin = Mm(margins.left), Mm(margins.right)
    section.top_margin, section.bottom_margin = Mm(margins.top), Mm(margins.bottom)
    # The number is centred in its margin, and so never pushes the text away.
    section.header_distance = Mm(max(margins.top / 2 - 2.5, 0))
    section.footer_distance = Mm(max(margins.bottom / 2 - 2.5, 0))
    section.gutter = Mm(0)
    section.different_first_page_header_footer = has_title_page
    margin = section.header if rules.page_number.startswith("top") else section.footer
    margin.paragraphs[0].paragraph_format.element.extend(field("PAGE", "1"))
