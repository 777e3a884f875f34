"""A puzzle: every card is open, and the rivals defend by search."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.bots.solver import Solver, took_cards
from game.cards import Card
from game.events import Event
from game.moves import Action, Move
from game.records.course import puzzles
from game.wording.names import card_name
from scenes.screens.school.desk import Desk
from scenes.screens.school.dialogs import Outcome
from scenes.screens.school.pages import PuzzlesPage
from scenes.shell.app import App
from scenes.sitting import Sitting
from scenes.table.catch_window import CatchWindow
from scenes.table.director import Director
from scenes.table.input.hint import Hint
from scenes.table.watch import Watch
from scenes.ui import theme
from scenes.ui.canvas import Canvas
from scenes.ui.card_art import Pose
from scenes.ui.translation import _, language

#: How many cards of the draw pile lie open.
OPEN_CARDS = 8
#: The share of its window in which a late call is still in time.
_GRACE = 0.9


class _OpenWatch(Watch):
    def seen(self, events: Sequence[Event]) -> list[Event]:
        return list(events)


class _Defence(Director):
    def __init__(self, sitting: Sitting, tell: Callable[[list[Event]], None], solver: Solver) -> None:
        super().__init__(sitting, tell)
        self._solver = solver

    def _open_window(self, seat: int, forgot: bool) -> None:
        length = self.sitting.app.settings.catch_window
        self.windows[seat] = CatchWindow(length, Move(1, Action.CATCH, target=seat), length * _GRACE)

    def _bot_move(self) -> Move:
        move = self._solver.best(self.round)
        call = Move(move.seat, Action.UNO)
        if move.card and call in self.round.legal_moves(move.seat):
            self.submit(call)
        return move


class PuzzleTable(Desk):
    rivals = "expert"
    contents = PuzzlesPage

    def __init__(self, app: App, index: int) -> None:
        super().__init__(app, index, puzzles())
        self.round = self.sitting.match.round
        self.solver = Solver()
        self.watch = _OpenWatch(self.round, self.sitting.people)
        self.director = _Defence(self.sitting, self._witness, self.solver)
        self.stage.lay(self.round.hands)

    @property
    def title(self) -> str:
        return _("Puzzle {number}").format(number=self.index + 1)

    @property
    def task(self) -> str:
        return _("Go out without taking a card. The draw pile, from the top:")

    @property
    def upcoming(self) -> list[Card]:
        return self.round.draw_pile[: self.stage.shown.draw_count][::-1][:OPEN_CARDS]

    @property
    def briefing(self) -> str:
        hands = [
            f"{name}: {_listed(hand)}."
            for name, hand in zip(self.names[1:], self.round.hands[1:], strict=True)
        ]
        return " ".join([self.task, f"{_listed(self.upcoming)}.", *hands])

    @property
    def summary(self) -> list[str]:
        return [*super().summary, self.briefing]

    def open(self, index: int) -> None:
        self.app.scenes.go(PuzzleTable(self.app, index))

    def advice(self) -> Hint:
        if self.round.turn or not self.solver.chance(self.round):
            return Hint(None, _("Nothing to decide right now"))
        return Hint(self.solver.best(self.round), _("Try this one"))

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.playback.settled and self.app.scenes.top is self and not self.solver.chance(self.round):
            self._fail()

    def end_round(self) -> None:
        if self.round.winner:
            self._fail()
        else:
            self.app.sound.play("round")
            self.complete(_("You went out against the best defence."))

    def _fail(self) -> None:
        took = took_cards(self.round.log, self.solver.seat)
        words = _("You took a card.") if took else _("From here, the best defence stops you.")
        self.app.scenes.push(Outcome(self, words, won=False))

    def paint_task(self, canvas: Canvas, room: FRect) -> None:
        rows, width = (1, 64) if room.w > room.h else (2, 76)
        columns, height = OPEN_CARDS // rows, width * theme.CARD_ASPECT + 8
        canvas.text(self.task, FRect(room.x, room.y, room.w, room.h - rows * height), theme.BODY)
        step = (width + 8) * (-1 if language().right_to_left else 1)
        for index, card in enumerate(self.upcoming):
            row, column = divmod(index, columns)
            x, y = (
                room.centerx + step * (column - (columns - 1) / 2),
                room.bottom - height * (rows - row - 0.5),
            )
            canvas.card(card, Pose(x, y, 0, width))


def _listed(cards: Sequence[Card]) -> str:
    return ", ".join(card_name(language(), card) for card in cards)
