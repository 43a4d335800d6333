"""Building the documents of one variant."""

from collections.abc import Sequence
from pathlib import Path

from reports import writers
from reports.document.render import render
from reports.errors import InputError, LabwrightError, Problem
from reports.files import write_whole
from reports.listing.program import program_file
from reports.variant import Variant


def outputs(variant: Variant, documents: Sequence[str], formats: Sequence[str]) -> dict[str, bytes]:
    """Every file that a build makes, by name."""
    files: dict[str, bytes] = {}
    solution = variant.solution()
    with variant.locating_refusals():
        # Even a task sheet is not made for data that have no solution.
        solution.answers()
        for kind in documents:
            document = render(variant, kind, None if kind == "task" else solution)
            for format in formats:
                files[f"{variant.path.stem}.{kind}.{format}"] = writers.write(document, format)
            files |= document.attachments
        if "report" in documents and not variant.settings.program:
            name, content = program_file(variant)
            files[name] = content
    return files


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
    for path in files:
        if path.exists() and any(map(path.samefile, variant.sources)):
            cause = f"The output {path} would replace a file that this variant reads."
            raise InputError(Problem(cause, "Choose another folder with -o.", str(variant.path)))
    for path, content in files.items():
        write_whole(path, content)
    return list(files)
