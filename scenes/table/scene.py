"""The table: it joins the director, the playback and the controls, and holds no rule of its own."""

from collections.abc import Hashable

from pygame import Vector2

from game.cards import Card
from game.events import Called, Caught, Challenged, Event, Played
from game.moves import Action, Move
from game.view import Phase
from game.wording.options import goal
from scenes.screens import pause
from scenes.screens.results import round_result
from scenes.screens.rules_page import RulesPage
from scenes.sitting import Sitting
from scenes.table.dialogs.hand_over import HandOver
from scenes.table.dialogs.log import Log
from scenes.table.dialogs.verdict import Verdict
from scenes.table.director import Director
from scenes.table.input.card_note import CardNote
from scenes.table.input.controls import Controls
from scenes.table.input.focus import Landing
from scenes.table.input.hint import Hint
from scenes.table.input.widgets import build_widgets, card_key, key_for
from scenes.table.layout import Layout, contains
from scenes.table.motion.playback import Playback
from scenes.table.motion.remarks import Reactions
from scenes.table.motion.sprite import Sprite
from scenes.table.motion.stage import Stage
from scenes.table.paint.table import draw_table
from scenes.table.watch import Watch
from scenes.ui.canvas import Canvas
from scenes.ui.card_art import Pose
from scenes.ui.focus import DIRECTIONS
from scenes.ui.intents import Command, Intent, Pointer, Touch
from scenes.ui.scene import Scene
from scenes.ui.translation import _, language
from scenes.ui.widgets import Widget

#: The table rests face down for this long before the hand-over, which fades in from the last frame drawn.
_LINGER = 0.5
_USING_FOCUS = (*DIRECTIONS, Command.NEXT, Command.PREVIOUS, Command.CONFIRM)


