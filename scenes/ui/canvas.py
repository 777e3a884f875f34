"""What scenes draw on. It takes units, and lists the frame's layers in pixels."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from math import ceil
from typing import NamedTuple

from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point

from game.cards import Card
from game.wording.text import plain
from scenes.ui import card_art, images, lines, scripts, text, theme
from scenes.ui.card_art import Pose
from scenes.ui.compositor import FrameLayer
from scenes.ui.text import Align
from scenes.ui.theme import Ink, Rgb, Style
from scenes.ui.tween import clamp

#: Text that its box cannot hold shrinks to this share of its size before it counts as overflowing.
_SMALLEST_TEXT = 0.78
_LARGE_ART = 200
#: `sweep` cuts the window into so many strips, of which so many are fading at a time.
_STRIPS, _BAND = 48, 10
_OPPOSITE_ART = {"icons/left": "icons/right", "icons/right": "icons/left"}
_OPPOSITE_SIDE: dict[Align, Align] = {"start": "end", "center": "center", "end": "start"}


def centered(center: Point, width: float, height: float) -> FRect:
    return FRect(center[0] - width / 2, center[1] - height / 2, width, height)


def _stepped(value: float, steps: int) -> float:
    """Few distinct values mean few distinct pictures to make and to keep."""
    return round(value * steps) / steps


class Sky(NamedTuple):
    """Whether it is day or night, and how far that has spread over the table since the last Flip."""

    night: bool = False
    spread: float = 1


class Canvas:
    def __init__(self, pixels: tuple[int, int]) -> None:
        self.pixels = pixels
        self.scale = min(pixels[0] / theme.DESIGN_SIZE[0], pixels[1] / theme.DESIGN_SIZE[1])
        self.area = FRect(0, 0, pixels[0] / self.scale, pixels[1] / self.scale)
        self.text_scale = 1.0
        #: Reduced motion: things appear where they belong, and nothing flies, zooms or shakes.
        self.reduced_motion = False
        #: Whether portraits gloat and wince.
        self.expressions = True
        #: Colors of boxes and text that are replaced by others.
        self.inks: Mapping[Ink, Rgb] = {}
        #: The first frame leaves out cards, portraits and large art, which are slow to rasterize.
        self.first_frame = False
        #: Whether left and right have changed places. Pictures move, and are not themselves flipped.
        self.mirrored = False
        self.sky = Sky()
        #: The plain back that the player has chosen.
        self.card_back = ""
        self._clip = Rect((0, 0), pixels)
        self._shift = Vector2()
        self._opacity = self._zoom = 1.0
        self.begin()

    def begin(self) -> None:
        self.layers: list[FrameLayer] = []
        #: What this frame shows: its texts, those of them that are too large for their boxes, and its faces.
        self.texts: list[str] = []
        self.overflows: list[str] = []
        self.faces: list[Card] = []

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
        """Inside, a unit is that many times as large, and the window has that many fewer of them."""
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

    def picture(self, picture: Surface, center: Point, opacity: float = 1) -> None:
        width, height = picture.size
        x = center[0] + self._shift.x
        left = round((self.area.w - x if self.mirrored else x) * self.scale - width / 2)
        top = round((center[1] + self._shift.y) * self.scale - height / 2)
        seen = self._clip.clip(left, top, width, height)
        opacity = _stepped(opacity * self._opacity, 12)
        if not seen or opacity <= 0:
            return
        if opacity < 1:
            picture = images.tinted(picture, (255, 255, 255, round(255 * opacity)))
        self.layers.append(
            FrameLayer(picture, (seen.x, seen.y, seen.w, seen.h), (seen.x - left, seen.y - top))
        )

    def cover(self, picture: Surface, opacity: float = 1) -> None:
        """An opaque picture as large as the window."""
        self.layers.append(FrameLayer(picture, (0, 0, *self.pixels), level=round(255 * opacity)))

    def sweep(self, picture: Surface, share: float, from_middle: bool = False) -> None:
        """An opaque picture, `share` of the way through fading out from one side, or from its middle.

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

    def art(
        self,
        name: str,
        center: Point,
        width: float,
        ink: Ink | None = None,
        zoom: float = 1,
        angle: float = 0,
        opacity: float = 1,
    ) -> None:
        if self.first_frame and width > _LARGE_ART:
            return
        picture = images.art(_OPPOSITE_ART.get(name, name) if self.mirrored else name, self.px(width))
        self.posed(images.tinted(picture, ink) if ink else picture, center, zoom, angle, opacity)

    def posed(self, picture: Surface, center: Point, zoom: float, angle: float, opacity: float = 1) -> None:
        zoom = _stepped(zoom, 25)
        if zoom <= 0:
            return
        if zoom != 1 or angle:
            size = round(picture.width * zoom), round(picture.height * zoom)
            picture = images.transformed(picture, *size, round(angle))
        self.picture(picture, center, opacity)

    def box(
        self,
        rect: FRect,
        fill: Ink | None,
        radius: float = 999,
        edge: Ink | None = None,
        thickness: float = 2,
    ) -> None:
        """A rounded box; by default as round as it can be."""
        size = max(1, self.px(rect.w)), max(1, self.px(rect.h))
        fill, edge = fill and self.inks.get(fill, fill), edge and self.inks.get(edge, edge)
        self.picture(images.box(*size, self.px(radius), fill, edge, max(1, self.px(thickness))), rect.center)

    def glow(self, rect: FRect, ink: Ink, blur: float, radius: float = 999, opacity: float = 1) -> None:
        soft = images.haze(self.px(rect.w), self.px(rect.h), self.px(radius), self.px(blur))
        self.picture(images.tinted(soft, ink), rect.center, opacity)

    def arc(self, center: Point, radius: float, thickness: float, share: float, ink: Ink) -> None:
        self.picture(images.arc(self.px(radius), self.px(thickness), round(share * 90) * 4, ink), center)

    def text(self, content: str, rect: FRect, style: Style, align: Align = "center") -> None:
        """Wrapped to `rect`, and centered in its height."""
        self._set(scripts.localized(content), rect, style, align)

    def _set(self, content: str, rect: FRect, style: Style, align: Align) -> None:
        smallest = max(1, self.px(style.size * _SMALLEST_TEXT))
        block = text.fit(content, style.weight, self._size(style), smallest, self.px(rect.w), self.px(rect.h))
        self.texts.append(plain(content))
        if not block.fits:
            self.overflows.append(plain(content))
        half = block.width / self.scale / 2
        x = {"start": rect.left + half, "center": rect.centerx, "end": rect.right - half}[align]
        if self.mirrored or block.right_to_left:
            align = _OPPOSITE_SIDE[align]
        self.picture(text.render(block, self.inks.get(style.color, style.color), align), (x, rect.centery))

    def name(self, content: str, rect: FRect, style: Style, align: Align = "start") -> None:
        """A player's own text: one line, cut short if need be."""
        smallest = max(1, self.px(style.size * _SMALLEST_TEXT))
        self._set(
            text.elide(scripts.localized(content), style.weight, smallest, self.px(rect.w)),
            rect,
            style,
            align,
        )

    def line(self, content: str, center: Point, style: Style) -> None:
        """Text that is being edited: exactly as typed, whole, and in the direction of its first letter."""
        self.texts.append(content)
        block = text.unbroken(content, style.weight, self._size(style))
        self.picture(text.render(block, self.inks.get(style.color, style.color), "start"), center)

    def spans(self, content: str, style: Style) -> list[tuple[float, float]]:
        """Where each grapheme of such a line begins and ends, from the line's left edge in the layout."""
        block = text.unbroken(content, style.weight, self._size(style))
        spans = lines.spans(content, block.weight, block.size, block.right_to_left)
        if self.mirrored:
            spans = [(block.width - begin, block.width - end) for begin, end in spans]
        return [(begin / self.scale, end / self.scale) for begin, end in spans]

    def lettering(self, content: str, style: Style) -> Surface:
        """One line as a picture, to be zoomed or turned."""
        content = scripts.localized(content)
        self.texts.append(plain(content))
        block = text.wrap(content, style.weight, max(1, self.px(style.size)), self.pixels[0])
        return text.render(block, self.inks.get(style.color, style.color), "center")

    def measure(self, content: str, style: Style, width: float) -> Vector2:
        """The size of `content` when wrapped to `width`, with a little to spare for rounding."""
        block = text.wrap(scripts.localized(content), style.weight, self._size(style), self.px(width))
        return Vector2(block.width + 2, block.height + 1) / self.scale

    def _size(self, style: Style) -> int:
        return max(1, self.px(style.size * self.text_scale))

    def card(
        self,
        card: Card | None,
        pose: Pose,
        dim: float = 0,
        glint: float = 0,
        moving: bool = False,
        *,
        back: Card | None = None,
        night: bool = False,
    ) -> None:
        """`night` says which side `card` is of, and `back` is of the other. None shows the plain back.

        A `moving` card takes coarser steps of size and angle, which the eye cannot follow anyway.
        """
        if self.first_frame:
            return
        shown, night = (card, night) if pose.up > 0.5 else (back, not night)
        width, angle = pose.width, round(-pose.angle if self.mirrored else pose.angle)
        if moving:
            width, angle = round(width / 8) * 8, round(angle / 3) * 3
        squash = max(0.1, _stepped(abs(pose.up * 2 - 1), 8))
        if shown and pose.width < card_art.NARROW:
            tile = self._index(shown, night, width, width * card_art.INDEX_ASPECT)
            self.picture(images.transformed(tile, round(tile.width * squash), tile.height, angle), pose[:2])
            return
        # Smaller cards come from the table's own size; only a larger one is worth rasterizing anew.
        seen = width * self._zoom
        source = (theme.CARD_WIDTH if seen < theme.CARD_WIDTH * 1.2 else ceil(seen / 60) * 60) / self._zoom
        name = card_art.art_name(shown, night) if shown else card_art.back_name(self.card_back)
        picture = card_art.picture(name, self.px(source), self.px(width), squash, angle, _stepped(dim, 3))
        if 0 < glint < 1:
            picture = card_art.glinting(picture, _stepped(glint, 12))
        if shown:
            self.faces.append(shown)
        self.picture(picture, pose[:2])

    def both_sides(self, card: Card | None, back: Card | None, pose: Pose, night: bool) -> None:
        """All that is known of a card: its face, its back, or its face with its back at the foot."""
        self.card(card, pose._replace(up=card is not None), back=back, night=night)
        if card and back:
            self.back_tag(back, pose, night)

    def back_tag(self, back: Card, pose: Pose, night: bool) -> None:
        """Show what is on the back of a card that lies face up, at its foot. `night` is the face's side."""
        if self.first_frame:
            return
        if pose.width < card_art.NARROW:
            width, height = pose.width, pose.width * card_art.INDEX_ASPECT
            offset = Vector2(0, height + 1)
        else:
            width = min(pose.width * 0.68, 92)
            height = width * 0.63
            offset = Vector2(width - pose.width, pose.width * theme.CARD_ASPECT - height + 8) / 2
        tile = self._index(back, not night, width, height)
        self.posed(tile, offset.rotate(pose.angle) + pose[:2], 1, pose.angle)

    def _index(self, card: Card, night: bool, width: float, height: float) -> Surface:
        self.faces.append(card)
        source = self.px(theme.CARD_WIDTH / self._zoom)
        return card_art.index(card_art.art_name(card, night), source, self.px(width), self.px(height))

    def aura(self, pose: Pose, ink: Ink, blur: float, opacity: float = 1) -> None:
        """A glow or a shadow in the shape of a card."""
        angle = -pose.angle if self.mirrored else pose.angle
        soft = card_art.aura(self.px(round(pose.width / 8) * 8), self.px(blur), round(angle / 3) * 3)
        self.picture(images.tinted(soft, ink), pose[:2], opacity)
