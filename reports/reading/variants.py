"""Reading a variant file, with what its course adds."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from labs.contract import LabVariant
from labs.errors import Place, Refusal
from labs.fields import Model
from labs.numbers import quoted
from labs.tables import Faults
from reports.errors import InputError, Problem
from reports.files import legible
from reports.reading.access import ISSUED, Access, nearest_course_file, real
from reports.reading.courses import FORMAT, Course, check_format, read_course
from reports.reading.decoding import Encoding
from reports.reading.located import Text, merged, place_of
from reports.reading.overrides import read_overrides
from reports.reading.problems import all_together, nearest, problems_of, refusing
from reports.reading.sources import Sources
from reports.reading.validation import attempt, keys_of, unknown_key, validate
from reports.reading.yaml_files import read_keys
from reports.registry import InstalledLab, find_lab, lab_names
from reports.settings import Settings
from reports.variant import Overrides, Variant


class _Heading(Model):
    """The keys that are neither the lab's nor settings."""

    lab: str
    variant: str = ""
    format: int = FORMAT
    encoding: Encoding | None = None


def load_variant(
    path: str | Path,
    *,
    lang: str | None = None,
    style: str | None = None,
    root: str | Path | None = None,
) -> Variant:
    """Read a variant, or raise an `InputError` with all that is wrong in it.

    `lang` and `style` beat the file's own. `root` is a further folder whose files may be read.
    """
    path = Path(path)
    flags = {key: value for key, value in {"lang": lang, "style": style}.items() if value}
    validate(Settings, flags)
    course_path = nearest_course_file(path.parent)
    access = Access((course_path or path).parent, Path(root) if root else None)
    with refusing(path):
        access.check(path, path)
    own, problems = read_keys(path, "lab: discriminant")
    check_format(own)
    try:
        installed = _lab(own, path)
        course = read_course(course_path, root=root) if course_path else None
    except InputError as error:
        raise all_together([*problems, *error.problems]) from None

    layers = {path: own} | ({course.path: course.typed_keys} if course else {})
    sources = Sources(access, layers)
    keys = _keys_in_force(path, own, course, installed, flags, problems)
    heading, settings, data = (
        attempt(problems, model, _part(keys, model), path, sources.context)
        for model in (_Heading, Settings, installed.lab.variant)
    )
    problems += _data_problems(data, installed, keys, path, sources, problems)
    if problems:
        raise all_together(problems)
    assert isinstance(heading, _Heading)
    assert isinstance(settings, Settings)
    assert isinstance(data, LabVariant)
    overrides = read_overrides(course.path, installed, sources) if course else Overrides()
    return Variant(
        installed,
        heading.variant.strip() or legible(path.stem).strip(),
        data,
        settings,
        path,
        sources=tuple(dict.fromkeys([*layers, *sources.paths])),
        lines={str(key): key.line for key in own if isinstance(key, Text)},
        course=course.folder if course else None,
        overrides=overrides,
        root=access.root,
    )


def _lab(own: dict[str, Any], path: Path) -> InstalledLab:
    name = own.get("lab")
    if not isinstance(name, str):
        misspelt = [key for key in own if nearest(key, ["lab"], cutoff=0.65)]
        cause = f"Expected the key 'lab' with the name of a lab, found {quoted(name)}."
        remedy = f"Type 'lab:' and one of {', '.join(lab_names())}."
        raise InputError(Problem(cause, remedy, str(path), place_of(misspelt).line or 1, "lab"))
    try:
        return find_lab(name)
    except InputError as error:
        line = place_of(name).line
        located = (
            p if p.file else replace(p, file=str(path), line=line, key="lab")
            for p in error.problems
        )
        raise InputError(*located) from None


def _keys_in_force(
    path: Path,
    own: dict[str, Any],
    course: Course | None,
    installed: InstalledLab,
    flags: dict[str, str],
    problems: list[Problem],
) -> dict[str, Any]:
    """The course's, the variant's and the flags' keys in one. Those out of place are problems."""
    settable = [*keys_of(installed.lab.variant), *keys_of(Settings)]
    defaults = merged(*course.defaults(installed.name)) if course else {}
    for layer, known in ((defaults, settable), (own, [*keys_of(_Heading), *settable])):
        for key in layer.keys() - set(known):
            problems += problems_of(unknown_key(key, known), place_of(key), str(key))
    # What a flag hides must be right too, or the file would fail without the flag.
    attempt(problems, Settings, {key: own.get(key) for key in flags}, Path(), {})
    settled = _settled_keys(path, own, course, installed)
    keys = merged({k: v for k, v in defaults.items() if k not in settled}, own, flags)
    if (
        str(keys.get("listing")).strip().lower() == "matlab"
        and not installed.lab.program.has_matlab
    ):
        listing = keys.pop("listing")
        if own.get("listing"):
            refusal = Refusal(
                f"The {installed.name} lab has no Matlab program.", "Type listing: python."
            )
            problems += problems_of(refusal, place_of(listing), "listing")
    return keys


def _settled_keys(
    path: Path, own: dict[str, Any], course: Course | None, installed: InstalledLab
) -> set[str]:
    """The lab's keys to which the course adds nothing, not even within a mapping."""
    known = keys_of(installed.lab.variant)
    # Even a key that a later release brings must not change what a student was given.
    if course and real(path).is_relative_to(real(course.folder / ISSUED)):
        return set(known)
    # A frozen file states its format, and has null for each key that it does not use.
    return {key for key in known if key in own and ("format" in own or own[key] is not None)}


def _part(keys: dict[str, Any], model: type[Model]) -> dict[str, Any]:
    known = keys_of(model)
    return {key: value for key, value in keys.items() if key in known}


def _data_problems(
    data: Model | None,
    installed: InstalledLab,
    keys: dict[str, Any],
    path: Path,
    sources: Sources,
    known: list[Problem],
) -> list[Problem]:
    """What the lab finds when it puts its keys together."""
    is_whole = data is not None
    if not is_whole:
        # Without the keys at fault, bad cells can still be reported in the same run.
        faulty = {(problem.key or "").partition(".")[0] for problem in known}
        sound = {k: v for k, v in _part(keys, installed.lab.variant).items() if k not in faulty}
        data = attempt([], installed.lab.variant, sound, path, sources.context)
    try:
        if isinstance(data, LabVariant):
            _ = data.given
    except Refusal as refusal:
        if is_whole or isinstance(refusal, Faults):
            top = (refusal.key or "").partition(".")[0]
            place = place_of([key for key in keys if key == top])
            return problems_of(refusal, place if place.file else Place(str(path)))
    return []
