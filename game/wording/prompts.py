"""What a seat may do now, and why it may not do what it tried."""

from functools import lru_cache

from game import events as ev
from game.cards import Card, Color
from game.legal import answers_to
from game.moves import Action, Move
from game.refusals import Reason, why_not
from game.rules import WRONG_CHALLENGE
from game.view import Phase, View
from game.wording.language import Language
from game.wording.names import card_name, color_name, count_cards, rank_name
from game.wording.narration import Narrator


def prompt(narrator: Narrator, view: View) -> str:
    """Return what the seat has to decide, or that it has left the round, or else ""."""
    language = narrator.language
    _ = language.gettext
    if narrator.you == view.seat and view.seat in view.out and view.phase is not Phase.OVER:
        return having_left(language, view)
    if not view.legal:
        return ""
    plays = view.moves(Action.PLAY)
    if view.turn != view.seat:
        return _("You can jump in with {card}").format(card=card_name(language, view.top)) if plays else ""
    if view.phase is Phase.COLOR:
        return color_prompt(language, view)
    if view.phase is Phase.PENALTY:
        return _facing(narrator, view)
    if view.drawn:
        return _having_drawn(language, view, view.drawn).format(card=card_name(language, view.drawn))
    if not plays:
        return _stuck(language, view) if view.moves(Action.DRAW) else ""
    if plays[0].card not in view.deck.fitting(view.top, view.color):
        return _("After your Skip, any number goes out")
    return _("Your turn: play {fits}").format(fits=_what_fits(language, view))


def deciding_round(language: Language) -> str:
    return language.gettext("This round can decide the match")


def having_left(language: Language, view: View) -> str:
    _ = language.gettext
    if view.rules.knockout:
        return _("You are knocked out of this round")
    return _("You have gone out, in place {place}").format(place=view.out.index(view.seat) + 1)


def color_prompt(language: Language, view: View) -> str:
    """Return why the seat on turn has to name a color without playing a card."""
    _ = language.gettext
    if view.top.effect.lottery:
        return _("Lottery: choose a color, and draw until it comes")
    if len(view.discards) > 1 or any(isinstance(event, ev.Flipped) for event in view.events):
        return _("The Flip brought up a wild: choose the color")
    return _("Choose the first color")


def _having_drawn(language: Language, view: View, card: Card) -> str:
    _ = language.gettext
    if view.plays(card):
        if view.moves(Action.PASS):
            return _("You drew {card}: play it or keep it")
        return _("You drew {card}, and have to play it")
    return {
        Reason.NO_FIT: _("You drew {card}, and keep it: it does not fit"),
        Reason.BLUFF: _("You drew {card}, and keep it: it would be a bluff"),
        Reason.NUMBER_TO_FINISH: _("You drew {card}, and keep it: you can go out only on a number"),
        Reason.MUST_KEEP: _("You drew {card}, and keep it: the same cards keep going round"),
    }[why_not(view, Move(view.seat, Action.PLAY, card))]


def _stuck(language: Language, view: View) -> str:
    _ = language.gettext
    if not view.deck.fitting(view.top, view.color).isdisjoint(view.hand):
        return _("You can go out only on a number, so you have to draw")
    if view.rules.draw_to_match:
        return _("Nothing fits: draw until a card does")
    return _("Nothing fits: draw a card")


def _facing(narrator: Narrator, view: View) -> str:
    language = narrator.language
    _ = language.gettext
    assert view.penalty_card
    cards = [move.card for move in view.legal if move.card]
    stacks, deflects = any(card.penalty for card in cards), any(not card.penalty for card in cards)
    if view.moves(Action.CHALLENGE):
        return _may_challenge(narrator, view, stacks, deflects)
    if stacks and deflects:
        text = _("Stack, deflect, or draw {cards}")
    elif stacks and view.rules.stacking == "rising":
        text = _("Stack a +{size} or more, or draw {cards}")
    elif stacks:
        text = _("Stack a card, or draw {cards}")
    elif deflects:
        text = _("Deflect it, or draw {cards}")
    elif view.pending:
        text = _("You have to draw {cards}")
    else:
        return _accepting(language, view)
    return text.format(cards=count_cards(language, view.pending), size=view.penalty_card.penalty)


def _may_challenge(narrator: Narrator, view: View, stacks: bool, deflects: bool) -> str:
    """Return the prompt for a challenge. The choices are only named, to leave room for its question."""
    _ = narrator.language.gettext
    if stacks:
        choices = _("Stack, deflect, draw or challenge") if deflects else _("Stack, draw or challenge")
    else:
        choices = _("Deflect, draw or challenge") if deflects else _("Draw or challenge")
    if view.pending:
        text = _("{choices}. Did {name} hold {proof}? If not, you take {count}")
    else:
        text = _("{choices}. Did {name} hold {proof}? If not, you take {count} more")
    return text.format(
        choices=choices,
        name=narrator.names[view.after(view.turn, -1)],
        proof=_proof(narrator.language, view),
        count=view.pending + WRONG_CHALLENGE,
    )


