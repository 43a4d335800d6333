"""Finding each student of the roster in the register, so that nobody's variant changes hands."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from difflib import SequenceMatcher

from labs.tables import name_key
from reports.course.register import Holder, Register
from reports.errors import InputError, Problem
from reports.reading import RosterEntry

Person = RosterEntry | Holder
#: People with equal keys are taken for the same. A key with an empty part says nothing.
Key = Callable[[Person], tuple[object, ...]]

_TYPO_LIKENESS = 0.7


def _words(name: str) -> tuple[str, ...]:
    """The same for a name in another letter case, order of words or keyboard layout."""
    return tuple(sorted(map(name_key, name.split())))


def _id(person: Person) -> str:
    return re.sub(r"^0+(?=\d)", "", name_key(person.id))  # Excel drops leading zeros


def _email(person: Person) -> str:
    return person.email.casefold()


_BY_NAME: Sequence[Key] = (
    lambda p: (p.name, [name_key(p.group)]),
    lambda p: (_words(p.name), [name_key(p.group)]),
    lambda p: (p.name,),
    lambda p: (_words(p.name),),
)


class Enrolment:
    """Brings the register in line with the roster.

    Where an entry may or may not be a known student, it is left out and put among `doubts`.
    `renamed` (a student's number, and the name on the roster) and `new` (names) settle those.
    """

    def __init__(
        self,
        register: Register,
        roster: Sequence[RosterEntry],
        renamed: Mapping[int, str] = {},
        new: Collection[str] = (),
    ) -> None:
        self.notes: list[str] = []
        self.doubts: list[Problem] = []
        self._register, self._roster = register, roster
        #: Those not yet matched: entries by their row, and students by their number.
        self._entries = dict(enumerate(roster))
        self._holders = {holder.number: holder for holder in register.students}
        self._pairs: dict[int, Holder] = {}
        self._undecided: list[Holder] = []
        self._trusts_ids = self._is_steady(_id)

        self._match_by_word(renamed, new)
        self._match(lambda p: (_words(p.name), _id(p)))
        self._match(lambda p: (_words(p.name), _email(p)), despite_ids=True)
        if self._trusts_ids:
            self._match(lambda p: (_id(p),))
        if self._is_steady(_email):
            self._match(lambda p: (_email(p), not self._is_shared(_email(p))))
        for key in _BY_NAME:
            self._match(key)
        self._match_near_names(new)
        self._record()

    def _is_steady(self, mark: Callable[[Person], str]) -> bool:
        """Not so for ids that only count the rows, or that come from another column by now."""
        known = {mark(h): _words(h.name) for h in self._register.students if mark(h)}
        listed = {mark(e): _words(e.name) for e in self._roster if mark(e)}
        staying = set(known.values()) & set(listed.values())
        shared = known.keys() & listed.keys()
        if any(known[m] != listed[m] and {known[m], listed[m]} & staying for m in shared):
            return False
        return bool(shared) or len(staying) < 2

    def _is_shared(self, email: str) -> bool:
        return any(
            sum(_email(person) == email for person in people) > 1
            for people in (self._roster, self._register.enrolled)
        )

    def _ids_differ(self, entry: RosterEntry, holder: Holder) -> bool:
        return self._trusts_ids and bool(entry.id and holder.id) and _id(entry) != _id(holder)

    def _pair(self, row: int, holder: Holder) -> None:
        del self._entries[row]
        self._pairs[row] = self._holders.pop(holder.number)

    def _match_by_word(self, renamed: Mapping[int, str], new: Collection[str]) -> None:
        for name in new:
            self._rows_called(name)
        for number, name in renamed.items():
            if number not in self._holders:
                remedy = "A student's number starts the name of their folder in handouts."
                raise InputError(Problem(f"No student has the number {number}.", remedy))
            holder = self._holders[number]
            self._pair(max(self._rows_called(name), key=self._likeness_to(holder)), holder)

    def _likeness_to(self, holder: Holder) -> Callable[[int], tuple[bool, ...]]:
        """Among namesakes: not one whom an id gives to another student, and then by the group."""
        others = [h for h in self._holders.values() if h is not holder and h.on_roster]
        taken = {mark(h) for h in others for mark in (_id, _email)} - {""}

        def likeness(row: int) -> tuple[bool, ...]:
            entry = self._entries[row]
            is_free = not taken & {_id(entry), _email(entry)}
            return is_free, entry.name == holder.name, entry.group == holder.group

        return likeness

    def _rows_called(self, name: str) -> list[int]:
        rows = [row for row, entry in self._entries.items() if _words(entry.name) == _words(name)]
        if not rows:
            raise InputError(Problem(f"The roster has no {name!r}.", "Type the name as it has it."))
        return rows

    def _match(self, key: Key, despite_ids: bool = False) -> None:
        rows: dict[str, list[int]] = defaultdict(list)
        holders: dict[str, list[Holder]] = defaultdict(list)
        for row, entry in self._entries.items():
            if all(key(entry)):
                rows[repr(key(entry))].append(row)
        for holder in self._holders.values():
            holders[repr(key(holder))].append(holder)
        for value, alike in rows.items():
            entries = [self._entries[row] for row in alike]
            known = [
                holder
                for holder in holders[value]
                if despite_ids or not all(self._ids_differ(entry, holder) for entry in entries)
            ]
            enrolled = [holder for holder in known if holder.on_roster]
            if len(alike) >= len(enrolled):
                self._pair_in_order(alike, known, despite_ids)
            elif key in _BY_NAME:
                self._doubt_namesakes(alike, enrolled)

    def _pair_in_order(self, rows: list[int], holders: list[Holder], despite_ids: bool) -> None:
        for row in rows:
            for holder in holders:
                is_fit = despite_ids or not self._ids_differ(self._entries[row], holder)
                if is_fit and holder.number in self._holders:
                    self._pair(row, holder)
                    break

    def _match_near_names(self, new: Collection[str]) -> None:
        for row, entry in list(self._entries.items()):
            if _words(entry.name) in map(_words, new):
                continue
            leaving = [holder for holder in self._holders.values() if holder.on_roster]
            free = [holder for holder in leaving if not self._ids_differ(entry, holder)]
            fuller = [holder for holder in free if _is_part(entry.name, holder.name)]
            rivals = [e for e in self._entries.values() for h in fuller if _is_part(e.name, h.name)]
            near = [
                *fuller,
                *(holder for holder in leaving if _words(holder.name) == _words(entry.name)),
                *(holder for holder in free if _is_typo(entry.name, holder.name)),
            ]
            if len(rivals) == 1:
                self._pair(row, fuller[0])
            elif near:
                self._doubt(
                    [row],
                    near[:1],
                    f"Is {_described(entry)} student {near[0].label}, {_described(near[0])}?",
                    f'If so, run again with --rename "{near[0].label}={entry.name}"; '
                    f'if not, with --new "{entry.name}".',
                )

    def _doubt_namesakes(self, rows: list[int], holders: list[Holder]) -> None:
        name = self._entries[rows[0]].name
        self._doubt(
            rows,
            holders,
            f"Students {', '.join(holder.label for holder in holders)} are all called {name}, "
            "and the roster now has fewer of them.",
            f'Say who stays: run again with --rename "{holders[0].label}={name}" for each.',
        )

    def _doubt(self, rows: list[int], holders: list[Holder], cause: str, remedy: str) -> None:
        self.doubts.append(Problem(cause, remedy))
        for row in rows:
            del self._entries[row]
        self._undecided += [self._holders.pop(holder.number) for holder in holders]

    def _record(self) -> None:
        last = max((holder.number for holder in self._register.students), default=0)
        for number, (row, entry) in enumerate(self._entries.items(), last + 1):
            self._pairs[row] = joining = Holder(number=number, name=entry.name)
            if last:
                self.notes.append(f"New: {joining.label} {entry.name}.")
        for row, holder in self._pairs.items():
            entry = self._roster[row]
            if holder.name != entry.name:
                self.notes.append(f"Renamed: {holder.label} {holder.name} is now {entry.name}.")
            # A roster saved without a column must not erase what tells namesakes apart.
            holder.id, holder.email = entry.id or holder.id, entry.email or holder.email
            holder.name, holder.group, holder.on_roster = entry.name, entry.group, True
        leaving = [holder for holder in self._holders.values() if holder.on_roster]
        for holder in leaving:
            holder.on_roster = False
            self.notes.append(f"Off the roster: {holder.label} {holder.name}. The files are kept.")
        if leaving and self._entries:
            example = f"{leaving[0].label}={next(iter(self._entries.values())).name}"
            self.notes.append(f'If only a name has changed, run again with --rename "{example}".')
        listed = [self._pairs[row] for row in sorted(self._pairs)]
        self._register.students = [*listed, *self._undecided, *self._holders.values()]


def _is_part(one: str, other: str) -> bool:
    """As a name is with and without its patronymic."""
    shorter, longer = sorted((set(_words(one)), set(_words(other))), key=len)
    return len(shorter) > 1 and shorter < longer and all(w[0].isalpha() for w in longer - shorter)


def _is_typo(one: str, other: str) -> bool:
    first, second = set(_words(one)), set(_words(other))
    spellings = ["".join(sorted(words)) for words in (first - second, second - first)]
    if first == second or any(character.isdigit() for character in "".join(spellings)):
        return False
    return SequenceMatcher(None, spellings[0], spellings[1]).ratio() >= _TYPO_LIKENESS


def _described(person: Person) -> str:
    details = ", ".join(filter(None, [person.group, person.id]))
    return f"{person.name} ({details})" if details else person.name
