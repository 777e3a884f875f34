"""The table as displayed so far: a View for the labels, and a sprite for every card in sight."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import structs
from pygame import FRect, Vector2

from game.cards import Card
from game.deck import backs_of
from game.rules import DeckName
from game.sight import Cards, Sight, face_down
from game.view import Phase, View
from scenes.table.layout import Layout, contains
from scenes.table.motion.effects import VisualEffect
from scenes.table.motion.hand_order import Arrangements, hide_faces, pick_twin, sort_hand
from scenes.table.motion.sprite import Sprite
from scenes.ui.canvas import Sky
from scenes.ui.card_art import Pose
from scenes.ui.scene import Scene
from scenes.ui.settings import Sorting
from scenes.ui.theme import CARD_WIDTH

_DISCARDS_SHOWN = 5
_PULSE = 0.6
#: Seconds in which day or night spreads over the table.
_SKY_CHANGE = 1.0


def backs_in(backs: Sequence[Cards], hands: Sequence[Cards]) -> Sequence[Cards]:
    """Return the backs of `hands`, which are all plain if the cards have only one face."""
    return backs or [face_down(len(hand)) for hand in hands]


class Stage:
    def __init__(self, layout: Layout, view: View, sorting: Sorting) -> None:
        self.layout = layout
        self.sorting = sorting
        self.shown = view
        self.hands: list[list[Sprite]] = [[] for _ in view.counts]
        self.discards: list[Sprite] = []
        #: Cards that belong to no hand or pile, such as those drawn for dealer.
        self.loose: list[Sprite] = []
        #: The panel on which the loose cards of a Lottery lie.
        self.tray: FRect | None = None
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
        #: The card that the player is moving along the hand with keys or a pad.
        self.carried: Sprite | None = None
        #: The card that is being dragged along the hand, and the place that opens for it.
        self.gap: tuple[Sprite, int] | None = None
        self.arrangements = Arrangements()
        #: Seconds left of the little jump that each label makes when it changes.
        self.pulses: dict[str, float] = {}
        #: The seats that this round could take to the match's target.
        self.near_target: frozenset[int] = frozenset()
        #: Whether a seat has one card. It changes only once the cards that were played have landed.
        self.one_card_left = False
        self.sky = Sky(view.night)
        self._rests: list[Pose] = []

    @property
    def hand(self) -> list[Sprite]:
        return self.hands[self.shown.seat]

    @property
    def busy(self) -> bool:
        changing = self.effects or self.pulses or self.sky.spread < 1
        return bool(changing) or not all(sprite.still for sprite in self.sprites())

    @property
    def _turning(self) -> bool:
        return any(sprite.turn_over for hand in self.hands for sprite in hand)

    def held(self, seat: int) -> list[Sprite]:
        """Return a seat's cards, in the order in which events list them."""
        return sorted(self.hands[seat], key=lambda sprite: sprite.held_since)

    def from_pile(self, card: Card | None = None, back: Card | None = None) -> Sprite:
        """Return a new sprite, face down on the draw pile."""
        return Sprite(card, self.layout.draw_pile, back, self.shown.night)

    def sprites(self) -> Iterator[Sprite]:
        for cards in (self.discards, *self.hands, self.loose, self.pulled):
            yield from cards

    def count(self, seat: int) -> int:
        """Count the seat's cards, leaving out those still on their way from the pile."""
        return sum(not (sprite.flight and sprite.flight.hidden) for sprite in self.hands[seat])

    def pulse(self, label: str) -> float:
        """Return how far the label's jump has come, from 0 to 1."""
        return 1 - self.pulses.get(label, 0) / _PULSE

    def change(self, **labels: Any) -> None:
        self.show(structs.replace(self.shown, **labels))

    def show(self, view: View) -> None:
        for label in ("color", "direction", "pending", "penalty_card", "turn"):
            if getattr(view, label) != getattr(self.shown, label):
                self.pulses[label] = _PULSE
        if view.night != self.sky.night:
            self.sky = Sky(view.night, 0)
        self.shown = view
        self.arrange()

    def lay(self) -> None:
        """Put every card of the position that is shown in its place at once."""
        view = self.shown
        self.sky = Sky(view.night)
        self.fill_hands(view.hands, view.backs)
        if self.arranged:
            self.arrangements.carry_over(view.seat, self.hand)
        self.discards = [self.from_pile(card) for card in view.discards]
        self.one_card_left = 1 in view.counts
        self.snap()

    def fill_hands(self, hands: Sequence[Cards], backs: Sequence[Cards]) -> None:
        """Give every seat new cards, which are still on the draw pile."""
        self.hands = [
            list(map(self.from_pile, *sides)) for sides in zip(hands, backs_in(backs, hands), strict=True)
        ]

    def start_over(self, layout: Layout, view: View) -> None:
        """Show that position at once, perhaps from another seat."""
        self.layout, self.shown, self.effects = layout, view, []
        self.lay()

    def rearrange(self, layout: Layout, sorting: Sorting) -> None:
        """Lay the cards out anew after the window or the settings have changed."""
        if sorting != self.sorting:
            self.arrangements = Arrangements()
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
        sprite.lifted, self.raised, self.gap = False, None, None
        self.arrange()

    @property
    def arranged(self) -> bool:
        """Whether the hand in sight is in an order of the player's own."""
        return self.shown.seat in self.arrangements and bool(self.shown.hand)

    def move_in_hand(self, sprite: Sprite, place: int) -> None:
        if 0 <= place < len(self.hand) and self.hand[place] is not sprite:
            self.hand.remove(sprite)
            self.hand.insert(place, sprite)
            self.arrangements.keep(self.shown.seat, self.hand)
        self.arrange()

    def sort_again(self) -> None:
        self.arrangements.forget([self.shown.seat])
        self.arrange()

    def turn_down(self, sight: Sight, played: Sequence[Card]) -> None:
        """Hide at once all that `sight` does not show, but for the cards that are about to leave the hand.

        No trace may stay of which cards could be played, or of where those cards stood in the sorted hand.
        """
        holder = self.shown.seat
        going: list[Sprite] = []
        for card in played:
            if twins := [each for each in self.held(holder) if each.card == card and each not in going]:
                going.append(pick_twin(twins, self.shown.phase is Phase.DRAWN))
        if self.arranged:
            self.arrangements.keep(holder, [sprite for sprite in self.hand if sprite not in going])
        for seat, hand in enumerate(self.hands):
            if seat not in sight.backs:
                for sprite in hand:
                    sprite.back = None
            if seat not in sight.faces:
                hide_faces(hand, going if seat == holder else [])
        self.raised = None
        self.show(self.shown.seen_by(sight))
        for hand in self.hands:
            for sprite in hand:
                if not sprite.lifted:
                    sprite.snap()

    def snap(self) -> None:
        self.arrange()
        for sprite in self.sprites():
            sprite.snap()

    def take(self, seat: int, card: Card, back: Card | None = None) -> Sprite:
        """Take the sprite of a card that is being played out of its hand."""
        hand, held = self.hands[seat], self.held(seat)
        twins = [sprite for sprite in held if sprite.card == card]
        twins = twins or [sprite for sprite in held if back and sprite.back == back]
        middle_of_fan = hand[min(len(hand) // 2, 6)]
        sprite = pick_twin(twins, self.shown.phase is Phase.DRAWN) if twins else middle_of_fan
        hand.remove(sprite)
        sprite.card, sprite.back, sprite.lifted, sprite.dimmed = card, back, False, False
        return sprite

    def arrange(self) -> None:
        """Give every sprite its target."""
        del self.discards[:-_DISCARDS_SHOWN]
        first = len(self.shown.discards) - len(self.discards)
        for index, sprite in enumerate(self.discards, first):
            sprite.target = self.layout.on_discards(index)
        # A Flip turns each card where it lies, and the hands are sorted only afterwards.
        may_sort = not self._turning
        for seat, hand in enumerate(self.hands):
            face_up, has_backs = all(sprite.card for sprite in hand), all(sprite.back for sprite in hand)
            if face_up and seat == self.shown.seat and self.arranged:
                self.arrangements.apply(seat, hand)
            elif may_sort and (face_up or has_backs):
                self._sort(hand, face_up)
            if seat == self.shown.seat and self.layout.has_hand:
                self._arrange_hand(face_up)
                continue
            if face_up or has_backs:
                poses = self.layout.spread(seat, len(hand), both_sides=face_up and has_backs)
            else:
                poses = self.layout.fan(seat, len(hand))
            for sprite, pose in zip(hand, poses, strict=True):
                sprite.target, sprite.dimmed, sprite.lifted = pose._replace(up=face_up), False, False

    def _sort(self, hand: list[Sprite], face_up: bool) -> None:
        view = self.shown
        deck = view.deck if face_up else backs_of(view.rules, view.night) or view.deck
        sort_hand(hand, deck, self.sorting, face_up)

    def _arrange_hand(self, face_up: bool) -> None:
        hand, view = list(self.hand), self.shown
        if self.gap and self.gap[0] in hand:
            hand.remove(self.gap[0])
            hand.insert(self.gap[1], self.gap[0])
        playable = {move.card for move in view.legal if move.card}
        choosing = bool(playable) or (view.turn == view.seat and bool(view.choices))
        raised = hand.index(self.raised) if self.raised in hand else None
        places = self.layout.hand(len(hand))
        self._rests = []
        for index, (sprite, pose) in enumerate(zip(hand, places, strict=True)):
            one_row = pose.width == CARD_WIDTH
            x, y = pose.x, pose.y - (22 if one_row else 10) * (sprite.card in playable)
            self._rests.append(pose._replace(y=y))
            if sprite is self.carried:
                y -= 76 if one_row else 36
            elif raised == index:
                y -= 30 if one_row else 12
            elif raised is not None and (one_row or pose.y == places[raised].y):
                away = index - raised
                x += max(0, 38 - 9 * abs(away)) * (1 if away > 0 else -0.4)
            sprite.dimmed = (
                choosing and sprite.card not in playable and not (sprite.lifted or sprite is self.carried)
            )
            if not sprite.lifted:
                sprite.target = pose._replace(x=x, y=y, up=face_up)

    def raise_card(self, sprite: Sprite | None) -> None:
        if sprite is not self.raised:
            self.raised = sprite
            self.arrange()

    def card_at(self, at: Vector2) -> Sprite | None:
        """Return the card seen at `at`, or else the one resting there, so that a lift cannot flicker."""
        hand = [
            pair
            for pair in zip(self.hand, self._rests, strict=True)
            if not (pair[0].flight or pair[0].turn_over)
        ][::-1]
        seen = next((sprite for sprite, _ in hand if contains(sprite.pose, at)), None)
        return seen or next((sprite for sprite, rest in hand if contains(rest, at)), None)

    def update(self, dt: float) -> None:
        was_turning = self._turning
        for sprite in self.sprites():
            if not sprite.still:
                sprite.update(dt)
        if was_turning and not self._turning:
            self.arrange()
        if not (self.loose or any(sprite.flight for sprite in self.discards)):
            self.one_card_left = any(len(hand) == 1 for hand in self.hands)
        self.sky = self.sky._replace(spread=min(1, self.sky.spread + dt / _SKY_CHANGE))
        self.pulled = [sprite for sprite in self.pulled if sprite.lifted or sprite.flight]
        for effect in self.effects:
            effect.age += dt
        self.effects = [effect for effect in self.effects if effect.age < effect.duration]
        self.pulses = {label: left - dt for label, left in self.pulses.items() if left > dt}


class StageScene(Scene):
    """A scene with a Stage, which decides its sky, its music and the pictures that are made ahead."""

    mirrors = False
    veil = 0.0
    stage: Stage

    @property
    def sky(self) -> Sky:
        return self.stage.sky

    @property
    def down_to_one(self) -> bool:
        return self.stage.one_card_left and self.stage.shown.winner is None

    @property
    def deck_in_use(self) -> DeckName:
        return self.stage.shown.rules.deck
