"""A user's Markdown as part of a document's body."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from markdown_it.tree import SyntaxTreeNode
from markupsafe import Markup, escape

from labs.errors import Refusal
from labs.steps import plain
from reports import markers
from reports.document import tables
from reports.document.elements import Elements
from reports.formulas import mathml, tex
from reports.own_parts import Markdown, markdown_parser
from reports.reading.problems import suggestion
from reports.text.wording import Wording

# {{ threshold }}, {{ means[1, 2] }}, {{ @boundary }} or {{ @photo.png }}
_REFERENCE = re.compile(r"\{\{\s*(?:@([^{}]{1,250}?)|([A-Za-z_]\w*)((?:\[[\d, ]{1,30}\])*))\s*\}\}")
_CAPTION = re.compile(r"(?:Table|Таблиця|Таблица|Tabela)?:\s+(.+)", re.DOTALL)
_CELL_BORDER = re.compile(r"(?<!\\)\|")
_TAGS = {
    "blockquote": "blockquote",
    "bullet_list": "ul",
    "em": "em",
    "list_item": "li",
    "ordered_list": "ol",
    "strong": "strong",
}


class MarkdownSetter:
    """Sets the Markdown of one document. Its pictures, tables and headings join the numbering."""

    def __init__(self, wording: Wording, elements: Elements, solution: Any) -> None:
        self._wording, self._elements, self._solution = wording, elements, solution
        self._source: Markdown
        self._line = self._count = 0
        #: The tables, figures and formulas that the text refers to: by label, as typed and where.
        self.references: dict[str, Any] = {}

    def html(self, source: Markdown) -> Markup:
        self._source = source
        return self._children(SyntaxTreeNode(markdown_parser().parse(source.text)))

    def _children(self, node: SyntaxTreeNode) -> Markup:
        return Markup("").join(map(self._node, node.children))

    def _node(self, node: SyntaxTreeNode) -> Markup:
        self._line = node.map[0] if node.map else self._line + (node.type == "softbreak")
        match node.type:
            case "text":
                return self._text(node.content)
            case "softbreak" | "hardbreak":
                return Markup(" " if node.type == "softbreak" else "<br>")
            case "code_inline":
                return Markup("<code>%s</code>") % node.content
            case "code_block" | "fence":
                return Markup("<pre>%s</pre>\n") % node.content.rstrip()
            case "math_inline" | "math_inline_double":
                return self._formula(node.content, display=False)
            case "math_block":
                return self._formula(node.content, display=True)
            case "paragraph":
                return self._paragraph(node)
            case "heading":
                return self._elements.subsection(self._new_name(), self._children(node))
            case "table":
                return self._table(node)
            case "image":
                raise self._refusal(
                    "A picture cannot stand here.", "Give it a paragraph of its own."
                )
            case "link" if re.match("https?:|mailto:", str(node.attrs["href"])):
                return Markup('<a href="%s">%s</a>') % (node.attrs["href"], self._children(node))
            case kind if kind in _TAGS:
                start = Markup(' start="%s"') % node.attrs["start"] if node.attrs else ""
                return Markup("<{0}{1}>{2}</{0}>").format(_TAGS[kind], start, self._children(node))
        return self._children(node)

    def _paragraph(self, node: SyntaxTreeNode) -> Markup:
        """Pictures and display formulas come out of it, as blocks of their own."""
        if _caption_of(node.next_sibling):
            return Markup()
        blocks, words = [], Markup()
        for child in [*node.children[0].children, None]:
            if child is not None and child.type not in ("image", "math_inline_double"):
                words += self._node(child)
                continue
            if words.strip():
                blocks.append(Markup("<p>%s</p>\n") % words.strip())
            words = Markup()
            if child is not None and child.type == "image":
                image = self._source.images[str(child.attrs["src"])]
                name = _label(image.name)
                blocks.append(self._elements.image(name, image, self._children(child)))
            elif child is not None:
                blocks.append(self._formula(child.content, display=True))
        return Markup("").join(blocks)

    def _table(self, node: SyntaxTreeNode) -> Markup:
        heading, *rows = (
            [self._children(c) for c in r.children] for p in node.children for r in p.children
        )
        self._check_rows(node, len(heading))
        caption = self._text(_caption_of(node))
        return self._elements.table(self._new_name(), tables.columns(heading, rows), caption)

    def _check_rows(self, table: SyntaxTreeNode, columns: int) -> None:
        """Markdown would drop the cells that have no heading."""
        lines = self._source.text.split("\n")
        for self._line in range(*table.map or (0, 0)):
            row = lines[self._line].strip(" \t>").strip("|")
            if len(_CELL_BORDER.findall(row)) >= columns:
                remedy = r"Add a heading; for a | within a cell, type \|."
                raise self._refusal("The row has more cells than the table has headings.", remedy)

    def _text(self, text: str) -> Markup:
        pieces, end = [], 0
        for match in _REFERENCE.finditer(text):
            pieces += [escape(text[end : match.start()]), self._referred(match)]
            end = match.end()
        return Markup("").join([*pieces, escape(text[end:])])

    def _formula(self, source: str, display: bool) -> Markup:
        def filled(match: re.Match[str]) -> str:
            # In TeX, double braces round a letter or two are only braces.
            if match[2] and len(match[2]) < 3 and match[2] not in self._solution.declared:
                return match[0]
            if match[1] or _holds_text(self._answer(match)):
                raise self._refusal(f"{match[0]} is not a number.", "Put it outside the formula.")
            return tex.from_html(self._referred(match))

        source = _REFERENCE.sub(filled, source)
        with self._located():
            mathml.parse(tex.tidy(source), display)
            if display:
                return self._elements.formula(caller=lambda: escape(source))
        return markers.math(tex.tidy(source))

    def _referred(self, match: re.Match[str]) -> Markup:
        if match[1]:
            self.references[_label(match[1])] = match[1], self._source.place(self._line)
            return markers.reference(_label(match[1]))
        return self._shown(self._answer(match))

    def _shown(self, value: Any) -> Markup:
        if np.ndim(np.array(value, dtype=object)) < 2:
            return self._wording.show(value)
        return self._wording.show([Markup("(%s)") % self._shown(row) for row in value])

    def _answer(self, match: re.Match[str]) -> Any:
        name, known = match[2], list(self._solution.declared)
        if name not in known:
            raise self._refusal(f"There is no answer {name!r}.", suggestion(name, known))
        value = plain(getattr(self._solution, name))
        for position in map(int, re.findall(r"\d+", match[3])):
            if not isinstance(value, list) or not 1 <= position <= len(value):
                remedy = "Count from 1; `labwright solve` shows each answer's shape."
                raise self._refusal(f"{name} has no element {match[3]}.", remedy)
            value = value[position - 1]
        return value

    def _new_name(self) -> str:
        self._count += 1
        return f"own-{self._count}"

    def _refusal(self, cause: str, remedy: str) -> Refusal:
        return Refusal(cause, remedy, "sections", self._source.place(self._line))

    @contextmanager
    def _located(self) -> Iterator[None]:
        try:
            yield
        except mathml.FormulaError as error:
            raise self._refusal(str(error), r"Check its TeX; for a dollar sign, type \$.") from None


def _label(name: str) -> str:
    """A picture goes by its file's name, whose dot keeps it apart from the report's own labels."""
    return re.sub(r"[^\w-]", "--", name)


def _caption_of(table: SyntaxTreeNode | None) -> str:
    """The words of a paragraph "Table: …" just above a table."""
    above = table.previous_sibling if table is not None and table.type == "table" else None
    if above is None or above.type != "paragraph":
        return ""
    match = _CAPTION.fullmatch(above.children[0].content)
    return match[1] if match else ""


def _holds_text(value: Any) -> bool:
    return any(isinstance(item, str | bool) for item in np.array(value, dtype=object).flat)
