"""A Word file. Pandoc converts the text, tables and equations, and python-docx finishes them."""

import io
from concurrent.futures import ThreadPoolExecutor

import docx

from reports.document.render import Document
from reports.writers.docx import contents, equations, finishing, package, pandoc, styles, tables
from reports.writers.docx.source import Source


def write(document: Document) -> bytes:
    program, source = pandoc.find(), Source(document)
    with ThreadPoolExecutor(1) as background:
        conversion = background.submit(pandoc.convert, program, source.html)
        images = {name: document.pictures[name].render("png") for name in source.picture_names}
        word = docx.Document(io.BytesIO(conversion.result()))
    styles.define(word, document.rules, document.lang)
    finishing.fill_slots(word, source.slots, document, images)
    finishing.settle_paragraphs(word, document.rules)
    tables.finish(word, source.tables, document.rules)
    equations.finish(word.element.body)
    finishing.set_up_pages(word, document.rules, source.has_title_page)
    has_contents = contents.make_field(word, document.rules)
    return package.saved(word, document, update_fields=has_contents)
