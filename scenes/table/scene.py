"""The table: it joins the director, the playback and the controls, and holds no rule of its own."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from game.events import Challenged, Event, Played
from game.moves import Action
from game.view import Phase
from scenes import pause, round_result
from scenes.rules_page import RulesPage
from scenes.scene import Scene
from scenes.sitting import Sitting
from scenes.table.buttons import CatchButton, UnoButton
from scenes.table.controls import Controls
from scenes.table.director import Director
from scenes.table.layout import Layout, bounds
from scenes.table.log import Log
from scenes.table.picture import draw_aloft, draw_hand, draw_line, draw_resting
from scenes.table.playback import Playback
from scenes.table.sprite import Sprite
from scenes.table.stage import Stage
from scenes.table.verdict import Verdict
from scenes.ui import theme
from scenes.ui.backdrop import draw_backdrop
from scenes.ui.canvas import Canvas, centered
from scenes.ui.card_art import Pose
from scenes.ui.intents import Command, Intent, Pointer, Touch
from scenes.ui.widgets import Button, IconButton, Widget, draw_focus, row_of
from scenes.ui.words import _
from scenes.wording.names import card_name, count_cards
from scenes.wording.narration import Narrator
from scenes.wording.options import goal
from scenes.wording.prompts import prompt


class Table(Scene):
    """One round. It opens with the deal if no move has been made, and otherwise where the round stands."""

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting.app)
        self.sitting = sitting
        seat = sitting.people[0]
        view = sitting.match.view(seat)
        layout = Layout(self.area, sitting.match.seats, seat)
        self.stage = Stage(layout, view, self.app.settings.sorting)
        self.playback = Playback(self.stage, Narrator(sitting.names, seat), self._reveal)
        self.director = Director(sitting, self._witness)
        self.controls = Controls(self)
        self._asked_color = False
        if view.events and not sitting.match.round.moves:
            self.playback.open(view, view.events)
        else:
            self.stage.lay([view.hand if s == seat else (None,) * n for s, n in enumerate(view.counts)])
            self.stage.player = next((e.seat for e in reversed(view.events) if isinstance(e, Played)), None)

    @property
    def title(self) -> str:
        return _("Round {number}").format(number=len(self.sitting.match.rounds))

    @property
    def names(self) -> list[str]:
        return self.sitting.names

    @property
    def moving(self) -> bool:
        return not self.playback.settled or self.stage.busy or self.controls.busy

    @property
    def busy(self) -> bool:
        return self.moving or self.director.busy

    def rings(self) -> dict[int, float]:
        """What is left of each catch window that is running on the screen."""
        windows = self.director.windows.items()
        return {seat: w.share_left for seat, w in windows if w.running and seat in self.stage.shown.exposed}

    def _witness(self, events: list[Event]) -> None:
        seat = self.stage.shown.seat
        self.playback.add([event.seen_by(seat) for event in events], self.director.round.view(seat))

    def _reveal(self, event: Challenged) -> None:
        self.app.scenes.push(Verdict(self.app, event, self.playback.narrator))

    def _open_log(self) -> None:
        self.app.scenes.push(Log(self.app, self.stage.shown.events, self.playback.narrator))

    def animate(self, dt: float) -> None:
        """Move the pictures on, but not the game."""
        self.playback.update(dt * self.app.settings.speed)
        self.controls.update(dt)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.busy:
            if self.app.focused:
                self.director.run_windows(dt, self.stage.shown.exposed)
            if self.playback.settled:
                self.director.run_turn(dt * self.app.settings.speed)
            self.animate(dt)
        if not self.playback.settled or self.app.scenes.top is not self:
            return
        shown = self.stage.shown
        if shown.phase is Phase.OVER:
            self.app.scenes.push(round_result.RoundResult(self.sitting))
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
        else:
            self.app.scenes.push(pause.Pause(self.sitting))

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Command) and intent is not Command.BACK and not self.controls.hurry():
            return
        super().handle(intent)

    def command(self, command: Command) -> None:
        shortcuts = {
            Command.DRAW: self.controls.draw,
            Command.CALL: self.controls.call,
            Command.CATCH: self.controls.catch,
            Command.LOG: self._open_log,
        }
        if command in shortcuts:
            shortcuts[command]()
        elif command is not Command.CONFIRM or not self.app.devices.just_left_pointer:
            super().command(command)

    def widget_at(self, at: Vector2) -> Widget | None:
        """Cards and the pile are widgets for the focus alone: the pointer takes hold of them itself."""
        found = super().widget_at(at)
        return None if found is None or found.key == "pile" or found.key.startswith("card") else found

    def point(self, pointer: Pointer) -> None:
        if pointer.touch is not Touch.DOWN or not self.widget_at(pointer.at):
            self.controls.point(pointer)
        super().point(pointer)

    def refresh(self) -> None:
        stage, settings = self.stage, self.app.settings
        if stage.layout.area != self.area or stage.sorting != settings.sorting:
            stage.layout = Layout(self.area, len(self.names), stage.shown.seat)
            stage.sorting = settings.sorting
            self.controls.let_go()
            for sprite in stage.hand:
                if sprite.lifted:
                    sprite.target = Pose(*stage.layout.center)
            stage.snap()
        super().refresh()
        if not self.app.devices.pointing:
            stage.raise_card(self._focused_card())

    def _focused_card(self) -> Sprite | None:
        if self.app.devices.pointing:
            return None
        return next((sprite for sprite in self.stage.hand if _key(sprite) == self.focus), None)

    def build(self) -> list[Widget]:
        layout = self.stage.layout
        corner = [
            ("rules", _("Rules"), lambda: self.app.scenes.push(RulesPage(self.app, self.stage.shown.rules))),
            ("log", _("Log"), self._open_log),
            ("pause", _("Pause"), self.back),
        ]
        icons = [
            IconButton(
                key, centered((self.area.right - 68 - 78 * place, 68), 66, 66), label, action, icon=key
            )
            for place, (key, label, action) in enumerate(reversed(corner))
        ]
        pile = Widget("pile", bounds(layout.draw_pile), _("Draw pile"), self.controls.draw)
        return [*self._cards(), pile, *self._choices(), *self._catches(), self.uno_button(), *reversed(icons)]

    def _cards(self) -> list[Widget]:
        places = self.stage.layout.hand(len(self.stage.hand))
        return [
            Widget(
                _key(sprite),
                centered(pose[:2], 20, 40),
                card_name(sprite.card),
                partial(self.controls.play, sprite),
            )
            for sprite, pose in zip(self.stage.hand, places, strict=True)
            if sprite.card
        ]

    def _choices(self) -> list[Widget]:
        """Buttons for the moves that are not a card, unless the director is about to make the only one."""
        view, controls = self.stage.shown, self.controls
        if len(view.choices) < 2 and not (view.drawn and view.plays(view.drawn)):
            return []
        offers: list[tuple[str, str, Callable[[], None]]] = []
        if view.drawn and (drawn := [sprite for sprite in self.stage.hand if sprite.card == view.drawn]):
            offers.append(("play", _("Play it"), partial(controls.play, drawn[-1])))
        labels = {
            Action.COLOR: _("Choose a color"),
            Action.PASS: _("Keep it"),
            Action.ACCEPT: _("Draw {cards}").format(cards=count_cards(view.pending)),
            Action.CHALLENGE: _("Challenge"),
        }
        offers += [
            (action, label, controls.choose(action)) for action, label in labels.items() if view.moves(action)
        ]
        rects = row_of(self.stage.layout.actions, len(offers), 290) if offers else []
        return [
            Button(key, rect, label, action, primary=rect is rects[0])
            for (key, label, action), rect in zip(offers, rects, strict=True)
        ]

    def _catches(self) -> list[Widget]:
        """The place where Catch! appears can always be pressed, so that hammering it rests it."""
        controls, catchable = self.controls, self.controls.catchable()
        widgets: list[Widget] = []
        for seat, spot in enumerate(self.stage.layout.spots):
            key, catch = f"catch {seat}", partial(controls.catch, seat)
            if seat in catchable:
                widgets.append(
                    CatchButton(key, spot.catch, _("Catch!"), catch, resting="catch" in controls.timers)
                )
            elif seat != self.stage.shown.seat:
                widgets.append(Widget(key, spot.catch, "", catch, focusable=False, eager=True))
        return widgets

    def uno_button(self) -> Widget:
        shown, view = self.stage.shown, self.controls.view
        lit = bool(view.moves(Action.UNO)) and (shown.seat in shown.exposed or shown.turn == shown.seat)
        rest = self.controls.timers.get("uno", 0) / theme.CONTROL_REST
        called = shown.seat in shown.called or (view.seat in view.called and view.winner is None)
        return UnoButton(
            "uno", self.stage.layout.uno, _("UNO!"), self.controls.call, lit=lit, called=called, resting=rest
        )

    def _line(self) -> tuple[str, theme.Rgb]:
        shown = self.stage.shown
        if shown.seat in self.rings():
            return _("One card left: call UNO!"), theme.GOLD
        if "remark" in self.controls.timers:
            return self.controls.remark, theme.BAD
        if self.playback.settled and (words := prompt(shown)):
            return words, theme.GOLD
        return self.playback.line, theme.CREAM

    def draw(self, canvas: Canvas) -> None:
        stage, grip = self.stage, self.controls.grip
        draw_backdrop(canvas, self.app.settings.table)
        canvas.text(self.title, FRect(44, 28, 250, 50), theme.Style(34), "start")
        canvas.text(goal(stage.shown.rules), FRect(44, 72, 250, 40), theme.NOTE, "start")
        if (
            grip
            and grip.sprite.card
            and grip.over(stage.layout.drop_zone)
            and stage.shown.plays(grip.sprite.card)
        ):
            canvas.aura(stage.layout.discard._replace(width=216), theme.CREAM, 30, 0.7)
        if stage.shown.moves(Action.DRAW) and not stage.shown.moves(Action.PLAY):
            canvas.aura(stage.layout.draw_pile._replace(width=192), theme.GOLD, 26)
        draw_resting(canvas, stage, self.names, self.rings())
        on_top = self.app.scenes.top is self
        if on_top:
            draw_line(canvas, stage.layout.line, *self._line())
        draw_hand(canvas, stage, self._focused_card())
        if self.focus == "pile" and not self.app.devices.pointing:
            draw_focus(canvas, bounds(stage.layout.draw_pile), 16)
        self.draw_widgets(canvas)
        draw_aloft(canvas, stage)


def _key(sprite: Sprite) -> str:
    return f"card {id(sprite)}"
