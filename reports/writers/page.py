"""What the HTML and PDF writers share: the style sheet and the page around a body."""

from functools import lru_cache
from html import escape

from jinja2 import StrictUndefined, Template

from reports.document.rules import PageRules
from reports.registry import TEMPLATES


@lru_cache(16)
def stylesheet(rules: PageRules, writer: str) -> str:
    sources = (TEMPLATES / "styles" / f"{name}.css" for name in ("document", writer))
    source = "".join(path.read_text(encoding="utf-8") for path in sources)
    template: Template = Template(source, undefined=StrictUndefined, trim_blocks=True)
    return template.render(rules=rules)


def page(body: str, lang: str, title: str = "", head: str = "") -> str:
    return (
        f'<!DOCTYPE html>\n<html lang="{lang}">\n<head>\n<meta charset="utf-8">\n'
        f"<title>{escape(title)}</title>\n{head}</head>\n<body>\n{body}\n</body>\n</html>\n"
    )
