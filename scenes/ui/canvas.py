"""What scenes draw on: art, boxes, text and cards, all measured in units."""

from collections.abc import Callable, Mapping
from math import ceil
from typing import NamedTuple, TypeVarTuple

from pygame import FRect, Surface, Vector2
from pygame.typing import Point

from game.cards import Card
from game.wording.text import plain
from scenes.ui import card_art, images, lines, scripts, text, theme
from scenes.ui.card_art import Pose
from scenes.ui.layer_list import LayerList, stepped
from scenes.ui.text import Align
from scenes.ui.theme import Ink, Rgb, Style

#: Text that its box cannot hold shrinks to this share of its size before it counts as overflowing.
_SMALLEST_TEXT = 0.78
#: A solid box counts as a panel if it is this many times as wide and as tall as its corners.
_PANEL_RIMS = 6
_OPPOSITE_ART = {"icons/left": "icons/right", "icons/right": "icons/left"}
_OPPOSITE_SIDE: dict[Align, Align] = {"start": "end", "center": "center", "end": "start"}

Args = TypeVarTuple("Args")


def centered(center: Point, width: float, height: float) -> FRect:
    return FRect(center[0] - width / 2, center[1] - height / 2, width, height)


class Sky(NamedTuple):
    """Whether it is day or night, and how far that has spread over the table since the last Flip."""

    night: bool = False
    spread: float = 1


class LifeLayers(NamedTuple):
    """Which of a frame's layers show the things that move in a place."""

    place: str
    start: int
    end: int


class Canvas(LayerList):
    def __init__(self, pixels: tuple[int, int]) -> None:
        super().__init__(pixels)
        self.text_scale = 1.0
        #: Reduced motion: things appear where they belong, and nothing flies, zooms or shakes.
        self.reduced_motion = False
        #: Whether portraits gloat and wince.
        self.expressions = True
        #: Colors of boxes and text that are replaced by others.
        self.inks: Mapping[Ink, Rgb] = {}
        self.sky = Sky()
        #: The plain back that the player has chosen.
        self.card_back = ""
        #: How far the life in a place has moved on.
        self.life_steps = 0
        self.begin()

    def begin(self) -> None:
        super().begin()
        #: What this frame shows: its texts, those of them that are too large for their boxes, and its faces.
        self.texts: list[str] = []
        self.overflows: list[str] = []
        self.faces: list[Card] = []
        self.life: LifeLayers | None = None

    def make(self, picture: Callable[[*Args], Surface | None], *args: *Args) -> Surface | None:
        """Return `picture(*args)`, which may be slow. The launch's `Sketch` returns None instead."""
        return picture(*args)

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
        if opacity <= 0 or zoom <= 0 or self.hides(center, width * zoom * (2 if angle else 1)):
            return
        name = _OPPOSITE_ART.get(name, name) if self.mirrored else name
        if picture := self.make(images.art, name, self.px(width)):
            self.posed(images.tinted(picture, ink) if ink else picture, center, zoom, angle, opacity)

    def posed(self, picture: Surface, center: Point, zoom: float, angle: float, opacity: float = 1) -> None:
        zoom = stepped(zoom, 25)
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
        if self.hides(rect.center, rect.w):
            return
        fill, edge = fill and self.inks.get(fill, fill), edge and self.inks.get(edge, edge)
        width, height = max(1, self.px(rect.w)), max(1, self.px(rect.h))
        look = self.px(radius), fill, edge, max(1, self.px(thickness))
        rim = max(look[0], look[3]) + 1
        if fill and len(fill) == 3 and self._opacity == 1 and min(width, height) > _PANEL_RIMS * rim:
            # A panel needs no picture of its own size, and nothing under its middle has to be painted.
            across, down = images.box(width, 2 * rim + 1, *look), images.box(2 * rim + 1, height, *look)
            self.panel(across, down, rim, fill, rect.center)
        else:
            self.picture(images.box(width, height, *look), rect.center)

    def glow(self, rect: FRect, ink: Ink, blur: float, radius: float = 999, opacity: float = 1) -> None:
        if self.hides(rect.center, rect.w + 2 * blur):
            return
        width, height, reach = self.px(rect.w), self.px(rect.h), self.px(blur)
        soft = images.haze(width, height, self.px(radius), reach)
        self.light(soft, (width + 2 * reach, height + 2 * reach), ink, rect.center, opacity)

    def arc(self, center: Point, radius: float, thickness: float, share: float, ink: Ink) -> None:
        self.picture(images.arc(self.px(radius), self.px(thickness), round(share * 90) * 4, ink), center)

    def text(self, content: str, rect: FRect, style: Style, align: Align = "center") -> None:
        """Wrapped to `rect`, and centered in its height."""
        self._set(scripts.localized(content), rect, style, align)

    def _set(self, content: str, rect: FRect, style: Style, align: Align) -> None:
        self.texts.append(plain(content))
        if self.hides(rect.center, rect.w + style.size):
            return
        smallest = max(1, self.px(style.size * _SMALLEST_TEXT))
        block = text.fit(content, style.weight, self._size(style), smallest, self.px(rect.w), self.px(rect.h))
        if not block.fits:
            self.overflows.append(plain(content))
        half = block.width / self.scale / 2
        x = {"start": rect.left + half, "center": rect.centerx, "end": rect.right - half}[align]
        if self.hides((x, rect.centery), 2 * half + style.size):
            return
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
        shown, night = (card, night) if pose.up > 0.5 else (back, not night)
        width, angle = pose.width, round(-pose.angle if self.mirrored else pose.angle)
        if moving:
            width, angle = round(width / 8) * 8, round(angle / 3) * 3
        squash = max(0.1, stepped(abs(pose.up * 2 - 1), 8))
        if shown and pose.width < card_art.NARROW:
            tile = self._index(shown, night, width, width * card_art.INDEX_ASPECT)
            self.picture(images.transformed(tile, round(tile.width * squash), tile.height, angle), pose[:2])
            return
        if shown:
            self.faces.append(shown)
        if self.hides(pose[:2], 2 * width):
            return
        # Smaller cards come from the table's own size; only a larger one is worth rasterizing anew.
        seen = width * self._zoom
        source = (theme.CARD_WIDTH if seen < theme.CARD_WIDTH * 1.2 else ceil(seen / 60) * 60) / self._zoom
        name = card_art.art_name(shown, night) if shown else card_art.back_name(self.card_back)
        picture = card_art.picture(name, self.px(source), self.px(width), squash, angle, stepped(dim, 3))
        if 0 < glint < 1:
            picture = card_art.glinting(picture, stepped(glint, 12))
        self.picture(picture, pose[:2])

    def both_sides(self, card: Card | None, back: Card | None, pose: Pose, night: bool) -> None:
        """All that is known of a card: its face, its back, or its face with its back at the foot."""
        self.card(card, pose._replace(up=card is not None), back=back, night=night)
        if card and back:
            self.back_tag(back, pose, night)

    def back_tag(self, back: Card, pose: Pose, night: bool) -> None:
        """Show what is on the back of a card that lies face up, at its foot. `night` is the face's side."""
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
        """A glow or a shadow in the shape of a card. A tight one has to lie just as the card does."""
        angle, step = -pose.angle if self.mirrored else pose.angle, 1 if blur < 16 else 3
        soft = card_art.aura(self.px(round(pose.width / 8) * 8), self.px(blur), round(angle / step) * step)
        self.light(soft, soft.size, ink, pose[:2], opacity)