def _proof(language: Language, view: View) -> str:
    """Return what the player of the top card must have held, for it to be a bluff."""
    _ = language.gettext
    covered, color = covered_card(view)
    if not covered or not color:
        return _("a card to play")
    if view.rules.bluff == "match" and covered.color:
        return _("{color} or any {rank}").format(
            color=color_name(language, color), rank=rank_name(language, covered.rank)
        )
    return color_name(language, color)


def covered_card(view: View) -> tuple[Card | None, Color | None]:
    """Return the card that the top card was played on, and the color that was in force then."""
    card = view.discards[-2] if len(view.discards) > 1 else None
    color = card.color if card else None
    played = [index for index, event in enumerate(view.events) if isinstance(event, ev.Played)]
    # The discards tell neither the color that was named for a wild, nor what a reshuffle has taken away.
    for event in view.events[: max(played, default=0)]:
        match event:
            case ev.Played():
                card, color = event.card, event.color
            case ev.Turned(card=card) | ev.Flipped(discards=[*_, card]):
                color = card.color
            case ev.ColorNamed():
                color = event.color
    return card, color


def _what_fits(language: Language, view: View) -> str:
    _ = language.gettext
    color = color_name(language, view.color) if view.color else ""
    if view.top.color is None:
        return _("{color} or a wild").format(color=color)
    return _("{color}, any {rank} or a wild").format(color=color, rank=rank_name(language, view.top.rank))


def _accepting(language: Language, view: View) -> str:
    _ = language.gettext
    if view.color and view.penalty_card and view.penalty_card.effect.draws_to_color:
        return _("Draw until {color}").format(color=color_name(language, view.color))
    return _("Draw {cards}").format(cards=count_cards(language, view.pending))


def button_label(language: Language, view: View, action: Action) -> str:
    """Return what the button says that makes a move with no card."""
    _ = language.gettext
    return {
        Action.COLOR: _("Choose a color"),
        Action.DRAW: _("Draw a card"),
        Action.PASS: _("Keep it") if view.drawn else _("Pass"),
        Action.ACCEPT: _accepting(language, view),
        Action.CHALLENGE: _("Challenge"),
        Action.UNO: _("UNO!"),
    }[action]


def refusal(language: Language, view: View, reason: Reason, card: Card | None) -> str:
    _ = language.gettext
    match reason:
        case Reason.NO_FIT if card:
            text = _("That {card} does not fit: play {fits}")
            return text.format(card=card_name(language, card), fits=_what_fits(language, view))
        case Reason.HAS_LEFT:
            return having_left(language, view)
        case Reason.COLOR_FIRST:
            return color_prompt(language, view)
        case Reason.FACING_PENALTY:
            return _no_answer(language, view, card)
    return _plain_refusal(language, reason, view.rules.stack_limit)


@lru_cache(1024)
def _plain_refusal(language: Language, reason: Reason, stack_limit: int) -> str:
    _ = language.gettext
    return {
        Reason.NOT_ON_TURN: _("It is not your turn"),
        Reason.OVER: _("The round is over"),
        Reason.NOT_IN_DECK: _("This deck has no such card"),
        Reason.OTHER_SIDE: _("That card is on the side that is not in play"),
        Reason.NO_SUCH_COLOR: _("That color is not in play"),
        Reason.ONLY_DRAWN: _("After a draw, only the drawn card can be played"),
        Reason.MUST_KEEP: _("The same cards keep going round, so you have to keep this one"),
        Reason.STACK_LIMIT: _("That would take the stack past {limit}").format(limit=stack_limit),
        Reason.NUMBER_TO_FINISH: _("You can go out only on a number"),
        Reason.ONE_AT_A_TIME: _("Only one card can be played now"),
        Reason.ONE_NUMBER: _("Cards that are played together need the same number"),
        Reason.BLUFF: _("That card would be a bluff, and these rules forbid it"),
        Reason.ALREADY_DREW: _("You have drawn already"),
        Reason.MUST_PLAY: _("You hold a card that fits, so you have to play"),
        Reason.NOTHING_TO_DRAW: _("There is nothing left to draw"),
        Reason.NOTHING_TO_CALL: _("Call UNO on your turn, with two cards left"),
        Reason.NOTHING_TO_CATCH: _("There is nobody to catch"),
    }.get(reason, _("You cannot do that now"))


def _no_answer(language: Language, view: View, card: Card | None) -> str:
    """Return why `card` does not answer the penalty that waits."""
    _ = language.gettext
    if not card or not view.penalty_card:
        return _("Answer the penalty first")
    answers = answers_to(view.deck, view.rules, view.penalty_card, view.top, view.color)
    if not answers:
        return _("No card answers {card}").format(card=card_name(language, view.penalty_card))
    if view.rules.deflect and (card.effect.deflects or not any(each.penalty for each in answers)):
        return _("Only a Skip or Reverse that fits can deflect")
    if view.rules.stacking == "rising":
        return _("Only a +{size} or more can be stacked on this").format(size=view.penalty_card.penalty)
    return _("That card cannot be stacked on this penalty")
