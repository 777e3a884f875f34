"""What is only ever said aloud: the things that a sighted player takes in at a glance."""

from collections.abc import Iterable, Sequence

from game.cards import Card
from game.view import View
from game.wording.language import Language
from game.wording.names import card_name, color_name, count_cards, count_points


def switched(language: Language, on: bool) -> str:
    _ = language.gettext
    return _("Speech is on") if on else _("Speech is off")


def keys(language: Language, help_key: str, speech_key: str) -> str:
    _ = language.gettext
    return _("{help} lists the keys, and {speech} turns speech off").format(help=help_key, speech=speech_key)


def no_service(language: Language) -> str:
    _ = language.gettext
    return _("The game cannot speak: no screen reader or speech service answers")


def no_table(language: Language) -> str:
    _ = language.gettext
    return _("No cards are on show")


def _listed(language: Language, items: Iterable[str]) -> str:
    _ = language.gettext
    return _(", ").join(items)


def held_card(language: Language, view: View, card: Card) -> str:
    """A card's name, and whether it can be played. Out of turn, that is said only if it can jump in."""
    _ = language.gettext
    if not view.plays(card):
        text = _("{card}, cannot be played") if view.choices else "{card}"
    elif view.would_bluff(card) and view.rules.wild_four == "challenge":
        text = _("{card}, would be a bluff")
    else:
        text = _("{card}, can be played")
    return text.format(card=card_name(language, card))


def hand(language: Language, view: View, cards: Sequence[Card]) -> list[str]:
    _ = language.gettext
    if not cards:
        return [no_table(language)]
    lines = [
        _("You hold {count}: {cards}").format(
            count=count_cards(language, len(cards)), cards=_names(language, cards)
        )
    ]
    if playable := [card for card in dict.fromkeys(cards) if view.plays(card)]:
        lines.append(_("You can play {cards}").format(cards=_names(language, playable)))
    return lines


def _names(language: Language, cards: Iterable[Card]) -> str:
    return _listed(language, (card_name(language, card) for card in cards))


def top(language: Language, view: View) -> list[str]:
    _ = language.gettext
    if not view.discards:
        return [no_table(language)]
    lines = [_("The top card is {card}").format(card=card_name(language, view.top))]
    if view.color and not view.top.color:
        lines.append(_("The color is {color}").format(color=color_name(language, view.color)))
    if view.pending:
        lines.append(_("The penalty stands at {cards}").format(cards=count_cards(language, view.pending)))
    return lines


def _beside(language: Language, name: str, value: str) -> str:
    _ = language.gettext
    return _("{name}: {value}").format(name=name, value=value)


def remark(language: Language, name: str, text: str) -> str:
    return _beside(language, name, text)


def counts(language: Language, view: View, names: Sequence[str]) -> list[str]:
    """Each seat's number of cards, in the order of play, starting with the listener."""
    _ = language.gettext
    lines = []
    for seat in (view.after(view.seat, step) for step in range(len(names))):
        facts = [count_cards(language, view.counts[seat])]
        if seat == view.partner:
            facts.append(_("your partner"))
        if seat == view.turn:
            facts.append(_("on turn"))
        if seat in view.called:
            facts.append(_("has called UNO"))
        lines.append(_beside(language, names[seat], _listed(language, facts)))
    return [*lines, _beside(language, _("Draw pile"), count_cards(language, view.draw_count))]


def scores(
    language: Language, points: Sequence[int], names: Sequence[str], order: Iterable[int] | None = None
) -> list[str]:
    return [
        _beside(language, names[seat], count_points(language, points[seat]))
        for seat in order or range(len(names))
    ]


def round_scores(
    language: Language, before: Sequence[int], after: Sequence[int], names: Sequence[str]
) -> list[str]:
    _ = language.gettext
    gained = _("{points}, up by {gain}")
    return [
        _beside(
            language,
            name,
            (gained if new > old else "{points}").format(points=count_points(language, new), gain=new - old),
        )
        for name, old, new in zip(names, before, after, strict=True)
    ]


def catch(language: Language, name: str) -> str:
    _ = language.gettext
    return _("Catch {name}").format(name=name)
