"""Writing a variant's outputs over what is there already, without losing anybody's work."""

import hashlib
from collections.abc import Mapping
from pathlib import Path

from reports import store
from reports.errors import InputError, Problem
from reports.files import numbered, write_whole
from reports.reading.access import real
from reports.variant import Variant

#: Kinds of output that people also write or edit themselves.
_EDITABLE = (".py", ".m", ".csv", ".docx")


def write_outputs(variant: Variant, files: Mapping[Path, bytes], is_rebuild: bool) -> list[Path]:
    """Returns the files, and the copies that were kept of edited ones.

    `is_rebuild` says that the folder holds the variant's earlier documents. The files beside
    those count as its outputs even where the cache has forgotten them.
    """
    input_folders = {real(source.parent) for source in variant.sources}
    edited = {}
    for path in filter(Path.is_file, files):
        if any(map(path.samefile, variant.sources)):
            raise _refusal(variant, f"The output {path} would replace a file that it reads.")
        if path.suffix not in _EDITABLE:
            continue
        found, last_written = path.read_bytes(), store.recall(_key(path))
        if found == files[path] or _digest(found) == last_written:
            continue
        if real(path.parent) in input_folders or not (last_written or is_rebuild):
            cause = f"The output {path} would replace a file that someone has written or edited."
            raise _refusal(variant, cause)
        if last_written:
            names = numbered(path.with_stem(f"{path.stem} edited"))
            edited[next(name for name in names if not name.exists())] = found
    for path, content in edited.items():
        write_whole(path, content, durable=True)
    for path, content in files.items():
        write_whole(path, content)
        if path.suffix in _EDITABLE:
            store.keep(_key(path), _digest(content))
    return [*files, *edited]


def _refusal(variant: Variant, cause: str) -> InputError:
    remedy = "Choose another folder with -o, or rename that file."
    return InputError(Problem(cause, remedy, str(variant.path)))


def _key(path: Path) -> object:
    return "written", str(real(path))


def _digest(content: bytes) -> bytes:
    return hashlib.sha256(content).digest()
