"""Checking keys against a model, with pydantic's errors put in plain words at their lines."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from labs.errors import Place, Refusal
from labs.numbers import quoted
from reports.errors import InputError, Problem
from reports.reading.located import place_of
from reports.reading.problems import MOST_PROBLEMS, all_together, problems_of, suggestion

M = TypeVar("M", bound=BaseModel)

_KEYS = ("keys with values", "Type each as 'key: value' on an indented line below.")
_LIST = ("a list", "Type it in brackets, as in [a, b].")
_NUMBER = ("a number", "Type one such as 0.05 or -1.5.")
_WHOLE = ("a whole number", "Type digits only.")
#: What was expected and the remedy, by the first word of pydantic's error type.
_KINDS = {
    "bool": ("true or false", "Type one of the two."),
    "dict": _KEYS,
    "float": _NUMBER,
    "int": _WHOLE,
    "list": _LIST,
    "model": _KEYS,
    "string": ("text", "Put text that holds a colon or brackets in quotes."),
    "tuple": _LIST,
}
_BOUNDS = {
    "greater_than": "a number above {gt}",
    "greater_than_equal": "{ge} or more",
    "less_than": "a number below {lt}",
    "less_than_equal": "{le} or less",
    "string_too_short": "{min_length} or more characters",
    "string_too_long": "{max_length} or fewer characters",
}


def validate(
    model: type[M],
    data: Any,
    file: str | Path = "",
    *,
    context: Mapping[str, Any] | None = None,
    key: str | None = None,
) -> M:
    """The model for values from `read_yaml`, or an `InputError` with all of their faults.

    `file` is blamed for what has no line of its own, and `key` is the key that holds `data`.
    """
    data = _without_blanks(data, [model])
    try:
        return model.model_validate(data, context=context)
    except ValidationError as invalid:
        errors = invalid.errors(include_url=False)[: 4 * MOST_PROBLEMS]
    start = Place(str(file)) if key is None and file else place_of(data)
    found = [(error, *_follow(data, error["loc"], start)) for error in errors]
    problems: list[Problem] = []
    for error, steps, place in found:
        if _is_idle_alternative(error, steps, found):
            continue
        keys = [step for step in steps if isinstance(step, str)]
        cause = error.get("ctx", {}).get("error")
        refusal = cause if isinstance(cause, Refusal) else _in_plain_words(error, model, keys)
        if refusal.key and not keys:
            place = _follow(data, [refusal.key], place)[1]
        inner = refusal.key if refusal.key not in keys else None
        path = ".".join(filter(None, [key, *keys, inner]))
        problems += problems_of(refusal, Place(place.file or str(file), place.line), path)
    raise all_together(problems)


def attempt(
    problems: list[Problem], model: type[M], data: Any, file: Path, context: Mapping[str, Any]
) -> M | None:
    """As `validate`, but faults join `problems`, so that the search for others can go on."""
    try:
        return validate(model, data, file, context=context)
    except InputError as error:
        problems += error.problems
        return None


def unknown_key(key: str, known: list[str]) -> Refusal:
    if re.match(r"\w+:\S", key):
        return Refusal(f"There is no key {quoted(key)}.", "Type a space after the colon.")
    return Refusal(f"There is no key {quoted(key)}.", suggestion(key, known))


def keys_of(model: type[BaseModel]) -> dict[str, Any]:
    """The keys that a user may type, with their types."""
    return {field.alias or name: field.annotation for name, field in model.model_fields.items()}


def _in_plain_words(error: ErrorDetails, model: type[BaseModel], keys: list[str]) -> Refusal:
    kind, details, found = error["type"], error.get("ctx", {}), quoted(error["input"])
    if kind == "extra_forbidden":
        holders: list[Any] = [model]
        for key in keys[:-1]:
            holders = _holders_under(holders, key)
        return unknown_key(str(error["loc"][-1]), _known_keys(holders))
    if kind == "missing" and isinstance(error["loc"][-1], int):
        return Refusal("The list is too short.", "Add the missing items.")
    if kind in ("missing", "union_tag_not_found"):
        key = details.get("discriminator", str(error["loc"][-1])).strip("'")
        return Refusal(f"The key {key!r} is missing or blank.", "Add it, with a value.", key)
    if kind in ("literal_error", "enum", "union_tag_invalid"):
        listed = details.get("expected") or details["expected_tags"]
        choices = [choice.strip("'") for choice in re.split(", | or ", listed)]
        typed = details.get("tag", error["input"])
        cause = f"Expected {listed}, found {quoted(typed)}."
        return Refusal(cause, suggestion(str(typed), choices))
    if kind in ("too_short", "too_long"):
        bound = "at least {min_length}" if kind == "too_short" else "at most {max_length}"
        cause = f"Expected {bound.format(**details)}, found {len(error['input'])} in the list."
        return Refusal(cause, "Add some." if kind == "too_short" else "Remove some.")
    if kind == "string_too_long":
        return Refusal(
            f"The text is longer than {details['max_length']} characters.", "Shorten it."
        )
    if kind in _BOUNDS:
        cause = f"Expected {_BOUNDS[kind].format(**details)}, found {found}."
        return Refusal(cause, "Type a value in that range.")
    if wording := _KINDS.get(kind.partition("_")[0]):
        expected, remedy = wording
        if wording is _LIST and isinstance(error["input"], str) and len(error["input"]) < 60:
            remedy = f"Type it in brackets: [{error['input']}]."
        return Refusal(f"Expected {expected}, found {found}.", remedy)
    return Refusal(f"{error['msg'].removeprefix('Value error, ').rstrip('.')}; found {found}.")


def _follow(
    data: Any, location: Sequence[str | int], place: Place
) -> tuple[list[str | int], Place]:
    """The steps of an error's location that exist in the data, and where they lead."""
    steps: list[str | int] = []
    for step in location:
        if isinstance(data, dict) and step in data:
            marker, data = next(key for key in data if key == step), data[step]
        elif isinstance(data, list) and isinstance(step, int) and step < len(data):
            marker = data = data[step]
        else:
            continue
        steps.append(step)
        place = own if (own := place_of(marker)).file else place
    return steps, place


