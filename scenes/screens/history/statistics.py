"""One profile's statistics, as charts."""

from pygame import FRect

from game.deck import DECKS
from game.deeds.feats import Feats
from game.records.cast import CAST
from game.stats.careers import LEVELS_BY_STRENGTH, Career, Wins
from game.store.profile_ids import unnamed_id
from game.wording.levels import describe_level
from game.wording.names import character_name, count_players
from game.wording.options import value_name
from scenes.screens.history.charts import Bar, Figures
from scenes.screens.history.counting import CountingPage
from scenes.screens.history.wording import percent
from scenes.ui.context import Context
from scenes.ui.fields import Row
from scenes.ui.heading import Heading
from scenes.ui.profile_rows import name_of, player_choice
from scenes.ui.translation import _, language
from scenes.ui.widgets import Widget


class StatisticsPage(CountingPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._chosen = context.household.current

    @property
    def title(self) -> str:
        return _("Statistics")

    @property
    def summary(self) -> list[str]:
        return [row.spoken for row in self.widgets if row.key == "totals"]

    def _people(self) -> dict[str, str]:
        """The names of those with something to show, by profile id. People who gave none have no profile."""
        household = self.context.household
        names = {key: name_of(household, key) for key in household.listed} | {
            unnamed_id(seat): character_name(language(), CAST[seat]) for seat in range(1, len(CAST))
        }
        return {key: names[key] for key in self.careers if key in names}

    def _choose(self, profile_id: str) -> None:
        self._chosen = profile_id

    def rows(self) -> list[Widget]:
        household, people = self.context.household, self._people()
        invitation = _("Finish a round, and your wins, calls and bluffs will show here.")
        empty = Row("empty", FRect(), _("Nothing to count yet"), detail=invitation)
        if not people:
            return self.progress() or [empty]
        # Somebody who has given no name and played nothing has come to see the others.
        if household.current in household.profiles:
            people.setdefault(household.current, name_of(household, household.current))
        who = self._chosen if self._chosen in people else next(iter(people))
        rows = [*self.progress(), player_choice(people, who, self._choose)]
        if not (career := self.careers.get(who)):
            return [*rows, empty]
        note = Row("note", FRect(), _("Practice, repeated deals and matches from files do not count."))
        return [
            *rows,
            *_wins(career),
            *_feats(career.feats),
            *_calls_and_bluffs(career),
            *_luck(career),
            note,
        ]


def _wins(career: Career) -> list[Widget]:
    totals = {
        _("Matches finished"): career.wins.played,
        _("Matches won"): career.wins.won,
        _("Won with hints"): career.won_with_hints,
        _("Winning streak"): career.streak,
        _("Best streak"): career.best_streak,
    }
    rows: list[Widget] = [Figures("totals", FRect(), _("Statistics"), figures=totals)]
    if not career.wins.played:
        return rows
    legend = _("The line marks an even share: what every side would win by luck alone.")
    rows.append(
        Heading("levels", FRect(), _("Your wins, by the strongest bot that you faced"), detail=legend)
    )
    for level in (*LEVELS_BY_STRENGTH, None):
        if wins := career.by_level.get(level):
            label = describe_level(language(), level).title if level else _("People only")
            rows.append(_win_bar(f"level {level}", label, wins))
    if len(career.by_deck) > 1:
        rows.append(Heading("decks", FRect(), _("Your wins, by deck")))
        for deck in DECKS:
            if wins := career.by_deck.get(deck):
                rows.append(_win_bar(f"deck {deck}", value_name(language(), "deck", deck), wins))
    rows.append(Heading("tables", FRect(), _("Your wins, by the number of players")))
    for (seats, teams), wins in sorted(career.by_table.items()):
        label = count_players(language(), seats)
        key = f"teams {seats}" if teams else f"seats {seats}"
        rows.append(_win_bar(key, " · ".join((label, _("Teams"))) if teams else label, wins))
    return rows


def _win_bar(key: str, label: str, wins: Wins) -> Bar:
    share, even = wins.won / wins.played, wins.even / wins.played
    text = _("Won {won} of {played}. Even share: {share}")
    detail = text.format(won=wins.won, played=wins.played, share=percent(even))
    return Bar(key, FRect(), label, detail=detail, figure=percent(share), share=share, mark=even)


def _feats(feats: Feats) -> list[Widget]:
    """A figure that only some decks or options can move is left out until it has moved."""
    cards = {_("Cards played"): feats.cards_played, _("Largest penalty taken"): feats.largest_penalty}
    if feats.largest_play > 1:
        cards[_("Most cards in one play")] = feats.largest_play
    rare = {
        _("Flips played"): feats.flips,
        _("Penalties deflected"): feats.deflections,
        _("Players you knocked out"): feats.knockouts,
        _("Times knocked out"): feats.knocked_out,
    }
    rows: list[Widget] = [
        Heading("play", FRect(), _("At the table")),
        Figures("cards", FRect(), _("At the table"), figures=cards),
    ]
    if moved := {caption: count for caption, count in rare.items() if count}:
        rows.append(Figures("feats", FRect(), _("At the table"), figures=moved))
    return rows


def _calls_and_bluffs(career: Career) -> list[Widget]:
    stats = career.stats
    calls = {
        _("UNO calls"): stats.calls,
        _("Penalties for not calling"): stats.missed_calls,
        _("Players you caught"): stats.catches,
    }
    bluffs = {
        _("Your bluffs"): stats.bluffs,
        _("Bluffs you got away with"): stats.bluffs - stats.bluffs_exposed,
        _("Your challenges"): stats.challenges,
        _("Challenges you won"): stats.challenges_won,
    }
    return [
        *_counts("calls", _("Calls and catches"), calls),
        *_counts("bluffs", _("Bluffs and challenges"), bluffs),
    ]


def _luck(career: Career) -> list[Widget]:
    stats, expected = career.stats, career.expected_wilds
    longest = 1.25 * max(stats.wilds, expected) or 1
    text = _("Cards dealt: {cards}. Wilds expected: {expected}")
    return [
        Heading(
            "luck", FRect(), _("Luck of the deal"), detail=_("The line marks the average of a fair shuffle.")
        ),
        Bar(
            "wilds",
            FRect(),
            _("Wilds dealt to you"),
            detail=text.format(cards=stats.cards, expected=f"{expected:.1f}"),
            figure=str(stats.wilds),
            share=stats.wilds / longest,
            mark=expected / longest,
        ),
    ]


def _counts(key: str, title: str, counts: dict[str, int]) -> list[Widget]:
    longest = max(1, *counts.values())
    bars = [
        Bar(f"{key} {index}", FRect(), label, figure=str(count), share=count / longest)
        for index, (label, count) in enumerate(counts.items())
    ]
    return [Heading(key, FRect(), title), *bars]
