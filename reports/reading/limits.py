"""How much a user's file may hold."""

from labs.errors import Place, Refusal
from labs.samples import MOST_FEATURES

MEGABYTE = 2**20
MOST_YAML_BYTES = 2 * MEGABYTE
MOST_FILE_BYTES = 20 * MEGABYTE
MOST_NESTING = 50
MOST_ROWS = 50_000
#: Beside the features there is room for classes, row numbers and notes.
MOST_COLUMNS = MOST_FEATURES + 20
#: Rows of title, with the header, above the data.
MOST_HEAD_ROWS = 30


def too_many_rows(file: str) -> Refusal:
    return Refusal(
        f"The table has more than {MOST_ROWS:,} rows, which is the limit.",
        "Use a part of the data.",
        place=Place(file),
    )


def too_many_columns(place: Place) -> Refusal:
    return Refusal(
        f"The table is too wide: the limit is {MOST_FEATURES} features, "
        f"and {MOST_COLUMNS} columns in all.",
        "Delete the columns that are not used, and keep each object on a row of its own.",
        place=place,
    )
