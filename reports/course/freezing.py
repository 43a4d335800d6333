"""Writing a variant as one file that depends on no other file and on no default."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import yaml

from labs.contract import LabVariant
from labs.errors import Refusal
from labs.tables import Table
from reports.reading import FORMAT
from reports.reading.text_tables import split_text


def frozen(lab: str, name: str, data: LabVariant, settings: Mapping[str, Any] = {}) -> bytes:
    """A key that is not used is written as null, so that no course can fill it in later."""
    dumped = data.model_dump(mode="json", exclude_none=True)
    values = {key: getattr(data, key) for key in type(data).model_fields}
    tables = {key: _readable(v) for key, v in values.items() if isinstance(v, Table)}
    # Tables come last: below a long one nobody would see the other keys.
    others = {key: dumped.get(key) for key in values if key not in tables}
    keys = {"format": FORMAT, "lab": lab, "variant": name, **settings, **others, **tables}
    return b"".join(_lines(key, value) for key, value in keys.items())


def _readable(table: Table) -> str | list[list[str]]:
    """A pasted block, if the reader takes it for the same table; otherwise rows."""
    rows = table.as_rows()
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    block = "".join("  ".join(map(str.ljust, row, widths)).rstrip() + "\n" for row in rows)
    with suppress(Refusal):
        if split_text(block, "").table().as_rows() == rows:
            return block
    return rows


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        # Our reader keeps every scalar as typed, so a decimal needs no quotes. A name like 07 does.
        tag = self.resolve(yaml.ScalarNode, text, (True, False))
        is_decimal = tag.endswith((":int", ":float")) and not text.lstrip("-").startswith(_PADDED)
        style = "|" if "\n" in text else None
        return self.represent_scalar(tag if is_decimal else self.DEFAULT_SCALAR_TAG, text, style)


_PADDED = tuple(f"0{digit}" for digit in range(10))
_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_multi_representer(str, lambda dumper, text: dumper.represent_text(str(text)))


def _lines(key: str, value: Any) -> bytes:
    flow = None if isinstance(value, list | dict) else False
    text = yaml.dump(
        {key: value},
        Dumper=_Dumper,
        allow_unicode=True,
        sort_keys=False,
        default_flow_style=flow,
        width=float("inf"),
    )
    return text.encode()
