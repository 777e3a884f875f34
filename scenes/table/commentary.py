"""What there is to say about one table. It reads only the View on display."""

from typing import TYPE_CHECKING

from game import events as ev
from game.cards import Card
from game.view import ONLOOKER
from game.wording import spoken
from game.wording.options import goal
from game.wording.prompts import prompt
from scenes.ui.intents import Command
from scenes.ui.translation import language
from scenes.ui.widgets import Widget

if TYPE_CHECKING:
    from scenes.table.scene import Table


class Commentary:
    def __init__(self, table: "Table") -> None:
        self.table = table
        shown = table.stage.shown
        #: How many events are told. Of a round joined midway, only the position is.
        self._told = 0 if table.playback.dealing else len(shown.events)
        self._introduced: int | None = None
        self._prompt = ""
        self._hint: object = None
        self._remark_left = 0.0
        self._instruction = self._note = ""

    @property
    def behind(self) -> bool:
        """Whether something is happening on the screen that is yet to be told."""
        return not self.table.playback.settled

    def news(self) -> list[str]:
        if self.table.playback.dealing:
            return []
        return [*self._events(), *self._position(), *self._guidance(), *self._replies()]

    def card_note(self) -> str:
        """The explanation of a card, once, as it appears."""
        said, self._note = self._note, self.table.note.words
        return self._note if self._note != said else ""

    def repeat_prompt(self) -> None:
        self._prompt = self._instruction = ""

    def answer(self, question: Command) -> list[str]:
        shown, names = self.table.stage.shown, self.table.names
        if question is Command.SAY_SCORES:
            return [*spoken.scores(language(), shown.scores, names), goal(language(), shown.rules)]
        if self.table.playback.dealing:
            return [spoken.no_table(language())]
        if question is Command.SAY_TOP:
            return spoken.top(language(), shown)
        return spoken.counts(language(), shown, names) if question is Command.SAY_COUNTS else self._hand()

    def describe(self, widget: Widget) -> str:
        from scenes.table.input.widgets import card_key

        stage = self.table.stage
        for sprite in stage.hand:
            if card_key(sprite) == widget.key:
                return (
                    spoken.held_card(language(), stage.shown, sprite.card)
                    if sprite.card and stage.shown.hand
                    else ""
                )
        for seat, name in enumerate(self.table.names):
            if widget.key == f"catch {seat}" and widget.focusable:
                return spoken.catch(language(), name)
        return widget.spoken

    def _cards(self) -> list[Card]:
        """In the order in which the arrows reach them."""
        stage = self.table.stage
        return [sprite.card for sprite in stage.hand if sprite.card] if stage.shown.hand else []

    def _hand(self) -> list[str]:
        return spoken.hand(language(), self.table.stage.shown, self._cards())

    def _events(self) -> list[str]:
        shown = self.table.stage.shown
        events = shown.events[self._told :]
        self._told += len(events)
        lines = []
        for event in events if shown.hand else [event.seen_by(ONLOOKER) for event in events]:
            if isinstance(event, ev.Swapped | ev.Rotated):
                self._introduced = None
            # The result tells who went out, and the verdict has told of a challenge that showed a hand.
            if not isinstance(event, ev.WentOut) and not (isinstance(event, ev.Challenged) and event.hand):
                lines.append(self.table.playback.narrator.tell(event))
        if events:
            self.repeat_prompt()
        return lines

    def _position(self) -> list[str]:
        shown = self.table.stage.shown
        if not shown.hand:
            self._introduced = None
        if self.behind or not shown.hand or shown.winner is not None:
            return []
        lines = []
        if self._introduced != shown.seat:
            self._introduced = shown.seat
            lines += [*spoken.top(language(), shown), *self._hand()]
        if (words := prompt(language(), shown)) != self._prompt:
            self._prompt = words
            lines.append(words)
        return lines

    def _guidance(self) -> list[str]:
        said, self._instruction = self._instruction, self.table.instruction
        return [self._instruction] if self._instruction not in ("", said) else []

    def _replies(self) -> list[str]:
        table, lines = self.table, []
        # The remark's clock is wound up again by every refusal, even one in the same words.
        left = table.controls.timers.get("remark", 0)
        if left > self._remark_left:
            lines.append(table.controls.remark)
        self._remark_left = left
        if table.hint and table.hint is not self._hint:
            lines.append(table.hint.words(table.stage.shown))
        self._hint = table.hint
        return lines
