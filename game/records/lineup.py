"""Who plays a new match, and by which rules."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from game.errors import RulesError
from game.records.record import Player
from game.rules import SEATS, Rules


class Lineup(Struct, frozen=True):
    players: Annotated[tuple[Player, ...], Meta(min_length=SEATS[0], max_length=SEATS[-1])] = (
        Player(),
        *[Player(bot="normal")] * 3,
    )
    rules: Rules = field(default_factory=Rules)

    @property
    def playable_rules(self) -> Rules:
        """With several people at one screen nobody jumps in: those who wait cannot see their cards."""
        several = sum(not player.bot and not player.own_screen for player in self.players) > 1
        return self.rules.changed(jump_in=False) if several else self.rules

    def __post_init__(self) -> None:
        self.rules.check_seats(len(self.players))
        if all(player.bot for player in self.players):
            raise RulesError("a lineup needs a person")


def catch_is_credited(players: Sequence[Player], catcher: int, target: int) -> bool:
    """Check whether it is known who caught. It is not if several people share the one button."""
    could_have = [seat for seat, player in enumerate(players) if not player.bot and seat != target]
    return bool(players[catcher].bot) or players[catcher].own_screen or could_have == [catcher]


def with_help_of(player: Player, other: Player) -> Player:
    """Return the player with the help and the head start that `other` has."""
    return replace(player, help=other.help, head_start=other.head_start)


def at_one_screen(players: Sequence[Player]) -> tuple[Player, ...]:
    return tuple(replace(player, own_screen=False) for player in players)


def at_own_screens(players: Sequence[Player]) -> tuple[Player, ...]:
    return tuple(replace(player, own_screen=not player.bot) for player in players)


def with_faces_left_to_people(players: Sequence[Player]) -> list[Player]:
    """Take from each bot a portrait that a person wears, so that it becomes another character."""
    worn = {player.portrait for player in players if not player.bot}
    return [replace(one, portrait=None) if one.bot and one.portrait in worn else one for one in players]
