"""What the replay viewer says of hands and of the expert's choices."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.events import Cards
from game.moves import Action, Move
from scenes.ui.translation import _
from scenes.wording.names import card_name, color_name, count_cards

if TYPE_CHECKING:
    from scenes.screens.replay.review import Mark


def holding(name: str, cards: Cards) -> str:
    """Hidden cards are only counted."""
    value = _(", ").join(card_name(card) for card in cards if card) or count_cards(len(cards))
    return _("{name}: {value}").format(name=name, value=value)


def _choice(move: Move, names: Sequence[str]) -> str:
    if move.card:
        detail = color_name(move.color) if move.color else "" if move.target is None else names[move.target]
        return f"{card_name(move.card)} ({detail})" if detail else card_name(move.card)
    if move.color:
        return color_name(move.color)
    return {
        Action.DRAW: _("drawing"),
        Action.PASS: _("passing"),
        Action.ACCEPT: _("taking the penalty"),
        Action.CHALLENGE: _("challenging"),
    }[move.action]


def second_opinion(mark: "Mark", names: Sequence[str]) -> str:
    # It loads the expert, which the review has done by the time that there is a mark.
    from scenes.wording.advice import explain

    return _("The expert prefers {better} to {made}. {reason}").format(
        better=_choice(mark.advice.move, names),
        made=_choice(mark.decision.move, names),
        reason=explain(mark.advice, mark.decision.view),
    )
