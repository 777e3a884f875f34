"""What the store has to tell the player, and the setting aside of damaged files."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.errors import GameError, NewerFormatError
from game.store.files import UnreadableError, move, unique_stem


class Refused(NamedTuple):
    """A file that could not be used."""

    path: Path
    cause: GameError
    #: Its new path, if it was set aside.
    kept_as: Path | None = None
    #: Whether the game goes on from the file's last good copy.
    restored: bool = False


class Forked(NamedTuple):
    """Something else changed a match's file, so this game has gone on in a new one."""

    path: Path


class UnknownKeys(NamedTuple):
    file: Path
    keys: list[str]


class DroppedValues(NamedTuple):
    """A file was read without the values at these paths, which could not be used."""

    file: Path
    paths: list[str]


News = DroppedValues | Refused | Forked | UnknownKeys


def set_aside(path: Path, root: Path) -> Path:
    """Move a damaged file into `damaged/` in the data folder, and return its new path."""
    (root / "damaged").mkdir(exist_ok=True)
    return move(path, root / "damaged" / f"{path.stem}.{unique_stem()}.json")


def refuse(path: Path, cause: GameError, root: Path, restored: bool = False) -> Refused:
    """Set a file aside if it is damaged, and return the report. A newer or a locked file stays."""
    kept_as = None
    if not isinstance(cause, NewerFormatError | UnreadableError):
        with suppress(OSError):
            kept_as = set_aside(path, root)
    return Refused(path, cause, kept_as, restored)
