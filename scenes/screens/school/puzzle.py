"""The table as it is used for a puzzle."""

from pygame import FRect

from game.host.puzzle import PuzzleRun
from game.host.updates import Update
from game.records.course import puzzles
from game.sight import Cards
from game.view import View
from game.wording.names import card_name, player_names
from scenes.screens import routes
from scenes.screens.school.exercise import ExerciseActivity
from scenes.table.activity import TableState
from scenes.table.input.hints import Hint, nothing_to_decide
from scenes.table.scene import Table
from scenes.ui import theme
from scenes.ui.canvas import Canvas
from scenes.ui.card_art import Pose
from scenes.ui.context import Context
from scenes.ui.translation import _, language

#: How many cards of the draw pile lie open.
OPEN_CARDS = 8


def _task() -> str:
    return _("Go out without taking a card. The draw pile, from the top:")


def _listed(cards: Cards) -> str:
    return ", ".join(card_name(language(), card) for card in cards if card)


def _in_words(update: Update) -> str:
    """The task and every open card but the player's own."""
    rivals = zip(player_names(language(), update.players)[1:], update.view.hands[1:], strict=True)
    hands = [f"{name}: {_listed(hand)}." for name, hand in rivals]
    return " ".join([_task(), f"{_listed(update.open_pile[:OPEN_CARDS])}.", *hands])


class PuzzleActivity(ExerciseActivity):
    def __init__(self, context: Context, index: int) -> None:
        super().__init__(context, puzzles(), index, routes.PlayPuzzle, routes.PuzzleList())
        self.run = PuzzleRun(puzzles()[index], lambda: context.settings.timings)

    def title(self, update: Update) -> str:
        return _("Puzzle {number}").format(number=self.index + 1)

    def briefing(self, state: TableState) -> str:
        return _in_words(state.latest)

    def introduction(self, update: Update) -> list[str]:
        return [*super().introduction(update), _in_words(update)]

    def hint(self, view: View) -> Hint:
        move = self.run.winning_move()
        return Hint(move, _("Try this one")) if move else nothing_to_decide()

    def on_settled(self, state: TableState) -> None:
        if self.run.lost:
            self.fail(
                _("You took a card.") if self.run.took_cards else _("From here, the best defence stops you.")
            )
        elif state.latest.score:
            self.context.sound.play("round")
            self.succeed(_("You went out against the best defence."))

    def draw_task(self, canvas: Canvas, room: FRect, state: TableState) -> None:
        rows, width = (1, 64) if room.w > room.h else (2, 76)
        columns, height = OPEN_CARDS // rows, width * theme.CARD_ASPECT + 8
        canvas.text(_task(), FRect(room.x, room.y, room.w, room.h - rows * height), theme.BODY)
        step = (width + 8) * (-1 if language().right_to_left else 1)
        for index, card in enumerate(state.latest.open_pile[:OPEN_CARDS]):
            row, column = divmod(index, columns)
            x = room.centerx + step * (column - (columns - 1) / 2)
            canvas.card(card, Pose(x, room.bottom - height * (rows - row - 0.5), 0, width))


def puzzle_table(context: Context, index: int) -> Table:
    activity = PuzzleActivity(context, index)
    return Table(context, activity.run.connection, activity)
