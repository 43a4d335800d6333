"""The `labwright` command. Each subcommand imports what it needs when it runs."""

import gc
import io
import os
import sys

import typer

from reports.cli import course, marking, variants
from reports.cli.common import with_labs_option
from reports.errors import LabwrightError

app = typer.Typer(
    help="Turns a YAML variant file into a finished lab report, its key and its task sheet.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for command in (variants.labs, variants.new, variants.solve, variants.build):
    app.command()(with_labs_option(command))
for command in (course.generate, course.assign, marking.check, marking.mark, course.moodle):
    app.command()(with_labs_option(command))


def main() -> None:
    # Our matrices are small: threads would only slow the start and fight the worker processes.
    for variable in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"):
        os.environ.setdefault(variable, "1")
    # Imports make many objects and free none, so the collector can wait much longer.
    gc.set_threshold(300_000, 5, 5)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        app(prog_name="labwright")
    except LabwrightError as error:
        print(error, file=sys.stderr)
        sys.exit(error.exit_status)
    finally:
        gc.freeze()  # spares the exit a last collection
