"""Keeps the index of the matches up to date, reading only the files that have changed."""

from collections.abc import Callable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from game.errors import GameError
from game.records.record import Record, replay
from game.store.index import Entry, Stamp

#: A match of format 1 has to be replayed to learn whether it is over. So many are, in one scan.
_MOST_REPLAYS = 40


class IndexCache(Struct):
    entries: dict[str, Entry]


def scan(
    stamps: Mapping[str, Stamp],
    cached: Mapping[str, Entry],
    read: Callable[[str], Record],
) -> tuple[dict[str, Entry], dict[str, GameError]]:
    """The entry of each file that can be read, and for each of the others the cause."""
    entries, faults, replay_limit = {}, {}, _MOST_REPLAYS
    for name in sorted(stamps, reverse=True):
        entry = cached.get(name)
        try:
            if entry is None or entry.stamp != stamps[name]:
                entry = Entry.of(read(name), stamps[name])
            if entry.over is None and replay_limit:
                replay_limit -= 1
                record = read(name)
                entry = replace(entry, over=bool(record.conceded_by or replay(record).winners))
        except GameError as error:
            faults[name] = error
        else:
            entries[name] = entry
    return entries, faults
