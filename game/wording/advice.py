"""The expert's choices and its reasons, each in one sentence."""

from collections.abc import Sequence

from game.bots.expert.advice import Advice
from game.bots.expert.reasons import Why
from game.moves import Action, Move
from game.view import View
from game.wording.language import Language
from game.wording.names import card_names, color_name


def explain(language: Language, advice: Advice, view: View) -> str:
    _ = language.gettext
    clauses = {
        Why.GOES_OUT: _("wins the round"),
        Why.TAKES_PLACE: _("takes the best place that is left"),
        Why.NO_CHOICE: _("nothing else is allowed"),
        Why.ONLY_FIT: _("it is the one card that you can play"),
        Why.LIKELY_BLUFF: _("the odds of a bluff are worth risking two more cards"),
        Why.LIKELY_HONEST: _("that card is too likely to be honest"),
        Why.PASSES_ON: _("passes the penalty on"),
        Why.SPARES_PARTNER: _("keeps your partner out of harm's way"),
        Why.RISKY_BLUFF: _("your wild would be a bluff, and the next seat likes to challenge"),
        Why.SHEDS_POINTS: _("sheds points, as the round looks lost"),
        Why.AVOIDS_KNOCKOUT: _("taking cards would knock you out"),
        Why.WOULD_BACKFIRE: _("your penalty card would come back and hit you"),
        Why.COMES_BACK: _("the penalty comes back to you, and you can then pass it on"),
        Why.LETS_ROUND_END: _("holds back a penalty, so that this long round can end"),
        Why.KEEPS_NUMBER: _("keeps a number to finish on"),
        Why.SHORT_LOTTERY: _("no color has more unseen cards than {color}"),
        Why.WOULD_ARM_RIVAL: _("a Flip would leave a rival with nothing but wilds"),
        Why.WEAKER_BACKS: _("your closest rival's cards look weaker on the other side"),
        Why.STRONGER_BACKS: _("your cards are likely to be stronger on the other side"),
        Why.THREATENS_KNOCKOUT: _("the penalty is large enough for a knock-out"),
        Why.SHEDS_MORE: _("gets rid of more cards at once"),
        Why.NEXT_STUCK: _("the next seat holds no card that fits"),
        Why.RUNS_OUT: _("starts a run that can empty your hand"),
        Why.KEEPS_WILD: _("keeps your wild"),
        Why.KEEPS_ACTION: _("saves an action card for later"),
        Why.STOPS_LEADER: _("holds up the next seat, who is nearly out"),
        Why.PLAYS_AGAIN: _("lets you play again"),
        Why.DELAYS_NEXT: _("holds up the next seat"),
        Why.SMALLER_HAND: _("gets you a smaller hand"),
        Why.NEXT_DREW: _("the next seat drew on {color}"),
        Why.NEXT_SHORT: _("the next seat is less likely to hold {color}"),
        Why.SCARCE_COLOR: _("fewer {color} cards are still unseen"),
        Why.LONG_COLOR: _("you hold no color longer than {color}"),
        Why.FOLLOWS_UP: _("leaves you more cards to follow with"),
        Why.DROPS_STRAY: _("gets rid of a card that matches nothing else of yours"),
        Why.KEEPS_COLORS: _("keeps more colors in your hand"),
        Why.SHEDS_CARD: _("gets rid of a card"),
        Why.BETTER_CARDS: _("your cards are worth more later than now"),
        Why.KEEPS_PENALTY: _("saves your penalty card for later"),
        Why.MAKES_DRAW: _("makes the next seat draw"),
        Why.AVOIDS_TRADE: _("trading hands would leave you with more cards"),
        Why.AVOIDS_FLIP: _("the other side of the cards looks worse for you"),
        Why.EVEN_CHOICE: _("your best choices are about equally good here"),
    }
    first, *more = (clauses[why] for why in advice.reasons)
    sentence = _("{first}; {second}").format(first=first, second=more[0]) if more else first
    sentence = sentence.format(color=color_name(language, advice.color) if advice.color else "")
    return sentence[0].upper() + sentence[1:]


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


def with_call(language: Language, view: View, move: Move | None, text: str) -> str:
    """Put a reminder to call before the text of a hint, if its move needs one."""
    _ = language.gettext
    return _("Call UNO first. {reason}").format(reason=text) if move and view.call_before(move) else text


def spelled_out_hint(language: Language, advice: Advice, view: View, names: Sequence[str]) -> str:
    """Return a hint that names its move, with the color or the seat, and gives the reason."""
    _ = language.gettext
    move, reason = describe_choice(language, advice.move, names), explain(language, advice, view)
    return with_call(language, view, advice.move, _("Try {move}. {reason}").format(move=move, reason=reason))


def no_decision(language: Language) -> str:
    return language.gettext("Nothing to decide right now")
