"""The order of the cards in a hand: sorted, or as the player has arranged them."""

from collections.abc import Sequence
from functools import cache

from game.cards import Card, Rank
from game.deck import Deck
from scenes.table.motion.sprite import Sprite
from scenes.ui.settings import Sorting


@cache
def _places(deck: Deck, sorting: Sorting) -> dict[Card, int]:
    """Each face's place in a sorted hand."""
    if sorting == "none":
        return dict.fromkeys(deck.faces, 0)
    faces = (
        deck.faces if sorting == "color" else sorted(deck.faces, key=lambda face: [*Rank].index(face.rank))
    )
    return {face: place for place, face in enumerate(faces)}


def sort_hand(hand: list[Sprite], deck: Deck, sorting: Sorting, face_up: bool) -> None:
    """Sort by the side that is in sight, which is a side of `deck`."""
    places = _places(deck, sorting)

    def place(sprite: Sprite) -> tuple[int, int]:
        card = sprite.card if face_up else sprite.back
        return places[card] if card else 0, sprite.serial

    hand.sort(key=place)


class Arrangements:
    """The hands that people have put in an order of their own.

    Only the picture of a hand follows that order, and only while its holder sees it. The host never hears
    of it, so it can neither change a move nor reach another screen.
    """

    def __init__(self) -> None:
        #: For each seat, its sprites in order, with their faces, which a sprite forgets when turned down.
        self._kept: dict[int, dict[Sprite, Card | None]] = {}

    def __contains__(self, seat: int) -> bool:
        return seat in self._kept

    def keep(self, seat: int, hand: Sequence[Sprite]) -> None:
        self._kept[seat] = {sprite: sprite.card for sprite in hand}

    def forget(self, seat: int) -> None:
        self._kept.pop(seat, None)

    def leave_out(self, seat: int, played: Sequence[Sprite]) -> None:
        for sprite in played:
            self._kept.get(seat, {}).pop(sprite, None)

    def apply(self, seat: int, hand: list[Sprite]) -> None:
        """New cards go to the right end."""
        places = {sprite: place for place, sprite in enumerate(self._kept[seat])}
        hand.sort(key=lambda sprite: (places.get(sprite, len(places)), sprite.serial))
        self.keep(seat, hand)

    def carry_over(self, seat: int, hand: Sequence[Sprite]) -> None:
        """The hand has been laid anew with other sprites. If a card is missing, it is another hand."""
        if seat not in self._kept:
            return
        spare, matched = list(hand), []
        for card in self._kept.pop(seat).values():
            sprite = next((sprite for sprite in spare if sprite.card == card), None)
            if sprite is None:
                return
            spare.remove(sprite)
            matched.append(sprite)
        self.keep(seat, matched)
