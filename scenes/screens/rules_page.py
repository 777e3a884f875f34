"""How to play, under the options in force."""

from dataclasses import dataclass

from pygame import FRect

from game.cards import Card, parse_cards
from game.rules import Rules
from game.wording.options import describe_options, describe_preset, in_force, preset_of
from scenes.ui.canvas import Canvas
from scenes.ui.card_art import Pose
from scenes.ui.context import Context
from scenes.ui.fields import Row
from scenes.ui.page import Page
from scenes.ui.translation import _, language
from scenes.ui.widgets import Look, Widget


@dataclass(kw_only=True)
class _Illustrated(Row):
    cards: list[Card]
    control_width: float = 220

    def natural_height(self, canvas: Canvas) -> float:
        return max(126, super().natural_height(canvas))

    def draw_control(self, canvas: Canvas, look: Look) -> None:
        box = self.control
        for index, card in enumerate(self.cards):
            offset = index - (len(self.cards) - 1) / 2
            canvas.card(card, Pose(box.centerx + offset * 56, box.centery, offset * 7, 66))


class RulesPage(Page):
    def __init__(self, context: Context, rules: Rules) -> None:
        super().__init__(context)
        self.rules = rules

    @property
    def title(self) -> str:
        return _("Rules: {preset}").format(preset=describe_preset(language(), preset_of(self.rules)).title)

    def rows(self) -> list[Widget]:
        rules = self.rules
        basics = [
            (
                _("Get rid of your cards"),
                _("Play a card with the color, number or symbol of the top card, or draw one."),
                "R5 R8 B8",
            ),
            (
                _("Action cards"),
                _(
                    "Skip takes the next turn away. Reverse turns play round."
                    " A +2 makes the next player draw two and lose the turn."
                ),
                "GS YR BD",
            ),
            (
                _("Wilds"),
                _(
                    "A wild fits anything, and you choose the color."
                    " A +4 also makes the next player draw four and lose the turn."
                ),
                "W W4",
            ),
            (
                _("Call UNO!"),
                _(
                    "Call before your next-to-last card, or straight after it."
                    " If somebody else forgets, catch them while their ring runs."
                ),
                "R1",
            ),
            (
                _("Points"),
                _("Numbers count their face, action cards 20, and wilds 50."),
                "Y9 RS W",
            ),
        ]
        return [
            *(
                _Illustrated(cards, FRect(), title, detail=text, cards=parse_cards(cards))
                for title, text, cards in basics
            ),
            *(
                Row(option, FRect(), title, detail=meaning)
                for option, (title, meaning) in describe_options(language(), rules).items()
                if in_force(rules, option)
            ),
        ]
