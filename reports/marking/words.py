"""The catalogue's sentences as plain text, for spreadsheets and the console."""

import html
from typing import Any

from markupsafe import Markup

from reports import markers
from reports.formulas import mathml
from reports.registry import TEMPLATES, InstalledLab
from reports.text.catalogue import Catalogue
from reports.text.wording import Wording


class Words:
    def __init__(self, lang: str, lab: InstalledLab | None = None) -> None:
        folders = [TEMPLATES, lab.templates] if lab else [TEMPLATES]
        self.wording = Wording(Catalogue(folders, lang, lab.name if lab else ""))

    def __call__(self, key: str, /, **values: Any) -> str:
        return plain_text(self.wording.say(key, **values))


def plain_text(fragment: str) -> str:
    def letters(source: str) -> str:
        return html.escape("".join(mathml.parse(html.unescape(source), False).itertext()))

    text = markers.MATH.sub(lambda match: letters(match[2]), fragment)
    return Markup(text.replace("<sup>", "^")).striptags()
