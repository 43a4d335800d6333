"""Options and progress reports that several commands share."""

import functools
import inspect
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

import reports
from reports.errors import WorkerError

Lang = Annotated[str | None, typer.Option(metavar="L", help="Language: en, uk, ru or pl.")]
Root = Annotated[
    Path | None, typer.Option(metavar="DIR", help="A further folder whose files may be read.")
]
Jobs = Annotated[
    int | None, typer.Option(min=1, metavar="N", help="Worker processes.  [default: all cores]")
]


def with_labs_option(command: Callable[..., None]) -> Callable[..., None]:
    """Every command takes `--labs`."""

    @functools.wraps(command)
    def run(labs: list[Path] | None, **options: object) -> None:
        if labs:
            reports.use_labs(*labs)
        command(**options)

    option = typer.Option(metavar="DIR", help="A folder of your own labs. Their code is run.")
    kind = Annotated[list[Path] | None, option]
    signature = inspect.signature(command)
    labs = inspect.Parameter("labs", inspect.Parameter.KEYWORD_ONLY, default=None, annotation=kind)
    vars(run)["__signature__"] = signature.replace(
        parameters=[*signature.parameters.values(), labs]
    )
    run.__annotations__ = command.__annotations__ | {"labs": kind}
    return run


def say(message: str) -> None:
    print(message, file=sys.stderr)


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[int, int], None]]:
    """Yields what to call with the jobs done and their total.

    Ctrl-C and a dead worker end with a summary.
    """
    count = [0, 0]
    bar = None

    def report(done: int, total: int) -> None:
        nonlocal bar
        count[:] = done, total
        if total > 1 and sys.stderr.isatty():
            from rich.console import Console
            from rich.progress import Progress

            if bar is None:
                # No refreshing thread: workers are forked while the bar is up.
                bar = Progress(console=Console(stderr=True), auto_refresh=False, transient=True)
                bar.add_task(title, total=total)
                bar.start()
            bar.update(bar.task_ids[0], completed=done, total=total, refresh=True)

    try:
        yield report
    except (KeyboardInterrupt, WorkerError) as error:
        done = f" after {count[0]} of {count[1]}" if count[1] else ""
        say(f"{error}\nInterrupted{done}. Run the command again to finish.".strip())
        raise typer.Exit(1) from None
    finally:
        if bar:
            bar.stop()
