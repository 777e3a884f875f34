"""Where pictures lie in a frame. It takes units, and lists the frame's layers in pixels."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil, inf

from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point

from scenes.ui import images, theme
from scenes.ui.compositor import Box, FrameLayer
from scenes.ui.theme import Ink, Rgb
from scenes.ui.tween import clamp

#: `sweep` cuts the window into so many strips, of which so many are fading at a time.
_STRIPS, _BAND = 48, 10


def stepped(value: float, steps: int) -> float:
    """Round `value` to a multiple of 1 / `steps`, so that fewer pictures are made and kept."""
    return round(value * steps) / steps


def _level(opacity: float) -> int:
    return round(255 * stepped(min(opacity, 1), 12))


def uncovered(share: float) -> float:
    """Return how much of the window's width shows once a sweep from the side has reached `share`."""
    return ceil(share * (_STRIPS + _BAND - 1)) / _STRIPS


class LayerList:
    def __init__(self, pixels: tuple[int, int]) -> None:
        self.pixels = pixels
        self.scale = min(pixels[0] / theme.DESIGN_SIZE[0], pixels[1] / theme.DESIGN_SIZE[1])
        self.area = FRect(0, 0, pixels[0] / self.scale, pixels[1] / self.scale)
        #: Whether left and right have changed places. Pictures move, and are not themselves flipped.
        self.mirrored = False
        self._clip = Rect((0, 0), pixels)
        self._shift = Vector2()
        self._opacity = self._zoom = 1.0
        self._hidden_from = inf

    def begin(self) -> None:
        self.layers: list[FrameLayer] = []

    def px(self, length: float) -> int:
        return round(length * self.scale)

    @contextmanager
    def mirroring(self, mirrored: bool) -> Iterator[None]:
        before, self.mirrored = self.mirrored, mirrored
        try:
            yield
        finally:
            self.mirrored = before

    @contextmanager
    def zoomed(self, zoom: float) -> Iterator[None]:
        """Make a unit `zoom` times as large inside the block, so that the window has fewer units."""
        before = self.scale, self.area, self._zoom
        self._zoom *= zoom
        self.scale, self.area = self.scale * zoom, FRect(0, 0, self.area.w / zoom, self.area.h / zoom)
        try:
            yield
        finally:
            self.scale, self.area, self._zoom = before

    @contextmanager
    def group(self, shift: Point = (0, 0), opacity: float = 1, clip: FRect | None = None) -> Iterator[None]:
        """Move, fade or clip all that is drawn inside. The clip does not move with the shift."""
        before = self._shift, self._opacity, self._clip
        if clip:
            at = clip.move(self._shift)
            if self.mirrored:
                at.x = self.area.w - at.right
            self._clip = self._clip.clip(self.px(at.x), self.px(at.y), self.px(at.w), self.px(at.h))
        self._shift = self._shift + shift
        self._opacity *= opacity
        try:
            yield
        finally:
            self._shift, self._opacity, self._clip = before

    @contextmanager
    def hidden_beyond(self, share: float) -> Iterator[None]:
        """Allow the block to leave out what lies wholly to the right of this share of the window."""
        before, self._hidden_from = self._hidden_from, share * self.pixels[0]
        try:
            yield
        finally:
            self._hidden_from = before

    def hides(self, center: Point, width: float) -> bool:
        """Check whether something that wide would be out of sight, and so needs no picture yet."""
        return self._hidden_from < inf and self._box(center, self.px(width), 0)[0] > self._hidden_from

    def _box(self, center: Point, width: int, height: int) -> Box:
        """Return the pixels that a picture of that size covers."""
        x = center[0] + self._shift.x
        left = round((self.area.w - x if self.mirrored else x) * self.scale - width / 2)
        return left, round((center[1] + self._shift.y) * self.scale - height / 2), width, height

    def _add(self, picture: Surface | Rgb, box: Box, origin: tuple[int, int], premultiplied: bool) -> None:
        if not self._clip.contains(box):
            if not (seen := self._clip.clip(box)):
                return
            origin = origin[0] + seen.x - box[0], origin[1] + seen.y - box[1]
            box = seen.x, seen.y, seen.w, seen.h
        self.layers.append(FrameLayer(picture, box, origin, 255, premultiplied))

    def picture(self, picture: Surface, center: Point, opacity: float = 1) -> None:
        box = self._box(center, *picture.size)
        if (opacity := opacity * self._opacity) < 1 and (level := _level(opacity)) < 255:
            if level <= 0 or not self._clip.colliderect(box):
                return
            picture = images.tinted(picture, (255, 255, 255, level))
        self._add(picture, box, (0, 0), premultiplied=True)

    def light(
        self, shape: Surface, size: tuple[int, int], ink: Ink, center: Point, opacity: float = 1
    ) -> None:
        """Add a soft shape, such as a glow or a shadow, in one color and enlarged to `size` pixels."""
        if (level := _level(opacity * self._opacity)) > 0:
            large = 4 * size[0] * size[1] > self.pixels[0] * self.pixels[1]
            picture = (images.large_light if large else images.light)(shape, ink, level, size)
            self._add(picture, self._box(center, *size), (0, 0), premultiplied=False)

    def panel(self, across: Surface, down: Surface, rim: int, color: Rgb, center: Point) -> None:
        """Add a plain color inside a rim. `across` has the rim's top and bottom, and `down` its sides."""
        x, y, width, height = self._box(center, across.width, down.height)
        inside = height - 2 * rim
        for picture, box, origin in (
            (across, (x, y, width, rim), (0, 0)),
            (across, (x, y + height - rim, width, rim), (0, across.height - rim)),
            (down, (x, y + rim, rim, inside), (0, rim)),
            (down, (x + width - rim, y + rim, rim, inside), (down.width - rim, rim)),
            (color, (x + rim, y + rim, width - 2 * rim, inside), (0, 0)),
        ):
            self._add(picture, box, origin, premultiplied=picture is not color)

    def cover(self, picture: Surface | Rgb, opacity: float = 1) -> None:
        """Cover the window with an opaque picture of its size, or with one color."""
        self.layers.append(FrameLayer(picture, (0, 0, *self.pixels), level=round(255 * opacity)))

    def sweep(self, picture: Surface, share: float, from_middle: bool = False) -> None:
        """Add an opaque picture, `share` of the way through fading out from the left or the middle.

        Only the band that is fading has to be blended, where a plain fade blends the whole window.
        """
        width, height = self.pixels
        strips, band = (_STRIPS * 2, _BAND * 2) if from_middle else (_STRIPS, _BAND)
        for strip in range(strips):
            left, right = width * strip // strips, width * (strip + 1) // strips
            place = int(abs(strip + 0.5 - _STRIPS)) if from_middle else strip
            opacity = clamp((place + band - share * (_STRIPS + band - 1)) / band)
            if opacity:
                box = (left, 0, right - left, height)
                self.layers.append(FrameLayer(picture, box, (left, 0), round(255 * opacity)))

    def darken(self, amount: float) -> None:
        self.layers.append(FrameLayer(None, (0, 0, *self.pixels), level=round(255 * (1 - amount))))
