"""How to bring up each screen and dialog. Importing a module adds its screens to `SCREENS`."""

from tests.support.screens import (
    cast,
    choices,
    daily,
    decks,
    decks_explained,
    evening,
    history,
    lobby,
    network,
    pace,
    people,
    profiles,
    replay,
    school,
    server,
    setup,
    tour,
)
from tests.support.screens.catalogue import SCREENS

__all__ = [
    "SCREENS",
    "cast",
    "choices",
    "daily",
    "decks",
    "decks_explained",
    "evening",
    "history",
    "lobby",
    "network",
    "pace",
    "people",
    "profiles",
    "replay",
    "school",
    "server",
    "setup",
    "tour",
]