def _is_idle_alternative(
    error: ErrorDetails,
    steps: list[str | int],
    found: list[tuple[ErrorDetails, list[str | int], Place]],
) -> bool:
    """Whether an error only echoes a more telling one about the same value or a part of it."""
    if not error["type"].endswith(("_type", "too_short", "literal_error")):
        return False
    return any(
        other is not error
        and others[: len(steps)] == steps
        and (len(others) > len(steps) or _telling(other) > _telling(error))
        for other, others, _ in found
    )


def _telling(error: ErrorDetails) -> bool:
    return not error["type"].endswith(("_type", "too_short"))


def _without_blanks(data: Any, holders: list[Any]) -> Any:
    """A model's key that was left blank is as good as left out."""
    if isinstance(data, list) and holders:
        return [_without_blanks(item, holders) for item in data]
    if not (isinstance(data, dict) and holders):
        return data
    known = _known_keys(holders)
    return {
        key: _without_blanks(value, _holders_under(holders, key))
        for key, value in data.items()
        if value is not None or key not in known
    }


def _known_keys(holders: list[Any]) -> list[str]:
    models = (holder for holder in holders if get_origin(holder) is None)
    return list(dict.fromkeys(key for model in models for key in keys_of(model)))


def _holders_under(holders: list[Any], key: str) -> list[Any]:
    types = (get_args(h)[1] if get_origin(h) else keys_of(h).get(key) for h in holders)
    return [holder for annotation in types for holder in _holders(annotation)]


def _holders(annotation: Any) -> Iterator[Any]:
    """The models and mappings in a type, whatever lists or unions they are wrapped in."""
    origin = get_origin(annotation)
    is_model = origin is None and isinstance(annotation, type) and issubclass(annotation, BaseModel)
    if is_model or origin in (dict, Mapping):
        yield annotation
    else:
        for argument in get_args(annotation):
            yield from _holders(argument)
