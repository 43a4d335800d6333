"""The file's settings and properties, and the same bytes for the same document."""

import io
import zipfile

from docx.document import Document as Word

from reports.document.render import Document
from reports.writers.docx.equations import FONT
from reports.writers.docx.markup import element
from reports.writers.docx.styles import LOCALES

_WORD = "http://schemas.microsoft.com/office/word"


def saved(word: Word, document: Document, update_fields: bool) -> bytes:
    locale = LOCALES.get(document.lang, document.lang)
    # Without it Word opens the file in its mode for Word 2007.
    current = element("w:compatSetting", name="compatibilityMode", uri=_WORD, val=15)
    word.settings.element[:] = [
        *([element("w:updateFields", val="true")] if update_fields else []),
        element("w:compat", element("w:doNotExpandShiftReturn"), current),
        element("m:mathPr", element("m:mathFont", val=FONT), element("m:dispDef")),
        element("w:themeFontLang", val=locale),
    ]
    properties = word.core_properties
    properties._element[:] = []  # pandoc's are the time of the build, and blanks
    # The format allows no longer title.
    properties.title, properties.language = document.title[:255], locale
    dated, undated = io.BytesIO(), io.BytesIO()
    word.save(dated)
    with zipfile.ZipFile(dated) as source, zipfile.ZipFile(undated, "w") as target:
        for name in source.namelist():
            target.writestr(zipfile.ZipInfo(name), source.read(name), zipfile.ZIP_DEFLATED)
    return undated.getvalue()
