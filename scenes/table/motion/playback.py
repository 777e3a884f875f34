"""Runs the scripts of events one after another, and hurries or skips them for an impatient player."""

from collections import deque
from collections.abc import Callable, Sequence

from msgspec import structs

from game import events as ev
from game.cards import Card
from game.events import Event
from game.host.timeline import last_player
from game.host.updates import Update
from game.sight import common_sight
from game.view import Phase, View
from game.wording.narration import Narrator
from scenes.table.motion.choreography import Choreography
from scenes.table.motion.cues import Cues
from scenes.table.motion.drawing import is_open_ended
from scenes.table.motion.script import Script
from scenes.table.motion.stage import Stage
from scenes.ui.sound import Sound

_HURRIED_SPEED = 5
#: Seconds for which a caption that had to wait for its cards stays, before the next may replace it.
_READING = 0.45
NOBODY = -1


def _gives_away_outcome(event: Event) -> bool:
    """Whether its sentence would tell what the cards have yet to show."""
    return isinstance(event, ev.Flipped) or (isinstance(event, ev.Drew) and is_open_ended(event))


class Playback:
    def __init__(
        self,
        stage: Stage,
        narrator: Narrator,
        sound: Sound,
        show_verdict: Callable[[ev.Challenged], None] = lambda event: None,
        on_shown: Callable[[Event], None] = lambda event: None,
    ) -> None:
        """`show_verdict` opens a dialog for a challenged hand. `on_shown` is told each event afterwards."""
        self.stage = stage
        self.narrator = narrator
        self.dealing = False
        self.hurried = False
        #: How many of the round's events came before the latest skip. Speech passes over them too.
        self.skipped_events = 0
        self._cues = Cues()
        self._choreography = Choreography(stage, self._cues, show_verdict)
        self._sound = sound
        self._on_shown = on_shown
        self._scripts: deque[Script] = deque()
        self._wait = 0.0

    @property
    def settled(self) -> bool:
        return not self._scripts

    @property
    def busy(self) -> bool:
        return not self.settled or self.stage.busy or bool(self._cues)

    def begin(self, opening: Update) -> None:
        """Play the deal from an empty table if the Update has one, and otherwise show the position."""
        view = opening.view
        if not opening.events:
            self.stage.lay()
            self.stage.top_played_by = last_player(view.events)
            return
        self.dealing = True
        self.stage.shown = structs.replace(
            view,
            hand=(),
            legal=(),
            counts=(0,) * len(view.counts),
            discards=(),
            color=None,
            turn=NOBODY,
            direction=1,
            phase=Phase.PLAY,
            draw_count=view.deck.size,
            winner=None,
            out=(),
            set_aside=0,
            open_hands=(),
            night=False,
            backs=(),
            draw_back=None,
        )
        self.stage.lay()
        self.add(opening.events, view)

    def add(self, events: Sequence[Event], view: View) -> None:
        """Queue what one move brought about, and the View that it led to."""
        self._scripts.append(self._move_script(events, view))

    def skip_to(self, update: Update) -> None:
        """Show the position that skipped moves have led to."""
        self.finish()
        self.stage.caption, self.skipped_events = "", len(update.view.events)
        self.stage.start_over(self.stage.layout, update)
        self.stage.top_played_by = last_player(update.view.events)

    def turn_down(self, last_seen: Sequence[Event] = (), played: Sequence[Card] = ()) -> None:
        """Queue the events that only the person on turn may see, and then hide that person's hand."""
        self._scripts.append(self._turn_down(last_seen, played))

    def _turn_down(self, last_seen: Sequence[Event], played: Sequence[Card]) -> Script:
        yield from self._tell(last_seen)
        self.stage.caption = ""
        players = self.narrator.players
        people = [seat for seat, player in enumerate(players) if not player.bot]
        self.stage.turn_down(common_sight(self.stage.shown.rules, len(players), people), played)

    def hurry(self) -> None:
        self.hurried = not self.settled

    def finish(self) -> bool:
        """Catch up at once, leaving cards to end their flights. False if a dialog stopped it."""
        while self._scripts:
            stopped = not self._step()
            # All that was skipped would sound at once, over the move that skipped it.
            self._cues.clear()
            if stopped:
                return False
        self._wait = 0
        return True

    def update(self, dt: float) -> None:
        self._run_scripts(dt * _HURRIED_SPEED if self.hurried else dt)
        for cue in self._cues.take_due():
            self._sound.play(cue.name, cue.step)

    def _run_scripts(self, left: float) -> None:
        while self._scripts and left >= self._wait:
            self._advance(self._wait)
            left -= self._wait
            if not self._step():
                return
        self._wait = max(0, self._wait - left)
        self._advance(left)

    def _advance(self, dt: float) -> None:
        self.stage.update(dt)
        self._cues.update(dt)

    def _step(self) -> bool:
        self._wait = 0
        try:
            wait = next(self._scripts[0])
        except StopIteration:
            self._scripts.popleft()
            self.hurried &= not self.settled
            return True
        self._wait = wait or 0
        return wait is not None

    def _move_script(self, events: Sequence[Event], view: View) -> Script:
        arrives = self.stage.shown.turn != view.seat == view.turn
        if any(not isinstance(event, ev.Called) for event in events):
            self.stage.change(legal=())
        yield from self._tell(events)
        self.dealing, self.stage.drawn_from = False, None
        self.stage.show(view)
        if arrives and view.choices and not view.forced_move:
            self._cues.add("turn", 0.1)

    def _tell(self, events: Sequence[Event]) -> Script:
        for event in events:
            if _gives_away_outcome(event):
                yield from self._choreography.script(event, self.narrator)
                self.stage.caption = self.narrator.tell(event)
                yield _READING
                self._on_shown(event)
                continue
            # The caption does not mention an exposed seat, which has a ring, or a pass that follows a draw.
            after_draw = isinstance(event, ev.Passed) and self.stage.shown.phase is Phase.DRAWN
            if not (after_draw or isinstance(event, ev.Exposed)) or not self.stage.caption:
                self.stage.caption = self.narrator.tell(event)
            # A remark on going out has to come first, as the result covers the table right after it.
            if last := isinstance(event, ev.WentOut):
                self._on_shown(event)
            yield from self._choreography.script(event, self.narrator)
            if not last:
                self._on_shown(event)
