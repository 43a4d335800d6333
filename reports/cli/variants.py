"""The commands that work on variant files."""

import json
import re
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

import reports
from reports.cli.common import Jobs, Lang, Root, progress_bar, say
from reports.errors import InputError, LabwrightError, Problem

_MOST_LISTED_FILES = 12


def labs() -> None:
    """List the labs."""
    from reports.registry import find_lab, lab_names

    for name in lab_names():
        print(f"{name:<15}{find_lab(name).lab.summary}")


def new(
    lab: str,
    output: Annotated[
        Path | None, typer.Option("-o", "--output", metavar="FILE", help="[default: LAB.yaml]")
    ] = None,
    lang: Lang = None,
) -> None:
    """Write a short, commented variant that builds as it is."""
    from reports.api import choices
    from reports.files import write_whole
    from reports.registry import find_lab

    installed = find_lab(lab)
    source = (installed.examples / "new.yaml").read_text(encoding="utf-8")
    if lang:
        code = choices([lang], installed.languages, "language")[0]
        source, found = re.subn(r"(?m)^lang: \w+", f"lang: {code}", source)
        source += "" if found else f"lang: {code}\n"
    output = output or Path(f"{installed.name}.yaml")
    if output.exists():
        raise InputError(Problem("It already exists.", "Choose another name with -o.", str(output)))
    write_whole(output, source.encode())
    print(output)


def solve(variant: Path, root: Root = None) -> None:
    """Print a variant's answers as JSON."""
    print(json.dumps(reports.solve(reports.load(variant, root=root)), indent=2, allow_nan=False))


def build(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", show_default=False)],
    output: Annotated[Path, typer.Option("-o", "--output", metavar="DIR")] = Path("out"),
    doc: Annotated[str, typer.Option(help="Any of report,key,task.")] = "report",
    format: Annotated[str, typer.Option(help="Any of pdf,html,docx.")] = "pdf",
    lang: Lang = None,
    style: Annotated[str | None, typer.Option(help="dstu, gost, polish or plain.")] = None,
    jobs: Jobs = None,
    root: Root = None,
    watch: Annotated[bool, typer.Option("--watch", help="Build again on every change.")] = False,
) -> None:
    """Build variant files, or every variant under a folder."""
    from reports.batch import all_cores

    def run(progress: Callable[[int, int], None] | None = None) -> list[Path]:
        return reports.build(
            paths,
            output,
            doc=doc,
            format=format,
            lang=lang,
            style=style,
            root=root,
            # The watcher has threads, which make it unsafe to fork.
            jobs=1 if watch else jobs or all_cores(),
            progress=progress,
        )

    if watch:
        _keep_building(paths, root, run)
        return
    with progress_bar("Building") as progress:
        written = run(progress)
    if len(written) <= _MOST_LISTED_FILES:
        print(*written, sep="\n")
    else:
        say(f"{len(written)} files are ready under {output}.")


def _keep_building(paths: list[Path], root: Path | None, run: Callable[..., object]) -> None:
    from reports.watching import watch

    last_message = ""

    def attempt() -> None:
        nonlocal last_message
        built: list[int] = []
        try:
            run(lambda done, _: built.append(done))
            message = "Up to date. Watching for changes; Ctrl-C stops."
        except LabwrightError as error:
            message, built = f"{error}\nStill watching.", []
        # Our own outputs wake the watcher too, and that is no news.
        if built or message != last_message:
            say(f"{time.strftime('%H:%M:%S')} {message}")
        last_message = message

    with suppress(KeyboardInterrupt):
        watch(paths, root, attempt)
