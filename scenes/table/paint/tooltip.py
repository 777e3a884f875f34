"""Says what a round button does, and which key does the same."""

from pygame import FRect

from scenes.ui import theme
from scenes.ui.canvas import Canvas
from scenes.ui.commands import Command
from scenes.ui.scene import Scene
from scenes.ui.widgets import IconButton

_SHORTCUTS = {
    "pause": Command.BACK,
    "log": Command.LOG,
    "rules": Command.RULES,
    "hint": Command.HINT,
    "sort": Command.SORT,
}
_LABEL, _KEY = theme.Style(26), theme.Style(26, color=theme.GOLD)
_PAD, _GAP = 20, 14


def draw_tooltip(canvas: Canvas, scene: Scene) -> None:
    """Draw the tooltip of the round button that the pointer or the focus is on, if any."""
    devices = scene.context.devices
    button = scene.widget_at(scene.pointer) if devices.pointing else scene.widget(scene.focus)
    if not scene.on_top or not isinstance(button, IconButton):
        return
    parts = [(button.label, _LABEL)]
    if button.key in _SHORTCUTS:
        parts.append((devices.label(_SHORTCUTS[button.key]), _KEY))
    sizes = [canvas.measure(text, style, 999) for text, style in parts]
    width = sum(size.x + _GAP for size in sizes) - _GAP + 2 * _PAD
    tip = FRect(0, 0, width, max(size.y for size in sizes) + 10)
    if button.rect.centery < canvas.area.centery:
        tip.midtop = button.rect.centerx, button.rect.bottom + 14
    else:
        tip.midbottom = button.rect.centerx, button.rect.top - 14
    tip.clamp_ip(canvas.area.inflate(-24, -24))
    canvas.box(tip, theme.PANEL, 16, theme.MUTED)
    x = tip.x + _PAD
    for (text, style), size in zip(parts, sizes, strict=True):
        canvas.text(text, FRect(x - 2, tip.y, size.x + 4, tip.h), style)
        x += size.x + _GAP
