"""Making a group of files again only when what they are made from has changed."""

import hashlib
from collections.abc import Collection, Mapping
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from reports.errors import LabwrightError
from reports.files import remove, write_whole

KEYS, HANDOUTS = "keys", "handouts"
_VERSION = version("labwright")


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def digest_of(path: Path) -> str | None:
    try:
        return digest(path.read_bytes())
    except FileNotFoundError:
        return None
    except OSError as error:
        raise LabwrightError(
            f"{path}: cannot be read: {error.strerror}. If it is open in a program, close it."
        ) from None


class _Stored(BaseModel):
    inputs: str = ""
    #: The digest of each file as it was last written, by its name.
    files: dict[str, str] = Field(default_factory=dict)
    #: Whatever else the maker wants to find again.
    memo: dict[str, str | int | float] = Field(default_factory=dict)


class Receipt:
    """What was last written under `name`. Losing it costs time, and never a user's work.

    A file's name is a key of `folders`, a slash and the rest: a folder may be renamed freely.
    """

    def __init__(
        self, course_folder: Path, name: str, inputs: object, folders: Mapping[str, Path]
    ) -> None:
        self._path = course_folder / KEYS / ".receipts" / f"{name}.json"
        self._inputs, self._folders = digest(repr((_VERSION, inputs)).encode()), folders
        self._stored = _Stored()
        with suppress(OSError, ValidationError):
            self._stored = _Stored.model_validate_json(self._path.read_bytes())

    @property
    def memo(self) -> dict[str, str | int | float]:
        return self._stored.memo

    @property
    def is_current(self) -> bool:
        files = map(self.path_of, self._stored.files)
        return self._stored.inputs == self._inputs and all(path.exists() for path in files)

    def path_of(self, name: str) -> Path:
        folder, _, rest = name.partition("/")
        return self._folders[folder] / Path(rest).name

    def write(
        self,
        files: Mapping[str, bytes],
        editable: Collection[str] = (),
        memo: Mapping[str, str | int | float] = {},
    ) -> list[Path]:
        """Also removes what is no longer made. Returns the `editable` files that were edited."""
        last, kept = self._stored.files, []
        made = {name: digest(content) for name, content in files.items()}
        # If this run is cut short, the files are a mixture that no inputs describe.
        if self._stored.inputs:
            self._save(_Stored(files=last))
        for name, content in files.items():
            path = self.path_of(name)
            found = digest_of(path)
            if name in editable and found not in (None, made[name], last.get(name)):
                kept.append(path)
            elif found != made[name]:
                write_whole(path, content)
        for name in last.keys() - files.keys():
            if digest_of(self.path_of(name)) == last[name]:
                remove(self.path_of(name))
        self._save(_Stored(inputs=self._inputs, files=made, memo=dict(memo)))
        return kept

    def _save(self, stored: _Stored) -> None:
        write_whole(self._path, stored.model_dump_json().encode())
        self._stored = stored
