"""The ids of profiles, and how the people in a record are known by them.

An id is made from the household's `home` and a label, such as the profile's first name. So no two
computers share one, while two windows on one computer come to the same. Formats 1 and 2 had the bare
labels as ids, or none at all.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from hashlib import sha256
from itertools import count

from game.records.record import MAX_NAME, Player
from game.wording.names import numbered

#: The label of whoever plays first at a computer, before they have given a name.
FIRST_PLAYER = "seat:0"


@lru_cache(1024)
def id_from(home: str, label: str) -> str:
    return sha256(f"{home}/{label}".encode()).hexdigest()[:32]


def is_id(profile: str) -> bool:
    """Check whether a record's `profile` is more than a label from an older format."""
    return bool(profile) and not profile.startswith(("name:", "seat:"))


def labels_for(name: str) -> Iterator[str]:
    """Yield the label of the first profile with that name, and then those of later ones."""
    usual = f"name:{name.casefold()[:MAX_NAME]}" if name else FIRST_PLAYER
    yield usual
    yield from (f"{usual}/{number}" for number in count(2))


def guest_label(seat: int) -> str:
    """Return the label of somebody who gave no name at a table with other people."""
    return f"seat:{seat}"


def people_names(players: Sequence[Player]) -> dict[int, str]:
    """Return what each person is called, by seat. The second of two with one name has a number."""
    people = [seat for seat, player in enumerate(players) if not player.bot]
    return dict(zip(people, numbered([players[seat].name.strip() for seat in people]), strict=True))


def labels_of(players: Sequence[Player]) -> dict[int, str]:
    """Return the label that each person's name gives them, or else their seat."""
    names = people_names(players)
    return {
        seat: next(labels_for(name)) if name or len(names) == 1 else guest_label(seat)
        for seat, name in names.items()
    }
