"""Ways to combine the changes that two running copies of the game have made to one setting."""

from collections.abc import Callable
from itertools import count
from typing import Any, TypeVar

Item = TypeVar("Item")
#: Takes the value that this game last read or wrote, its value now, and the value that is in the file.
Merger = Callable[[Any, Any, Any], Any]


def merge_sets(base: frozenset[Item], ours: frozenset[Item], theirs: frozenset[Item]) -> frozenset[Item]:
    """Keep what either side added, and drop what either side removed."""
    return (theirs - base) | (ours - base) | (ours & theirs)


def merge_by_name(base: dict[str, Item], ours: dict[str, Item], theirs: dict[str, Item]) -> dict[str, Item]:
    """Keep both sides' entries. If both used one name, their entry gets a number after that name."""
    merged = dict(theirs)
    for name in base | ours:
        if ours.get(name) == base.get(name):
            continue
        other = merged.pop(name, None)
        if name in ours:
            merged[name] = ours[name]
        if other is not None and other not in (base.get(name), ours.get(name)):
            numbered = (f"{name} {number}" for number in count(2))
            merged[next(free for free in numbered if free not in merged and free not in ours)] = other
    return merged


def merge_entries(base: dict[str, Item], ours: dict[str, Item], theirs: dict[str, Item]) -> dict[str, Item]:
    """Their entries, with those that we have added, changed or removed."""
    changed = {key for key in base | ours if ours.get(key) != base.get(key)}
    return {key: value for key, value in theirs.items() if key not in changed} | {
        key: value for key, value in ours.items() if key in changed
    }
