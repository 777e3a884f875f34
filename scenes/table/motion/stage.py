"""The table as displayed so far: a View for the labels, and a sprite for every card in sight."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from msgspec import structs
from pygame import Vector2

from game.cards import Card, Rank
from game.deck import Deck
from game.host.updates import Update
from game.view import View
from scenes.table.layout import Layout, contains
from scenes.table.motion.effects import VisualEffect
from scenes.table.motion.sprite import Sprite
from scenes.ui.card_art import Pose
from scenes.ui.settings import Sorting
from scenes.ui.theme import CARD_WIDTH

_DISCARDS_SHOWN = 5
_PULSE = 0.6


@cache
def _order(deck: Deck, sorting: Sorting) -> dict[Card, int]:
    """Each face's place in a sorted hand."""
    if sorting == "none":
        return dict.fromkeys(deck.faces, 0)
    faces = (
        deck.faces if sorting == "color" else sorted(deck.faces, key=lambda face: [*Rank].index(face.rank))
    )
    return {face: place for place, face in enumerate(faces)}


class Stage:
    def __init__(self, layout: Layout, view: View, sorting: Sorting) -> None:
        self.layout = layout
        self.sorting = sorting
        self.shown = view
        self.hands: list[list[Sprite]] = [[] for _ in view.counts]
        self.discards: list[Sprite] = []
        #: Cards that belong to no hand or pile, such as those drawn for dealer.
        self.loose: list[Sprite] = []
        #: Cards that the player has pulled off the draw pile, until they are drawn or back on it.
        self.pulled: list[Sprite] = []
        #: The player's cards while they turn face down for a swap.
        self.leaving: list[Sprite] = []
        #: Where the viewer let go of a card dragged off the pile.
        self.drawn_from: Pose | None = None
        self.effects: list[VisualEffect] = []
        #: What just happened, in words.
        self.caption = ""
        #: The seat that played the top card.
        self.top_played_by: int | None = None
        #: The player's card that the pointer or the focus is on.
        self.raised: Sprite | None = None
        #: Seconds left of the little jump that each label makes when it changes.
        self.pulses: dict[str, float] = {}
        self._rests: list[Pose] = []

    @property
    def hand(self) -> list[Sprite]:
        return self.hands[self.shown.seat]

    @property
    def busy(self) -> bool:
        return bool(self.effects or self.pulses) or not all(sprite.still for sprite in self.sprites())

    def sprites(self) -> Iterator[Sprite]:
        for cards in (self.discards, *self.hands, self.loose, self.pulled):
            yield from cards

    def count(self, seat: int) -> int:
        """Cards on their way from the pile do not count yet."""
        return sum(not (sprite.flight and sprite.flight.hidden) for sprite in self.hands[seat])

    def pulse(self, label: str) -> float:
        """How far the label's jump has come: 1 once it is over."""
        return 1 - self.pulses.get(label, 0) / _PULSE

    def change(self, **labels: Any) -> None:
        self.show(structs.replace(self.shown, **labels))

    def show(self, view: View) -> None:
        for label in ("color", "direction", "pending", "turn"):
            if getattr(view, label) != getattr(self.shown, label):
                self.pulses[label] = _PULSE
        self.shown = view
        self.arrange()

    def lay(self, hands: Sequence[Sequence[Card | None]]) -> None:
        """Put every card in its place at once."""
        nowhere = self.layout.draw_pile
        self.hands = [[Sprite(card, nowhere) for card in hand] for hand in hands]
        self.discards = [Sprite(card, nowhere) for card in self.shown.discards]
        self.snap()

    def start_over(self, layout: Layout, update: Update) -> None:
        """Show that position at once, perhaps from another seat."""
        self.layout, self.shown, self.effects = layout, update.view, []
        self.lay(update.view.hands)

    def rearrange(self, layout: Layout, sorting: Sorting) -> None:
        """The window or the settings have changed."""
        self.layout, self.sorting = layout, sorting
        for sprite in self.hand:
            if sprite.lifted:
                sprite.target = Pose(*layout.center)
        self.snap()

    def put_back(self, sprite: Sprite) -> None:
        """Return a card that the player was holding to the hand, or to the draw pile."""
        if sprite in self.pulled:
            sprite.target = self.layout.draw_pile
            sprite.fly()
        sprite.lifted, self.raised = False, None
        self.arrange()

    def turn_down(self, played: Card | None) -> None:
        """Hide the player's hand at once, but for the card that is about to leave it.

        No trace may stay of which cards could be played, or of where that card stood in the sorted hand.
        """
        hand = self.hand
        twins = [sprite for sprite in hand if played and sprite.card == played]
        leaving = max(twins, key=lambda twin: twin.lifted, default=None)
        for sprite in hand:
            if sprite is not leaving:
                sprite.card, sprite.lifted = None, False
        if leaving:
            hand.remove(leaving)
            hand.insert(len(hand) // 2, leaving)
        self.raised = None
        self.show(self.shown.public())
        for sprite in hand:
            if not sprite.lifted:
                sprite.snap()

    def snap(self) -> None:
        self.arrange()
        for sprite in self.sprites():
            sprite.snap()

    def take(self, seat: int, card: Card) -> Sprite:
        """Take the sprite of a card that is being played out of its hand."""
        hand = self.hands[seat]
        twins = [sprite for sprite in hand if sprite.card == card]
        sprite = max(twins, key=lambda twin: twin.lifted, default=hand[min(len(hand) // 2, 6)])
        hand.remove(sprite)
        sprite.card, sprite.lifted, sprite.dimmed = card, False, False
        return sprite

    def arrange(self) -> None:
        """Give every sprite its target."""
        del self.discards[:-_DISCARDS_SHOWN]
        first = len(self.shown.discards) - len(self.discards)
        for index, sprite in enumerate(self.discards, first):
            sprite.target = self.layout.on_discards(index)
        order = _order(self.shown.deck, self.sorting)
        for seat, hand in enumerate(self.hands):
            face_up = all(sprite.card for sprite in hand)
            if face_up:
                hand.sort(key=lambda sprite: (order[sprite.card] if sprite.card else 0, sprite.serial))
            if seat == self.shown.seat:
                self._arrange_hand(face_up)
                continue
            for sprite, pose in zip(hand, self.layout.fan(seat, len(hand), face_up), strict=True):
                sprite.target, sprite.dimmed, sprite.lifted = pose, False, False

    def _arrange_hand(self, face_up: bool) -> None:
        hand, view = self.hand, self.shown
        playable = {move.card for move in view.legal if move.card}
        choosing = bool(playable) or (view.turn == view.seat and bool(view.choices))
        raised = hand.index(self.raised) if self.raised in hand else None
        places = self.layout.hand(len(hand))
        self._rests = []
        for index, (sprite, pose) in enumerate(zip(hand, places, strict=True)):
            one_row = pose.width == CARD_WIDTH
            x, y = pose.x, pose.y - (22 if one_row else 10) * (sprite.card in playable)
            self._rests.append(pose._replace(y=y))
            if raised == index:
                y -= 30 if one_row else 12
            elif raised is not None and (one_row or pose.y == places[raised].y):
                away = index - raised
                x += max(0, 38 - 9 * abs(away)) * (1 if away > 0 else -0.4)
            sprite.dimmed = choosing and sprite.card not in playable
            if not sprite.lifted:
                sprite.target = pose._replace(x=x, y=y, up=face_up)

    def raise_card(self, sprite: Sprite | None) -> None:
        if sprite is not self.raised:
            self.raised = sprite
            self.arrange()

    def card_at(self, at: Vector2) -> Sprite | None:
        """The card seen at `at`, or else the one that rests there, so that a lift cannot flicker."""
        hand = [pair for pair in zip(self.hand, self._rests, strict=True) if not pair[0].flight][::-1]
        seen = next((sprite for sprite, _ in hand if contains(sprite.pose, at)), None)
        return seen or next((sprite for sprite, rest in hand if contains(rest, at)), None)

    def update(self, dt: float) -> None:
        for sprite in self.sprites():
            if not sprite.still:
                sprite.update(dt)
        self.pulled = [sprite for sprite in self.pulled if sprite.lifted or sprite.flight]
        for effect in self.effects:
            effect.age += dt
        self.effects = [effect for effect in self.effects if effect.age < effect.duration]
        self.pulses = {label: left - dt for label, left in self.pulses.items() if left > dt}
