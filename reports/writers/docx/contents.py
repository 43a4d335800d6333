"""The contents as a field that Word can update, filled in so that it never opens blank."""

from docx.document import Document as Word
from docx.oxml.ns import qn

from reports.document.rules import PageRules
from reports.writers.docx import pagination
from reports.writers.docx.markup import element, field, field_end, field_start

# By outline level too, which takes in the unnumbered headings.
_INSTRUCTION = r'TOC \o "1-2" \h \z \u'


def make_field(word: Word, rules: PageRules) -> bool:
    """Returns whether the document has contents."""
    entries = word.element.body.xpath('./w:p[starts-with(w:pPr/w:pStyle/@w:val, "toc")]')
    if not entries:
        return False
    pages = pagination.pages_of_bookmarks(word, rules)
    for entry in entries:
        bookmark = entry.find(qn("w:hyperlink")).get(qn("w:anchor"))
        entry.append(element("w:r", element("w:tab")))
        entry.extend(field(rf"PAGEREF {bookmark} \h", str(pages[bookmark])))
    entries[0][1:1] = field_start(_INSTRUCTION)
    entries[-1].append(field_end())
    return True
