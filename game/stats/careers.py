"""Each person's statistics, added up from the digests of their matches."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import get_args

from msgspec import structs

from game.records.record import Level
from game.stats.digest import Digest, SeatStats

#: Weakest first.
LEVELS_BY_STRENGTH: tuple[Level, ...] = get_args(Level)

#: Identifies a person: their name in folded case, or their seat if they gave none.
#: Seat 0 is the game's own "You".
PersonKey = str | int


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
    #: The name as it was last written. It is empty for somebody who gave none.
    name: str = ""
    wins: Wins = field(default_factory=Wins)
    #: By the strongest bot on another side; None if there was none.
    by_level: dict[Level | None, Wins] = field(default_factory=lambda: defaultdict(Wins))
    #: By the number of seats, and whether they played in teams.
    by_table: dict[tuple[int, bool], Wins] = field(default_factory=lambda: defaultdict(Wins))
    streak: int = 0
    best_streak: int = 0
    per_match: list[SeatStats] = field(default_factory=list)

    @property
    def stats(self) -> SeatStats:
        return SeatStats(*map(sum, zip(*map(structs.astuple, self.per_match), strict=True)))

    def add(self, match: Digest, seat: int) -> None:
        self.name = match.players[seat].name.strip()
        self.per_match.append(match.stats[seat])
        if not match.winners:
            return
        seats, won = len(match.players), seat in match.winners
        side = match.rules.side(seat, seats)
        rivals = [player.bot for other, player in enumerate(match.players) if other not in side]
        level = max(filter(None, rivals), key=LEVELS_BY_STRENGTH.index, default=None)
        for wins in (self.wins, self.by_level[level], self.by_table[seats, match.rules.teams]):
            wins.add(won, len(side) / seats)
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)


def careers(matches: Iterable[Digest]) -> dict[PersonKey, Career]:
    """Each person's career, those with most matches first. Give `matches` in the order that they began."""
    found: dict[PersonKey, Career] = defaultdict(Career)
    seeds: set[int] = set()
    for match in matches:
        repeated = match.seed in seeds
        seeds.add(match.seed)
        if repeated or match.practice or match.prepared:
            continue
        people = [seat for seat, player in enumerate(match.players) if not player.bot]
        for seat in people:
            if match.stats[seat].cards:
                who = match.players[seat].name.strip().casefold() or (seat if len(people) > 1 else 0)
                found[who].add(match, seat)
    return dict(sorted(found.items(), key=lambda entry: -len(entry[1].per_match)))
