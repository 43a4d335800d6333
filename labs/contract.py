"""What a lab gives the engine. A lab is a package or module with `LAB = Lab(...)`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from labs.fields import Model
from labs.samples import Sample
from labs.steps import Chain
from labs.tables import Table


@dataclass(frozen=True)
class LabGiven:
    """All that a student may see. Task sheets, forms and Moodle questions get nothing else."""

    def tables(self) -> dict[str, Table]:
        """The data that a handout's spreadsheet holds: every sample and table, by field."""
        fields = {
            name: value.as_table() if isinstance(value, Sample) else value
            for name, value in vars(self).items()
        }
        return {name: t for name, t in fields.items() if isinstance(t, Table) and t.rows}


class LabVariant(Model):
    """A lab's own keys in a variant file."""

    @cached_property
    def given(self) -> LabGiven:
        """Raises `Refusal` where the keys do not fit together."""
        raise NotImplementedError


@dataclass(frozen=True)
class Program:
    """The program that a report lists. Its text is `solve` and all that it calls in the lab."""

    #: Takes the data as keywords and returns every answer, by name and in step order.
    solve: Callable[..., Mapping[str, Any]]
    #: Those keywords for a variant: arrays, lists, dictionaries, numbers and strings.
    data: Callable[[Any], Mapping[str, Any]]
    #: Whether the same program stands beside `solve`'s module in Matlab, as a `.m` file.
    has_matlab: bool = False


@dataclass(frozen=True)
class Generator:
    """How to draw variants. The engine draws again until one has no flaw."""

    #: The keys of a course's `generate:` mapping, each with a default.
    sizes: type[Model]
    #: Returns a variant's keys, with the givens already rounded. Its stream must stay frozen.
    draw: Callable[[np.random.RandomState, Any], dict[str, Any]]
    #: Takes the solution and says, in a few words, why it is not well posed; or returns None.
    flaw: Callable[[Any], str | None]


@dataclass(frozen=True)
class Lab:
    """The lab's name is that of its package, with `-` for `_`."""

    summary: str
    variant: type[LabVariant]
    solution: type[Chain[Any]]
    #: Functions of a `Canvas` and the solution. A template asks for one by its name.
    figures: Sequence[Callable[..., None]]
    program: Program
    generator: Generator
