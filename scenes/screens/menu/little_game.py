"""The little game that the bots' characters play on the menu's Play."""

from random import Random

from pygame import FRect, Vector2

from game.cards import Card, Color, Rank
from game.deck import CLASSIC
from game.records.cast import CAST
from scenes.table.motion.sprite import Sprite
from scenes.table.paint.seats import draw_portrait
from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered
from scenes.ui.card_art import Pose
from scenes.ui.tween import overshoot, progress

_SEATS, _CARD_WIDTH, _PILE = 6, 104, 4
#: It opens by counting down to one. After that a toss is rare, since a still menu costs next to nothing.
_OPENING = [Card(Color.BLUE, Rank.THREE), Card(Color.YELLOW, Rank.TWO), Card(Color.RED, Rank.ONE)]
_QUICK, _SLOW = 0.4, 9.0


class LittleGame:
    def __init__(self) -> None:
        self._rng = Random(1)
        self._pile: list[Sprite] = []
        self._tossed = 0
        self._age = 0.0
        self._wait = _QUICK

    @property
    def busy(self) -> bool:
        return self._age < 1 or not all(sprite.still for sprite in self._pile)

    def _seat(self, index: int) -> Vector2:
        return Vector2(0, -1).rotate(360 / _SEATS * (index + 0.5)).elementwise() * Vector2(216, 132)

    def _toss(self) -> None:
        if self._tossed < len(_OPENING):
            card = _OPENING[self._tossed]
        else:
            top = self._pile[-1].card
            assert top
            card = self._rng.choice(
                [face for face in CLASSIC.faces if face in CLASSIC.fitting(top, top.color) and face.color]
            )
        start = self._seat(self._tossed % _SEATS) * 0.8
        sprite = Sprite(card, Pose(start.x, start.y, 0, 48, up=0))
        side = 1 if self._tossed % 2 else -1
        sprite.target = Pose(
            side * self._rng.uniform(4, 16), 0, side * self._rng.randrange(5, 22), _CARD_WIDTH
        )
        sprite.fly(0.35)
        self._pile = [*self._pile[1 - _PILE :], sprite]
        self._tossed += 1
        self._wait = _QUICK if self._tossed < len(_OPENING) else _SLOW

    def update(self, dt: float) -> None:
        self._age += dt
        self._wait -= dt
        if self._wait <= 0:
            self._toss()
        for sprite in self._pile:
            sprite.update(dt)

    def draw(self, canvas: Canvas, picture: FRect) -> None:
        with canvas.group(picture.center):
            for index in range(_SEATS):
                size = round(overshoot(progress(self._age, 0.05 + 0.08 * index, 0.3)) * 10) / 10
                if canvas.reduced_motion:
                    size = 1
                elif size <= 0:
                    continue
                face = centered(self._seat(index), 88, 88)
                playing = index == (self._tossed - 1) % _SEATS and self._tossed
                rim = centered(face.center, 98 * size, 98 * size)
                canvas.box(rim, theme.GOLD if playing else theme.PLATE)
                draw_portrait(canvas, CAST[index + 1], face, size)
            for sprite in self._pile:
                sprite.draw(canvas)
