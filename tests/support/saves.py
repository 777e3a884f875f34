"""Files in a data folder, as an earlier run of the game would have left them."""

from pathlib import Path

import msgspec

from game.records.record import Record, dumps
from game.store import Store, write_atomically


def save_match(path: Path, record: Record) -> None:
    write_atomically(path, dumps(record))


def save_settings(store: Store, settings: object) -> None:
    write_atomically(store.settings, msgspec.json.encode(settings))
