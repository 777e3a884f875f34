"""The scripts that change whole hands: a swap, a rotation and a Flip."""

from game import events as ev
from game.cards import Card
from game.host import animation
from scenes.table.motion.flourishes import Horizon
from scenes.table.motion.script import Cues, Script, stamp
from scenes.table.motion.sprite import Sprite
from scenes.table.motion.stage import Stage, backs_in
from scenes.ui import theme

_TURN_DOWN = 0.25
#: How many units a second the wave of a Flip travels.
_WAVE_SPEED = 1300


def move_hands(stage: Stage, cues: Cues, event: ev.Swapped | ev.Rotated) -> Script:
    receivers, backs = event.receivers, backs_in(event.backs, event.hands)
    if stage.shown.seat in receivers and not all(event.hands[receivers[stage.shown.seat]]):
        yield from _turn_hand_down(stage, cues)
    cues.add("swap")
    stage.carried = None
    stage.arrangements.forget(receivers)
    for seat, sprites in {to: stage.held(giver) for giver, to in receivers.items()}.items():
        stage.hands[seat] = sprites
        for index, (sprite, card, back) in enumerate(
            zip(sprites, event.hands[seat], backs[seat], strict=True)
        ):
            sprite.card, sprite.back, sprite.lifted = card, back, False
            sprite.fly(0.35, 0.15 + 0.25 * index / len(sprites))
        stamp(stage, seat, "swap", theme.BUTTON)
    stage.change(called=stage.shown.called - set(receivers))
    yield 0.8


def _turn_hand_down(stage: Stage, cues: Cues) -> Script:
    stage.leaving = list(stage.hand)
    for sprite in stage.leaving:
        sprite.lifted, sprite.target = True, sprite.pose._replace(up=0)
        sprite.fly(_TURN_DOWN)
    cues.add("flip")
    yield _TURN_DOWN
    stage.leaving = []


def flip(stage: Stage, cues: Cues, event: ev.Flipped) -> Script:
    """Turn every card over in a wave from the piles outwards, and change the sky with them."""
    center = stage.layout.center
    yield 0.2

    def reached(sprite: Sprite) -> float:
        return max(0, center.distance_to(sprite.target[:2]) - 130) / _WAVE_SPEED

    def turned(sprite: Sprite, card: Card | None, back: Card | None = None) -> Sprite:
        return sprite.turned_over(card, back, event.night, reached(sprite))

    for seat, backs in enumerate(backs_in(event.backs, event.hands)):
        sides = zip(stage.held(seat), event.hands[seat], backs, strict=True)
        successors = {sprite: turned(sprite, card, back) for sprite, card, back in sides}
        stage.hands[seat] = [successors[sprite] for sprite in stage.hands[seat]]
        if stage.carried in successors:
            stage.carried = successors[stage.carried]
    stage.discards = list(map(turned, stage.discards, event.discards[-len(stage.discards) :]))
    if stage.shown.draw_count:
        stage.loose = [turned(stage.from_pile(back=stage.shown.draw_back), None, event.draw_back)]
    stage.top_played_by = None
    stage.change(night=event.night, discards=event.discards, color=None, draw_back=None)
    stage.effects.append(Horizon(center, event.night, duration=1.3))
    cues.add("nightfall" if event.night else "daybreak")
    yield animation.TURN_OVER
    stage.loose = []
    stage.change(color=event.discards[-1].color, draw_back=event.draw_back)
    yield max(map(reached, stage.sprites())) + 0.1
