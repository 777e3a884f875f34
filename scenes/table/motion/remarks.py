"""When a bot speaks. It goes by public events alone, so that neither a word nor a silence tells of a hand."""

from typing import NamedTuple

from game import events as ev
from game.seeds import stream
from game.wording.remarks import Occasion, lines
from scenes.sitting import Sitting
from scenes.ui import theme
from scenes.ui.translation import language

#: The share of occasions that get a word, and the share of words that are the character's own.
CHANCE, _IN_CHARACTER = 0.55, 0.8
_BIG_PENALTY = 4


class Speech(NamedTuple):
    seat: int
    words: str


def _occasions(event: ev.Event) -> list[tuple[int, Occasion]]:
    match event:
        case ev.Drew(cause=ev.Cause.PENALTY | ev.Cause.CHALLENGE) if len(event.cards) >= _BIG_PENALTY:
            return [(event.seat, Occasion.HIT)]
        case ev.Caught():
            return [(event.seat, Occasion.CATCHING), (event.target, Occasion.CAUGHT)]
        case ev.Challenged(bluff=True):
            return [(event.seat, Occasion.WON_CHALLENGE)]
        case ev.WentOut():
            return [(event.seat, Occasion.OUT)]
    return []


class Reactions:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        match = sitting.match
        self._rng = stream(match.seed, f"reactions {len(match.rounds)}/{len(match.round.moves)}")
        self._last: Speech | None = None
        #: Seconds since the last word.
        self.age = theme.SPEECH_GAP

    @property
    def speech(self) -> Speech | None:
        return self._last if self.age < theme.SPEECH and self._sitting.app.settings.reactions else None

    def update(self, dt: float) -> None:
        self.age += dt

    def notice(self, event: ev.Event) -> None:
        """The table has just shown `event`."""
        speakers = [(seat, why) for seat, why in _occasions(event) if self._sitting.players[seat].bot]
        if speakers and self.age >= theme.SPEECH_GAP and self._rng.random() < CHANCE:
            seat, occasion = self._rng.choice(speakers)
            own, shared = lines(language(), seat, occasion)
            self._last, self.age = Speech(seat, own if self._rng.random() < _IN_CHARACTER else shared), 0.0
