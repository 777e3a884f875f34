"""How to bring up each screen and dialog. Importing a module adds its screens to `SCREENS`."""

from tests.support.screens import (
    choices,
    daily,
    decks,
    decks_explained,
    history,
    network,
    people,
    profiles,
    replay,
    school,
)
from tests.support.screens.catalogue import SCREENS

__all__ = [
    "SCREENS",
    "choices",
    "daily",
    "decks",
    "decks_explained",
    "history",
    "network",
    "people",
    "profiles",
    "replay",
    "school",
]
