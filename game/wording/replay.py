"""What the replay viewer says of hands and of the expert's choices."""

from collections.abc import Sequence

from game.bots.expert.advice import Advice
from game.moves import Action, Move
from game.sight import Cards
from game.view import View
from game.wording.advice import explain
from game.wording.language import Language
from game.wording.names import card_names, color_name, count_cards


def describe_hand(language: Language, name: str, cards: Cards) -> str:
    """Hidden cards are only counted."""
    _ = language.gettext
    value = card_names(language, filter(None, cards)) or count_cards(language, len(cards))
    return _("{name}: {value}").format(name=name, value=value)


def describe_choice(language: Language, move: Move, names: Sequence[str]) -> str:
    _ = language.gettext
    if move.card:
        cards = card_names(language, move.cards)
        if move.color:
            return f"{cards} ({color_name(language, move.color)})"
        return cards if move.target is None else f"{cards} ({names[move.target]})"
    if move.color:
        return color_name(language, move.color)
    return {
        Action.DRAW: _("drawing"),
        Action.PASS: _("passing"),
        Action.ACCEPT: _("taking the penalty"),
        Action.CHALLENGE: _("challenging"),
    }[move.action]


def second_opinion(language: Language, advice: Advice, view: View, made: Move, names: Sequence[str]) -> str:
    _ = language.gettext
    return _("The expert prefers {better} to {made}. {reason}").format(
        better=describe_choice(language, advice.move, names),
        made=describe_choice(language, made, names),
        reason=explain(language, advice, view),
    )
