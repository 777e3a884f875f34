"""The scripts of penalties. Their motion and their sound rise with the number of cards at stake."""

from bisect import bisect_right

from pygame import Vector2

from game import events as ev
from scenes.table.motion.flourishes import Impact, Ricochet
from scenes.table.motion.script import Cues, Script, stamp
from scenes.table.motion.stage import Stage
from scenes.ui import theme

#: The totals from which a penalty sounds heavy, shakes the discards, shakes all cards, and does so twice.
_HEAVY, _SHAKES_PILE, SLAMMED, _CRUSHING = 4, 5, 10, 16
#: The totals at which the note of a stack goes up.
_STACK_NOTES = (2, 3, 5, 7, 9, 11, 16)


def sound_stack(cues: Cues, total: int, seat: int) -> None:
    cues.add("stack", step=bisect_right(_STACK_NOTES, total), seat=seat)


def strike(stage: Stage, cues: Cues, total: int) -> Script:
    """Show a penalty card's impact. `total` includes the stack that it was played on."""
    weight = min(total, _CRUSHING)
    stage.effects.append(Impact(Vector2(stage.layout.discard[:2]), total, duration=0.4 + weight * 0.07))
    if total >= _CRUSHING:
        cues.add("avalanche")
    elif total >= SLAMMED:
        cues.add("ten")
    elif total >= _SHAKES_PILE:
        cues.add("six")
    elif total >= _HEAVY:
        cues.add("four")
    if total < _SHAKES_PILE:
        return
    shakes = 2 if total >= _CRUSHING else 1
    for _shake in range(shakes):
        for sprite in stage.sprites() if total >= SLAMMED else stage.discards:
            sprite.shake()
        yield weight * 0.06 / shakes


def threaten(stage: Stage, cues: Cues, event: ev.Threatened) -> Script:
    stage.change(pending=event.total, penalty_card=stage.shown.top, turn=event.seat)
    sound_stack(cues, event.total, event.seat)
    yield 0.25


def deflect(stage: Stage, cues: Cues, event: ev.Deflected) -> Script:
    """Fly the pending total at the seat, and bounce it on to the next."""
    layout = stage.layout
    seat, target = (layout.in_front_of(each) for each in (event.seat, event.target))
    stage.effects.append(
        Ricochet(layout.pending_badge, seat, target, f"+{event.total}", duration=Ricochet.SECONDS)
    )
    yield Ricochet.BOUNCE
    stamp(stage, event.seat, "deflect", theme.SELECTION)
    cues.add("deflect", seat=event.seat)
    yield Ricochet.ARRIVAL - Ricochet.BOUNCE
    stage.change(turn=event.target)
    yield 0.2
