"""Each profile's statistics, added up from the summaries of its matches."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import get_args

from game.deck import deck_of
from game.progress.facts import Facts, total
from game.progress.summary import Credit, Summary
from game.records.identity import counts
from game.records.record import NOBODY, Level
from game.rules import DeckName

#: Weakest first.
LEVELS_BY_STRENGTH: tuple[Level, ...] = get_args(Level)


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
class Statistics:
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
    per_match: list[Facts] = field(default_factory=list)
    #: How many wilds a fair shuffle deals on average, from the deck of each match.
    expected_wilds: float = 0

    @cached_property
    def facts(self) -> Facts:
        return total(self.per_match)

    def add(self, match: Summary, credit: Credit) -> None:
        self.per_match.append(credit.facts)
        self.expected_wilds += credit.facts.cards_dealt * deck_of(match.rules).wild_share
        if (won := credit.won) is None:
            return
        seats = len(match.scores)
        side = match.rules.side(credit.seat, seats)
        rivals = [player.bot for other, player in enumerate(match.players) if other not in side]
        level = max(filter(None, rivals), key=LEVELS_BY_STRENGTH.index, default=None)
        table, deck = (seats, match.rules.teams), match.rules.deck
        for wins in (self.wins, self.by_level[level], self.by_table[table], self.by_deck[deck]):
            wins.add(won, len(side) / seats)
        # A match that somebody gave up with no winner is no meeting, as it is a loss for them alone.
        for rival, theirs in _credits(match).items() if match.winners else ():
            if theirs.seat not in side and theirs.won is not None:
                self.against[rival].add(won, len(side) / seats)
        self.won_with_hints += won and match.helped
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)


def statistics_of(matches: Iterable[Summary]) -> dict[str, Statistics]:
    """Return each profile's statistics by its id, those with most matches first.

    Give `matches` in the order in which they began. A seed counts once for a profile, so that a copied
    file, a match that two computers have kept, and a day played under two merged names each count once.
    """
    first: dict[tuple[str, int], tuple[Summary, Credit]] = {}
    for match in matches:
        for profile, credit in _credits(match).items() if counts(match.identity.kind) else ():
            earlier = first.get((profile, match.seed))
            # An unfinished copy gives way to one that has come further.
            if not earlier or (not earlier[0].over and match.finished_rounds >= earlier[0].finished_rounds):
                first[profile, match.seed] = match, credit
    found: dict[str, Statistics] = defaultdict(Statistics)
    for (profile, _seed), (match, credit) in first.items():
        if credit.facts.cards_dealt or credit.won is not None:
            found[profile].add(match, credit)
    return dict(sorted(found.items(), key=lambda entry: -len(entry[1].per_match)))


def _credits(match: Summary) -> dict[str, Credit]:
    """Return the match's credits by profile. Of two merged profiles that both sat there, the first counts."""
    by_profile = {match.everybody[credit.who].profile: credit for credit in reversed(match.credits)}
    by_profile.pop(NOBODY, None)
    return by_profile
