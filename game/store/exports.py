"""Files for the player to keep or send: copies of matches, and of profiles."""

from itertools import count
from pathlib import Path

from platformdirs import user_documents_path, user_downloads_path

from game.store.files import remove, write_atomically


def export_folders() -> list[Path]:
    """Return the user's Documents and Downloads. Exports go to the first, and imports come from either."""
    return sorted((user_documents_path(), user_downloads_path()), key=lambda folder: not folder.is_dir())


def export(data: bytes, folder: Path, stem: str, suffix: str) -> Path:
    """Write a file under a name that no file has yet. A failure leaves nothing behind."""
    folder.mkdir(parents=True, exist_ok=True)
    numbers = count(2)
    path = folder / f"{stem}{suffix}"
    while True:
        try:
            path.touch(exist_ok=False)
            break
        except FileExistsError:
            path = folder / f"{stem}-{next(numbers)}{suffix}"
    try:
        write_atomically(path, data)
    except OSError:
        remove(path)
        raise
    return path
