"""What the table is being used for: a match, a lesson or a puzzle."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from game.host.updates import Update
from game.moves import Move
from game.records.record import Player
from game.rules import Rules
from game.view import View
from game.wording.cast import habits_of
from game.wording.matches import help_note, kind_note
from game.wording.options import goal
from game.wording.prompts import deciding_round
from scenes.table.input.hints import Hint
from scenes.table.layout import Layout
from scenes.table.motion.stakes import seats_near_target
from scenes.ui.canvas import Canvas
from scenes.ui.scene import Scene
from scenes.ui.translation import _, language
from scenes.ui.widgets import Widget


class TableState(NamedTuple):
    """The latest Update, and how much of it the table has shown."""

    latest: Update
    #: The position as it is displayed so far.
    shown: View
    #: Whether every move has been shown.
    settled: bool
    #: Whether anything is still in motion, as a card may be after its move has been shown.
    moving: bool


class Activity(ABC):
    """Gives the table its titles and hints, and opens the screens that the table leads to."""

    #: Whether play goes on while a dialog is open.
    goes_on = False

    @abstractmethod
    def title(self, update: Update) -> str: ...

    @abstractmethod
    def hint(self, view: View) -> Hint: ...

    @abstractmethod
    def pause(self, update: Update) -> None: ...

    @abstractmethod
    def show_rules(self, rules: Rules) -> None: ...

    @abstractmethod
    def on_settled(self, state: TableState) -> None:
        """Open the ending if it is due. This is called on each frame once every move has been shown."""

    def attend(self) -> bool:
        """Deal with what has come from outside the game, and return whether that has closed the table."""
        return False

    def on_covered(self, dialogs: Sequence[Scene]) -> None:  # noqa: B027
        """Do what cannot wait for `dialogs` to be closed. This is called on each frame, if play `goes_on`."""

    def halt(self) -> str:
        """Return why nobody can make a move just now, or "" if play is open."""
        return ""

    def subtitle(self, update: Update) -> str:
        return ""

    def label(self, update: Update) -> str:
        """Return what sets this table apart from an ordinary match, shown under the subtitle."""
        return ""

    def introduction(self, update: Update) -> list[str]:
        """Return what speech reads when the table opens."""
        return []

    def instruction(self, state: TableState) -> str:
        """Return an instruction, which speech says whenever it changes, besides the usual prompt."""
        return ""

    def notice(self, update: Update) -> str:
        """Return an urgent message for the status line, such as that the host is out of reach."""
        return ""

    def absences(self) -> dict[int, str]:
        """Return the text on the plate of each seat whose person is not playing."""
        return {}

    def habits(self, players: Sequence[Player]) -> dict[int, str]:
        """Return a line on each seat that plays in a character's style, or whose person has help."""
        return {}

    def offers_hints(self) -> bool:
        return True

    def widgets(self, layout: Layout, state: TableState) -> list[Widget]:
        """Return the widgets that this activity adds to the table."""
        return []

    def paint(self, canvas: Canvas, layout: Layout, state: TableState) -> None:  # noqa: B027
        """Draw what this activity lays on the cloth, under the cards."""

    def objection(self, move: Move) -> str:
        """Return why the player should not make this legal move here, or "" if they may."""
        return ""


class RoundActivity(Activity):
    """A round of a match, on this computer or over a network. Both have the same heading."""

    def title(self, update: Update) -> str:
        return _("Round {number}").format(number=update.round_number)

    def subtitle(self, update: Update) -> str:
        return goal(language(), update.view.rules)

    def label(self, update: Update) -> str:
        return kind_note(language(), update.kind)

    def introduction(self, update: Update) -> list[str]:
        return [self.label(update), *([deciding_round(language())] if seats_near_target(update) else [])]

    def habits(self, players: Sequence[Player]) -> dict[int, str]:
        helps = {seat: help_note(language(), each) for seat, each in enumerate(players) if not each.bot}
        return habits_of(language(), players) | {seat: note for seat, note in helps.items() if note}
