"""Which of the household's profiles sit in the seats of a new match."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.records.lineup import Lineup
from game.records.record import Player
from game.store.household import Household
from game.store.profile_ids import NAMELESS


def with_profiles(lineup: Lineup, household: Household) -> Lineup:
    """The first person is the current profile, and everybody has the name and portrait of today."""
    owners = household.owners(lineup.players)
    # The id that a name suggests may be that of a profile which has since been renamed or removed.
    for seat, player in enumerate(lineup.players):
        if not player.bot and player.name and not player.profile and (found := household.find(player.name)):
            owners[seat] = found
    players = [_as_now(player, owners.get(seat), household) for seat, player in enumerate(lineup.players)]
    first = next(seat for seat, player in enumerate(players) if not player.bot)
    was, current = players[first], household.current_player
    # A lineup that names no profile stands as it is, until somebody chooses or edits one.
    if was.profile or current != Player(profile=NAMELESS):
        players = [was if player.profile == current.profile else player for player in players]
        players[first] = current
    return replace(lineup, players=tuple(players))


def by_name(players: Sequence[Player]) -> tuple[Player, ...]:
    """The players as the settings keep them. A name is enough to find a profile, and format 1 can hold it."""
    first = next(seat for seat, player in enumerate(players) if not player.bot)
    return tuple(
        Player(player.name) if player.profile and (player.name or seat == first) else player
        for seat, player in enumerate(players)
    )


def _as_now(player: Player, owner: str | None, household: Household) -> Player:
    """A guest with no name takes the seat of a profile that has been removed."""
    if player.bot or not (player.name or player.profile):
        return player
    if owner is None:
        return Player()
    return household.player(owner) if owner in household.listed else player
