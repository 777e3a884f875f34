"""Why a puzzle was lost."""

from collections.abc import Sequence

from game.events import Cause, Drew
from game.moves import Move
from game.view import View
from game.wording.advice import describe_choice
from game.wording.language import Language
from game.wording.names import card_name, color_name, count_cards


def why_lost(language: Language, view: View, losing_move: Move | None, names: Sequence[str]) -> str:
    """Return what stopped the player in the end, and which of their moves let it come to that."""
    _ = language.gettext
    end = _what_stopped(language, view, names)
    if losing_move is None:
        return end
    move = describe_choice(language, losing_move, names)
    return end + " " + _("You could still have won until you chose {move}.").format(move=move)


def _what_stopped(language: Language, view: View, names: Sequence[str]) -> str:
    _ = language.gettext
    taken = (event for event in view.events if isinstance(event, Drew) and event.seat == view.seat)
    if drew := next(taken, None):
        return {
            Cause.TURN: _("You took a card."),
            Cause.BLUFF: _("Your bluff was challenged, and you took {cards}."),
            Cause.CHALLENGE: _("Your challenge failed, and you took {cards}."),
            Cause.MISSED_CALL: _("You did not call UNO, and took {cards}."),
        }.get(drew.cause, _("A penalty made you take {cards}.")).format(
            cards=count_cards(language, len(drew.cards))
        )
    if (first := view.out[0] if view.out and view.winner is None else view.winner) is not None:
        return _("{name} went out before you.").format(name=names[first])
    top = card_name(language, view.top)
    if view.color and not view.top.color:
        top = f"{top} ({color_name(language, view.color)})"
    return _("None of your cards can be played on {card}, so you would have to draw.").format(card=top)
