"""How to play, under the options in force. The window and the page show the same paragraphs."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.cards import Card, Rank
from game.deck import DECKS, Deck
from game.rules import Rules
from game.wording.card_notes import card_rule
from game.wording.language import Language
from game.wording.names import count_points, rank_name
from game.wording.options import describe_options, in_force

_SAMPLE_NUMBERS = (Rank.TWO, Rank.FOUR, Rank.SIX, Rank.NINE)


class Paragraph(NamedTuple):
    """One with no `detail` is a heading."""

    key: str
    title: str
    detail: str = ""
    #: The cards that illustrate it.
    cards: Sequence[Card] = ()
    night: bool = False


def rulebook(language: Language, rules: Rules) -> list[Paragraph]:
    """Return the deck, the basics, each kind of card and the options in force, in that order."""
    _ = language.gettext
    sides, options = DECKS[rules.deck], describe_options(language, rules)
    paragraphs = [Paragraph("deck", *options.pop("deck")), *_basics(language, sides)]
    titles = (_("By day"), _("By night")) if len(sides) == 2 else (_("The cards"),)
    for side, title in zip(sides, titles, strict=True):
        night = side is not sides[0]
        paragraphs += [Paragraph(f"side {night:d}", title), *_cards(language, side, night, rules)]
    paragraphs.append(Paragraph("options", _("Options")))
    return paragraphs + [
        Paragraph(name, *option) for name, option in options.items() if in_force(rules, name)
    ]


def _basics(language: Language, sides: Sequence[Deck]) -> Iterator[Paragraph]:
    _ = language.gettext
    first, *_between, last = sides[0].colors
    yield Paragraph(
        "goal",
        _("Get rid of your cards"),
        _("Play a card with the color, number or symbol of the top card, or draw one."),
        [Card(first, Rank.FIVE), Card(first, Rank.EIGHT), Card(last, Rank.EIGHT)],
    )
    yield Paragraph(
        "call",
        _("Call UNO!"),
        _(
            "Call before your next-to-last card, or straight after it."
            " If somebody else forgets, catch them while their ring runs."
        ),
        [Card(first, Rank.ONE)],
    )
    if len(sides) == 2:
        text = _(
            "A round starts by day. You see the backs of the other hands and of the draw pile,"
            " but not your own. The card that a Flip brings to the top does not act."
        )
        yield Paragraph("sides", _("Two faces"), text, [Card(side.colors[0], Rank.FLIP) for side in sides])


def _cards(language: Language, side: Deck, night: bool, rules: Rules) -> Iterator[Paragraph]:
    """Return one paragraph for the numbers, and one for each other rank."""
    _ = language.gettext
    numbers = [card for card in side.faces if card.number is not None]
    yield Paragraph(
        f"numbers {night:d}",
        _("Numbers {lowest} to {highest}").format(lowest=numbers[0].rank, highest=numbers[-1].rank),
        _("Each scores its own number."),
        [Card(color, rank) for color, rank in zip(side.colors, _SAMPLE_NUMBERS, strict=False)],
    )
    ranks = dict.fromkeys(card.rank for card in side.faces if card.number is None)
    for index, rank in enumerate(ranks):
        faces = [card for card in side.faces if card.rank is rank]
        card = faces[index % len(faces)]
        figures = _("There are {count}, worth {points} each.").format(
            count=sum(side.counts[face] for face in faces),
            points=count_points(language, side.points([card])),
        )
        detail = f"{card_rule(language, card, rules)} {figures}"
        yield Paragraph(f"{rank} {night:d}", rank_name(language, rank), detail, [card], night)
