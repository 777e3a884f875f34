"""The match that is being set up. The screen and its dialogs all change it here."""

from typing import Any

from msgspec.structs import replace

from game.progress.profiles.household import Household
from game.progress.profiles.seating import current_lineup
from game.records.cast import Character
from game.records.lengths import Length, length_of, usual_rules, with_length
from game.records.lineup import Lineup
from game.records.record import Level, Player, portraits_of
from game.rules import DeckName, Rules, suits_teams
from game.wording.options import preset_of, what_gave_way
from scenes.ui.context import Context
from scenes.ui.editor import Editor
from scenes.ui.text_box import TextBox
from scenes.ui.translation import language

_LONGEST_SEED = 20


def _digits(text: str) -> str:
    """The digits in the text, in whichever script, written as 0 to 9."""
    return "".join(str(int(letter)) for letter in text if letter.isdecimal())


class Draft:
    def __init__(self, context: Context) -> None:
        self._context = context
        lineup = context.lineup
        self.players = list(lineup.players)
        self.rules = lineup.rules
        self.seed = TextBox(Editor(longest=_LONGEST_SEED, clean=_digits))
        #: The player's own name for the rules, while they are as saved under it.
        self.house_name: str | None = None
        #: The latest rules that have no name, which stay on offer beside those that have one.
        self.mix: Rules | None = None
        if (kept := context.settings.mix) and not context.settings.name_of(kept):
            self.mix = kept
        #: The rules that each deck was last set to, and the bots of the seats that were taken away.
        self._by_deck: dict[DeckName, tuple[Rules, str | None]] = {}
        self._spare: list[Player] = []
        self._lowest_wins = False
        self.use(self.rules, context.settings.name_of(self.rules))

    def remember(self, household: Household | None = None) -> None:
        """Keep it for Play, with any change to the `household`. Its first person becomes the current one."""
        context = self._context
        household = household or context.household
        if profile := self.players[self.people[0]].profile:
            household = household.switched_to(profile)
        context.change_household(household)
        context.change_settings(lineup=current_lineup(household, Lineup(tuple(self.players), self.rules)))
        if self.mix and self.mix != self.rules:
            context.change_settings(mix=self.mix)
        self.players = list(context.lineup.players)

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if not player.bot]

    @property
    def levels(self) -> list[Level]:
        return [player.bot for player in self.players if player.bot]

    @property
    def usual_level(self) -> Level:
        """The level that most of the bots have."""
        return max(self.levels, key=self.levels.count, default="normal")

    def set_level(self, level: Level) -> None:
        for players in (self.players, self._spare):
            players[:] = [replace(player, bot=level) if player.bot else player for player in players]

    def set_seats(self, seats: int) -> None:
        everybody = self.players + self._spare
        everybody += [Player(bot=self.usual_level)] * (seats - len(everybody))
        if (first := self.people[0]) >= seats:
            everybody.insert(0, everybody.pop(first))
        self.players = everybody[:seats]
        self._spare = [player for player in everybody[seats:] if player.bot]
        if self.rules.teams and not suits_teams(seats):
            self.set_option("teams", False)

    def set_character(self, seat: int, character: Character) -> None:
        """A bot that has that character already takes this one's. No other seat changes its face."""
        faces = portraits_of(self.players)
        for other, player in enumerate(self.players):
            face = character if other == seat else faces[seat] if faces[other] == character else faces[other]
            if player.bot:
                self.players[other] = replace(player, portrait=face)

    def use(self, rules: Rules, house_name: str | None = None) -> None:
        self.rules, self.house_name = rules, house_name
        self._by_deck[rules.deck] = rules, house_name
        if not rules.single_round:
            self._lowest_wins = rules.scoring == "lowest"
        if not house_name and not preset_of(rules):
            self.mix = rules
        elif rules == self.mix:
            self.mix = None
        if rules.teams:
            seats = len(self.players)
            self.set_seats(max(4, seats + seats % 2))

    def at_this_length(self, rules: Rules) -> Rules:
        length = length_of(self.rules)
        return with_length(rules, length) if length and length != length_of(rules) else rules

    def set_deck(self, deck: DeckName) -> None:
        """It brings the rules that suit it, or those that it had a moment ago."""
        rules, name = self._by_deck.get(deck, (usual_rules(deck), None))
        fitted = self.at_this_length(rules) if length_of(rules) else rules
        self.use(fitted, name if fitted == rules else None)

    def set_length(self, length: Length) -> None:
        rules = with_length(self.rules, length)
        if self._lowest_wins and not rules.single_round:
            rules = rules.changed(scoring="lowest")
        self.use(rules, self._context.settings.name_of(rules))

    def set_option(self, option: str, value: Any) -> None:
        before = self.rules
        self.use(before.giving_way_to(option, value))
        if note := what_gave_way(language(), before, self.rules, option):
            self._context.notices.tell(note)
