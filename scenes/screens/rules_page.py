"""How to play, under the options in force."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.cards import Card, Rank
from game.deck import DECKS, Deck
from game.records.lengths import usual_rules
from game.rules import DeckName, Rules
from game.wording.card_notes import card_rule
from game.wording.names import count_points, rank_name
from game.wording.options import (
    describe_options,
    in_force,
    preset_title,
    value_name,
)
from scenes.ui.canvas import Canvas
from scenes.ui.card_art import Pose
from scenes.ui.context import Context
from scenes.ui.fields import Choice, Row
from scenes.ui.heading import Heading
from scenes.ui.page import Page
from scenes.ui.translation import _, language
from scenes.ui.widgets import Look, Widget

_SAMPLE_NUMBERS = (Rank.TWO, Rank.FOUR, Rank.SIX, Rank.NINE)


@dataclass(kw_only=True)
class _Illustrated(Row):
    cards: list[Card]
    night: bool = False
    control_width: float = 260

    def natural_height(self, canvas: Canvas) -> float:
        return max(126, super().natural_height(canvas))

    def draw_control(self, canvas: Canvas, look: Look) -> None:
        box = self.control
        for index, card in enumerate(self.cards):
            offset = index - (len(self.cards) - 1) / 2
            canvas.card(card, Pose(box.centerx + offset * 56, box.centery, offset * 7, 66), night=self.night)


class RulesPage(Page):
    """It opens on the rules in force. Any other deck is described under its preset."""

    def __init__(self, context: Context, rules: Rules) -> None:
        super().__init__(context)
        self._in_force = self.rules = rules

    @property
    def title(self) -> str:
        return _("Rules: {preset}").format(preset=preset_title(language(), self.rules))

    def _show(self, deck: DeckName) -> None:
        self.rules = self._in_force if deck == self._in_force.deck else usual_rules(deck)

    def rows(self) -> list[Widget]:
        rules, sides = self.rules, DECKS[self.rules.deck]
        options = describe_options(language(), rules)
        deck = options.pop("deck")
        rows: list[Widget] = [
            Choice(
                "deck",
                FRect(),
                deck.title,
                detail=deck.meaning,
                values=list(DECKS),
                value=rules.deck,
                change=self._show,
                show=partial(value_name, language(), "deck"),
                control_width=420,
            ),
            *_basics(sides),
        ]
        titles = (_("By day"), _("By night")) if len(sides) == 2 else (_("The cards"),)
        for side, title in zip(sides, titles, strict=True):
            night = side is not sides[0]
            rows.append(Heading(f"side {night:d}", FRect(), title))
            rows += _cards(side, night, rules)
        rows.append(Heading("options", FRect(), _("Options")))
        return rows + [
            Row(option, FRect(), title, detail=meaning)
            for option, (title, meaning) in options.items()
            if in_force(rules, option)
        ]


def _basics(sides: Sequence[Deck]) -> list[Widget]:
    first, *_between, last = sides[0].colors
    rows: list[Widget] = [
        _Illustrated(
            "goal",
            FRect(),
            _("Get rid of your cards"),
            detail=_("Play a card with the color, number or symbol of the top card, or draw one."),
            cards=[Card(first, Rank.FIVE), Card(first, Rank.EIGHT), Card(last, Rank.EIGHT)],
        ),
        _Illustrated(
            "call",
            FRect(),
            _("Call UNO!"),
            detail=_(
                "Call before your next-to-last card, or straight after it."
                " If somebody else forgets, catch them while their ring runs."
            ),
            cards=[Card(first, Rank.ONE)],
        ),
    ]
    if len(sides) == 2:
        text = _(
            "A round starts by day. You see the backs of the other hands and of the draw pile,"
            " but not your own. The card that a Flip brings to the top does not act."
        )
        faces = [Card(side.colors[0], Rank.FLIP) for side in sides]
        rows.append(_Illustrated("sides", FRect(), _("Two faces"), detail=text, cards=faces))
    return rows


def _cards(side: Deck, night: bool, rules: Rules) -> list[Widget]:
    """One row for the numbers, and one for each other rank."""
    numbers = [card for card in side.faces if card.number is not None]
    lowest, highest = numbers[0].rank, numbers[-1].rank
    rows: list[Widget] = [
        _Illustrated(
            f"numbers {night:d}",
            FRect(),
            _("Numbers {lowest} to {highest}").format(lowest=lowest, highest=highest),
            detail=_("Each scores its own number."),
            cards=[Card(color, rank) for color, rank in zip(side.colors, _SAMPLE_NUMBERS, strict=False)],
        )
    ]
    ranks = dict.fromkeys(card.rank for card in side.faces if card.number is None)
    for index, rank in enumerate(ranks):
        faces = [card for card in side.faces if card.rank is rank]
        card = faces[index % len(faces)]
        figures = _("There are {count}, worth {points} each.").format(
            count=sum(side.counts[face] for face in faces),
            points=count_points(language(), side.points([card])),
        )
        detail = f"{card_rule(language(), card, rules)} {figures}"
        rows.append(
            _Illustrated(
                f"{rank} {night:d}",
                FRect(),
                rank_name(language(), rank),
                detail=detail,
                cards=[card],
                night=night,
            )
        )
    return rows
