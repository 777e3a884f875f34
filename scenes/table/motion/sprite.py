"""One card on the screen, and how it moves."""

import math
from dataclasses import dataclass
from itertools import count

from game.cards import Card
from scenes.ui import theme
from scenes.ui.canvas import Canvas
from scenes.ui.card_art import Pose
from scenes.ui.tween import clamp, closing, ease_in_out, ease_out, progress

_SHAKE, _GLINT, _DIMMING = 0.4, 0.55, 0.12
_SERIALS = count()


@dataclass
class Flight:
    start: Pose
    duration: float
    #: Negative while the card waits for its turn to leave.
    age: float
    #: Whether the card stays out of sight, inside a pile, while it waits.
    hidden: bool


class Sprite:
    """It flies to its target on an arc when told to, and otherwise just follows it."""

    def __init__(self, card: Card | None, pose: Pose) -> None:
        self.card = card
        #: Higher for a card that came to the table later: the order of an unsorted hand.
        self.serial = next(_SERIALS)
        self.pose = self.target = pose
        self.flight: Flight | None = None
        self.dimmed = False
        #: The pointer or a dialog has it, and it has left its place in the hand.
        self.lifted = False
        self._dim = 0.0
        self._shake = 0.0
        self._glint = 0.0

    @property
    def still(self) -> bool:
        return (
            self.pose == self.target
            and self._dim == self.dimmed
            and not (self.flight or self._shake or self._glint)
        )

    @property
    def waiting(self) -> bool:
        return self.flight is not None and self.flight.age < 0

    def fly(self, duration: float = theme.FLIGHT, delay: float = 0, hidden: bool = False) -> None:
        self.flight = Flight(self.pose, duration, -delay, hidden)

    def shake(self) -> None:
        self._shake = _SHAKE

    def glint(self) -> None:
        """Make a band of light cross the card, once it has landed."""
        self._glint = _GLINT

    def snap(self) -> None:
        if not self.flight:
            self.pose = self.target

    def update(self, dt: float) -> None:
        self._shake = max(0, self._shake - dt)
        self._dim = clamp(self._dim + (dt if self.dimmed else -dt) / _DIMMING)
        if self.flight:
            self._fly_on(self.flight, dt)
            return
        self._glint = max(0, self._glint - dt)
        if self.pose != self.target:
            self.pose = self.pose.toward(self.target, closing(dt, theme.FOLLOW))
            if math.dist(self.pose[:4], self.target[:4]) < 0.6 and abs(self.pose.up - self.target.up) < 0.02:
                self.pose = self.target

    def _fly_on(self, flight: Flight, dt: float) -> None:
        flight.age += dt
        share = progress(flight.age, 0, flight.duration)
        if share > 1 - 1e-6:
            self.pose, self.flight = self.target, None
            return
        start, end = flight.start, self.target
        eased = ease_out(ease_in_out(share) * 0.6 + share * 0.4)
        pose = start.toward(end, eased)
        rise = math.sin(math.pi * eased) * min(70, math.dist(start[:2], end[:2]) * 0.14)
        flipped = start.up + (end.up - start.up) * ease_in_out(progress(share, 0.05, 0.6))
        self.pose = pose._replace(y=pose.y - rise, up=flipped)

    def draw(self, canvas: Canvas) -> None:
        if self.flight and self.flight.hidden and self.waiting:
            return
        if canvas.reduced_motion:
            if self.flight and not self.flight.hidden:
                canvas.card(self.card, self.flight.start, self._dim)
            elif not self.flight:
                canvas.card(self.card, self.target, self._dim)
            return
        pose = self.pose
        if self._shake:
            pose = pose._replace(x=pose.x + math.sin(self._shake * 48) * 34 * self._shake)
        glint = 0 if self.flight or not self._glint else 1 - self._glint / _GLINT
        far = abs(pose.width - self.target.width) > 1 or abs(pose.angle - self.target.angle) > 3
        moving = far or (self.flight is not None and not self.waiting)
        canvas.card(self.card, pose, self._dim, glint, moving)
