"""Watches the screen, and says what changes."""

from typing import TYPE_CHECKING, Protocol, runtime_checkable

from game.wording import spoken
from scenes.speech.system_voice import SystemVoice
from scenes.speech.voice import Voice, pronounceable
from scenes.table.commentary import Commentary
from scenes.ui.fields import Row, TextField
from scenes.ui.intents import Command, Intent, Pointer, Touch
from scenes.ui.translation import language

if TYPE_CHECKING:
    from scenes.shell.app import App
    from scenes.ui.scene import Scene

_QUESTIONS = (Command.SAY_TOP, Command.SAY_HAND, Command.SAY_COUNTS, Command.SAY_SCORES, Command.SAY_AGAIN)


@runtime_checkable
class Narrating(Protocol):
    """A scene that shows cards without being the table, and so speaks of them itself."""

    def news(self) -> list[str]:
        """What has happened since it was last asked."""

    def answer(self, question: Command) -> list[str]: ...


class Announcer:
    """What the player's own press brings about cuts the speech short; all else waits its turn."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.voice: Voice = SystemVoice()
        self._on = app.settings.speech
        self._first_launch = not app.store.settings.exists()
        self._complained = False
        self._pressed = False
        self._holding = False
        self._last: list[str] = []
        self._start_over()

    def _start_over(self) -> None:
        self._stack: list[Scene] = []
        #: That on the table in the stack, and the same while no other screen hides it.
        self._aside: Commentary | None = None
        self._commentary: Commentary | None = None
        self._notice = ""
        #: The focused widget's key and label, and what it was spoken as.
        self._focus = ("", "", "")

    @property
    def speaking(self) -> bool:
        if not self._on or self.voice.failed:
            return False
        return self.voice.speaking or bool(self._commentary and self._commentary.behind)

    def greet(self) -> None:
        """At the first launch, speech comes on by itself for somebody who runs a screen reader."""
        if self._first_launch:
            self.voice.look_for_reader()

    def take(self, intent: Intent) -> bool:
        """Use the intent and return True, or leave it to the scene."""
        self._pressed |= not isinstance(intent, Pointer) or intent.touch is not Touch.MOVE
        if intent is Command.SPEECH:
            self.app.change_settings(speech=not self.app.settings.speech)
            return True
        if not self._on or not isinstance(intent, Command) or intent not in _QUESTIONS:
            return False
        scene = self.app.scenes.top
        if isinstance(scene.widget(scene.focus), TextField):
            return False
        self._say(self._last if intent is Command.SAY_AGAIN else self._answer(intent))
        return True

    def _answer(self, question: Command) -> list[str]:
        from scenes.screens.results.match_result import MatchResult
        from scenes.screens.results.round_result import RoundResult

        scene = self.app.scenes.top
        if question is Command.SAY_SCORES and isinstance(scene, RoundResult | MatchResult):
            return scene.summary
        if isinstance(scene, Narrating):
            return scene.answer(question)
        self._follow_table()
        return self._commentary.answer(question) if self._commentary else [spoken.no_table(language())]

    def update(self, dt: float) -> None:
        if self._first_launch and self.voice.reader_found:
            self._first_launch = False
            self.app.change_settings(speech=True)
        if self._on != self.app.settings.speech:
            self._switch()
        if self._on:
            self._observe()
        self._pressed = False

    def _switch(self) -> None:
        self._on = self.app.settings.speech
        self._first_launch = self._complained = False
        self._start_over()
        lines = [spoken.switched(language(), self._on)]
        if self._on:
            label = self.app.devices.label
            lines.append(spoken.keys(language(), label(Command.HELP), label(Command.SPEECH)))
        self._say(lines)

    def _observe(self) -> None:
        if self.voice.failed and not self._complained:
            self._complained = True
            self.app.notices.tell(spoken.no_service(language()))
        self._follow_table()
        scene, commentary = self.app.scenes.top, self._commentary
        at_table = commentary is not None and commentary.table is scene
        opened, returned = scene not in self._stack, scene in self._stack[:-1]
        self._stack = list(self.app.scenes.stack)
        heading = (
            [scene.title, *scene.summary] if opened else [] if at_table or not returned else [scene.title]
        )
        if opened or returned:
            self._focus = ("", "", "")
        if commentary and at_table and returned:
            commentary.repeat_prompt()
        holding = bool(commentary and commentary.table.stage.shown.hand)
        if self._holding and not holding:
            # It may have named the cards that are now face down.
            self._last = []
        self._holding = holding
        happened = commentary.news() if commentary else []
        news = [*heading, *happened] if at_table else [*happened, *heading]
        if isinstance(scene, Narrating):
            news += scene.news()
        if self._notice != self.app.notices.current:
            self._notice = self.app.notices.current
            news.append(self._notice)
        if any(news):
            self._last = news
        focus = self._focus_change(commentary if at_table else None, bool(happened), heading)
        self._say([*news, focus, commentary.card_note() if commentary and at_table else ""])

    def _follow_table(self) -> None:
        """Only a table that can be seen is spoken of."""
        # The table's dialogs import the app, which imports this module.
        from scenes.table.scene import Table

        seen = next(scene for scene in reversed(self.app.scenes.stack) if scene.opaque)
        if self._aside and self._aside.table not in self.app.scenes.stack:
            self._aside = None
        if isinstance(seen, Table) and not (self._aside and self._aside.table is seen):
            self._aside = Commentary(seen)
        self._commentary = self._aside if isinstance(seen, Table) else None

    def _focus_change(self, commentary: Commentary | None, happened: bool, heading: list[str]) -> str:
        scene = self.app.scenes.top
        widget = scene.widget(scene.focus)
        if widget is None or (commentary and commentary.table.playback.dealing):
            return ""
        text = commentary.describe(widget) if commentary else widget.spoken
        (key, label, said), self._focus = self._focus, (widget.key, widget.label, text)
        if commentary:
            # The cards and the focus shift with every move, which matters only when there is a choice.
            if happened and commentary.table.stage.shown.choices:
                return text
            return text if key != widget.key and self._pressed and not commentary.behind else ""
        if (key, label) != (widget.key, widget.label):
            return "" if text in heading else text
        if text != said and isinstance(widget, Row):
            return text.removeprefix(f"{label}. ")
        return text if text != said else ""

    def _say(self, lines: list[str]) -> None:
        sentences = [text for line in lines if (text := pronounceable(line))]
        if sentences:
            text = " ".join(line if line[-1] in ".!?…؟" else f"{line}." for line in sentences)
            self.voice.say(text, language().code, interrupt=self._pressed)
            self._pressed = False
