"""Who gloats and who winces. It depends only on public events, so a face gives away nothing about a hand."""

from game import events as ev
from game.records.cast import Mood


def moods_at(event: ev.Event, last_player: int | None) -> dict[int, Mood]:
    """Return the seats whose faces change. `last_player` is the seat that played the top card, if any did."""
    gloater = wincer = None
    match event:
        case ev.Threatened() | ev.Skipped():
            gloater, wincer = last_player, event.seat
        case ev.Drew() if event.cause is not ev.Cause.TURN:
            gloater, wincer = last_player if event.cause in ev.INFLICTED else None, event.seat
        case ev.Challenged():
            gloater, wincer = (event.seat, event.accused) if event.bluff else (event.accused, event.seat)
        case ev.Caught():
            gloater, wincer = event.seat, event.target
        case ev.KnockedOut():
            wincer = event.seat
        case ev.Placed() | ev.WentOut():
            gloater = event.seat
    # The wince comes last, for a seat that has hit itself.
    changes: list[tuple[int | None, Mood]] = [(gloater, "gloating"), (wincer, "wincing")]
    return {seat: mood for seat, mood in changes if seat is not None}
