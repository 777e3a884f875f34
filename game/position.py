"""Where the cards lie when a round starts: dealt, or prepared by somebody."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from random import Random

from msgspec import Struct, structs

from game.cards import WILD, Card, Color, parse_card, parse_color, shuffled
from game.deck import Deck, backs_of, deck_of
from game.errors import NotationError, PositionError, brief, quote
from game.events import DrewForDealer
from game.rules import Rules

#: One whole card: its face in play, and then its back if it has two faces and the back is known.
WholeCard = tuple[Card, ...]


class Faces(Struct):
    """One face of every card, where that card lies. Both piles have their top card last."""

    hands: list[list[Card]]
    draw: list[Card]
    discards: list[Card]
    #: The hands of seats that were knocked out, until the next reshuffle.
    set_aside: list[Card] = []

    @property
    def places(self) -> list[list[Card]]:
        return [*self.hands, self.draw, self.discards, self.set_aside]

    def copy(self) -> "Faces":
        hands = [hand.copy() for hand in self.hands]
        return Faces(hands, self.draw.copy(), self.discards.copy(), self.set_aside.copy())


class Position(Struct):
    """How a round starts. With no `color`, a first card is turned."""

    faces: Faces
    #: The other face of each card, in the same order. None if the cards have only one.
    backs: Faces | None
    dealer: int
    color: Color | None = None
    turn: int = 0
    direction: int = 1
    night: bool = False
    #: The order of the new draw pile at each reshuffle, as far as that is settled in advance.
    reshuffles: tuple[tuple[WholeCard, ...], ...] = ()

    def copy(self) -> "Position":
        return structs.replace(self, faces=self.faces.copy(), backs=self.backs and self.backs.copy())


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
    side: str = "day"


class Deal(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A round's cards spelled out, so that it can be replayed without the seed that dealt them."""

    start: Start
    #: The new draw pile at each reshuffle, next card first.
    reshuffles: tuple[str, ...] = ()
    #: Whether a first card is still to be turned, although `start` has a discard pile.
    opens: bool = False


def side_name(night: bool) -> str:
    return "night" if night else "day"


def spell_out(opening: Position, reshuffles: Iterable[Sequence[WholeCard]]) -> Deal:
    sides = [side.places for side in (opening.faces, opening.backs) if side]
    *hands, draw, discards, _set_aside = (
        list(zip(*place, strict=True)) for place in zip(*sides, strict=True)
    )
    start = Start(
        hands=tuple(map(_written, hands)),
        draw=_written(reversed(draw)),
        discard=_written(discards),
        color=opening.color and opening.color.value,
        turn=opening.turn,
        direction=opening.direction,
        dealer=opening.dealer,
        side=side_name(opening.night),
    )
    opens = opening.color is None and bool(discards)
    return Deal(start, tuple(_written(reversed(pile)) for pile in reshuffles), opens)


def _written(cards: Iterable[WholeCard]) -> str:
    return " ".join("/".join(map(str, card)) for card in cards)


def lay_out(rules: Rules, spelled: Deal, rng: Random) -> Position:
    reshuffles = tuple(
        tuple(_read(rules, pile, f"reshuffles[{index}]")[::-1])
        for index, pile in enumerate(spelled.reshuffles)
    )
    return structs.replace(prepare(rules, spelled.start, rng, spelled.opens), reshuffles=reshuffles)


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


def deal(rules: Rules, seats: int, dealer: int, rng: Random, head_starts: Sequence[int] = ()) -> Position:
    """Shuffle and deal. If no card that is left could open the round, the cards are dealt again.

    A seat with a head start is passed over in that many of the last passes, but gets at least two cards.
    """
    sizes = [max(2, rules.hand_size - head_start) for head_start in head_starts or [0] * seats]
    takers = [seat for passes in range(rules.hand_size) for seat in range(seats) if passes < sizes[seat]]

    def dealt(deck: Deck) -> Faces:
        pile = shuffled(deck.cards, rng)
        hands: list[list[Card]] = [[] for _ in range(seats)]
        for seat, card in zip(takers, pile, strict=False):
            hands[seat].append(card)
        return Faces(hands, pile[len(takers) :], [])

    faces, backs = dealt(deck_of(rules)), backs_of(rules)
    while not any(can_open(rules, card) for card in faces.draw):
        faces = dealt(deck_of(rules))
    return Position(faces, dealt(backs) if backs else None, dealer)


def can_open(rules: Rules, card: Card) -> bool:
    """Whether `card` may be the first discard. Any other goes back under the draw pile."""
    if card.number is not None:
        return True
    effect = card.effect
    if rules.first_card == "number":
        return False
    return bool(effect.skips or effect.reverses or effect.penalty) if card.color else card == WILD


