"""The viewer's widgets."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from scenes.screens.replay.scrubber import Scrubber
from scenes.ui import theme
from scenes.ui.translation import _
from scenes.ui.widgets import Button, IconButton, Label, Widget, row_of

if TYPE_CHECKING:
    from scenes.screens.replay.viewer import Viewer

_SIZE, _PITCH = 62, 74


def build_controls(viewer: "Viewer") -> list[Widget]:
    bar, step, index = viewer.layout.bar, viewer.step, viewer.round_index
    top = bar.bottom - _SIZE - 6

    def slot(place: float) -> FRect:
        return FRect(bar.x + 20 + place * _PITCH, top, _SIZE, _SIZE)

    toggle = (_("Pause"), "pause") if viewer.playing else (_("Watch"), "play")
    widgets: list[Widget] = [
        Scrubber(
            "scrub",
            FRect(bar.x + 16, bar.y + 4, bar.w - 32, 40),
            viewer.progress,
            viewer.toggle,
            step=step,
            last=viewer.timeline.last,
            marks=list(viewer.review.marks),
            seek=viewer.seek,
        ),
        IconButton("earlier", slot(0), _("Step back"), partial(viewer.seek, step - 1), icon="left"),
        IconButton("toggle", slot(1), toggle[0], viewer.toggle, icon=toggle[1]),
        IconButton("later", slot(2), _("Step forward"), partial(viewer.seek, step + 1), icon="right"),
        IconButton("mark", slot(3), _("The expert's next remark"), viewer.seek_mark, icon="hint"),
    ]
    before, after = slot(4.5), slot(8)
    if index:
        turn = partial(viewer.open_round, index - 1)
        widgets.append(IconButton("round before", before, _("Previous round"), turn, icon="left"))
    name = FRect(before.right + 4, top, after.left - before.right - 8, _SIZE)
    number = _("Round {number}").format(number=index + 1)
    widgets.append(Label("round", name, number, style=theme.LABEL, align="center", focusable=False))
    if index < len(viewer.record.later_rounds):
        turn = partial(viewer.open_round, index + 1)
        widgets.append(IconButton("round after", after, _("Next round"), turn, icon="right"))
    rest = FRect(after.right + 36, top, bar.right - after.right - 56, _SIZE)
    cards, again, onward = row_of(rest, 3, rest.w, 16)
    widgets.append(Button("cards", cards, _("All cards"), viewer.show_cards))
    # A practice match would show the cards that a round in progress still hides.
    if viewer.timeline.open:
        widgets.append(Button("again", again, _("Play this deal again"), partial(viewer.play_from, 0)))
        if step < viewer.timeline.last:
            widgets.append(Button("play on", onward, _("Play on from here"), partial(viewer.play_from, step)))
    close = FRect(viewer.area.right - 112, 32, 72, 72)
    return [*widgets, IconButton("close", close, _("Close"), viewer.back, icon="close")]
