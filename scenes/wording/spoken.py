"""What is only ever said aloud: the things that a sighted player takes in at a glance."""

from collections.abc import Iterable, Sequence

from game.cards import WILD_FOUR, Card
from game.view import View
from scenes.ui.translation import _
from scenes.wording.names import card_name, color_name, count_cards, count_points


def switched(on: bool) -> str:
    return _("Speech is on") if on else _("Speech is off")


def keys(help_key: str, speech_key: str) -> str:
    return _("{help} lists the keys, and {speech} turns speech off").format(help=help_key, speech=speech_key)


def no_service() -> str:
    return _("The game cannot speak: no screen reader or speech service answers")


def no_table() -> str:
    return _("No cards are on show")


def _listed(items: Iterable[str]) -> str:
    return _(", ").join(items)


def held_card(view: View, card: Card) -> str:
    """Out of turn a card has only its name, unless it can jump in."""
    if not view.plays(card):
        words = _("{card}, cannot be played") if view.choices else "{card}"
    elif card == WILD_FOUR and view.bluffing and view.rules.wild_four == "challenge":
        words = _("{card}, would be a bluff")
    else:
        words = _("{card}, can be played")
    return words.format(card=card_name(card))


def hand(view: View, cards: Sequence[Card]) -> list[str]:
    if not cards:
        return [no_table()]
    lines = [_("You hold {count}: {cards}").format(count=count_cards(len(cards)), cards=_names(cards))]
    if playable := [card for card in dict.fromkeys(cards) if view.plays(card)]:
        lines.append(_("You can play {cards}").format(cards=_names(playable)))
    return lines


def _names(cards: Iterable[Card]) -> str:
    return _listed(map(card_name, cards))


def top(view: View) -> list[str]:
    if not view.discards:
        return [no_table()]
    lines = [_("The top card is {card}").format(card=card_name(view.top))]
    if view.color and not view.top.color:
        lines.append(_("The color is {color}").format(color=color_name(view.color)))
    if view.pending:
        lines.append(_("The penalty stands at {cards}").format(cards=count_cards(view.pending)))
    return lines


def _beside(name: str, value: str) -> str:
    return _("{name}: {value}").format(name=name, value=value)


def counts(view: View, names: Sequence[str]) -> list[str]:
    """In the order of play, from the listener on."""
    lines = []
    for seat in (view.after(view.seat, step) for step in range(len(names))):
        facts = [count_cards(view.counts[seat])]
        if seat == view.partner:
            facts.append(_("your partner"))
        if seat == view.turn:
            facts.append(_("on turn"))
        if seat in view.called:
            facts.append(_("has called UNO"))
        lines.append(_beside(names[seat], _listed(facts)))
    return [*lines, _beside(_("Draw pile"), count_cards(view.draw_count))]


def scores(points: Sequence[int], names: Sequence[str], order: Iterable[int] | None = None) -> list[str]:
    return [_beside(names[seat], count_points(points[seat])) for seat in order or range(len(names))]


def round_scores(before: Sequence[int], after: Sequence[int], names: Sequence[str]) -> list[str]:
    gained = _("{points}, up by {gain}")
    return [
        _beside(name, (gained if new > old else "{points}").format(points=count_points(new), gain=new - old))
        for name, old, new in zip(names, before, after, strict=True)
    ]


def catch(name: str) -> str:
    return _("Catch {name}").format(name=name)
