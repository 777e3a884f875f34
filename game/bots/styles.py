"""Each character's way of playing. A style narrows the moves, and the level chooses among those left."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from game.bots import habits
from game.bots.base import HouseBot
from game.bots.partners import burdens_partner
from game.bots.plays import goes_out
from game.bots.sense import sensible
from game.moves import Move
from game.view import View


@dataclass(frozen=True)
class PlayStyle:
    habit: Callable[[View, list[Move]], list[Move]] | None = None
    #: The share of its decisions in which it follows the habit.
    follows: float = 1.0
    #: How often it remembers to call, and notices a seat that forgot, as shares of what its level does.
    remembers: float = 1.0
    notices: float = 1.0
    always_jumps: bool = False


STYLES: dict[str, PlayStyle] = {
    "sprout": PlayStyle(remembers=0.45),
    "mina": PlayStyle(habits.hoard_wilds),
    "bruno": PlayStyle(habits.never_challenge, follows=0.9, notices=0.1),
    "lek": PlayStyle(habits.spend_action_cards, always_jumps=True),
    "dara": PlayStyle(habits.bluff),
    "otto": PlayStyle(habits.always_challenge),
    "pim": PlayStyle(habits.spare_everybody),
    "kian": PlayStyle(habits.hit_leader),
    "suki": PlayStyle(habits.change_color),
    "noor": PlayStyle(habits.keep_color),
}


class StyledBot(HouseBot):
    """A bot of any level with a style. No habit keeps it from going out, or overrules `sensible`."""

    def __init__(self, level: HouseBot, style: PlayStyle) -> None:
        super().__init__(level.rng)
        self._level = level
        self._style = style
        self.forgets = 1 - (1 - level.forgets) * style.remembers
        self.notices = level.notices * style.notices

    def choose(self, view: View) -> Move:
        self._level.rng = self.rng
        return self._level.choose(self._narrowed(view))

    def jump(self, view: View) -> Move | None:
        self._level.rng = self.rng
        if not (self._style.always_jumps and view.choices):
            return self._level.jump(view)
        move = self.choose(view)
        return None if burdens_partner(view, move) else move

    def _narrowed(self, view: View) -> View:
        """Return the View with only the moves that the habit allows."""
        habit = self._style.habit
        if habit is None or len(view.choices) == 1 or self.rng.random() >= self._style.follows:
            return view
        moves = sensible(view)
        allowed = habit(view, moves)
        if len(allowed) in (0, len(moves)) or any(goes_out(view, move) for move in moves):
            return view
        # If only bluffs are left, the level is not told so, and picks a color as for an honest card.
        has_choice = len(habits.bluff(view, allowed)) < len(allowed)
        return replace(view, legal=tuple(allowed), bluffing=view.bluffing and has_choice)
