"""A match with its players, saved after every change."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Self

from game.events import Event
from game.match import Match
from game.moves import Move
from game.record import Player, Record, record_of, replay
from scenes.settings import Lineup
from scenes.wording.names import player_names

if TYPE_CHECKING:
    from scenes.app import App


class Sitting:
    def __init__(self, app: "App", match: Match, players: tuple[Player, ...], path: Path | None) -> None:
        """With no `path` it is a new match, and gets a file of its own.

        Whoever a file says that the `players` are, you are seat 0, against bots.
        """
        self.app = app
        self.match = match
        others = [Player(player.name, player.bot or "normal") for player in players[1:]]
        self.players = (Player(players[0].name), *others)
        self.path = path or app.store.new_match_path()
        if path is None:
            self._save()

    @classmethod
    def new(cls, app: "App", lineup: Lineup) -> Self:
        return cls(app, Match(lineup.rules, len(lineup.players), app.new_seed()), lineup.players, None)

    @classmethod
    def from_record(cls, app: "App", record: Record, path: Path | None = None) -> Self:
        """`path` is the saved match to go on with."""
        match = replay(record)
        return cls(app, match, record.players or (Player(),) * match.seats, path)

    @property
    def names(self) -> list[str]:
        return player_names(self.players)

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if not player.bot]

    def apply(self, move: Move) -> list[Event]:
        events = self.match.apply(move)
        self._save()
        return events

    def next_round(self) -> None:
        self.match.next_round()
        self._save()

    def rematch(self) -> Self:
        return self.new(self.app, Lineup(self.players, self.match.rules))

    def _save(self) -> None:
        self.app.save(partial(self.app.store.save_match, self.path, record_of(self.match, self.players)))
