"""How a document is presented: the keys that a course shares and a variant may set again."""

from typing import Annotated, Literal

from pydantic import BeforeValidator

from labs.fields import AnyCase, Model

Language = Annotated[Literal["en", "uk", "ru", "pl"], AnyCase]
StyleName = Annotated[Literal["dstu", "gost", "polish", "plain"], AnyCase]
Gender = Annotated[Literal["female", "male"], AnyCase]

_USUAL_STYLE: dict[Language, StyleName] = {
    "en": "plain",
    "uk": "dstu",
    "ru": "gost",
    "pl": "polish",
}


def _person(value: object) -> object:
    return {"name": value} if isinstance(value, str) else value


def _one_or_more(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


class Student(Model):
    name: str = ""
    group: str = ""
    #: Chooses between forms such as "Виконав" and "Виконала"; a neutral one is used without it.
    gender: Gender | None = None


class Instructor(Model):
    name: str = ""
    position: str = ""
    gender: Gender | None = None


class TitlePage(Model):
    """An empty field leaves no trace on the page."""

    ministry: str = ""
    university: str = ""
    faculty: str = ""
    department: str = ""
    #: The kind of work, and the lab's topic: both default to the catalogue's words.
    kind: str = ""
    topic: str = ""
    number: str = ""
    discipline: str = ""
    instructor: Annotated[Instructor, BeforeValidator(_person)] | None = None
    city: str = ""
    year: str = ""
    team: str = ""
    performed: str = ""
    submitted: str = ""


class Settings(Model):
    lang: Language = "en"
    style: StyleName | None = None
    listing: Annotated[Literal["python", "matlab"], AnyCase] = "python"
    student: Annotated[
        tuple[Annotated[Student, BeforeValidator(_person)], ...], BeforeValidator(_one_or_more)
    ] = ()
    title_page: TitlePage | None = None

    @property
    def style_name(self) -> StyleName:
        return self.style or _USUAL_STYLE[self.lang]
