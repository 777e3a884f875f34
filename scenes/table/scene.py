"""The table: it joins the director, the playback and the controls, and holds no rule of its own."""

from pygame import FRect, Vector2

from game.events import Called, Challenged, Event, Played
from game.moves import Action, Move
from game.view import Phase
from scenes import pause, round_result
from scenes.rules_page import RulesPage
from scenes.scene import Scene
from scenes.sitting import Sitting
from scenes.table.bubble import draw_bubble
from scenes.table.controls import Controls
from scenes.table.director import Director
from scenes.table.hint import Hint, mark_box, mark_card
from scenes.table.layout import Layout, bounds
from scenes.table.log import Log
from scenes.table.picture import draw_aloft, draw_hand, draw_line, draw_resting
from scenes.table.playback import Playback
from scenes.table.reactions import Reactions
from scenes.table.sprite import Sprite
from scenes.table.stage import Stage
from scenes.table.verdict import Verdict
from scenes.table.widgets import build_widgets, card_key, key_for
from scenes.ui import theme
from scenes.ui.backdrop import draw_backdrop
from scenes.ui.canvas import Canvas
from scenes.ui.card_art import Pose
from scenes.ui.intents import Command, Intent, Pointer, Touch
from scenes.ui.widgets import Widget, draw_focus
from scenes.ui.words import _
from scenes.wording.levels import describe_level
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
        layout = Layout(self.area, sitting.match.seats, seat, self.app.canvas.text_scale)
        self.stage = Stage(layout, view, self.app.settings.sorting)
        self.reactions = Reactions(sitting)
        self.playback = Playback(
            self.stage, Narrator(sitting.names, seat), self._reveal, self.reactions.notice
        )
        self.hint: Hint | None = None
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
        return (
            not self.playback.settled or self.stage.busy or self.controls.busy or bool(self.reactions.speech)
        )

    @property
    def busy(self) -> bool:
        return self.moving or self.director.busy

    def rings(self) -> dict[int, float]:
        """What is left of each catch window that is running on the screen."""
        windows = self.director.windows.items()
        return {seat: w.share_left for seat, w in windows if w.running and seat in self.stage.shown.exposed}

    def _witness(self, events: list[Event]) -> None:
        seat = self.stage.shown.seat
        # A hint outlasts the call that it asks for.
        if events != [Called(seat)]:
            self.hint = None
        self.playback.add([event.seen_by(seat) for event in events], self.director.round.view(seat))

    def _reveal(self, event: Challenged) -> None:
        self.app.scenes.push(Verdict(self.app, event, self.playback.narrator))

    def ask_hint(self) -> None:
        if self.playback.dealing or not self.playback.finish():
            self.controls.hurry()
            return
        self.controls.timers.pop("remark", None)
        self.hint = Hint.of(self.controls.view)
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
            if self.app.attending:
                self.director.run_windows(dt, self.stage.shown.exposed)
            if self.playback.settled and not self.app.announcer.speaking:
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
            Command.HINT: self.ask_hint,
            Command.LOG: self.open_log,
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
            stage.raise_card(self._focused_card())

    def _focused_card(self) -> Sprite | None:
        if self.app.devices.pointing:
            return None
        return self._card_with(self.focus)

    def _card_with(self, key: str) -> Sprite | None:
        return next((sprite for sprite in self.stage.hand if card_key(sprite) == key), None)

    def build(self) -> list[Widget]:
        return build_widgets(self)

    def _line(self) -> tuple[str, theme.Rgb]:
        shown = self.stage.shown
        if shown.seat in self.rings():
            return _("One card left: call UNO!"), theme.GOLD
        if "remark" in self.controls.timers:
            return self.controls.remark, theme.BAD
        if self.hint:
            return self.hint.words(shown), theme.GOOD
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
        levels = [describe_level(player.bot).title if player.bot else "" for player in self.sitting.players]
        draw_resting(canvas, stage, self.names, levels, self.rings())
        on_top = self.app.scenes.top is self
        if on_top:
            draw_line(canvas, stage.layout.line, *self._line())
        advised = self.hint.move if self.hint and on_top else None
        draw_hand(
            canvas, stage, self._focused_card(), self._card_with(key_for(self, advised)) if advised else None
        )
        if self.focus == "pile" and not self.app.devices.pointing:
            draw_focus(canvas, bounds(stage.layout.draw_pile), 16)
        self.draw_widgets(canvas)
        if self.hint and advised:
            self._draw_hint(canvas, self.hint, advised)
        draw_aloft(canvas, stage)
        if on_top and (speech := self.reactions.speech):
            draw_bubble(canvas, stage.layout, speech, self.reactions.age, self.controls.catchable())

    def _draw_hint(self, canvas: Canvas, hint: Hint, move: Move) -> None:
        key = key_for(self, move)
        if sprite := self._card_with(key):
            if not sprite.lifted:
                mark_card(canvas, sprite.pose)
        elif widget := self.widget(key):
            mark_box(canvas, widget.rect, 16 if key == "pile" else 26)
        if hint.calls_first(self.stage.shown):
            mark_box(canvas, self.stage.layout.uno, 999)
