"""Who plays a new match, and by which rules."""

from typing import Annotated

from msgspec import Meta, Struct, field

from game.errors import RulesError
from game.records.record import Player
from game.rules import SEATS, Rules


class Lineup(Struct, frozen=True):
    players: Annotated[tuple[Player, ...], Meta(min_length=SEATS[0], max_length=SEATS[-1])] = (
        Player(),
        *[Player(bot="normal")] * 3,
    )
    rules: Rules = field(default_factory=Rules)

    def __post_init__(self) -> None:
        self.rules.check_seats(len(self.players))
        if all(player.bot for player in self.players):
            raise RulesError("a lineup needs a person")
