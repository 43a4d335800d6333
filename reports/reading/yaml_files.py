"""YAML, and so JSON, read as the text that was typed.

The values are built from the parser's events. Nothing is constructed from a tag, and nesting and
aliases are measured as they arrive, so no file can exhaust the stack or the memory.
"""

import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml
from yaml.reader import Reader, ReaderError

from labs.errors import Place, Refusal
from labs.numbers import quoted
from reports.errors import Problem
from reports.reading.access import read_limited
from reports.reading.decimal_commas import split_decimals
from reports.reading.decoding import CONTROL_CHARACTER
from reports.reading.limits import MEGABYTE, MOST_NESTING, MOST_ROWS, MOST_YAML_BYTES
from reports.reading.located import Text
from reports.reading.problems import MOST_PROBLEMS, all_together, refusing

_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_BLANKS = {"", "~", "null", "Null", "NULL"}
_HARMLESS_TAG = re.compile(r"!|tag:yaml\.org,2002:(str|int|float|bool|null|seq|map)")
_BACKSLASH_REMEDY = "Between double quotes a backslash is special: type / or use single quotes."
_INDENT_REMEDY = (
    "Type a space after each key's colon, and indent the lines under a key alike. "
    "No row of a pasted table may start to the left of its first line."
)
#: Remedies, by a word of the parser's own message.
_SYNTAX_REMEDIES = {
    "escape|hexdecimal|hexadecimal": _BACKSLASH_REMEDY,
    "quoted scalar": "Close the quotation mark.",
    "flow": "Close each [ and {, and put a comma between the items.",
    "mapping values": "Put text that holds a colon in quotes. " + _INDENT_REMEDY,
    "tab": "Indent with spaces.",
    "any token|alias|anchor|tag": "Put text that starts with @, %, * or & in quotes.",
    "": _INDENT_REMEDY,
}


def read_yaml(path: str | Path) -> Any:
    """Lists, dictionaries and `Text` scalars; None for a blank or null value."""
    value, problems = read_leniently(Path(path))
    if problems:
        raise all_together(problems)
    return value


def read_leniently(path: Path) -> tuple[Any, list[Problem]]:
    """The value, and the faults that need not stop the search for further ones."""
    with refusing(path):
        text = _decoded(read_limited(path, MOST_YAML_BYTES))
        builder = _Builder(str(path))
        try:
            for event in yaml.parse(_tidied(text), _PARSER):
                builder.take(event)
        except yaml.MarkedYAMLError as error:
            raise _syntax_error(error, text) from None
    return builder.value, builder.problems


def read_keys(path: Path, example: str) -> tuple[dict[str, Any], list[Problem]]:
    """As `read_leniently`, for a file that must consist of keys."""
    value, problems = read_leniently(path)
    if isinstance(value, dict | None):
        return value or {}, problems
    cause = f"Expected keys with values, found {quoted(value)}."
    remedy = f"Type lines such as '{example}', with a space after the colon."
    raise all_together([Problem(cause, remedy, str(path), 1)])


def _decoded(data: bytes) -> str:
    try:
        text: str = Reader(data).buffer
    except ReaderError as error:
        if error.encoding == "unicode":
            cause = f"The file holds the control character U+{error.character:04X}."
            remedy = "Delete it, or save the file as plain text in UTF-8."
            before = data.decode(errors="replace")[: error.position].count("\n")
        else:
            cause = "The file is not saved as Unicode text."
            remedy = "Save it as UTF-8: in Notepad, choose File, Save As, Encoding: UTF-8."
            before = data[: error.position].count(b"\n")
        raise Refusal(cause, remedy, place=Place(line=before + 1)) from None
    return text.removesuffix("\0").removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _tidied(text: str) -> str:
    """Without what editors and web pages add: code fences, tabs and no-break spaces as indents."""
    text = re.sub(r"(?m)^```\w*$", "", unicodedata.normalize("NFC", text))
    indent = min(re.findall(r"(?m)^ {2,8}(?=[^\s#])", text), default="  ")
    text = re.sub(r"(?m)^\t+", lambda tabs: indent * len(tabs[0]), text)
    text = re.sub(r"(?m)^[ \xa0]*\xa0", lambda spaces: " " * len(spaces[0]), text)
    return text.replace(":\xa0", ": ")