class Table(Scene):
    """One round. It opens with the deal if no move has been made, and otherwise where the round stands."""

    mirrors = False

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting.app)
        self.sitting = sitting
        self.watch = Watch(sitting.match.round, sitting.people)
        view = self.watch.view()
        layout = Layout(self.area, sitting.match.seats, view.seat, self.app.canvas.text_scale)
        self.stage = Stage(layout, view, self.app.settings.sorting)
        self.reactions = Reactions(sitting)
        self.playback = Playback(self.stage, sitting.narrator, self._reveal, self.reactions.notice)
        self.hint: Hint | None = None
        self.director = Director(sitting, self._witness)
        self.controls = Controls(self)
        self.note = CardNote(self)
        self._landing = Landing()
        self._asked_color = False
        self._lingered = 0.0
        if view.events and not sitting.match.round.moves:
            self.playback.open(view, view.events)
        else:
            self.stage.lay_view()
            self.stage.player = next((e.seat for e in reversed(view.events) if isinstance(e, Played)), None)

    @property
    def title(self) -> str:
        return _("Round {number}").format(number=len(self.sitting.match.rounds))

    @property
    def aim(self) -> str:
        return goal(language(), self.stage.shown.rules)

    @property
    def instruction(self) -> str:
        """What speech says whenever it changes, beyond the prompt of the rules."""
        return ""

    @property
    def names(self) -> list[str]:
        return self.sitting.names

    @property
    def moving(self) -> bool:
        return (
            not self.playback.settled or self.stage.busy or self.controls.busy or bool(self.reactions.speech)
        )

    @property
    def busy(self) -> bool:
        return self.moving or self.director.busy or self.note.busy or self.watch.awaited is not None

    def rings(self) -> dict[int, float]:
        """What is left of each catch window that is running on the screen."""
        windows = self.director.windows.items()
        return {seat: w.share_left for seat, w in windows if w.running and seat in self.stage.shown.exposed}

    def _witness(self, events: list[Event]) -> None:
        seat = self.stage.shown.seat
        # A hint outlasts the call that it asks for.
        if events != [Called(seat)]:
            self.hint = None
        watch = self.watch
        if watch.shared and not watch.face_down and self._turn_ended():
            # The challenger sees the accused's hand before the table is everybody's again.
            cut = next((i + 1 for i, event in enumerate(events) if isinstance(event, Challenged)), 0)
            played = next((event.card for event in events if isinstance(event, Played)), None)
            self._put_down(events[:cut], played)
            events = events[cut:]
        self.playback.add(watch.seen(events), watch.view())

    def _turn_ended(self) -> bool:
        round = self.director.round
        return round.turn != self.watch.seat or self.director.ringing or round.winner is not None

    def _put_down(self, last_seen: list[Event], played: Card | None = None) -> None:
        self.playback.turn_down(self.watch.seen(last_seen), played)
        self.watch.put_down()
        self.hint = None
        self.controls.timers.pop("remark", None)
        self.controls.let_go()

    def _pick_up(self, seat: int) -> None:
        """Turn the table to `seat`, under the cover of the hand-over."""
        self.watch.pick_up(seat)
        stage = self.stage
        stage.shown, stage.effects = self.watch.view(), []
        stage.layout = Layout(self.area, len(self.names), seat, self.app.canvas.text_scale)
        stage.lay_view()
        self.hint, self.focus, self._asked_color = None, "", False
        self.controls.hold_off()

    def _hand_over(self, dt: float) -> None:
        seat = self.watch.awaited
        if seat is None or self.director.busy or not self.playback.settled or self.stage.busy:
            self._lingered = 0
        elif self._lingered < _LINGER:
            self._lingered += dt
        else:
            self._lingered = 0
            self.app.sound.play("turn")
            self.app.scenes.push(HandOver(self.sitting, seat, self._pick_up))

    def _reveal(self, event: Challenged) -> None:
        self.app.scenes.push(Verdict(self.app, event, self.playback.narrator))

    def objection(self, move: Move) -> str:
        """Why the player may not make a legal move at this table; empty if they may."""
        return ""

    def advice(self) -> Hint:
        return Hint.of(self.controls.view)

    def end_round(self) -> None:
        self.app.scenes.push(round_result.RoundResult(self.sitting))

    def pause(self) -> None:
        self.app.scenes.push(pause.Pause(self.sitting))

    def ask_hint(self) -> None:
        if self.playback.dealing or not self.playback.finish():
            self.controls.hurry()
            return
        self.controls.timers.pop("remark", None)
        self.hint = self.advice()
        if self.hint.move:
            self.focus = key_for(self, self.hint.move)

    def open_rules(self) -> None:
        self.app.scenes.push(RulesPage(self.app, self.stage.shown.rules))

    def open_log(self) -> None:
        self.app.scenes.push(Log(self.app, self.stage.shown.events, self.playback.narrator))

    def animate(self, dt: float) -> None:
        """Move the pictures on, but not the game."""
        self.playback.update(dt * self.app.settings.speed)
        self.controls.update(dt)
        self.reactions.update(dt)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.busy:
            # Timed moves wait for the last one to be saved, so that a kill loses one at most.
            saved = not self.app.saving.behind
            if saved and self.app.attending:
                self.director.run_windows(dt, self.stage.shown.exposed)
            if saved and self.playback.settled and not self.app.announcer.speaking:
                self.director.run_turn(dt * self.app.settings.speed)
            self.animate(dt)
        self.note.update(dt)
        self._hand_over(dt)
        if not self.playback.settled or self.app.scenes.top is not self:
            return
        shown = self.stage.shown
        if shown.phase is Phase.OVER:
            self.end_round()
        elif shown.moves(Action.COLOR) and not self._asked_color and "deal" not in self.controls.timers:
            # It waits for the presses that hurried the deal to end, or one of them would pick a color.
            self._asked_color = True
            self.controls.choose(Action.COLOR)()

    def cover(self) -> None:
        super().cover()
        self.controls.let_go()
        self.stage.raise_card(None)

    def back(self) -> None:
        if self.controls.grip:
            self.controls.let_go()
            return
        if self.watch.shared:
            # Anybody may be the one who comes back to a paused game.
            if not self.watch.face_down:
                self._put_down([])
            if not self.playback.finish():
                return
        self.pause()

    def target_of(self, press: Intent) -> Hashable:
        """The pile is a new target once the choices have changed, and Catch! once somebody is caught."""
        key = super().target_of(press)
        if isinstance(press, Pointer) and key is None:
            sprite = self.stage.card_at(press.at)
            key = (
                card_key(sprite)
                if sprite
                else "pile"
                if contains(self.stage.layout.draw_pile, press.at)
                else None
            )
        if key == "pile" or press is Command.DRAW:
            return "pile", tuple(self.controls.view.choices)
        if str(key).startswith("catch") or press is Command.CATCH:
            return key, sum(isinstance(event, Caught) for event in self.controls.view.events)
        return key

    def hurry(self) -> None:
        self.controls.hurry()

    def needs_focus_shown(self, command: Command) -> bool:
        """A hint marks the focus. Without one, arrows too begin by showing where it is."""
        return command in _USING_FOCUS and not (self.hint and self.hint.move)

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Command) and intent is not Command.BACK and not self.controls.hurry():
            return
        if intent is Command.CONFIRM and self.controls.view.drawn and not self.stage.shown.drawn:
            # Enter is meant for the card just drawn, not for whatever had the focus before it.
            self.playback.finish()
            self.refresh()
        super().handle(intent)
        self.note.follow(intent)

    def command(self, command: Command) -> None:
        shortcuts = {
            Command.DRAW: self.controls.draw,
            Command.CALL: self.controls.call,
            Command.CATCH: self.controls.catch,
            Command.HINT: self.ask_hint,
            Command.LOG: self.open_log,
        }
        if command in shortcuts:
            shortcuts[command]()
        else:
            super().command(command)

    def widget_at(self, at: Vector2) -> Widget | None:
        """Cards and the pile are widgets for the focus alone: the pointer takes hold of them itself."""
        found = super().widget_at(at)
        return (
            None if found is None or found.key in ("pile", "top") or found.key.startswith("card") else found
        )

    def point(self, pointer: Pointer) -> None:
        if pointer.touch is not Touch.DOWN or not self.widget_at(pointer.at):
            self.controls.point(pointer)
        super().point(pointer)

    def refresh(self) -> None:
        stage, settings = self.stage, self.app.settings
        text_scale = self.app.canvas.text_scale
        if (stage.layout.area, stage.layout.text_scale, stage.sorting) != (
            self.area,
            text_scale,
            settings.sorting,
        ):
            stage.layout = Layout(self.area, len(self.names), stage.shown.seat, text_scale)
            stage.sorting = settings.sorting
            self.controls.let_go()
            for sprite in stage.hand:
                if sprite.lifted:
                    sprite.target = Pose(*stage.layout.center)
            stage.snap()
        super().refresh()
        if not self.app.devices.pointing:
            stage.raise_card(self.focused_card())

    def focused_card(self) -> Sprite | None:
        if self.app.devices.pointing:
            return None
        return self.card_with(self.focus)

    def card_with(self, key: str) -> Sprite | None:
        return next((sprite for sprite in self.stage.hand if card_key(sprite) == key), None)

    def build(self) -> list[Widget]:
        widgets = build_widgets(self)
        self.focus = self._landing.focus(self, widgets)
        return widgets

    def draw(self, canvas: Canvas) -> None:
        draw_table(canvas, self)
