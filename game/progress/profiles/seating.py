"""Which of the household's profiles sit in the seats of a new match."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.progress.profiles import ids
from game.progress.profiles.household import Household
from game.records.cast import CAST, Portrait
from game.records.lineup import Lineup, with_faces_left_to_people, with_help_of
from game.records.record import NOBODY, Player, portraits_of


def founded_on(household: Household, lineup: Lineup) -> Household:
    """Give the named people of a lineup from format 1 their profiles, and make the first one current."""
    if household.profiles or not any(ids.people_names(lineup.players).values()):
        return household
    # In format 1 each seat had its own portrait.
    players = [
        replace(each, portrait=each.portrait or CAST[seat]) for seat, each in enumerate(lineup.players)
    ]
    players = list(seated(household, players))
    household = household.credited(players)
    return household.switched_to(next(iter(household.profiles), household.current))


def current_lineup(household: Household, lineup: Lineup) -> Lineup:
    """Return a stored lineup with its people as they are now, the current profile first among them."""
    players = [_as_now(household, player) for player in lineup.players]
    first = next(seat for seat, player in enumerate(players) if not player.bot)
    was, current = players[first], household.current_player
    # A name that has no profile yet keeps its seat, as long as nobody else has given one.
    if was.profile or current.name or not was.name:
        # Help belongs to a person, so another profile does not get it with the seat.
        own = next(
            (one for one in players if one.profile == current.profile), current if was.profile else was
        )
        players = [was if player.profile == current.profile else player for player in players]
        players[first] = with_help_of(current, own)
    players = with_faces_left_to_people(players)
    # Two seats may have come to one profile by a merge. The later one is then a guest's.
    for seat, player in enumerate(players):
        if player.profile and any(player.profile == other.profile for other in players[:seat]):
            players[seat] = Player()
    return replace(lineup, players=tuple(players))


def _as_now(household: Household, player: Player) -> Player:
    """Return a lineup's player as their profile is now. A guest takes the seat of one that was removed."""
    if player.bot or not (player.name or player.profile):
        return player
    if ids.is_id(player.profile):
        key = household.follow(player.profile)
    else:
        # Before format 3 a lineup had only names, and a profile may have been renamed since.
        label = player.profile or next(ids.labels_for(player.name.strip()))
        named = household.find(player.name) if player.name else None
        key = named or household.follow(ids.id_from(household.home, label))
    if key in household.listed:
        return with_help_of(household.player(key), player)
    return Player() if key == NOBODY else replace(player, profile="")


def seated(household: Household, players: Sequence[Player]) -> tuple[Player, ...]:
    """Return the players of a new match: people with their profiles' ids and faces, bots with their names."""
    found = list(players)
    people = ids.people_names(players)
    for seat, name in people.items():
        player = players[seat]
        if ids.is_id(player.profile):
            key = household.follow(player.profile)
        elif name:
            key = household.id_for(name)
        else:
            key = household.current if seat == min(people) else household.guest_id(seat)
        # A profile sits only once, even if somebody else gives its name.
        if not player.profile and any(key == other.profile for other in found):
            key = NOBODY
        found[seat] = replace(player, portrait=player.portrait or household.player(key).portrait, profile=key)
    names: dict[Portrait, str] = dict(household.bot_names.items())
    return tuple(
        replace(player, name=player.name or names.get(portrait, "")) if player.bot else player
        for player, portrait in zip(found, portraits_of(found), strict=True)
    )
