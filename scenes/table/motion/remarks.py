"""When a bot speaks. It depends only on public events, so that it gives away nothing about a hand."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game import events as ev
from game.host.updates import Update
from game.records.cast import character_of
from game.records.record import portraits_of
from game.wording import spoken
from game.wording.network import Reaction, reactions
from game.wording.remarks import Occasion, lines
from scenes.ui import theme
from scenes.ui.translation import language

#: The share of occasions that get a remark, and the share of remarks that are the character's own.
CHANCE, _IN_CHARACTER = 0.55, 0.8
_BIG_PENALTY = 4


class Remark(NamedTuple):
    seat: int
    text: str


def _occasions(event: ev.Event) -> list[tuple[int, Occasion]]:
    match event:
        case ev.Drew(cause=ev.Cause.PENALTY | ev.Cause.CHALLENGE | ev.Cause.LOTTERY) if (
            len(event.cards) >= _BIG_PENALTY
        ):
            return [(event.seat, Occasion.HIT)]
        case ev.Caught():
            return [(event.seat, Occasion.CATCHING), (event.target, Occasion.CAUGHT)]
        case ev.Challenged(bluff=True):
            return [(event.seat, Occasion.WON_CHALLENGE)]
        case ev.KnockedOut():
            return [(event.seat, Occasion.KNOCKED_OUT)]
        case ev.WentOut(won_by=ev.WonBy.GOING_OUT | ev.WonBy.LASTING) | ev.Placed():
            return [(event.seat, Occasion.OUT)]
    return []


class Remarks:
    def __init__(self, opening: Update) -> None:
        self._players = opening.players
        # It is seeded from what everybody can see, so that a position always gets the same remarks.
        self._rng = Random(repr(opening.view.public()))
        self._last: Remark | None = None
        self._unspoken: Remark | None = None
        #: Seconds since the last remark.
        self.age = theme.REMARK_GAP

    @property
    def current(self) -> Remark | None:
        return self._last if self.age < theme.REMARK else None

    def update(self, dt: float) -> None:
        self.age += dt

    def react(self, seat: int, reaction: Reaction) -> None:
        """A person has sent a reaction over the network."""
        self._last, self.age = Remark(seat, reactions(language())[reaction]), 0.0
        self._unspoken = self._last

    def news(self, names: Sequence[str]) -> list[str]:
        """For speech: a person's reaction, once, while it is on show."""
        remark, self._unspoken = self._unspoken, None
        if remark is None or remark is not self.current:
            return []
        return [spoken.remark(language(), names[remark.seat], remark.text)]

    def notice(self, event: ev.Event) -> None:
        """The table has just shown `event`."""
        speakers = [(seat, why) for seat, why in _occasions(event) if self._players[seat].bot]
        if speakers and self.age >= theme.REMARK_GAP and self._rng.random() < CHANCE:
            seat, occasion = self._rng.choice(speakers)
            own, shared = lines(language(), character_of(portraits_of(self._players)[seat]), occasion)
            self._last, self.age = Remark(seat, own if self._rng.random() < _IN_CHARACTER else shared), 0.0
