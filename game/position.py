"""Where the cards lie when a round starts: dealt, or prepared by somebody."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from msgspec import Struct, structs

from game.cards import Card, Color, notation, parse_cards, parse_color, shuffled
from game.deck import Deck
from game.errors import NotationError, PositionError, brief, quote
from game.events import DrewForDealer


class Position(Struct):
    """Where every card lies. Both piles have their top card last. With no `color`, a first card is turned."""

    hands: list[list[Card]]
    draw: list[Card]
    discards: list[Card]
    dealer: int
    color: Color | None = None
    turn: int = 0
    direction: int = 1
    #: The order of the new draw pile at each reshuffle, as far as that is settled in advance.
    reshuffles: tuple[tuple[Card, ...], ...] = ()

    def copy(self) -> "Position":
        hands = [hand.copy() for hand in self.hands]
        return structs.replace(self, hands=hands, draw=self.draw.copy(), discards=self.discards.copy())


class Start(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A prepared position, as a record writes it."""

    hands: tuple[str, ...]
    draw: str = ""
    discard: str = ""
    color: str | None = None
    turn: int = 0
    direction: int = 1
    dealer: int | None = None
    rest: str | int = "draw"


class Deal(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A round's cards spelled out, so that it can be replayed without the seed that dealt them."""

    start: Start
    #: The new draw pile at each reshuffle, next card first.
    reshuffles: tuple[str, ...] = ()


def spell_out(opening: Position, reshuffles: Iterable[Sequence[Card]]) -> Deal:
    start = Start(
        hands=tuple(map(notation, opening.hands)),
        draw=notation(reversed(opening.draw)),
        discard=notation(opening.discards),
        color=opening.color and opening.color.value,
        turn=opening.turn,
        direction=opening.direction,
        dealer=opening.dealer,
    )
    return Deal(start, tuple(notation(reversed(pile)) for pile in reshuffles))


def lay_out(deck: Deck, spelled: Deal, rng: Random) -> Position:
    reshuffles = tuple(tuple(reversed(_cards(deck, pile, "reshuffles"))) for pile in spelled.reshuffles)
    return structs.replace(prepare(deck, spelled.start, rng), reshuffles=reshuffles)


def draw_for_dealer(deck: Deck, seats: int, rng: Random) -> list[DrewForDealer]:
    """Each seat draws a card, and those tied for the highest draw again, until one seat leads."""
    draws: list[DrewForDealer] = []
    leaders = tuple(range(seats))
    pile: list[Card] = []
    while len(leaders) > 1:
        if len(pile) < len(leaders):
            pile = shuffled(deck.cards, rng)
        cards = {seat: pile.pop() for seat in leaders}
        highest = max(card.number or 0 for card in cards.values())
        leaders = tuple(seat for seat, card in cards.items() if (card.number or 0) == highest)
        draws.append(DrewForDealer(tuple(cards.get(seat) for seat in range(seats)), leaders))
    return draws


def deal(deck: Deck, seats: int, hand_size: int, dealer: int, rng: Random) -> Position:
    pile = shuffled(deck.cards, rng)
    dealt = seats * hand_size
    return Position([pile[seat:dealt:seats] for seat in range(seats)], pile[dealt:], [], dealer)


def can_open(card: Card) -> bool:
    """Whether `card` may be the first discard. A wild with a penalty goes back under the draw pile."""
    return not (card.effect.names_color and card.effect.penalty)


def prepare(deck: Deck, start: Start, rng: Random) -> Position:
    """Lay out a prepared position. The cards that it does not name are shuffled."""
    seats = len(start.hands)
    hands = [_cards(deck, hand, f"start.hands[{seat}]") for seat, hand in enumerate(start.hands)]
    draw = _cards(deck, start.draw, "start.draw")[::-1]
    discards = _cards(deck, start.discard, "start.discard")
    dealer = _seat(seats - 1 if start.dealer is None else start.dealer, seats, "start.dealer")
    turn = _seat(start.turn, seats, "start.turn")
    if start.direction not in (1, -1):
        raise PositionError(f"start.direction is 1 or -1, not {brief(start.direction)}")
    color = _color_in_force(start, discards)

    rest = shuffled(_unnamed(deck, [*hands, draw, discards]), rng)
    if isinstance(start.rest, int):
        hands[_seat(start.rest, seats, "start.rest")] += rest
    elif (pile := {"draw": draw, "discard": discards}.get(start.rest.strip().lower())) is not None:
        pile[:0] = rest
    else:
        raise PositionError(f'start.rest is "draw", "discard" or a seat\'s number, not {quote(start.rest)}')

    if [] in hands:
        raise PositionError(f"start.hands[{hands.index([])}] is empty: every seat starts with a card")
    if color is None and not any(map(can_open, draw)):
        raise PositionError("start has no discard, and start.draw has no card that could be turned first")
    return Position(hands, draw, discards, dealer, color, turn, start.direction)


def _cards(deck: Deck, text: str, place: str) -> list[Card]:
    if len(text.split(maxsplit=deck.size)) > deck.size:
        raise PositionError(f"{place} names more cards than the deck's {deck.size}")
    try:
        return parse_cards(text)
    except NotationError as error:
        raise PositionError(f"{place}: {error}") from None


def _seat(seat: int, seats: int, place: str) -> int:
    if not 0 <= seat < seats:
        raise PositionError(f"{place} is a seat from 0 to {seats - 1}, not {brief(seat)}")
    return seat


def _unnamed(deck: Deck, places: list[list[Card]]) -> list[Card]:
    left = Counter(deck.counts)
    left.subtract(card for place in places for card in place)
    for card, count in left.items():
        if count < 0:
            has = deck.counts.get(card, 0)
            raise PositionError(f"start names {card} {has - count} times, but the deck has {has}")
    return list(left.elements())


def _color_in_force(start: Start, discards: list[Card]) -> Color | None:
    if not discards:
        for key, default in (("color", None), ("turn", 0), ("direction", 1)):
            if getattr(start, key) != default:
                raise PositionError(f"start.{key} needs start.discard: otherwise the first card decides it")
        return None
    top = discards[-1]
    if start.color is None:
        if top.color is None:
            raise PositionError(f"start.color is needed, because the top card is {top}")
        return top.color
    try:
        color = parse_color(start.color)
    except NotationError as error:
        raise PositionError(f"start.color: {error}") from None
    if top.color not in (None, color):
        raise PositionError(f"start.color is {color}, but the top card is {top}, which is not wild")
    return color
