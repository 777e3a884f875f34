"""What a card does, under the options in force."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from game.cards import Card, Rank
from game.moves import Action, Move
from game.refusals import Reason, why_not
from game.rules import SEATS, Rules
from game.view import View
from game.wording.language import Language

#: A note is read at a glance, so it gives only this many of the options that bear on a card.
_MOST_PROVISOS = 2


@lru_cache(4096)
def card_note(language: Language, card: Card, rules: Rules, seats: int) -> str:
    """Return the note that explains a card. `seats` is how many are still in the round."""
    provisos = islice(_provisos(language, card, rules, seats), _MOST_PROVISOS)
    return " ".join([_effect(language, card, rules, seats), *provisos])


def held_card_note(language: Language, view: View, card: Card) -> str:
    """Return the note on a card in the hand. It never says that a card fits which cannot be played now."""
    _ = language.gettext
    rules, seats = view.rules, len(view.seats_in)
    if view.plays(card) or view.turn != view.seat or not view.choices:
        return card_note(language, card, rules, seats)
    why = {
        Reason.NO_FIT: _("It matches neither the color nor the top card."),
        Reason.NUMBER_TO_FINISH: _("It cannot be the last card."),
        Reason.BLUFF: _("No bluffing."),
        Reason.FACING_PENALTY: _("It does not answer this penalty."),
    }.get(why_not(view, Move(view.seat, Action.PLAY, card)), _("It cannot be played now."))
    return f"{why} {_action(language, card, rules, seats)}".strip()


def card_rule(language: Language, card: Card, rules: Rules) -> str:
    """Return what a card does at a table of any size."""
    _ = language.gettext
    effect, sentences = card.effect, [_effect(language, card, rules, SEATS[-1])]
    if not card.color and (effect.penalty or effect.draws_to_color or effect.lottery):
        sentences.append(_("That player also loses a turn."))
    if effect.reverses and effect.penalty:
        sentences.append(_("With two players, it hits its own player."))
    elif effect.reverses:
        sentences.append(_("With two players, it gives another turn."))
    return " ".join(sentences)


def _effect(language: Language, card: Card, rules: Rules, seats: int) -> str:
    _ = language.gettext
    if action := _action(language, card, rules, seats):
        return action
    return (
        _("Fits on its own color or number.") if card.color else _("Fits on any card, and names the color.")
    )


def _action(language: Language, card: Card, rules: Rules, seats: int) -> str:
    """Return what a card does to others, or "" if it does nothing."""
    _ = language.gettext
    effect = card.effect
    if effect.penalty:
        return _penalty(language, card, seats).format(count=effect.penalty)
    actions = (
        ((effect.skips or effect.reverses) and seats == 2, _("Gives another turn at once.")),
        (effect.skips, _("The next player loses a turn.")),
        (effect.reverses, _("Turns the direction of play.")),
        (effect.skips_all, _("Skips everybody, so its player goes again.")),
        (effect.flips, _("Turns every card over, between day and night.")),
        (effect.sweeps, _("Every card of its color in the hand goes with it.")),
        (effect.draws_to_color, _("Names a color; the next player draws until it comes.")),
        (effect.lottery, _("The next player names a color, and draws until it comes.")),
        (rules.seven_zero and card.rank is Rank.SEVEN, _("Swaps hands with a chosen player.")),
        (rules.seven_zero and card.rank is Rank.ZERO, _("Passes every hand to the next player.")),
    )
    return next((text for applies, text in actions if applies), "")


def _penalty(language: Language, card: Card, seats: int) -> str:
    _ = language.gettext
    if card.color:
        return _("The next player draws {count} and loses a turn.")
    if not card.effect.reverses:
        return _("Names the color; the next player draws {count}.")
    if seats == 2:
        return _("Names the color. With two players, its +{count} comes back to its own player.")
    return _("Names the color and turns play round; the next player draws {count}.")


def _provisos(language: Language, card: Card, rules: Rules, seats: int) -> Iterator[str]:
    """Return what the options add, with the most important first."""
    _ = language.gettext
    effect = card.effect
    if effect.penalty and rules.stacking == "rising":
        yield _("It stacks on a +{count} or less.").format(count=effect.penalty)
    elif effect.penalty and rules.stacking != "off" and (card.color or rules.stacking != "twos"):
        yield _("It stacks.")
    if effect.challengeable and rules.wild_four != "free":
        yield _("Open to challenge.") if rules.wild_four == "challenge" else _("No bluffing.")
    if effect.deflects and rules.deflect:
        yield _("It can deflect a penalty.")
    if card.number is None and rules.finish_on == "number":
        yield _("It cannot be the last card.")
    if card.number is not None and rules.same_number:
        yield _("Others of its number can go with it.")
    if effect.skips and rules.skip_finish and seats == 2:
        yield _("Then a last number card always fits.")
    if card.color and rules.jump_in:
        yield _("Its twin can jump in.")
