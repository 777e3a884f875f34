"""What a card does, under the options in force."""

from game.cards import Card, Rank
from game.rules import Rules
from game.wording.language import Language


def card_note(language: Language, card: Card, rules: Rules, seats: int) -> str:
    return " ".join(
        filter(None, (_effect(language, card, rules, seats), _proviso(language, card, rules, seats)))
    )


def _effect(language: Language, card: Card, rules: Rules, seats: int) -> str:
    _ = language.gettext
    match card.rank:
        case Rank.SKIP | Rank.REVERSE if seats == 2:
            return _("Gives another turn at once.")
        case Rank.SKIP:
            return _("The next player loses a turn.")
        case Rank.REVERSE:
            return _("Turns the direction of play.")
        case Rank.DRAW_TWO:
            return _("The next player draws 2 and loses a turn.")
        case Rank.WILD:
            return _("Fits on any card, and names the color.")
        case Rank.WILD_FOUR:
            return _("Names the color; the next player draws 4.")
        case Rank.SEVEN if rules.seven_zero:
            return _("Swaps hands with a chosen player.")
        case Rank.ZERO if rules.seven_zero:
            return _("Passes every hand to the next player.")
    return _("Fits on its own color or number.")


def _proviso(language: Language, card: Card, rules: Rules, seats: int) -> str:
    _ = language.gettext
    if card.rank is Rank.WILD_FOUR:
        stacks = _("It stacks.") if rules.stacking in ("same", "mixed") else ""
        bluff = {"challenge": _("Open to challenge."), "strict": _("No bluffing."), "free": ""}
        return f"{stacks} {bluff[rules.wild_four]}".strip()
    if card.rank is Rank.DRAW_TWO and rules.stacking != "off":
        return _("It stacks.")
    if card.rank is Rank.SKIP and rules.skip_finish and seats == 2:
        return _("Then a last number card always fits.")
    return _("Its twin can jump in.") if rules.jump_in and card.color else ""
