"""The list of a course's students, as Excel or Moodle saves it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from labs.errors import Place, Refusal
from labs.tables import Table, name_key, refuse_all
from reports.errors import InputError, Problem
from reports.reading.courses import Course
from reports.reading.grids import SAMPLE_ROWS, Grid
from reports.reading.located import place_of
from reports.reading.problems import problems_of

#: The headings of each column, the most telling first.
_HEADINGS = {
    "full": "full name, student name, name and surname, ПІБ, ПІП, ФИО, прізвище ім'я по батькові, "
    "прізвище та ім'я, прізвище і ім'я, прізвище ім'я, прізвище та ініціали, повне ім'я, "
    "ПІБ студента, ФИО студента, фамилия имя отчество, фамилия и имя, фамилия имя, полное имя, "
    "imię i nazwisko, nazwisko i imię, nazwisko imię, imię nazwisko, student, студент",
    "last": "last name, surname, family name, прізвище, фамилия, nazwisko",
    "first": "first name, given name, ім'я, имя, imię, imiona, name",
    "middle": "middle name, patronymic, по батькові, отчество, drugie imię",
    "id": "id, id number, student id, student number, ідентифікаційний номер, ідентифікатор, "
    "індивідуальний номер, номер залікової книжки, № залікової книжки, залікова книжка, залікова, "
    "индивидуальный номер, идентификатор, номер зачетной книжки, № зачетной книжки, "
    "зачетная книжка, зачетка, шифр, код, numer id, nr albumu, numer albumu, nr indeksu, "
    "numer indeksu, indeks, album, identyfikator, username, login, логін, логин",
    "group": "group, groups, група, групи, группа, группы, grupa, grupy",
    "email": "email, email address, mail, електронна пошта, адреса електронної пошти, "
    "електронна адреса, ел. пошта, пошта, адрес электронной почты, электронная почта, эл. почта, "
    "почта, adres e-mail, poczta",
}
_NAME_PARTS = ("last", "first", "middle")


@dataclass(frozen=True)
class RosterEntry:
    """Text as it was typed; empty where the roster does not give it."""

    name: str
    id: str = ""
    group: str = ""
    email: str = ""


def read_roster(course: Course) -> list[RosterEntry]:
    """The students in the roster's order. Namesakes stay separate entries."""
    if course.roster is None:
        remedy = "Add a line such as 'roster: students.xlsx'."
        raise InputError(Problem("The course names no roster.", remedy, str(course.path)))
    try:
        grid = course.sources.read_grid(course.roster, _as_roster)
        return _entries(_table(grid))
    except Refusal as refusal:
        raise InputError(*problems_of(refusal, place_of(course.roster), "roster")) from None


def _key(heading: str) -> str:
    return "".join(filter(str.isalnum, name_key(heading.lower().replace("ё", "е"))))


_KEYS = {role: list(map(_key, headings.split(", "))) for role, headings in _HEADINGS.items()}


def _roles(header: Sequence[str]) -> dict[str, list[str]]:
    """The headings that can serve each role, the most telling first."""
    headings = {_key(heading): heading for heading in reversed(header)}
    roles = {role: [headings[k] for k in keys if k in headings] for role, keys in _KEYS.items()}
    return {role: found for role, found in roles.items() if found}


def _header_position(grid: Grid) -> int | None:
    roles = [_roles(row.cells) for row in grid.rows[:SAMPLE_ROWS]]
    naming = [i for i, found in enumerate(roles) if found.keys() & {"full", "last", "first"}]
    return max(naming, key=lambda i: len(roles[i]), default=None)


def _as_roster(grid: Grid) -> tuple[float, ...]:
    """A good split gives known headings, and rows as wide as they are."""
    position = _header_position(grid)
    if position is None:
        return 0, 0
    header, *body = grid.rows[position:]
    fitting = sum(len(row.cells) <= len(header.cells) <= row.width for row in body)
    return 1 + fitting, len(_roles(header.cells))


def _table(grid: Grid) -> Table:
    position = _header_position(grid)
    if position is None:
        raise Refusal(
            "The roster has no header with a column of names.",
            "Head it Name, ПІБ, ФИО or Nazwisko, or head two columns First name and Last name.",
            place=Place(grid.file, grid.rows[0].line if grid.rows else None),
        )
    # People leave out the separators before an email or a group that they do not know.
    table = replace(grid, may_end_early=grid.separator != " ").table_under(position)
    if not table.rows:
        remedy = "Add a row for each student."
        raise Refusal("The roster lists nobody.", remedy, place=Place(grid.file))
    return table


def _entries(table: Table) -> list[RosterEntry]:
    # Moodle exports its ID column even where nobody has one.
    filled = _roles([heading for heading in table.header if any(table.cells(heading))])
    columns = {role: found[0] for role, found in (_roles(table.header) | filled).items()}
    parts = [columns[role] for role in _NAME_PARTS if role in columns]
    names = [columns["full"]] if "full" in columns and len(parts) < 2 else parts

    def texts(*headings: str | None) -> list[str]:
        cells = [table.cells(h) if h else [""] * len(table.rows) for h in headings]
        return [" ".join(" ".join(row).split()) for row in zip(*cells, strict=True)]

    others = (texts(columns.get(role)) for role in ("id", "group", "email"))
    entries = list(map(RosterEntry, texts(*names), *others))
    refuse_all(_faults(table, entries, names[0], columns.get("id", "")))
    return entries


def _faults(
    table: Table, entries: list[RosterEntry], name_column: str, id_column: str
) -> Iterator[Refusal]:
    rows: dict[str, int] = {}
    for row, entry in enumerate(entries):
        if not entry.name:
            yield table.fault(row, name_column, "The name is empty.", "Type it, or delete the row.")
        if re.fullmatch(r"\d[.,]\d+E\+\d+", entry.id):
            cause = f"Excel has rounded this id to {entry.id}."
            yield table.fault(row, id_column, cause, "Format the column as Text and type it again.")
        elif entry.id and (first := rows.setdefault(entry.id, row)) != row:
            cause = f"The id {entry.id!r} is also on line {table.lines[first]}."
            yield table.fault(row, id_column, cause, "Give each student an id of their own.")
