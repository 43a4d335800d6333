"""The numbered things that a template places: headings, formulas, tables and figures."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from markupsafe import Markup

from reports import markers
from reports.document import tables
from reports.document.rules import PageRules
from reports.figures.flowchart import Node, flowchart
from reports.formulas import tex
from reports.formulas.breaking import break_lines
from reports.own_parts import Image
from reports.text.wording import Wording

SVG = "image/svg+xml"
_WHERE = re.compile(r"^(where|де|где|gdzie)(?=\s)")
# The ems that a formula's number takes on each side of a centred line.
NUMBER_ROOM = 2.6


@dataclass(frozen=True)
class Picture:
    description: str
    #: In centimetres.
    width: float
    #: Takes "svg" or "png". A user's picture comes as it is, whatever is asked for.
    render: Callable[[str], bytes]
    media_type: str = SVG


_flowcharts: dict[object, bytes] = {}


class Elements:
    """One document's elements. It collects the pictures and the CSV files that they need."""

    def __init__(self, wording: Wording, rules: PageRules, stem: str) -> None:
        self._wording, self._rules, self._stem = wording, rules, stem
        self._tables = tables.TableSetter(wording, rules)
        self.pictures: dict[str, Picture] = {}
        self.attachments: dict[str, bytes] = {}

    def paragraphs(self, key: str, /, **values: Any) -> Markup:
        return Markup("").join(
            Markup("<p>%s</p>\n") % p for p in self._wording.lines(key, **values)
        )

    def lead(self, key: str, /, **values: Any) -> Markup:
        """A paragraph that stays on the page of the formula or list that it leads to."""
        return Markup('<p class="lead">%s</p>\n') % self._wording.say(key, **values)

    def where(self, key: str, /, **values: Any) -> Markup:
        """The rest of a sentence after a formula, such as what its symbols mean."""
        lines = self._wording.lines(key, **values)
        lines[0] = Markup(_WHERE.sub(lambda _: self._wording.say("where"), lines[0]))
        return Markup("").join(Markup('<p class="where">%s</p>\n') % line for line in lines)

    def items(self, key: str, /, **values: Any) -> Markup:
        return self.numbered(self._wording.lines(key, **values))

    def numbered(self, items: Iterable[Markup | None]) -> Markup:
        """Numbered paragraphs, as the standards set a list. Empty items are left out."""
        item = Markup('<p class="item">%s\u00a0%s</p>\n')
        say = self._wording.say
        return Markup("").join(
            item % (say("item", number=number), text)
            for number, text in enumerate(filter(None, items), 1)
        )

    def heading(self, name: str, /, **values: Any) -> Markup:
        return self.subsection(name, self._wording.say(f"headings.{name}", **values))

    def subsection(self, name: str, title: Markup) -> Markup:
        name = f"heading-{name}"
        return Markup('<h2 id="%s">%s %s</h2>\n') % (name, markers.label("subsection", name), title)

    def formula(self, name: str = "", *, caller: Callable[[], str]) -> Markup:
        """The body of a `{% call %}` block as a display formula; numbered if it has a name."""
        ems = self._rules.ems(self._rules.font_size) - 2 * NUMBER_ROOM * bool(name)
        source = tex.tidy(tex.from_html(caller()))
        repeat_sign = self._wording.catalogue.lang != "en"
        lines = [markers.math(line, display=True) for line in break_lines(source, ems, repeat_sign)]
        if name:
            lines[-1] += Markup('<span class="number">(%s)</span>') % markers.label("formula", name)
        body = Markup("").join(Markup("<p>%s</p>") % line for line in lines)
        identity = name and Markup(' id="%s"') % name
        return Markup('<div class="formula"%s>%s</div>\n') % (identity, body)

    def table(
        self,
        name: str,
        columns: Iterable[Any],
        caption: Markup | None = None,
        most: int = tables.MOST_ROWS,
        fold: bool = False,
        keys: int = 1,
    ) -> Markup:
        table = list(tables.flattened(columns))
        caption = self._wording.say(f"tables.{name}") if caption is None else caption
        most = min(most, max(tables.MOST_CELLS // len(table), 3))
        html = self._tables.html(name, caption, table, most, fold, keys)
        rows = len(table[0].values)
        if rows > most:
            file = f"{self._stem}.{name}.csv"
            self.attachments[file] = self._tables.csv(table)
            note = self._wording.say("table.abridged", rows=rows, file=file)
            html += Markup('<p class="note">%s</p>\n') % note
        return html

    def figure(
        self, name: str, paint: Callable[..., None], caption: Markup | None = None
    ) -> Markup:
        width = min(self._rules.text_width / 10, 15.5)
        return self._placed(name, caption, width, partial(self._draw, paint, width))

    def flowchart(self, *nodes: Node, name: str = "flowchart") -> Markup:
        say, width = self._wording.say, self._rules.text_width / 10
        ends = (
            Node("terminal", say("flowchart.start")),
            Node("terminal", say("flowchart.end"), "end"),
        )
        chart, words = (ends[0], *nodes, ends[1]), (say("yes"), say("no"))

        def render(kind: str) -> bytes:
            # It holds no data, so a batch draws it once.
            key = chart, words, width, kind
            if key not in _flowcharts:
                _flowcharts[key] = self._draw(partial(_paint_flowchart, chart, words), width, kind)
            return _flowcharts[key]

        return self._placed(name, None, width, render)

    def image(self, name: str, image: Image, caption: Markup) -> Markup:
        while name in self.pictures:
            name += "-again"
        width = image.width_within(self._rules.text_width / 10, self._rules.text_height / 15)
        return self._placed(name, caption, width, lambda _: image.content, image.media_type)

    def logo(self, image: Image, height: float) -> Markup:
        width = image.width_within(self._rules.text_width / 20, height)
        self.pictures["logo"] = Picture("", width, lambda _: image.content, image.media_type)
        return Markup('<div class="logo">%s</div>\n') % markers.picture("logo")

    def _draw(self, paint: Callable[..., None], width: float, kind: str) -> bytes:
        from reports.figures.canvas import draw

        return draw(paint, self._wording, width, kind)

    def _placed(
        self,
        name: str,
        caption: Markup | None,
        width: float,
        render: Callable[[str], bytes],
        media_type: str = SVG,
    ) -> Markup:
        caption = self._wording.say(f"figures.{name}") if caption is None else caption
        description = re.sub("<[^>]*>", "", markers.MATH.sub("", caption))
        self.pictures[name] = Picture(description, width, render, media_type)
        label = self._wording.say("figure.label", number=markers.label("figure", name))
        return Markup('<figure id="%s">%s<figcaption>%s</figcaption></figure>\n') % (
            name,
            markers.picture(name),
            label + (caption and self._rules.caption_separator + caption),
        )


def _paint_flowchart(nodes: Sequence[Node], words: tuple[str, str], canvas: Any) -> None:
    from reports.figures.canvas import as_label

    labelled = [replace(n, text=as_label(n.text), otherwise=as_label(n.otherwise)) for n in nodes]
    flowchart(canvas, labelled, *words)
