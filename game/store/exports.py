"""Copies of matches, for the player to keep or send."""

from itertools import count
from pathlib import Path

import msgspec
from platformdirs import user_documents_path, user_downloads_path

from game.records.record import Record, dumps
from game.store.files import remove, write_atomically


def export_folder() -> Path:
    folders = (user_documents_path(), user_downloads_path())
    return next((folder for folder in folders if folder.is_dir()), folders[0])


def export_record(record: Record, folder: Path, stem: str) -> Path:
    """Write an indented copy, under a name that no file has yet. A failure leaves nothing behind."""
    data = msgspec.json.format(dumps(record)) + b"\n"
    folder.mkdir(parents=True, exist_ok=True)
    numbers = count(2)
    path = folder / f"{stem}.json"
    while True:
        try:
            path.touch(exist_ok=False)
            break
        except FileExistsError:
            path = folder / f"{stem}-{next(numbers)}.json"
    try:
        write_atomically(path, data)
    except OSError:
        remove(path)
        raise
    return path
