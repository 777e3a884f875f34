"""What the store has to tell the player."""

from pathlib import Path
from typing import NamedTuple

from game.errors import GameError


class Refused(NamedTuple):
    """A file that could not be used. If it was set aside, `kept_as` is its new path."""

    path: Path
    cause: GameError
    kept_as: Path | None = None


class Forked(NamedTuple):
    """Something else changed a match's file, so this game has gone on in a new one."""

    path: Path


class UnknownSettings(NamedTuple):
    file: Path
    keys: list[str]


class BadSettings(NamedTuple):
    """The paths of the values in the file of settings or of profiles that cannot be used."""

    file: Path
    paths: list[str]


class DroppedValues(NamedTuple):
    """A stored file was read without these values, which could not be used."""

    file: Path
    paths: list[str]


News = DroppedValues | BadSettings | Refused | Forked | UnknownSettings
