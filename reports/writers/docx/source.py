"""A document's body as HTML for pandoc, with a Word style on every paragraph."""

import re
from dataclasses import dataclass

from bs4 import BeautifulSoup, Tag
from bs4.element import PageElement

from reports import markers
from reports.document.elements import NUMBER_ROOM
from reports.document.render import Document
from reports.writers.docx import equations
from reports.writers.docx.tables import Layout

#: The character style of a run that holds a slot's number.
SLOT = "Slot"

_PARAGRAPHS = ("p", "h1", "h2", "h3", "h4", "h5", "h6", "caption", "figcaption")
_BLOCKS = (*_PARAGRAPHS, "div", "ul", "ol", "pre", "blockquote", "table", "figure")
# As in CSS: a tag or class, inside another or anywhere. The nearest surrounding one decides.
_STYLES = {
    "h1": "Heading 1",
    "h1.unnumbered": "Heading Unnumbered",
    "h1.contents": "TOC Heading",
    "h2": "Heading 2",
    **dict.fromkeys(["h3", "h4", "h5", "h6"], "Heading 3"),
    "caption": "Table Caption",
    "figcaption": "Caption",
    ".lead": "Body Text Lead",
    ".where": "Body Text Continued",
    ".item": "Numbered Paragraph",
    ".note": "Table Note",
    ".contents-1": "toc 1",
    ".contents-2": "toc 2",
    "li p": "List Paragraph",
    "blockquote p": "Quote",
    "figure p": "Figure",
    ".logo p": "Logo",
    ".formula p": "Formula",
    ".formula .unfinished": "Formula Line",
    ".formula-number p": "Formula Number",
    "td p": "Table Text",
    "th p": "Table Heading",
    ".left p": "Table Text Left",
    ".field p": "Header Table Text",
    ".title-block p": "Title Page Text",
    ".title-block .kind": "Title",
    ".title-block .topic": "Subtitle",
    ".people p": "Title Page People",
    ".people .role": "Title Page Role",
    ".sheet-header p": "Sheet Header",
    ".sheet-header .topic": "Sheet Topic",
}
# Shares of the page's height. The rest is slack, so that the title never runs onto a second page.
_TITLE_BLOCKS = {"institution": 0.35, "work": 0.31, "people": 0.29, "place": 0.03}
_PUNCTUATED_MATH = re.compile(r"(\(?)<x-math>(.*?)</x-math>([,.;:)]*)", re.DOTALL)
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


@dataclass(frozen=True)
class NewPage:
    pass


@dataclass(frozen=True)
class Image:
    name: str


@dataclass(frozen=True)
class Listing:
    #: Pieces of text, each with its class: "keyword", "comment" or none.
    pieces: list[tuple[str, str]]


#: What pandoc would drop, or would have to fetch. A numbered run keeps its place.
Slot = NewPage | Image | Listing