def _syntax_error(error: yaml.MarkedYAMLError, text: str) -> Refusal:
    message = f"{error.context} {error.problem}"
    if "nesting depth" in message:  # libyaml looks ahead, and may meet its own limit first.
        return _too_deep(error.problem_mark)
    remedy = next(r for words, r in _SYNTAX_REMEDIES.items() if re.search(words, message))
    # Something left open is noticed only later; the fault is where it began.
    is_open = re.search("quoted scalar|flow (seq|map)|simple key", error.context or "")
    mark = error.context_mark if is_open else error.problem_mark
    lines = text.rstrip().split("\n")
    line = min(mark.line + 1 if mark else 1, len(lines))
    cause = f"YAML cannot read {quoted(lines[line - 1].strip())}: {error.problem}."
    return Refusal(cause, remedy, place=Place(line=line))


@dataclass(slots=True)
class _Collection:
    start: Any
    #: The expanded size of the file before this collection.
    offset: int
    #: A mapping's keys and values alternate.
    items: list[Any] = field(default_factory=list)
    #: The items that follow the one before after a comma with no space.
    tight: set[int] = field(default_factory=set)
    end: int = -2
    height: int = 1

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.start, yaml.MappingStartEvent)


class _Builder:
    def __init__(self, file: str) -> None:
        self.file = file
        self.value: Any = None
        self.problems: list[Problem] = []
        self._open: list[_Collection] = []
        #: Each anchor's value, expanded size and height.
        self._anchors: dict[str, tuple[Any, int, int]] = {}
        self._size = 0

    def take(self, event: Any) -> None:
        if getattr(event, "tag", None) and not _HARMLESS_TAG.fullmatch(event.tag):
            cause = f"The YAML tag {quoted(event.tag)} is not allowed."
            raise _refusal(event, cause, "Delete it, or put text that starts with ! in quotes.")
        if isinstance(event, yaml.ScalarEvent):
            self._size += len(event.value) + 1
            self._add(event, self._scalar(event), len(event.value) + 1, 0)
        elif isinstance(event, yaml.CollectionStartEvent):
            self._check_nesting(event, 1)
            self._open.append(_Collection(event, self._size))
        elif isinstance(event, yaml.CollectionEndEvent):
            self._size += 1
            done = self._open.pop()
            self._add(done.start, self._finish(done), self._size - done.offset, done.height)
        elif isinstance(event, yaml.AliasEvent):
            self._alias(event)

    def _scalar(self, event: Any) -> Text | None:
        if not event.style and event.value in _BLANKS:
            return None
        line = event.start_mark.line + 1
        if event.style == "|":
            return Text(event.value, self.file, line + 1)
        if event.style == '"' and CONTROL_CHARACTER.search(event.value):
            cause = f"The text {quoted(event.value)} holds a control character."
            self._report(line, cause, _BACKSLASH_REMEDY)
        is_folded = event.end_mark.line >= line and event.style in (None, "", ">")
        return Text(event.value, self.file, line, is_folded)

    def _alias(self, event: Any) -> None:
        if event.anchor not in self._anchors:
            cause = f"*{event.anchor} refers to no finished &{event.anchor} above it."
            raise _refusal(event, cause, "Put text that starts with * in quotes.")
        value, size, height = self._anchors[event.anchor]
        self._size += size
        if self._size > MOST_YAML_BYTES:
            cause = f"The aliases expand beyond the limit of {MOST_YAML_BYTES // MEGABYTE} MB."
            raise _refusal(event, cause, "Repeat less, and keep large tables in CSV files.")
        self._check_nesting(event, height)
        self._add(event, value, size, height)

    def _check_nesting(self, event: Any, height: int) -> None:
        if len(self._open) + height > MOST_NESTING:
            raise _too_deep(event.start_mark)

    def _add(self, event: Any, value: Any, size: int, height: int) -> None:
        if event.anchor:
            self._anchors[event.anchor] = value, size, height
        if self._open:
            parent = self._open[-1]
            if parent.start.flow_style and not height and not getattr(event, "style", True):
                if event.start_mark.index == parent.end + 1 and value is not None:
                    parent.tight.add(len(parent.items))
                parent.end = event.end_mark.index
            if height >= parent.height:
                parent.height = height + 1
            parent.items.append(value)
            # A table has a header beside its rows.
            if len(parent.items) > MOST_ROWS + 1 and not parent.is_mapping:
                cause = f"The list has more than {MOST_ROWS:,} rows, which is the limit."
                raise _refusal(parent.start, cause, "Use a part of the data.")
        elif self.value is None:
            self.value = value
        elif value is not None:
            cause = "A second YAML document starts here."
            raise _refusal(event, cause, "Delete the line of dashes, or split the file there.")

    def _finish(self, done: _Collection) -> Any:
        items = done.items
        split = split_decimals(items, done.tight, done.is_mapping) if done.tight else []
        for index in reversed(split):
            line = items[index - 1].line
            whole = re.split("[; ]", items[index - 1])[-1]
            decimals = re.split("[; .]", items[index])[0]
            self._report(
                line,
                f"Inside brackets the decimal comma splits {whole},{decimals} into two values.",
                f"Type {whole}.{decimals}, or put a space after the comma if they are two values.",
            )
            # Joined, the number causes no further complaints.
            end = index + (2 if done.is_mapping else 1)
            items[index - 1 : end] = [Text(f"{items[index - 1]}.{items[index]}", self.file, line)]
        return self._mapping(items, done.start) if done.is_mapping else items

    def _mapping(self, items: list[Any], start: Any) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        lines: dict[str, int] = {}
        inherited: dict[str, Any] = {}
        for key, value in zip(items[::2], items[1::2], strict=True):
            if not isinstance(key, Text):
                cause = f"Expected the name of a key, found {quoted(key)}."
                remedy = "Put text that starts with { or [ in quotes."
                self._report(start.start_mark.line + 1, cause, remedy)
            elif key in mapping:
                cause = (
                    f"The key {quoted(key)} is given twice, on lines {lines[key]} and {key.line}."
                )
                self._report(key.line, cause, "Keep one of them.", key)
            elif key == "<<" and (bases := _mappings(value)):
                inherited = {k: v for base in reversed(bases) for k, v in base.items()}
            else:
                mapping[key], lines[key] = value, key.line
        return inherited | mapping

    def _report(self, line: int, cause: str, remedy: str, key: str | None = None) -> None:
        above = [c.items[-1] for c in self._open if c.is_mapping and len(c.items) % 2]
        path = ".".join(name for name in [*above, key] if isinstance(name, str))
        self.problems.append(Problem(cause, remedy, self.file, line, path or None))
        if len(self.problems) > MOST_PROBLEMS:
            raise all_together(self.problems)


def _mappings(value: Any) -> list[dict[str, Any]]:
    """What the merge key `<<` may take: a mapping or a list of them."""
    bases = value if isinstance(value, list) else [value]
    return bases if all(isinstance(base, dict) for base in bases) else []


def _too_deep(mark: Any) -> Refusal:
    return Refusal(
        f"The values are nested deeper than the limit of {MOST_NESTING} levels.",
        "Check the brackets and the indentation.",
        place=Place(line=mark.line + 1),
    )


def _refusal(event: Any, cause: str, remedy: str) -> Refusal:
    return Refusal(cause, remedy, place=Place(line=event.start_mark.line + 1))
