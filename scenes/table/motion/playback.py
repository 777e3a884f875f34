"""Runs the scripts of events one after another, and hurries or skips them for an impatient player."""

from collections import Counter, deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from msgspec import structs
from pygame import Vector2

from game import events as ev
from game.cards import Card
from game.events import Event
from game.host.timeline import last_player
from game.host.updates import Update
from game.sight import common_sight
from game.view import Phase, View
from game.wording.narration import Narrator
from game.wording.prompts import deciding_round
from game.wording.recap import MOST_TOLD, recap
from scenes.table.motion.choreography import Choreography
from scenes.table.motion.drawing import is_open_ended
from scenes.table.motion.script import Cues, Script
from scenes.table.motion.stage import Stage
from scenes.table.motion.stakes import Proclamation, seats_near_target
from scenes.ui.sound import Sound

#: Seconds after a skip in which the bots wait, so that the player can take in the new position.
_TAKING_IN = 1.0
_HURRIED_SPEED = 5
#: Seconds for which a caption that had to wait for its cards stays, before the next may replace it.
_READING = 0.45
#: The Updates of one skip follow each other within this many seconds.
_BETWEEN_SKIPS = 0.25
_NO_SEAT = -1


@dataclass(eq=False)
class SkippedMoves:
    events: tuple[Event, ...] = ()
    #: Seconds since the last of them.
    age: float = 0

    @property
    def fresh(self) -> bool:
        return self.age < _TAKING_IN


def _gives_away_outcome(event: Event) -> bool:
    """Check whether the event's caption would tell what the cards have yet to show."""
    if isinstance(event, ev.Drew):
        return is_open_ended(event) or (len(event.cards) == 1 and all(event.cards))
    return isinstance(event, ev.Flipped)


class Playback:
    def __init__(
        self,
        stage: Stage,
        narrator: Narrator,
        sound: Sound,
        show_verdict: Callable[[ev.Challenged], None] = lambda event: None,
        on_shown: Callable[[Event], None] = lambda event: None,
    ) -> None:
        self.stage = stage
        self.narrator = narrator
        self.dealing = False
        self.hurried = False
        #: How many of the round's events came before the latest skip. Speech passes over them too.
        self.skipped_events = 0
        #: What the latest skip passed over, until the next move.
        self.skipped: SkippedMoves | None = None
        self._cues = Cues()
        self._choreography = Choreography(stage, self._cues, show_verdict)
        self._sound = sound
        #: It is called with each event once that has been shown.
        self._on_shown = on_shown
        self._scripts: deque[Script] = deque()
        self._wait = 0.0

    @property
    def settled(self) -> bool:
        return not self._scripts

    @property
    def skipping(self) -> bool:
        """Whether more skipped moves may still be on their way."""
        return bool(self.skipped and self.skipped.age < _BETWEEN_SKIPS)

    @property
    def just_skipped(self) -> bool:
        return bool(self.skipped and self.skipped.fresh)

    @property
    def busy(self) -> bool:
        return not self.settled or self.just_skipped or self.stage.busy or bool(self._cues)

    def begin(self, opening: Update) -> None:
        """Play the deal from an empty table if the Update has one, and otherwise show the position."""
        view = opening.view
        self.stage.near_target = seats_near_target(opening)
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
            turn=_NO_SEAT,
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
        if self.stage.near_target:
            layout, text = self.stage.layout, deciding_round(self.narrator.language)
            self.stage.effects.append(Proclamation(Vector2(layout.line.center), text, duration=2.6))
            self._cues.add("decider")
        self.add(opening.events, view)

    def add(self, events: Sequence[Event], view: View) -> None:
        """Queue what one move brought about, and the View that it led to."""
        if any(not isinstance(event, ev.Called) for event in events):
            self.skipped = None
        self._scripts.append(self._move_script(events, view))

    def skip_to(self, update: Update) -> None:
        """Show the position that skipped moves have led to."""
        # A verdict's dialog stops `finish`, and no script may be left to run on the new position.
        while not self.finish():
            pass
        stage, view = self.stage, update.view
        events = view.events[len(stage.shown.events) :]
        # A long skip comes in several Updates.
        earlier = self.skipped.events if self.skipped and self.just_skipped else ()
        self.skipped = SkippedMoves((*earlier, *events))
        stage.caption, self.skipped_events = "", len(view.events)
        held = Counter(stage.shown.hand)
        for event in events:
            if isinstance(event, ev.Swapped | ev.Rotated):
                stage.arrangements.forget(event.receivers)
        stage.start_over(stage.layout, view)
        stage.top_played_by = last_player(view.events)
        for sprite in stage.held(view.seat):
            if sprite.card and held[sprite.card]:
                held[sprite.card] -= 1
            elif sprite.card:
                sprite.glint()
        if view.choices and not view.forced_move:
            self._cues.add("turn", 0.1)

    def recap(self, most: int = MOST_TOLD) -> list[str]:
        """Return sentences on what the latest skip passed over, or none once the round is over."""
        shown = self.stage.shown
        if not self.skipped or shown.winner is not None:
            return []
        return recap(self.narrator, self.skipped.events, shown, most)

    def turn_down(self, last_seen: Sequence[Event], played: Sequence[Card]) -> None:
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
        """Run all scripts at once, leaving cards in flight. Return False if a dialog stopped that."""
        while self._scripts:
            stopped = not self._step()
            # Drop the sounds, which would otherwise all play at once over the player's move.
            self._cues.clear()
            if stopped:
                return False
        self._wait = 0
        return True

    def update(self, dt: float, speed: float = 1) -> None:
        if self.skipped:
            self.skipped.age += dt
        self._run_scripts(dt * speed * (_HURRIED_SPEED if self.hurried else 1))
        for cue in self._cues.take_due():
            self._sound.play(
                cue.name, cue.step, 0 if cue.seat is None else self.stage.layout.side_of(cue.seat)
            )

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
                # The prompt that follows the player's own draw names the card again.
                if not isinstance(event, ev.Drew) or is_open_ended(event):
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
