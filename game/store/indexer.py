"""Keeps the index of the matches up to date, reading only the files that have changed."""

from collections.abc import Callable, Mapping

from msgspec import Struct

from game.errors import GameError
from game.records.record import Record
from game.store.index import Entry, Stamp


class IndexCache(Struct):
    entries: dict[str, Entry]


def scan(
    stamps: Mapping[str, Stamp],
    cached: Mapping[str, Entry],
    read: Callable[[str], Record],
) -> tuple[dict[str, Entry], dict[str, GameError]]:
    """The entry of each file that can be read, and for each of the others the cause."""
    entries, faults = {}, {}
    for name in sorted(stamps, reverse=True):
        entry = cached.get(name)
        try:
            if entry is None or entry.stamp != stamps[name]:
                entry = Entry.of(read(name), stamps[name])
        except GameError as error:
            faults[name] = error
        else:
            entries[name] = entry
    return entries, faults
