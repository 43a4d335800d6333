"""Telling `[83,9, 84,3]`, which YAML misreads, from `[0,1]` and `[1,2,3]`, which it does not."""

import re
from collections.abc import Sequence

_WHOLE = re.compile(r"(.*[; ])?[-+−]?\d{1,20}")
_DECIMALS = re.compile(r"\d+([eE][-+]?\d+)?($|[; ])")


def split_decimals(items: Sequence[object], tight: set[int], is_mapping: bool) -> list[int]:
    """The positions of the items that are really the decimals of the item before.

    `tight` holds the positions of the items that follow a comma with no space.
    """
    ordered = sorted(tight)
    if is_mapping:
        keys = (i for i in ordered if i % 2 == 0 and items[i + 1] is None)
        return [i for i in keys if _could_be_one(items[i - 1], items[i])]
    # Two commas in a row cannot both be decimal, so this writer puts no spaces in lists.
    if any(i + 1 in tight and not re.search("[; ]", str(items[i])) for i in ordered):
        return []
    pairs = [i for i in ordered if _could_be_one(items[i - 1], items[i])]
    if len(items) == 2 and pairs:
        first, second = map(str, items)
        return pairs if re.match(r"0\d", second) and not re.match(r"0\d", first) else []
    return pairs


def _could_be_one(whole: object, decimals: object) -> bool:
    return bool(_WHOLE.fullmatch(str(whole)) and _DECIMALS.match(str(decimals)))
