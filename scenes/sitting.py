"""A match with its players, saved after every change."""

from pathlib import Path
from typing import TYPE_CHECKING, Self

from msgspec.structs import replace

from game.events import Event
from game.match import Match
from game.moves import Move
from game.records.lineup import Lineup
from game.records.record import Player, Record, record_of, replay
from game.wording.names import player_names
from game.wording.narration import Narrator
from scenes.ui.translation import language

if TYPE_CHECKING:
    from scenes.shell.app import App


def _against_bots(players: tuple[Player, ...]) -> tuple[Player, ...]:
    return (Player(players[0].name), *(Player(player.name, player.bot or "normal") for player in players[1:]))


class Sitting:
    def __init__(
        self,
        app: "App",
        match: Match,
        players: tuple[Player, ...],
        path: Path | None,
        practice: bool = False,
        saved: Record | None = None,
    ) -> None:
        """`saved` is what was read from `path`. With no `path` it is a new match, with a file of its own."""
        self.app = app
        self.match = match
        self.practice = practice
        self.players = _against_bots(players) if all(player.bot for player in players) else players
        self._file = app.store.match_file(path or app.store.new_match_path(), saved if path else None)
        self._record: Record | None = None
        if path is None:
            self._save()

    @classmethod
    def new(cls, app: "App", lineup: Lineup, seed: int | None = None) -> Self:
        rules = lineup.rules
        if sum(not player.bot for player in lineup.players) > 1:
            # Those who wait cannot see their cards, so only the bots could jump in.
            rules = rules.changed(jump_in=False)
        seed = app.new_seed() if seed is None else seed
        return cls(app, Match(rules, len(lineup.players), seed), lineup.players, None)

    @classmethod
    def from_record(cls, app: "App", record: Record, path: Path | None = None) -> Self:
        """`path` is the saved match to go on with. Any other record seats you at 0, against bots."""
        match = replay(record)
        players = record.players or (Player(),) * match.seats
        own = (path or record.practice) and record.players
        return cls(app, match, players if own else _against_bots(players), path, record.practice, record)

    @property
    def path(self) -> Path:
        return self._file.path

    @property
    def names(self) -> list[str]:
        return player_names(language(), self.players)

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if not player.bot]

    @property
    def narrator(self) -> Narrator:
        """With several people nobody is "you"."""
        people = self.people
        return Narrator(language(), self.names, people[0] if len(people) == 1 else None)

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
        """Only the current round is written out again, so a long match costs the frame no more."""
        record, earlier = self._record, len(self.match.rounds) - 1
        moves = tuple(map(str, self.match.round.moves))
        if record is None:
            record = record_of(self.match, self.players, self.practice)
        elif earlier:
            record = replace(record, later_rounds=(*record.later_rounds[: earlier - 1], moves))
        else:
            record = replace(record, moves=moves)
        self._record = record
        self._file.save(record)
