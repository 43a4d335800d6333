"""The sentences of one language, by dotted key."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml

from reports.errors import LabwrightError

Entry = str | list[str]


class Catalogue:
    """The shared files of each folder, then the lab's own; a later folder overrides an earlier."""

    def __init__(
        self,
        folders: Sequence[Path],
        lang: str,
        lab: str,
        overrides: Mapping[str, Entry] | None = None,
    ) -> None:
        self.lang = lang
        self._entries: dict[str, Entry] = {}
        #: The keys asked for so far, from which a test finds the unused ones.
        self.used: set[str] = set()
        for folder in (folder / "text" / lang for folder in folders):
            for path in [*sorted(folder.glob("shared/*.yaml")), *folder.glob(f"{lab}.yaml")]:
                self._entries |= read_entries(path)
        self._entries |= overrides or {}

    @property
    def keys(self) -> list[str]:
        return list(self._entries)

    def __getitem__(self, key: str) -> Entry:
        if key not in self._entries:
            raise LabwrightError(f"The {self.lang!r} catalogue has no text {key!r}.")
        self.used.add(key)
        return self._entries[key]


def read_entries(path: Path) -> dict[str, Entry]:
    return _parsed(path.read_bytes())


@lru_cache(128)
def _parsed(source: bytes) -> dict[str, Entry]:
    return dict(flattened(yaml.load(source, yaml.CBaseLoader)))


def flattened(mapping: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Entry]]:
    for key, value in mapping.items():
        if isinstance(value, dict):
            yield from flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
