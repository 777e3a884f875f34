"""Keeps the table's time: bots' pauses, forced moves and catch windows. It never sleeps."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from game.bots import LEVELS
from game.events import Event, Exposed
from game.moves import Action, Move
from game.seeds import stream
from scenes.sitting import Sitting
from scenes.table.catch_window import CatchWindow
from scenes.ui import theme


@dataclass
class _Plan:
    """The next move that no person has to make; with no `move`, that of the bot on turn."""

    wait: float
    move: Move | None = None


class Director:
    def __init__(self, sitting: Sitting, tell: Callable[[list[Event]], None]) -> None:
        self.sitting = sitting
        self.round = sitting.match.round
        self.windows: dict[int, CatchWindow] = {}
        seed, place = sitting.match.seed, f"{len(sitting.match.rounds)}/{len(self.round.moves)}"
        self._rng = stream(seed, f"director {place}")
        self._bots = {
            seat: LEVELS[player.bot](stream(seed, f"bot {seat} {place}"))
            for seat, player in enumerate(sitting.players)
            if player.bot
        }
        self._tell = tell
        self._plan = self._next_plan()
        for seat in sorted(self.round.exposed):
            self._open_window(seat, forgot=True)

    @property
    def busy(self) -> bool:
        return self._plan is not None or self.ringing

    @property
    def ringing(self) -> bool:
        return any(window.running for window in self.windows.values())

    def submit(self, move: Move) -> None:
        call = Move(move.seat, Action.UNO)
        could_call = call in self.round.legal_moves(move.seat)
        if could_call and move.card and len(self.round.hands[move.seat]) == 2 and self._assisted(move.seat):
            self.submit(call)
        events = list(self.sitting.apply(move))
        # After a swap or a jump there was no moment to call in.
        for seat in filter(self._assisted, sorted(self.round.exposed)):
            events = [event for event in events if event != Exposed(seat)]
            events += self.sitting.apply(Move(seat, Action.UNO))
        self.windows = {seat: window for seat, window in self.windows.items() if seat in self.round.exposed}
        for event in events:
            if isinstance(event, Exposed):
                self._open_window(event.seat, forgot=could_call and event.seat == move.seat)
        if move.action is not Action.UNO:
            self._plan = self._next_plan()
        self._tell(events)

    def run_windows(self, dt: float, displayed: Collection[int]) -> None:
        """A window's time runs from the moment that the table displays it."""
        for seat, window in list(self.windows.items()):
            if seat in self.windows and self._assisted(seat):
                self.submit(Move(seat, Action.UNO))
            elif seat in self.windows and seat in displayed and window.running:
                window.elapsed += dt
                if window.reaction and window.elapsed >= window.reaction_time:
                    self.submit(window.reaction)

    def run_turn(self, dt: float) -> None:
        if self._plan is None or self.ringing:
            return
        self._plan.wait -= dt
        if self._plan.wait <= 0:
            self.submit(self._plan.move or self._bot_move())

    def _assisted(self, seat: int) -> bool:
        return self.sitting.app.settings.auto_call and seat not in self._bots

    def _open_window(self, seat: int, forgot: bool) -> None:
        length, side = self.sitting.app.settings.catch_window, self.sitting.match.side(seat)
        self.windows[seat] = CatchWindow.opened(seat, length, self._bots, side, forgot, self._rng)

    def _next_plan(self) -> _Plan | None:
        if self.round.winner is not None:
            return None
        turn = self.round.turn
        plans = []
        if turn in self._bots:
            # Drawn before the bot has looked at its cards, so that the pause can betray nothing.
            plans.append(_Plan(self._rng.uniform(*theme.BOT_PAUSE)))
        else:
            choices = self.round.view(turn).choices
            if len(choices) == 1 and choices[0].action in (Action.PASS, Action.ACCEPT):
                plans.append(_Plan(theme.BEAT, choices[0]))
        for seat, bot in self._bots.items():
            if seat != turn and (jump := bot.jump(self.round.view(seat))):
                plans.append(_Plan(self._rng.uniform(*theme.BOT_PAUSE), jump))
        return min(plans, key=lambda plan: plan.wait, default=None)

    def _bot_move(self) -> Move:
        seat = self.round.turn
        bot, view = self._bots[seat], self.round.view(seat)
        move = bot.choose(view)
        if move.card and len(view.hand) == 2 and view.moves(Action.UNO) and self._rng.random() >= bot.forgets:
            self.submit(Move(seat, Action.UNO))
        return move