class Source:
    def __init__(self, document: Document) -> None:
        self._rules = document.rules
        body = document.body.replace(markers.NEW_PART, "<x-new-part></x-new-part>")
        body = _PUNCTUATED_MATH.sub(_punctuation_inside, body)
        soup = self._soup = BeautifulSoup(_NOT_IN_XML.sub("", body), "html.parser")
        self.slots: list[Slot] = []
        self.has_title_page = soup.find(class_="title-page") is not None
        for page in soup.find_all(class_="title-page"):
            self._title_as_table(page)
        for formula in soup.find_all(class_="formula"):
            for line in formula.find_all("p")[:-1]:
                line["class"] = "unfinished"
            self._number_beside(formula)
        for table in soup.find_all("table"):
            if not table.find(["td", "th"]):
                table.decompose()
        #: One for each table, in order.
        self.tables = [self._layout(table) for table in soup.find_all("table")]
        self._make_paragraphs()
        self._replace_markers()
        self._place_anchors()
        self._name_styles()
        self.html = str(soup)

    @property
    def picture_names(self) -> list[str]:
        return [slot.name for slot in self.slots if isinstance(slot, Image)]

    def _tag(self, name: str, *children: PageElement | str, **attributes: str) -> Tag:
        spelled = {key.rstrip("_").replace("_", "-"): value for key, value in attributes.items()}
        tag = self._soup.new_tag(name, attrs=spelled)
        tag.extend(children)
        return tag

    def _slot(self, slot: Slot) -> Tag:
        self.slots.append(slot)
        return self._tag("span", str(len(self.slots) - 1), custom_style=SLOT)

    def _title_as_table(self, page: Tag) -> None:
        """Rows of set heights hold the blocks in place, however many lines each has."""
        blocks = page.find_all(True, recursive=False)
        if not any(_TITLE_BLOCKS.keys() & _classes(block) for block in blocks):
            page["class"] = "title-block"
            return
        for block in blocks:
            block.wrap(self._tag("tr"))
            block.wrap(self._tag("td", class_="title-block"))
        page.name = "table"

    def _number_beside(self, formula: Tag) -> None:
        """On a line with other text Word would shrink the formula, so each gets a cell."""
        if (number := formula.find(class_="number")) and (line := number.find_parent("p")):
            table = line.wrap(self._tag("table", class_="numbered"))
            cells = (
                self._tag("td", class_="formula"),
                self._tag("td", line, class_="formula"),
                self._tag("td", number, class_="formula-number"),
            )
            table.append(self._tag("tr", *cells))

    def _layout(self, table: Tag) -> Layout:
        classes, rules = _classes(table), self._rules
        if "numbered" in classes:
            side = 100 * NUMBER_ROOM / rules.ems(rules.font_size)
            return Layout("Layout", [side, 100 - 2 * side, side], centred=True)
        if "title-page" in classes:
            blocks = (cell.find(True) for cell in table.find_all(class_="title-block"))
            heights = [sum(_TITLE_BLOCKS.get(name, 0) for name in _classes(b)) for b in blocks]
            return Layout("Layout", [100], heights=heights)
        rows = [row.find_all(["td", "th"]) for row in table.find_all("tr")]
        stated = (re.search(r"[\d.]+", str(col.get("style"))) for col in table.find_all("col"))
        widths = [float(width[0]) for width in stated if width]
        count = max(sum(int(str(cell.get("colspan", "1"))) for cell in row) for row in rows)
        if len(widths) != count:
            widths = [100 / count] * count
        if "header" in classes:
            for cell in table.find_all("td"):
                cell["class"] = "field"
            return Layout("Header Table", widths)
        blocks_at = [k for k, cell in enumerate(rows[-1]) if "block" in _classes(cell)]
        return Layout(
            "Data Table", widths, centred=True, may_break="long" in classes, blocks=blocks_at
        )

    def _make_paragraphs(self) -> None:
        """Pandoc styles only paragraphs, so loose text is put into them."""
        for holder in self._soup.find_all(["td", "th", "li", "div", "figure", "blockquote"]):
            paragraph = None
            for child in list(holder.children):
                if isinstance(child, Tag) and child.name in _BLOCKS:
                    paragraph = None
                elif paragraph is not None:
                    paragraph.append(child)
                elif isinstance(child, Tag) or str(child).strip(" \n"):
                    paragraph = child.wrap(self._tag("p"))
            if holder.name in ("td", "th") and not holder.find(True):
                holder.append(self._tag("p", "\u00a0"))
        for numbered in self._soup.find_all("ol"):
            numbered["type"] = "1"  # or pandoc would give a nested list letters
        for caption in self._soup.find_all("caption"):
            if table := caption.find_parent("table"):
                caption.attrs |= {"id": table.attrs.pop("id")} if table.has_attr("id") else {}
                table.insert_before(caption)

    def _replace_markers(self) -> None:
        for tag in self._soup.find_all(["pre", "x-math", "x-picture"]):
            if tag.name == "pre":
                pieces = [(str(text), " ".join(_classes(text.parent))) for text in tag.strings]
                tag.replace_with(self._tag("p", self._slot(Listing(pieces))))
            elif tag.name == "x-picture":
                tag.replace_with(self._slot(Image(tag.get_text())))
            else:
                kind = "math/tex; mode=display" if tag.has_attr("display") else "math/tex"
                source = equations.for_pandoc(tag.get_text())
                tag.replace_with(self._tag("script", source, type=kind))
        for marker in self._soup.find_all("x-new-part"):
            if following := marker.find_next(_PARAGRAPHS):
                following.insert(0, self._slot(NewPage()))
            marker.decompose()

    def _place_anchors(self) -> None:
        """Each id becomes a bookmark inside a paragraph, with a name that Word's fields accept."""
        for tag in self._soup.find_all(id=True):
            name = str(tag.attrs.pop("id")).replace("-", "_")
            paragraph = tag if tag.name in _PARAGRAPHS else tag.find("figcaption")
            # A run beside a display formula would make it an inline one.
            paragraph = paragraph or tag.find(class_="number") or tag.find("p") or tag
            if not paragraph.find("script", type=re.compile("display")):
                paragraph.append(self._tag("span", *list(paragraph.children), id=name))
        for link in self._soup.find_all("a", href=True):
            if link.find_parent("a"):  # a heading's own link, in the contents
                link.unwrap()
            elif str(link["href"]).startswith("#"):
                link["href"] = str(link["href"]).replace("-", "_")

    def _name_styles(self) -> None:
        entry = self._soup.find(class_="contents-1")
        if entry and (title := entry.find_previous("h1")):
            # Or Word would list the contents in themselves.
            title["class"] = "contents"
        styled = [(tag, _style_of(tag)) for tag in self._soup.find_all(_PARAGRAPHS)]
        for holder in self._soup.find_all(["div", "figure", "blockquote"]):
            holder.name, holder.attrs = "div", {}
        for paragraph, style in styled:
            paragraph.name, paragraph.attrs = "p", {}
            paragraph.wrap(self._tag("div", custom_style=style))


def _punctuation_inside(match: re.Match[str]) -> str:
    """LibreOffice would break the line between a formula and the punctuation around it."""
    before, after = (marks and rf"\text{{{marks}}}" for marks in (match[1], match[3]))
    return f"<x-math>{before}{match[2]}{after}</x-math>"


def _classes(tag: Tag | None) -> list[str]:
    return " ".join(tag.get_attribute_list("class")).split() if tag else []


def _selectors(tag: Tag) -> list[str]:
    classes = _classes(tag)
    return [*(f"{tag.name}.{name}" for name in classes), *(f".{n}" for n in classes), tag.name]


def _style_of(paragraph: Tag) -> str:
    own = _selectors(paragraph)
    inside = (f"{a} {b}" for parent in paragraph.parents for a in _selectors(parent) for b in own)
    found = next(filter(_STYLES.__contains__, inside), None)
    return _STYLES.get(found or next(filter(_STYLES.__contains__, own), ""), "Body Text")
