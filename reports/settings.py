"""How a document is presented: the keys that a course shares and a variant may set again."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from labs.fields import AnyCase, Model
from reports.document.rules import PageRules, with_changes
from reports.own_parts import ImageField, OwnSectionField, SectionName, SourceFileField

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
    logo: ImageField | None = None


class Words(Model):
    """A department's own words for captions and headings. `<number>` marks where a number goes."""

    figure: str = ""
    table: str = ""
    continued: str = ""
    appendix: str = ""
    contents: str = ""
    conclusions: str = ""
    references: str = ""
    where: str = ""

    def entries(self) -> dict[str, str]:
        """As a catalogue has them."""
        labels = {
            "figure.label": self.figure,
            "table.label": self.table,
            "table.continued": self.continued,
        }
        entries = {k: v if "<number>" in v else v and f"{v} <number>" for k, v in labels.items()}
        entries |= {"appendix.label": self.appendix, "where": self.where}
        entries |= {
            f"sections.{k}": getattr(self, k) for k in ("contents", "conclusions", "references")
        }
        return {key: text for key, text in entries.items() if text}


def _page_changes(value: object) -> object:
    # Any style will do to check them: it only fills in the keys that are not changed.
    if value:
        PageRules.model_validate(with_changes("plain", value) if isinstance(value, dict) else value)
    return value


class Settings(Model):
    lang: Language = "en"
    style: StyleName | None = None
    listing: Annotated[Literal["python", "matlab"], AnyCase] = "python"
    student: Annotated[
        tuple[Annotated[Student, BeforeValidator(_person)], ...],
        Field(max_length=30),
        BeforeValidator(_one_or_more),
    ] = ()
    title_page: TitlePage | None = None
    #: Changes to the style's `PageRules`.
    page: Annotated[dict[str, Any], BeforeValidator(_page_changes)] = Field(default_factory=dict)
    words: Words | None = None
    #: The student's own parts of a report.
    sections: dict[SectionName, OwnSectionField] = Field(default_factory=dict)
    omit: Annotated[tuple[SectionName, ...], BeforeValidator(_one_or_more)] = ()
    program: SourceFileField | None = None
    references: Annotated[
        tuple[str, ...], Field(max_length=200), BeforeValidator(_one_or_more)
    ] = ()

    @property
    def omitted(self) -> set[str]:
        # The printout is our program's, so it cannot stand beside the student's.
        return {name.strip().lower() for name in self.omit} | (
            {"printout"} if self.program else set()
        )

    @property
    def style_name(self) -> StyleName:
        return self.style or _USUAL_STYLE[self.lang]
