"""The `labwright` command. Each subcommand imports what it needs when it runs."""

import gc
import io
import os
import sys
from collections.abc import Callable

import typer

from reports.cli import course, marking, variants
from reports.cli.common import with_labs_option
from reports.errors import explained

app = typer.Typer(
    help="Turns a YAML variant file into a finished lab report, its key and its task sheet.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
_COMMANDS: list[Callable[..., None]] = [
    *(variants.labs, variants.new, variants.solve, variants.build),
    *(course.generate, course.assign, marking.check, marking.mark, course.moodle),
]
for command in _COMMANDS:
    app.command()(with_labs_option(command))


def main() -> None:
    # Our matrices are small: threads would only slow the start and fight the worker processes.
    for variable in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"):
        os.environ.setdefault(variable, "1")
    # Else a spawned worker would import a student's signal.py from the current folder.
    os.environ["PYTHONSAFEPATH"] = "1"
    # Imports make many objects and free none, so the collector can wait much longer.
    gc.set_threshold(300_000, 5, 5)
    # A path among the results keeps its bytes, so that another program can open it.
    for stream, errors in ((sys.stdout, "surrogateescape"), (sys.stderr, "backslashreplace")):
        if isinstance(stream, io.TextIOWrapper):
            # A terminal knows its encoding. A file or a pipe gets UTF-8 on every system.
            if stream.isatty():
                stream.reconfigure(errors="backslashreplace")
            else:
                stream.reconfigure(encoding="utf-8", errors=errors)
    try:
        app(prog_name="labwright")
    except Exception as error:
        failure = explained(error)
        print(failure, file=sys.stderr)
        sys.exit(failure.exit_status)
    finally:
        gc.freeze()  # spares the exit a last collection
