"""What a seat did with its cards, and what was done to it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game import events as ev
from game.events import Cause, Event


@dataclass
class Feats:
    cards_played: int = 0
    flips: int = 0
    deflections: int = 0
    #: The seats that were knocked out by a penalty which this seat was the last to play or pass on.
    knockouts: int = 0
    knocked_out: int = 0
    largest_play: int = 0
    largest_penalty: int = 0

    def add(self, other: "Feats") -> None:
        self.cards_played += other.cards_played
        self.flips += other.flips
        self.deflections += other.deflections
        self.knockouts += other.knockouts
        self.knocked_out += other.knocked_out
        self.largest_play = max(self.largest_play, other.largest_play)
        self.largest_penalty = max(self.largest_penalty, other.largest_penalty)


def count_feats(events: Iterable[Event], feats: Sequence[Feats]) -> None:
    """Add the events of one round to `feats`, which has an entry for each seat."""
    last_player: int | None = None
    last_cause = Cause.TURN
    for event in events:
        match event:
            case ev.Played(seat=seat, card=card, cards=cards):
                last_player = seat
                feats[seat].cards_played += len(cards)
                feats[seat].largest_play = max(feats[seat].largest_play, len(cards))
                feats[seat].flips += card.effect.flips
            case ev.Deflected(seat=seat):
                feats[seat].deflections += 1
            case ev.Drew(seat=seat, cause=cause):
                last_cause = cause
                if cause not in (Cause.TURN, Cause.MISSED_CALL):
                    feats[seat].largest_penalty = max(feats[seat].largest_penalty, len(event.cards))
            case ev.KnockedOut(seat=seat):
                feats[seat].knocked_out += 1
                if last_cause in ev.INFLICTED and last_player is not None and last_player != seat:
                    feats[last_player].knockouts += 1
