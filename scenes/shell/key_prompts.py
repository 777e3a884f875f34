"""The prompts along the bottom of the window, wherever the screen leaves room."""

from pygame import FRect

from scenes.screens.screen_keyboard import ScreenKeyboard
from scenes.ui import theme
from scenes.ui.canvas import Canvas
from scenes.ui.commands import Command
from scenes.ui.fields import TextField
from scenes.ui.intents import Devices
from scenes.ui.stack import SceneStack
from scenes.ui.translation import _

Prompt = tuple[Command, str]
_KEY, _WORD = theme.Style(21, color=theme.GOLD), theme.Style(21, "medium")
_HEIGHT, _MARGIN, _PAD, _GAP = 36, 6, 9, 5
#: How far from the window's side the hand begins, and the widest dialog.
_BESIDE_HAND, _BESIDE_DIALOG = 376, 314


def _prompts(scenes: SceneStack, devices: Devices) -> list[Prompt]:
    """The most needed come first, as the last are left out where there is no room."""
    scene = scenes.top
    keys = Command.HELP, _("Buttons") if devices.on_pad else _("Keys")
    call, back = (Command.CALL, _("UNO!")), (Command.BACK, _("Back"))
    skip = [(Command.SKIP, _("Skip ahead"))] if scene.widget("skip") else []
    if devices.pointing:
        return [keys, *skip]
    if isinstance(scene, ScreenKeyboard) and devices.on_pad:
        return [(Command.DRAW, _("Erase")), (Command.CALL, _("Space")), (Command.BACK, _("Done")), keys]
    if scene.widget("uno") and scene.opaque:
        return [
            keys,
            *(skip or [(Command.DRAW, _("Draw"))]),
            call,
            (Command.CATCH, _("Catch!")),
            (Command.HINT, _("Hint")),
        ]
    prompts = [keys]
    if not isinstance(scene.widget(scene.focus), TextField):
        prompts.append((Command.CONFIRM, _("Select")))
    elif devices.on_pad:
        prompts.append((Command.CONFIRM, _("Type")))
    if scene.widget("uno"):
        prompts.append(call)
    return [*prompts, back] if len(scenes.stack) > 1 else prompts


def draw_prompts(canvas: Canvas, scenes: SceneStack, devices: Devices) -> None:
    with canvas.mirroring(scenes.top_opaque.mirrored):
        _draw_strip(canvas, scenes, devices)


def _draw_strip(canvas: Canvas, scenes: SceneStack, devices: Devices) -> None:
    opaque, scene = scenes.top_opaque, scenes.top
    width = (_BESIDE_HAND if scene.opaque else _BESIDE_DIALOG) - _MARGIN
    top = canvas.area.bottom - _HEIGHT - _MARGIN
    corners = [FRect(x, top, width, _HEIGHT) for x in (_MARGIN, canvas.area.right - _MARGIN - width)]
    if not opaque.widget("uno"):
        corners.append(FRect(canvas.area.centerx - 420, top, 840, _HEIGHT))
    taken = [widget.rect for widget in (*opaque.widgets, *scene.widgets) if not widget.scrolls]
    taken.append(getattr(scene, "panel", FRect()))
    # The strip cannot grow taller, so its text grows only as far as the strip allows.
    shrink = min(1, 1.2 / canvas.text_scale)
    styles = [style._replace(size=style.size * shrink) for style in (_KEY, _WORD)]
    for command, word in _prompts(scenes, devices):
        texts = devices.label(command), word
        widths = [canvas.measure(text, style, 999).x + 2 for text, style in zip(texts, styles, strict=True)]
        needed = sum(widths) + 2 * _PAD + _GAP
        for corner in corners:
            chip = FRect(corner.x, top, needed, _HEIGHT)
            if needed > corner.w or chip.collidelist(taken) >= 0:
                continue
            canvas.box(chip, theme.PLATE, 12)
            x = chip.x + _PAD
            for text, style, length in zip(texts, styles, widths, strict=True):
                canvas.text(text, FRect(x, top - 12, length, _HEIGHT + 24), style)
                x += length + _GAP
            corner.update(chip.right + _GAP, top, corner.w - needed - _GAP, _HEIGHT)
            break
