"""The commands that give variants out."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from reports.cli.common import Jobs, Lang, Root, progress_bar, say
from reports.errors import InputError, Problem

if TYPE_CHECKING:
    from reports.course.assigning import Assigned


def _repeatable(name: str, metavar: str, help: str) -> Any:
    return typer.Option(name, metavar=metavar, help=f"{help} May be repeated.")


def generate(
    lab: str,
    count: Annotated[int, typer.Option(min=1, metavar="N", help="How many variants.")],
    seed: Annotated[
        str, typer.Option(metavar="TEXT", help="Whoever knows it can make the same variants.")
    ],
    output: Annotated[Path, typer.Option("-o", "--output", metavar="DIR")],
    sizes: Annotated[
        list[str] | None, _repeatable("--size", "KEY=VALUE", "A size, such as items=30.")
    ] = None,
    keys: Annotated[
        list[str] | None, _repeatable("--set", "KEY=VALUE", "A method key, such as alpha=0.01.")
    ] = None,
) -> None:
    """Write different, well-posed variants of a lab."""
    from reports.course import generating

    with progress_bar("Generating") as progress:
        written = generating.generate(
            lab, count, seed, output, sizes=_values(sizes), keys=_values(keys), progress=progress
        )
    print(*written, sep="\n")


def assign(
    course: Annotated[Path, typer.Argument(metavar="COURSE_DIR", show_default=False)],
    format: Annotated[str, typer.Option(help="pdf or html.")] = "pdf",
    rename: Annotated[
        list[str] | None,
        _repeatable("--rename", "NUMBER=NAME", "This student now has this name on the roster."),
    ] = None,
    new: Annotated[
        list[str] | None,
        _repeatable("--new", "NAME", "This is a newcomer, though a leaver had a like name."),
    ] = None,
    jobs: Jobs = None,
    root: Root = None,
) -> None:
    """Give each student a variant of each lab, with handouts and keys."""
    from reports.batch import all_cores
    from reports.course import assigning

    renamed = _pairs(rename, "7=New Name")
    for number in renamed:
        if not number.isdecimal():
            remedy = 'Start with the student\'s number, as in --rename "7=New Name".'
            raise InputError(Problem(f"Expected a number, found {number!r}.", remedy))
    try:
        with progress_bar("Assigning") as progress:
            done = assigning.assign(
                course,
                format=format,
                renamed={int(number): name for number, name in renamed.items()},
                new=new or (),
                root=root,
                jobs=jobs or all_cores(),
                progress=progress,
            )
    except assigning.AssignError as error:
        _tell(error.done)
        raise
    _tell(done)
    folder = course if course.is_dir() else course.parent
    print(f"For students: {folder / 'handouts'}\nFor you alone: {folder / 'keys'}")


def moodle(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", show_default=False)],
    output: Annotated[Path, typer.Option("-o", "--output", metavar="FILE")],
    lang: Lang = None,
    root: Root = None,
) -> None:
    """Write variants as a Moodle XML bank, one cloze question each."""
    from reports.moodle.bank import write_bank

    with progress_bar("Exporting") as progress:
        print(write_bank(paths, output, lang=lang, root=root, progress=progress))


def _tell(done: "Assigned") -> None:
    for note in done.notes:
        say(note)
    say(
        f"Students: {done.students}. Labs: {done.labs}. Variants issued: {done.variants_issued}. "
        f"Handouts made: {done.handouts_made}, unchanged: {done.handouts_unchanged}."
    )


def _pairs(typed: list[str] | None, example: str) -> dict[str, str]:
    pairs = {}
    for text in typed or ():
        key, sign, value = map(str.strip, text.partition("="))
        if not (key and sign and value):
            remedy = f'Type it as in "{example}".'
            raise InputError(Problem(f"Expected a pair with =, found {text!r}.", remedy))
        pairs[key] = value
    return pairs


def _values(typed: list[str] | None) -> dict[str, Any]:
    """A value in brackets is a list, as in a variant file."""
    return {
        key: [item.strip() for item in value[1:-1].split(",")]
        if (value[0], value[-1]) == ("[", "]")
        else value
        for key, value in _pairs(typed, "items=30").items()
    }
