"""Each person's statistics, added up from the digests of their matches."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import get_args

from msgspec import structs

from game.deck import deck_of
from game.deeds.feats import Feats
from game.records.identity import counts
from game.records.record import Level
from game.rules import DeckName
from game.stats.digest import Digest, SeatStats
from game.store.household import Household

#: Weakest first.
LEVELS_BY_STRENGTH: tuple[Level, ...] = get_args(Level)
_NO_PROFILES = Household()


@dataclass
class Wins:
    played: int = 0
    won: int = 0
    #: How many would be won if every side won equally often.
    even: float = 0

    def add(self, won: bool, share: float) -> None:
        self.played += 1
        self.won += won
        self.even += share


@dataclass
class Career:
    wins: Wins = field(default_factory=Wins)
    #: By the strongest bot on another side; None if there was none.
    by_level: dict[Level | None, Wins] = field(default_factory=lambda: defaultdict(Wins))
    #: By the number of seats, and whether they played in teams.
    by_table: dict[tuple[int, bool], Wins] = field(default_factory=lambda: defaultdict(Wins))
    by_deck: dict[DeckName, Wins] = field(default_factory=lambda: defaultdict(Wins))
    #: By the profile of each person who has sat on another side.
    against: dict[str, Wins] = field(default_factory=lambda: defaultdict(Wins))
    won_with_hints: int = 0
    streak: int = 0
    best_streak: int = 0
    per_match: list[SeatStats] = field(default_factory=list)
    feats: Feats = field(default_factory=Feats)
    #: How many wilds a fair shuffle deals on average, from the deck of each match.
    expected_wilds: float = 0

    @property
    def stats(self) -> SeatStats:
        return SeatStats(*map(sum, zip(*map(structs.astuple, self.per_match), strict=True)))

    def add(self, match: Digest, seat: int, owners: dict[int, str]) -> None:
        self.per_match.append(match.stats[seat])
        self.feats.add(match.feats[seat])
        self.expected_wilds += match.stats[seat].cards * deck_of(match.rules).wild_share
        if not match.winners and seat not in match.conceded_by:
            return
        seats, won = len(match.players), seat in match.winners
        side = match.rules.side(seat, seats)
        rivals = [player.bot for other, player in enumerate(match.players) if other not in side]
        level = max(filter(None, rivals), key=LEVELS_BY_STRENGTH.index, default=None)
        table, deck = (seats, match.rules.teams), match.rules.deck
        for wins in (self.wins, self.by_level[level], self.by_table[table], self.by_deck[deck]):
            wins.add(won, len(side) / seats)
        for other, rival in owners.items():
            # A match that somebody gave up with no winner is no meeting, as it is a loss for them alone.
            if other not in side and match.winners:
                self.against[rival].add(won, len(side) / seats)
        self.won_with_hints += won and match.hinted
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)


def careers(matches: Iterable[Digest], household: Household = _NO_PROFILES) -> dict[str, Career]:
    """By profile id, those with most matches first. Give `matches` in the order that they began."""
    found: dict[str, Career] = defaultdict(Career)
    # Of two files with one match, as when somebody has copied one, the later counts.
    for match in {match.identity.id or id(match): match for match in matches}.values():
        if not counts(match.identity.kind):
            continue
        owners = household.owners(match.players)
        for seat, profile_id in owners.items():
            if match.stats[seat].cards or match.over:
                found[profile_id].add(match, seat, owners)
    return dict(sorted(found.items(), key=lambda entry: -len(entry[1].per_match)))
