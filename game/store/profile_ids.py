"""The ids by which a record's people are known to the household."""

from collections.abc import Iterator, Sequence
from itertools import count

from game.records.record import MAX_NAME, Player
from game.wording.names import numbered

#: The profile of somebody who plays alone and has given no name.
NAMELESS = "seat:0"
#: It stands in for the profile of somebody whose matches are credited to nobody here.
NOBODY = "-"


def profile_ids(players: Sequence[Player]) -> dict[int, str]:
    """Each person's profile id in a record, by seat. Where it has none, the name or the seat gives one."""
    names = people_names(players)
    return {
        seat: players[seat].profile or (next(ids_for(name)) if name or len(names) == 1 else unnamed_id(seat))
        for seat, name in names.items()
    }


def unnamed_id(seat: int) -> str:
    """It stands for somebody who gave no name at a table with other people."""
    return f"seat:{seat}"


def people_names(players: Sequence[Player]) -> dict[int, str]:
    """What each person is called, by seat."""
    people = [seat for seat, player in enumerate(players) if not player.bot]
    return dict(zip(people, numbered([players[seat].name.strip() for seat in people]), strict=True))


def ids_for(name: str) -> Iterator[str]:
    """The usual id for a name, and then those for later profiles of the same name."""
    usual = f"name:{name.casefold()[:MAX_NAME]}" if name else NAMELESS
    yield usual
    yield from (f"{usual}/{number}" for number in count(2))
