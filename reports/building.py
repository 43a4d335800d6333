"""Building the documents of one variant."""

from collections.abc import Sequence
from pathlib import Path

from reports import writers
from reports.document.render import render
from reports.errors import InputError, LabwrightError
from reports.listing.program import program_file
from reports.replacing import write_outputs
from reports.variant import Variant


def outputs(variant: Variant, documents: Sequence[str], formats: Sequence[str]) -> dict[str, bytes]:
    """Every file that a build makes, by name."""
    files: dict[str, bytes] = {}
    # Even a task sheet is not made for data that have no solution.
    solution = variant.solved()
    with variant.locating_refusals():
        for kind in documents:
            document = render(variant, kind, None if kind == "task" else solution)
            for format in formats:
                files[f"{variant.stem}.{kind}.{format}"] = writers.write(document, format)
            files |= document.attachments
        if "report" in documents and not variant.settings.program:
            name, content = program_file(variant)
            files[name] = content
    return {variant.path.stem + name.removeprefix(variant.stem): files[name] for name in files}


def build_variant(
    variant: Variant, folder: Path, documents: Sequence[str], formats: Sequence[str]
) -> list[Path]:
    """Nothing is written until everything is made."""
    try:
        files = {folder / name: made for name, made in outputs(variant, documents, formats).items()}
    except InputError:
        raise
    except LabwrightError as error:
        raise LabwrightError(f"{variant.path}: {error}") from None
    is_rebuild = all(
        any((folder / f"{variant.path.stem}.{kind}.{f}").exists() for f in writers.FORMATS)
        for kind in documents
    )
    return write_outputs(variant, files, is_rebuild)
