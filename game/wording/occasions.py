"""The events on which a bot may speak. Only what everybody has seen counts."""

from enum import Enum, auto

from game import events as ev
from game.records.cast import Character
from game.rules import Rules

_BIG_PENALTY = 4


class Occasion(Enum):
    HIT = auto()
    CAUGHT = auto()
    CATCHING = auto()
    WON_CHALLENGE = auto()
    OUT = auto()
    KNOCKED_OUT = auto()
    HITTING = auto()
    FOUND_OUT = auto()
    LOST_CHALLENGE = auto()
    #: The character has just done what it is known for.
    HABIT = auto()


def occasions(event: ev.Event, last_player: int | None) -> list[tuple[int, Occasion]]:
    """Return who might speak, and why. `last_player` is the seat that played the top card, if any did."""
    match event:
        case ev.Drew() if event.cause in ev.INFLICTED and len(event.cards) >= _BIG_PENALTY:
            hit = [(event.seat, Occasion.HIT)]
            if last_player is None or last_player == event.seat:
                return hit
            return [*hit, (last_player, Occasion.HITTING)]
        case ev.Caught():
            return [(event.seat, Occasion.CATCHING), (event.target, Occasion.CAUGHT)]
        case ev.Challenged(bluff=True):
            return [(event.seat, Occasion.WON_CHALLENGE), (event.accused, Occasion.FOUND_OUT)]
        case ev.Challenged():
            return [(event.seat, Occasion.LOST_CHALLENGE)]
        case ev.KnockedOut():
            return [(event.seat, Occasion.KNOCKED_OUT)]
        case ev.WentOut(won_by=ev.WonBy.GOING_OUT | ev.WonBy.LASTING) | ev.Placed():
            return [(event.seat, Occasion.OUT)]
    return []


def shows_habit(character: Character, event: ev.Event, last_play: ev.Played | None, rules: Rules) -> bool:
    """Check whether `event`, which is the character's own, looks like its habit to the whole table.

    So the bluffer says the same of an honest card as of a bluff.
    """
    challenges = rules.wild_four == "challenge"
    match character, event:
        case ("sprout", ev.Called()) | ("otto", ev.Challenged()):
            return True
        case "bruno", ev.Drew(cause=ev.Cause.PENALTY):
            return challenges and last_play is not None and last_play.card.effect.challengeable
        case "mina", ev.Played(card=card):
            return card.color is None
        case "lek", ev.Played(card=card, jumped=jumped):
            return jumped or (card.color is not None and card.number is None)
        case "dara", ev.Played(card=card):
            return challenges and card.effect.challengeable
        case "pim" | "kian", ev.Played(card=card):
            return card.penalty > 0
        case "suki" | "noor", ev.Played(color=color) if color and last_play and last_play.color:
            return (color is last_play.color) == (character == "noor")
    return False
