"""What a seat may do now, and why it may not do what it tried."""

from game.cards import Card
from game.moves import Action
from game.refusals import Reason
from game.view import Phase, View
from game.wording.language import Language
from game.wording.names import card_name, color_name, count_cards, rank_name


def prompt(language: Language, view: View) -> str:
    """Empty when there is nothing to decide."""
    _ = language.gettext
    if not view.legal:
        return ""
    plays = view.moves(Action.PLAY)
    if view.turn != view.seat:
        return _("You can jump in with {card}").format(card=card_name(language, view.top)) if plays else ""
    if view.phase is Phase.COLOR:
        return _("Choose the first color")
    if view.phase is Phase.PENALTY:
        return _facing(language, view, bool(plays), bool(view.moves(Action.CHALLENGE)))
    if view.drawn:
        if not plays:
            return _("You drew {card}, and cannot play it").format(card=card_name(language, view.drawn))
        if view.moves(Action.PASS):
            return _("You drew {card}: play it or keep it").format(card=card_name(language, view.drawn))
        return _("You drew {card}, and have to play it").format(card=card_name(language, view.drawn))
    if not plays:
        return _("Nothing fits: draw a card") if view.moves(Action.DRAW) else ""
    if plays[0].card not in view.deck.fitting(view.top, view.color):
        return _("After your Skip, any number goes out")
    return _("Your turn: play {fits}").format(fits=_what_fits(language, view))


def _facing(language: Language, view: View, can_stack: bool, can_challenge: bool) -> str:
    _ = language.gettext
    if can_stack and can_challenge:
        text = _("Stack, challenge, or draw {cards}")
    elif can_stack:
        text = _("Stack a card, or draw {cards}")
    elif can_challenge:
        text = _("Challenge the +4, or draw {cards}")
    else:
        text = _("You have to draw {cards}")
    return text.format(cards=count_cards(language, view.pending))


def _what_fits(language: Language, view: View) -> str:
    _ = language.gettext
    color = color_name(language, view.color) if view.color else ""
    if view.top.color is None:
        return _("{color} or a wild").format(color=color)
    return _("{color}, any {rank} or a wild").format(color=color, rank=rank_name(language, view.top.rank))


def button_label(language: Language, view: View, action: Action) -> str:
    """What the button says that makes a move with no card."""
    _ = language.gettext
    return {
        Action.COLOR: _("Choose a color"),
        Action.DRAW: _("Draw a card"),
        Action.PASS: _("Keep it") if view.drawn else _("Pass"),
        Action.ACCEPT: _("Draw {cards}").format(cards=count_cards(language, view.pending)),
        Action.CHALLENGE: _("Challenge"),
        Action.UNO: _("UNO!"),
    }[action]


def refusal(language: Language, view: View, reason: Reason, card: Card | None) -> str:
    _ = language.gettext
    if reason is Reason.NO_FIT and card:
        text = _("That {card} does not fit: play {fits}")
        return text.format(card=card_name(language, card), fits=_what_fits(language, view))
    return {
        Reason.NOT_ON_TURN: _("It is not your turn"),
        Reason.OVER: _("The round is over"),
        Reason.COLOR_FIRST: _("Choose the first color"),
        Reason.ONLY_DRAWN: _("After a draw, only the drawn card can be played"),
        Reason.FACING_PENALTY: _("That card cannot be stacked on this penalty"),
        Reason.STACK_LIMIT: _("That would take the stack past {limit}").format(limit=view.rules.stack_limit),
        Reason.BLUFF: _("That +4 would be a bluff, and these rules forbid it"),
        Reason.ALREADY_DREW: _("You have drawn already"),
        Reason.MUST_PLAY: _("You hold a card that fits, so you have to play"),
        Reason.NOTHING_TO_DRAW: _("There is nothing left to draw"),
        Reason.NOTHING_TO_CALL: _("Call UNO on your turn, with two cards left"),
        Reason.NOTHING_TO_CATCH: _("There is nobody to catch"),
    }.get(reason, _("You cannot do that now"))
