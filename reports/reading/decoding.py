"""The text of a file that is not YAML."""

import codecs
import logging
import re
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import AfterValidator

from labs.errors import Place, Refusal
from labs.numbers import quoted

CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_CODE_PAGES = {"uk": "cp1251", "ru": "cp1251", "pl": "cp1250"}

# Its warning about undecodable text would only repeat the refusal below.
logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())


def _codec(name: str) -> str:
    try:
        "a".encode(name)
        return codecs.lookup(name).name
    except (LookupError, ValueError):
        raise Refusal(
            f"Expected the name of an encoding, found {quoted(name)}.",
            "Type windows-1251 for Cyrillic, or windows-1250 for Polish.",
        ) from None


Encoding = Annotated[str, AfterValidator(_codec)]


def code_page(*layers: Mapping[str, Any]) -> str | None:
    """The first `encoding` among these files' keys, or else the first that a `lang` implies."""
    named = [_codec(keys["encoding"]) for keys in layers if isinstance(keys.get("encoding"), str)]
    implied = [_CODE_PAGES.get(str(keys.get("lang")).strip().lower()) for keys in layers]
    return next(filter(None, [*named, *implied]), None)


def decode(data: bytes, file: str, encoding: str | None) -> str:
    """Unicode, or else the given code page. Every line ends in a line feed."""
    from bs4 import UnicodeDammit

    encodings = ["utf-8", encoding or "utf-8"]
    decoded = UnicodeDammit(data, user_encodings=encodings)
    allowed = [*encodings, "utf-16le", "utf-16be", "utf-32le", "utf-32be"]
    if data and (
        decoded.original_encoding not in allowed or decoded.contains_replacement_characters
    ):
        raise Refusal(
            f"The file is not Unicode text{f', nor {encoding}' if encoding else ''}.",
            "Save it as UTF-8 (in Excel, as CSV UTF-8), or name its encoding in the variant or "
            "the course, as in encoding: windows-1251.",
            place=Place(file),
        )
    # Programs from DOS end a file with Ctrl-Z.
    text = (decoded.unicode_markup or "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    if control := CONTROL_CHARACTER.search(text):
        raise Refusal(
            f"The file holds the control character U+{ord(control[0]):04X}.",
            "Delete it, or save the file again as text in UTF-8.",
            place=Place(file, text.count("\n", 0, control.start()) + 1),
        )
    return text
