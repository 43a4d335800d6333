"""The tags in a rendered body that a later stage replaces.

Users' text is escaped on its way into a body, so it can never be taken for one of them.
"""

import re

from markupsafe import Markup

#: Groups: "display" or nothing, and the TeX, escaped. Each writer converts it its own way.
MATH = re.compile(r"<x-math ?(display)?>(.*?)</x-math>", re.DOTALL)
#: With the punctuation before and after, from which no line break may part it.
PUNCTUATED_MATH = re.compile(rf"(\(?){MATH.pattern}([,.;:)]*)", re.DOTALL)
#: Group: a key of `Document.pictures`.
PICTURE = re.compile(r"<x-picture>(.*?)</x-picture>")
#: Starts a new page, and a part that can be laid out on its own.
NEW_PART = Markup("<x-new-part>")

# Numbering replaces the rest before any writer sees the body.
LABEL = re.compile(r"<x-label (\w+) ([\w-]+)>")
REFERENCE = re.compile(r"<x-(ref|number) ([\w-]+)>")
CONTENTS = Markup("<x-contents>")


def math(tex: str, display: bool = False) -> Markup:
    return Markup("<x-math display>%s</x-math>" if display else "<x-math>%s</x-math>") % tex


def picture(name: str) -> Markup:
    return Markup("<x-picture>%s</x-picture>") % name


def label(kind: str, name: str) -> Markup:
    """Takes the next number of its kind, and prints it."""
    if not re.fullmatch(r"[\w-]+", name):  # it goes into ids and the names of files
        raise ValueError(f"{name!r} is not a name of letters, digits and hyphens")
    return Markup("<x-label %s %s>") % (kind, name)


def reference(name: str) -> Markup:
    """A label's number, as a link."""
    return Markup("<x-ref %s>") % name


def number(name: str) -> Markup:
    """A label's number, as plain text."""
    return Markup("<x-number %s>") % name