def prepare(rules: Rules, start: Start, rng: Random, opens: bool = False) -> Position:
    """Lay out a prepared position. The cards that it does not name are shuffled.

    With `opens`, a first card is turned on to the discard pile, even if `start` names one.
    """
    seats, night = len(start.hands), _is_night(rules, start)
    deck, back_deck = deck_of(rules, night), backs_of(rules, night)

    def named(text: str, place: str) -> list[WholeCard]:
        return [_checked(card, deck, back_deck, place) for card in _read(rules, text, place)]

    hands = [named(hand, f"start.hands[{seat}]") for seat, hand in enumerate(start.hands)]
    draw = named(start.draw, "start.draw")[::-1]
    discards = named(start.discard, "start.discard")
    places = [*hands, draw, discards]
    dealer = _seat(seats - 1 if start.dealer is None else start.dealer, seats, "start.dealer")
    turn = _seat(start.turn, seats, "start.turn")
    if start.direction not in (1, -1):
        raise PositionError(f"start.direction is 1 or -1, not {brief(start.direction)}")
    color = _color_in_force(deck, start, discards[-1][0] if discards and not opens else None)

    rest = [(face,) for face in shuffled(_unnamed(deck, [card[0] for card in chain(*places)]), rng)]
    if isinstance(start.rest, int):
        hands[_seat(start.rest, seats, "start.rest")] += rest
    elif (pile := {"draw": draw, "discard": discards}.get(start.rest.strip().lower())) is not None:
        pile[:0] = rest
    else:
        raise PositionError(f'start.rest is "draw", "discard" or a seat\'s number, not {quote(start.rest)}')

    if [] in hands:
        raise PositionError(f"start.hands[{hands.index([])}] is empty: every seat starts with a card")
    if color is None and not any(can_open(rules, card[0]) for card in draw):
        raise PositionError("start has no discard, and start.draw has no card that could be turned first")
    faces = _faces([[card[0] for card in place] for place in places])
    backs = _paired_backs(back_deck, places, rng) if back_deck else None
    return Position(faces, backs, dealer, color, turn, start.direction, night)


def _faces(places: list[list[Card]]) -> Faces:
    *hands, draw, discards = places
    return Faces(hands, draw, discards)


def _paired_backs(deck: Deck, places: list[list[WholeCard]], rng: Random) -> Faces:
    """The backs that are named, and a random one for each other card."""
    spare = shuffled(_unnamed(deck, [back for card in chain(*places) for back in card[1:]]), rng)
    return _faces([[card[1] if card[1:] else spare.pop() for card in place] for place in places])


def _is_night(rules: Rules, start: Start) -> bool:
    side = start.side.strip().lower()
    if side not in ("day", "night"):
        raise PositionError(f'start.side is "day" or "night", not {quote(start.side)}')
    if side == "night" and not backs_of(rules):
        raise PositionError(f"start.side is night, but {deck_of(rules).name} has only one side")
    if side == "night" and not start.discard.strip():
        raise PositionError("start.side needs start.discard: a round always opens by day")
    return side == "night"


def _read(rules: Rules, text: str, place: str) -> list[WholeCard]:
    size = deck_of(rules).size
    if len(text.split(maxsplit=size)) > size:
        raise PositionError(f"{place} names more cards than the deck's {size}")
    words = "/".join(part.strip() for part in text.split("/", maxsplit=size)).split()
    try:
        return [_whole_card(word) for word in words]
    except NotationError as error:
        raise PositionError(f"{place}: {error}") from None


def _whole_card(word: str) -> WholeCard:
    faces = word.split("/")
    if len(faces) > 2 or "" in faces:
        raise NotationError(f"{quote(word)} is not a card: a slash stands between two faces, as in R5/P3")
    return tuple(map(parse_card, faces))


def _checked(card: WholeCard, deck: Deck, back_deck: Deck | None, place: str) -> WholeCard:
    for face, side in zip(card, (deck, back_deck), strict=False):
        if side is None:
            raise PositionError(f"{place}: {_written([card])} has a back, but {deck.name} has only one side")
        if face not in side.counts:
            raise PositionError(f"{place}: {face} is not a card of {side.name}")
    return card


def _seat(seat: int, seats: int, place: str) -> int:
    if not 0 <= seat < seats:
        raise PositionError(f"{place} is a seat from 0 to {seats - 1}, not {brief(seat)}")
    return seat


def _unnamed(deck: Deck, named: list[Card]) -> list[Card]:
    left = Counter(deck.counts)
    left.subtract(named)
    for card, count in left.items():
        if count < 0:
            has = deck.counts[card]
            raise PositionError(f"start names {card} {has - count} times, but the deck has {has}")
    return list(left.elements())


def _color_in_force(deck: Deck, start: Start, top: Card | None) -> Color | None:
    if top is None:
        for key, default in (("color", None), ("turn", 0), ("direction", 1)):
            if getattr(start, key) != default:
                raise PositionError(f"start.{key} needs start.discard: otherwise the first card decides it")
        return None
    if start.color is None:
        if top.color is None:
            raise PositionError(f"start.color is needed, because the top card is {top}")
        return top.color
    try:
        color = parse_color(start.color)
    except NotationError as error:
        raise PositionError(f"start.color: {error}") from None
    if color not in deck.colors:
        raise PositionError(f"start.color is {color}, which is not a color of {deck.name}")
    if top.color not in (None, color):
        raise PositionError(f"start.color is {color}, but the top card is {top}, which is not wild")
    return color
