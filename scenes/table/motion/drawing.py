"""The scripts of cards that are drawn."""

from pygame import Vector2

from game import events as ev
from game.events import Cause
from game.host import animation
from game.sight import face_down
from game.view import Phase
from scenes.table.layout import bounds
from scenes.table.motion.effects import DrawCount
from scenes.table.motion.penalties import sound_stack
from scenes.table.motion.script import Cues, Script, stamp, wash
from scenes.table.motion.stage import Stage
from scenes.ui import theme


def draw(stage: Stage, cues: Cues, event: ev.Drew) -> Script:
    seat, before = event.seat, stage.shown
    held = len(stage.hands[seat])
    # A penalty that was never pending has had no sound yet, unless its card made one as it landed.
    if event.cause is Cause.PENALTY and not before.penalty_card and before.top.color:
        sound_stack(cues, before.top.penalty, seat)
    if event.cause is Cause.TURN:
        stage.change(phase=Phase.DRAWN)
    elif event.cause is not Cause.MISSED_CALL:
        # The color to draw to stays on show until it has come.
        stage.change(pending=0, penalty_card=before.penalty_card if event.until else None)
    stage.change(exposed=before.exposed - {seat}, called=before.called - {seat})
    yield from (_lottery if event.cause is Cause.LOTTERY else _take_cards)(stage, cues, event)
    if event.until:
        stage.change(penalty_card=None)
    rules, count = before.rules, len(stage.hands[seat])
    if rules.near_knockout(count) and not rules.near_knockout(held) and count < rules.knockout:
        stamp(stage, seat, "danger", theme.RED)
        cues.add("danger", seat=seat)


def is_open_ended(event: ev.Drew) -> bool:
    """Check whether nobody knew, as the seat began to draw, how many cards it would take."""
    return bool(event.until) or (event.cause is Cause.TURN and len(event.cards) > 1)


def _take_cards(stage: Stage, cues: Cues, event: ev.Drew) -> Script:
    view, count, hand = stage.shown, len(event.cards), stage.hands[event.seat]
    sprites = list(map(stage.from_pile, event.cards, event.backs or face_down(count)))
    if sprites and stage.drawn_from and event.seat == view.seat:
        sprites[0].pose = stage.drawn_from
    # Neither the pace nor the room that the hand makes may tell how long an open-ended draw will last.
    one_by_one = is_open_ended(event)
    delays = _quickening(count) if one_by_one else [index * min(0.13, 1 / count) for index in range(count)]
    if count > 1 or event.cause is not Cause.TURN:
        at = stage.layout.in_front_of(event.seat)
        stage.effects.append(DrawCount(at, delays, duration=max(delays, default=0) + 1))
    waited = 0.0
    for sprite, delay in zip(sprites, delays, strict=True):
        if one_by_one:
            yield delay - waited
            waited = delay
        hand.append(sprite)
        sprite.fly(delay=delay - waited, hidden=True)
        cues.add("deal", delay - waited, seat=event.seat)
        if sprite.card:
            sprite.glint()
        # The pile shows a plain back while cards stream off it, as their own backs would flicker there.
        stage.change(draw_count=max(0, stage.shown.draw_count - 1), draw_back=None)
    if left := max(delays, default=0) - waited:
        yield left
    stage.change(draw_back=event.draw_back)
    yield theme.FLIGHT


def _quickening(count: int, first: float = 0.26, least: float = 0.07) -> list[float]:
    """Return when each of `count` cards leaves the pile, if they follow ever more quickly."""
    gaps = [max(least, first * 0.88**index) for index in range(count)]
    return [sum(gaps[:index]) for index in range(count)]


def _lottery(stage: Stage, cues: Cues, event: ev.Drew) -> Script:
    """Turn the cards up one by one for all to see, and only then move them to the hand."""
    hand, turned = stage.hands[event.seat], 0.0
    stage.loose = []
    for index, at in enumerate(_quickening(len(event.cards), 0.5, 0.16)):
        yield at - turned
        turned, sprite = at, stage.from_pile(event.cards[index])
        stage.loose.append(sprite)
        for each, pose in zip(stage.loose, stage.layout.lottery(index + 1), strict=True):
            each.target = pose
        stage.tray = bounds(stage.loose[0].target).union(bounds(sprite.target)).inflate(32, 28)
        sprite.fly(0.26)
        cues.add("lottery", 0.12, step=index)
        stage.change(draw_count=max(0, stage.shown.draw_count - 1))
    yield 0.26
    if event.cards and (last := event.cards[-1]) and last.color is event.until:
        cues.add("jackpot")
        stage.loose[-1].glint()
        wash(stage, event.until, Vector2(stage.loose[-1].target[:2]))
    yield animation.AFTER_LOTTERY
    hidden = not all(sprite.card for sprite in hand)
    sprites, stage.loose, stage.tray = stage.loose, [], None
    hand += sprites
    stage.arrange()
    stage.effects.append(DrawCount(stage.layout.in_front_of(event.seat), [0] * len(sprites)))
    cues.add("slide", seat=event.seat)
    for sprite in sprites:
        sprite.fly()
    yield theme.FLIGHT
    if hidden:
        for sprite in sprites:
            sprite.card = None
