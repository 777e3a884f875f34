"""The gold ribbon at the foot of a result, with the achievements that it has brought."""

from collections.abc import Iterable

from pygame import FRect

from scenes.ui import theme
from scenes.ui.canvas import Canvas
from scenes.ui.emblems import draw_badge
from scenes.ui.translation import language
from scenes.ui.tween import ease_out, progress

_DELAY, _RISE = 0.5, 0.35
_BADGE, _MOST_BADGES, _PAD, _RADIUS = 36, 6, 20, 18


class Ribbon:
    """Shows all that is new at once, for as long as the screen that announced it stays."""

    def __init__(self) -> None:
        self._earned: list[tuple[str, list[str]]] = []
        #: The scene at whose foot it lies.
        self._scene: object = None
        self._age = 0.0

    @property
    def busy(self) -> bool:
        return self._scene is not None and self._age < _DELAY + _RISE

    @property
    def text(self) -> str:
        return " · ".join(sentence for sentence, _badges in self._earned) if self._scene else ""

    def announce(self, earned: Iterable[tuple[str, list[str]]]) -> None:
        """Show these sentences and their badges on the next screen that has room for them."""
        if new := list(earned):
            self._earned, self._scene, self._age = self._earned + new, None, 0

    def update(self, dt: float, scene: object, has_room: bool, is_result: bool) -> None:
        """Follow the `scene` on top. The ribbon goes on only from a round's result to the match's."""
        if self._scene not in (None, scene) and not is_result:
            self._earned, self._scene = [], None
        elif self._earned and has_room:
            self._scene = scene
            self._age += dt

    def draw(self, canvas: Canvas) -> None:
        if not self.text or self._age < _DELAY:
            return
        badges = [badge for _sentence, own in self._earned for badge in own][:_MOST_BADGES]
        # The foot cannot grow taller, so the text grows only a little.
        style = theme.Style(min(27, 24 * canvas.text_scale) / canvas.text_scale, color=theme.DARK)
        before, area = _PAD + len(badges) * (_BADGE + 6), canvas.area
        room = FRect(theme.PROMPTS_WIDTH + 12, area.bottom - theme.FOOT, 0, theme.FOOT + _RADIUS)
        room.w = area.right - 120 - room.x
        width = min(room.w, before + canvas.measure(self.text, style, 9999).x + _PAD + 4)
        band = room.move_to(w=width).move_to(centerx=area.centerx).clamp(room)
        if not canvas.reduced_motion:
            band.y += theme.FOOT * (1 - ease_out(progress(self._age, _DELAY, _RISE)))
        canvas.box(band, theme.GOLD, _RADIUS)
        band.x = area.right - band.right if language().right_to_left else band.x
        with canvas.mirroring(language().right_to_left):
            for index, badge in enumerate(badges):
                at = band.x + _PAD + _BADGE / 2 + index * (_BADGE + 6) - 4, band.y + theme.FOOT / 2
                draw_badge(canvas, badge, at, _BADGE)
            canvas.name(
                self.text, FRect(band.x + before, band.y - 12, width - before - _PAD, theme.FOOT + 24), style
            )
