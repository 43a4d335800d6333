"""course.yaml: what the variants of a course share."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, PrivateAttr

from labs.errors import Refusal
from labs.fields import Model, Number
from labs.numbers import Typed, quoted
from reports.errors import InputError, Problem
from reports.reading.access import COURSE_FILE, Access, course_file
from reports.reading.decoding import Encoding
from reports.reading.located import Text, place_of
from reports.reading.problems import all_together, nearest, problems_of, refusing
from reports.reading.sources import Sources
from reports.reading.validation import attempt, keys_of
from reports.reading.yaml_files import read_keys
from reports.registry import lab_names
from reports.settings import Settings

#: The version of the format of variant and course files.
FORMAT = 1


def check_format(keys: dict[str, Any]) -> None:
    """Refuse a file from a later release before any of its keys is misjudged."""
    typed = keys.get("format")
    if typed is None or typed == str(FORMAT):
        return
    if isinstance(typed, str) and typed.isdecimal() and typed.strip("0"):
        cause = f"The file is in format {typed}, and this release reads format {FORMAT}."
        remedy = "To read it, upgrade Labwright."
    else:
        cause = f"Expected the version of the file's format, {FORMAT}, found {quoted(typed)}."
        remedy = "Delete the key. The format of the output is chosen with --format."
    place = place_of([key for key in keys if key == "format"])
    raise InputError(Problem(cause, remedy, place.file, place.line, "format"))


def _raw_keys(value: object) -> object:
    if not isinstance(value, dict):
        raise Refusal(
            f"Expected keys with values, found {quoted(value)}.", "Type them as {key: value}."
        )
    return value


def _path(value: object) -> object:
    if not isinstance(value, str):
        raise Refusal(f"Expected a path, found {quoted(value)}.", "Type it from this folder.")
    return value


def _lab_name(typed: str) -> str:
    name = typed.strip().lower().replace("_", "-")
    # Any other name may be that of an instructor's own lab, which this command need not load.
    if name not in lab_names() and (match := nearest(name, lab_names(), cutoff=0.8)):
        raise Refusal(f"There is no lab {quoted(typed)}.", f"Did you mean {match!r}?")
    return name


def _share(number: Typed) -> Typed:
    if not 0 <= number <= 1:
        raise Refusal(f"Expected a number from 0 to 1, found {number.text}.", "Half is 0.5.")
    return number


# These keep their lines, so that a fault which is found later can still be located.
RawKeys = Annotated[dict[str, Any], PlainValidator(_raw_keys)]
RawPath = Annotated[str, PlainValidator(_path)]


class CourseLab(Model):
    lab: Annotated[str, AfterValidator(_lab_name)]
    number: str = ""
    title: str = ""
    #: The sizes for the lab's generator; check them with `validate`.
    generate: RawKeys = Field(default_factory=dict)
    #: A folder of ready variants; find it with `Course.locate`.
    variants: RawPath | None = None
    #: Defaults for the lab's keys.
    set: RawKeys = Field(default_factory=dict)


def _entry(value: object) -> object:
    return {"lab": value} if isinstance(value, str) else value


def _each_once(entries: tuple[CourseLab, ...]) -> tuple[CourseLab, ...]:
    names = [entry.lab for entry in entries]
    for index, name in enumerate(names):
        if name in names[:index]:
            raise Refusal(f"The lab {name!r} is listed twice.", "Keep one entry.")
    return entries


class Course(Settings):
    format: int = FORMAT
    encoding: Encoding | None = None
    roster: RawPath | None = None
    labs: Annotated[
        tuple[Annotated[CourseLab, BeforeValidator(_entry)], ...], AfterValidator(_each_once)
    ] = ()
    carried_credit: Annotated[Number, AfterValidator(_share)] = Typed("0.5")
    student_variants: bool = False

    _sources: Sources = PrivateAttr()

    @property
    def path(self) -> Path:
        return next(iter(self._sources.layers))

    @property
    def folder(self) -> Path:
        return self.path.parent

    @property
    def root(self) -> Path | None:
        return self._sources.access.root

    @property
    def typed_keys(self) -> dict[str, Any]:
        """The file's keys as they were typed, with their lines."""
        return dict(self._sources.layers[self.path])

    @property
    def sources(self) -> Sources:
        """The reader of the files that the course names."""
        return self._sources

    @property
    def settings(self) -> Settings:
        values = {name: getattr(self, name) for name in Settings.model_fields}
        return Settings.model_construct(self.model_fields_set & set(values), **values)

    def entry(self, lab: str) -> CourseLab | None:
        return next((entry for entry in self.labs if entry.lab == lab), None)

    def locate(self, name: str) -> Path:
        """A file or folder that the course names, if it exists and may be read."""
        try:
            return self._sources.access.locate(name, self.path)
        except Refusal as refusal:
            raise InputError(*problems_of(refusal, place_of(name))) from None

    def defaults(self, lab: str) -> list[dict[str, Any]]:
        """What the course says of a lab's variants, as layers of keys with the weakest first."""
        shared = {k: v for k, v in self.typed_keys.items() if k in keys_of(Settings)}
        if (entry := self.entry(lab)) is None:
            return [shared]
        named = {"number": entry.number, "topic": entry.title}
        title_page = {key: Text(text, str(self.path)) for key, text in named.items() if text}
        return [shared, {"title_page": title_page} if title_page else {}, entry.set]


def read_course(folder_or_file: str | Path, *, root: str | Path | None = None) -> Course:
    path = Path(folder_or_file)
    if path.is_dir():
        if (found := course_file(path)) is None:
            cause, remedy = f"The folder has no {COURSE_FILE}.", "Give the folder of a course."
            raise InputError(Problem(cause, remedy, str(path)))
        path = found
    access = Access(path.parent, Path(root) if root else None)
    with refusing(path):
        access.check(path, path)
    keys, problems = read_keys(path, "lang: uk")
    check_format(keys)
    sources = Sources(access, {path: keys})
    course = attempt(problems, Course, keys, path, sources.context)
    if course is None or problems:
        raise all_together(problems)
    course._sources = sources
    return course
