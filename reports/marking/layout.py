"""How an answer form describes itself. Forms are stored, so none of this may change.

Its hidden first row holds `SIGNATURE` and numbers the columns of values. Its hidden first column
says what each row holds. So a form can be read after rows or columns were inserted or cells moved.
"""

import re
from collections.abc import Iterable

from reports.marking.cells import Index

SIGNATURE = "labwright-form-1"
#: The names of the rows that say whose form it is.
LAB_ROW, VARIANT_ROW, STUDENT_ROW, ID_ROW = ":lab", ":variant", ":student", ":id"

_ROW_KEY = re.compile(r"(:?\w+)((?: \d{1,6}(?:,\d{1,6})*)*)", re.ASCII)


def row_key(name: str, indices: Iterable[Index]) -> str:
    """Such as "means 0,0 0,1": an answer, and the index of each cell in the row."""
    return " ".join([name, *(",".join(map(str, index)) for index in indices)]).strip()


def parse_row_key(key: object) -> tuple[str, list[Index]] | None:
    if not isinstance(key, str) or not (match := _ROW_KEY.fullmatch(key)):
        return None
    return match[1], [tuple(map(int, word.split(","))) for word in match[2].split()] or [()]
