"""The motion and the sounds of each event, as a script that yields the seconds that it waits."""

from collections.abc import Callable, Iterator, Sequence

from pygame import Vector2

from game import events as ev
from game.events import Cause, Event
from game.sight import Cards
from game.wording.narration import Narrator
from scenes.table.motion.cues import Cues
from scenes.table.motion.effects import DrawCount, Shout, Stamp, Wash
from scenes.table.motion.sprite import Sprite
from scenes.table.motion.stage import Stage
from scenes.ui import theme
from scenes.ui.card_art import Pose
from scenes.ui.translation import _

#: A script yields None after it opens a dialog. Playback then stops until the table is on top again.
Script = Iterator[float | None]
_SHOUT, _TURN_OVER = 1.1, 0.25


class Choreography:
    def __init__(self, stage: Stage, cues: Cues, show_verdict: Callable[[ev.Challenged], None]) -> None:
        self.stage = stage
        self.cues = cues
        self._show_verdict = show_verdict

    def script(self, event: Event, narrator: Narrator) -> Script:
        stage = self.stage
        match event:
            case ev.DrewForDealer():
                yield from self._draw_for_dealer(event)
            case ev.Dealt():
                yield from self._deal(event)
            case ev.Turned():
                yield from self._turn_first(event)
            case ev.Played():
                yield from self._play(event)
            case ev.Drew():
                yield from self._draw(event)
            case ev.Reshuffled():
                yield from self._reshuffle(event)
            case ev.Challenged():
                yield from self._challenge(event, narrator)
            case ev.Swapped(seat=seat, target=target):
                trade = {seat: target, target: seat}
                yield from self._move_hands(trade, event.hands)
            case ev.Rotated(direction=direction):
                seats = len(event.hands)
                yield from self._move_hands({s: (s + direction) % seats for s in range(seats)}, event.hands)
            case ev.WentOut():
                yield from self._go_out(event)
            case ev.ColorNamed(color=color):
                stage.change(color=color)
                self._wash()
                self.cues.add("wild")
                yield 0.3
            case ev.Skipped(seat=seat):
                stage.effects.append(Stamp(self._portrait(seat), "skip", theme.RED))
                self.cues.add("skip")
                yield 0.4
            case ev.Reversed(direction=direction):
                stage.change(direction=direction)
                self.cues.add("reverse")
                yield 0.45
            case ev.Threatened(seat=seat, total=total):
                stage.change(pending=total, turn=seat)
                self.cues.add("stack", step=total // 2 - 1)
                yield 0.25
            case ev.Exposed(seat=seat):
                stage.change(exposed=stage.shown.exposed | {seat})
            case ev.Called(seat=seat):
                stage.change(exposed=stage.shown.exposed - {seat}, called=stage.shown.called | {seat})
                self._shout(seat, _("UNO!"), theme.RED, theme.CREAM, "call")
            case ev.Caught(target=target):
                stage.change(exposed=stage.shown.exposed - {target})
                self._shout(target, _("Caught!"), theme.GOLD, theme.DARK, "catch")
                yield _SHOUT - 0.2

    def _portrait(self, seat: int) -> Vector2:
        return Vector2(self.stage.layout.spots[seat].portrait.center)

    def _shout(self, seat: int, word: str, color: theme.Rgb, ink: theme.Rgb, sound: str) -> None:
        self.stage.effects.append(
            Shout(self.stage.layout.in_front_of(seat), word, color, ink, duration=_SHOUT)
        )
        self.cues.add(sound)

    def _wash(self) -> None:
        if color := self.stage.shown.color:
            at = Vector2(self.stage.layout.discard[:2])
            self.stage.effects.append(Wash(at, color, theme.SUITS[color], duration=0.7))

    def _draw_for_dealer(self, event: ev.DrewForDealer) -> Script:
        stage, outcome = self.stage, self.stage.caption
        self.stage.caption = _("The highest card deals")
        drawn = {seat: Sprite(card, stage.layout.draw_pile) for seat, card in enumerate(event.cards) if card}
        stage.loose = list(drawn.values())
        gap = min(0.08, 0.4 / len(drawn))
        for index, (seat, sprite) in enumerate(drawn.items()):
            spot = stage.layout.spots[seat]
            sprite.target = Pose(spot.cards.x, spot.cards.y, 0, spot.card_width)
            sprite.fly(delay=0.2 + index * gap, hidden=True)
            self.cues.add("deal", 0.2 + index * gap)
        yield 0.5 + len(drawn) * gap + theme.FLIGHT
        self.stage.caption = outcome
        for seat, sprite in drawn.items():
            sprite.dimmed = seat not in event.leaders
            if seat in event.leaders:
                sprite.glint()
        yield 0.8
        self.cues.add("slide")
        for sprite in stage.loose:
            sprite.target, sprite.dimmed = stage.layout.draw_pile, False
            sprite.fly()
        yield theme.FLIGHT
        stage.loose = []

    def _deal(self, event: ev.Dealt) -> Script:
        stage = self.stage
        yield from self._riffle()
        stage.hands = [[Sprite(card, stage.layout.draw_pile) for card in hand] for hand in event.hands]
        stage.arrange()
        seats, total = len(event.hands), sum(map(len, event.hands))
        gap = min(0.07, 1.7 / total)
        order = [
            hand[index]
            for index in range(max(map(len, stage.hands)))
            for hand in (stage.hands[(event.dealer + 1 + step) % seats] for step in range(seats))
            if index < len(hand)
        ]
        for index, sprite in enumerate(order):
            sprite.fly(theme.DEAL_FLIGHT, index * gap, hidden=True)
            self.cues.add("deal", index * gap)
        stage.change(draw_count=stage.shown.draw_count - total)
        yield total * gap + theme.DEAL_FLIGHT

    def _riffle(self) -> Script:
        """The pile parts in two, and falls together again."""
        pile = self.stage.layout.draw_pile
        self.stage.loose = cards = [Sprite(None, pile) for _ in range(6)]
        self.cues.add("shuffle")
        for index, sprite in enumerate(cards):
            side = 1 if index % 2 else -1
            sprite.target = pile._replace(
                x=pile.x + side * (80 + index * 5), y=pile.y - index * 3, angle=side * 9
            )
        yield 0.18
        for index, sprite in enumerate(cards):
            sprite.target = pile
            sprite.fly(0.2, index * 0.035)
        yield 0.42
        self.stage.loose = []

    def _turn_first(self, event: ev.Turned) -> Script:
        stage = self.stage
        sprite = Sprite(event.card, stage.layout.draw_pile)
        sprite.fly()
        self.cues.add("flip")
        self.cues.add("land", theme.FLIGHT)
        if event.buried:
            stage.loose, sprite.target = [sprite], stage.layout.discard
            yield 1.1
            self.cues.add("slide")
            sprite.target = stage.layout.draw_pile
            sprite.fly()
            yield theme.FLIGHT
            stage.loose = []
            return
        stage.discards.append(sprite)
        stage.change(discards=(*stage.shown.discards, event.card), draw_count=stage.shown.draw_count - 1)
        yield theme.FLIGHT
        stage.change(color=event.card.color)
        yield 0.25

    def _play(self, event: ev.Played) -> Script:
        stage = self.stage
        sprite = stage.take(event.seat, event.card)
        stage.discards.append(sprite)
        stage.top_played_by = None
        stage.change(discards=(*stage.shown.discards, event.card), exposed=frozenset(), turn=event.seat)
        near = Vector2(sprite.pose[:2]).distance_to(sprite.target[:2]) < 220
        duration = 0.2 if near else theme.FLIGHT
        sprite.fly(duration)
        self.cues.add("slide")
        if event.jumped:
            self._shout(event.seat, _("Jump!"), theme.GOLD, theme.DARK, "call")
        yield duration
        self.cues.add("land")
        stage.top_played_by = event.seat
        stage.change(color=event.color)
        if event.card.effect.names_color:
            self._wash()
            self.cues.add("four" if event.card.effect.penalty else "wild")

    def _draw(self, event: ev.Drew) -> Script:
        stage, count = self.stage, len(event.cards)
        sprites = [Sprite(card, stage.layout.draw_pile) for card in event.cards]
        if sprites and self.stage.drawn_from and event.seat == stage.shown.seat:
            sprites[0].pose = self.stage.drawn_from
        stage.hands[event.seat] += sprites
        gap = min(0.13, 1.0 / max(1, count))
        for index, sprite in enumerate(sprites):
            sprite.fly(delay=index * gap, hidden=True)
            self.cues.add("deal", index * gap)
            if sprite.card:
                sprite.glint()
        if count > 1 or event.cause is not Cause.TURN:
            stage.effects.append(
                DrawCount(self.stage.layout.in_front_of(event.seat), f"+{count}", duration=count * gap + 0.9)
            )
        # A penalty that was never pending has had no sound yet, unless a wild made one as it landed.
        if event.cause is Cause.PENALTY and not stage.shown.pending and stage.shown.top.color:
            self.cues.add("stack", step=0)
        if event.cause is not Cause.MISSED_CALL:
            stage.change(pending=0)
        shown = stage.shown
        stage.change(
            draw_count=max(0, shown.draw_count - count),
            exposed=shown.exposed - {event.seat},
            called=shown.called - {event.seat},
        )
        yield max(0, count - 1) * gap + theme.FLIGHT

    def _reshuffle(self, event: ev.Reshuffled) -> Script:
        stage = self.stage
        stage.loose, stage.discards = stage.discards[:-1], stage.discards[-1:]
        for index, sprite in enumerate(reversed(stage.loose)):
            sprite.target = stage.layout.draw_pile
            sprite.fly(delay=index * 0.06)
            self.cues.add("slide", index * 0.06)
        stage.change(discards=stage.shown.discards[-1:])
        yield len(stage.loose) * 0.06 + theme.FLIGHT
        stage.change(draw_count=stage.shown.draw_count + event.count)
        yield from self._riffle()

    def _challenge(self, event: ev.Challenged, narrator: Narrator) -> Script:
        outcome, self.stage.caption = self.stage.caption, narrator.challenge(event)
        self._shout(event.seat, _("Prove it!"), theme.GOLD, theme.DARK, "challenge")
        # A dialog stops the table, so the shout has to be over before it opens.
        yield _SHOUT + 0.01 if event.hand else 0.8
        self.stage.caption = outcome
        if event.hand:
            self._show_verdict(event)
            yield None
        elif event.bluff:
            self._shout(event.accused, _("Bluff!"), theme.RED, theme.CREAM, "catch")
            yield 1.4
        else:
            self._shout(event.accused, _("Honest!"), theme.GOOD, theme.DARK, "call")
            yield 1.4

    def _move_hands(self, receivers: dict[int, int], hands: Sequence[Cards]) -> Script:
        stage = self.stage
        if stage.shown.seat in receivers:
            yield from self._turn_hand_down()
        self.cues.add("swap")
        for seat, sprites in {to: stage.hands[giver] for giver, to in receivers.items()}.items():
            stage.hands[seat] = sprites
            for index, (sprite, card) in enumerate(zip(sprites, hands[seat], strict=True)):
                sprite.card, sprite.lifted = card, False
                sprite.fly(0.35, 0.15 + 0.25 * index / len(sprites))
            stage.effects.append(Stamp(self._portrait(seat), "swap", theme.BUTTON))
        stage.change(called=stage.shown.called - set(receivers))
        yield 0.8

    def _turn_hand_down(self) -> Script:
        self.stage.leaving = list(self.stage.hand)
        for sprite in self.stage.leaving:
            sprite.lifted, sprite.target = True, sprite.pose._replace(up=0)
            sprite.fly(_TURN_OVER)
        self.cues.add("flip")
        yield _TURN_OVER
        self.stage.leaving = []

    def _go_out(self, event: ev.WentOut) -> Script:
        stage = self.stage
        self._shout(event.seat, _("Out!"), theme.GOLD, theme.DARK, "call")
        stage.change(pending=0, turn=event.seat, called=frozenset())
        yield 0.5
        for sprites, cards in zip(stage.hands, event.hands, strict=True):
            if not all(sprite.card for sprite in sprites):
                for index, (sprite, card) in enumerate(zip(sprites, cards, strict=True)):
                    sprite.card = card
                    sprite.fly(0.3, 0.3 * index / len(sprites))
                    self.cues.add("flip", 0.3 * index / len(sprites))
        stage.arrange()
        yield 1.2
