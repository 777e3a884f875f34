"""A match with its players, saved after every change."""

from pathlib import Path
from typing import Self

from msgspec.structs import replace

from game.events import Event
from game.match import Match
from game.moves import Move
from game.records.lineup import Lineup
from game.records.record import Player, Record, record_of, replay
from game.store import MatchFile, Store


def _against_bots(players: tuple[Player, ...]) -> tuple[Player, ...]:
    """The same names, with a person in the first seat and bots in the rest."""
    return (Player(players[0].name), *(Player(player.name, player.bot or "normal") for player in players[1:]))


class Session:
    def __init__(
        self, match: Match, players: tuple[Player, ...], file: MatchFile | None = None, practice: bool = False
    ) -> None:
        """With no `file`, as in a lesson, nothing is saved."""
        self.match = match
        self.players = _against_bots(players) if all(player.bot for player in players) else players
        self.file = file
        self._practice = practice
        self._record: Record | None = None
        if file and file.record is None:
            self._save()

    @classmethod
    def new(cls, store: Store, lineup: Lineup, seed: int) -> Self:
        rules = lineup.rules
        if sum(not player.bot for player in lineup.players) > 1:
            # Those who wait cannot see their cards, so only the bots could jump in.
            rules = rules.changed(jump_in=False)
        file = store.match_file(store.new_match_path(), None)
        return cls(Match(rules, len(lineup.players), seed), lineup.players, file)

    @classmethod
    def from_record(cls, store: Store, record: Record, path: Path | None = None) -> Self:
        """Go on with the saved match at `path`, or start a new file from the record.

        A saved match and a practice record keep their players. Any other gets one person against bots.
        """
        match = replay(record)
        players = record.players or (Player(),) * match.seats
        own = (path or record.practice) and record.players
        file = store.match_file(path, record) if path else store.match_file(store.new_match_path(), None)
        return cls(match, players if own else _against_bots(players), file, record.practice)

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if not player.bot]

    @property
    def round_number(self) -> int:
        return len(self.match.rounds)

    @property
    def finished(self) -> bool:
        return bool(self.match.winners)

    @property
    def writing(self) -> bool:
        """Whether the last change is still on its way to the disk."""
        return bool(self.file and self.file.writing)

    def apply(self, move: Move) -> list[Event]:
        events = self.match.apply(move)
        self._save()
        return events

    def next_round(self) -> None:
        self.match.next_round()
        self._save()

    def record(self) -> Record:
        return record_of(self.match, self.players, self._practice)

    def _save(self) -> None:
        """Only the current round is written out again, so a move costs no more in a long match."""
        if self.file is None:
            return
        record, earlier = self._record, len(self.match.rounds) - 1
        moves = tuple(map(str, self.match.round.moves))
        if record is None:
            record = self.record()
        elif earlier:
            record = replace(record, later_rounds=(*record.later_rounds[: earlier - 1], moves))
        else:
            record = replace(record, moves=moves)
        self._record = record
        self.file.save(record)
