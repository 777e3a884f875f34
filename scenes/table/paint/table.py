"""One frame of a table in play: its stage, with the line, the controls and the hint over it."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.events import Exposed
from game.moves import Action, Move
from game.wording.levels import describe_level
from game.wording.prompts import prompt
from scenes.table.input.hint import Hint, mark_box, mark_card
from scenes.table.input.widgets import key_for
from scenes.table.layout import bounds
from scenes.table.paint.bubble import draw_bubble
from scenes.table.paint.stage import draw_aloft, draw_hand, draw_line, draw_resting
from scenes.ui import theme
from scenes.ui.backdrop import draw_backdrop
from scenes.ui.canvas import Canvas
from scenes.ui.translation import _, language
from scenes.ui.widgets import draw_focus

if TYPE_CHECKING:
    from scenes.table.scene import Table


def _line(table: "Table") -> tuple[str, theme.Rgb]:
    shown = table.stage.shown
    if table.watch.shared:
        if exposed := list(table.rings()):
            return table.playback.narrator.tell(Exposed(exposed[0])), theme.GOLD
    elif shown.seat in table.rings():
        return _("One card left: call UNO!"), theme.GOLD
    if "remark" in table.controls.timers:
        return table.controls.remark, theme.BAD
    if table.hint:
        return table.hint.words(shown), theme.GOOD
    if table.playback.settled and (words := prompt(language(), shown)):
        return words, theme.GOLD
    return table.playback.choreography.line, theme.CREAM


def draw_table(canvas: Canvas, table: "Table") -> None:
    stage, grip = table.stage, table.controls.grip
    draw_backdrop(canvas, table.app.settings.table)
    canvas.text(table.title, FRect(44, 28, 250, 50), theme.Style(34), "start")
    if table.aim:
        canvas.text(table.aim, FRect(44, 72, 250, 40), theme.NOTE, "start")
    table.paint(canvas)
    if (
        grip
        and grip.sprite.card
        and grip.over(stage.layout.drop_zone)
        and stage.shown.plays(grip.sprite.card)
    ):
        canvas.aura(stage.layout.discard._replace(width=216), theme.CREAM, 30, 0.7)
    if stage.shown.moves(Action.DRAW) and not stage.shown.moves(Action.PLAY):
        canvas.aura(stage.layout.draw_pile._replace(width=192), theme.GOLD, 26)
    levels = [
        describe_level(language(), player.bot).title if player.bot else "" for player in table.sitting.players
    ]
    draw_resting(canvas, stage, table.names, levels, table.rings())
    on_top = table.app.scenes.top is table
    if on_top:
        draw_line(canvas, stage.layout.line, *_line(table))
        table.note.draw(canvas)
    advised = table.hint.move if table.hint and on_top else None
    draw_hand(
        canvas, stage, table.focused_card(), table.card_with(key_for(table, advised)) if advised else None
    )
    piles = {"pile": stage.layout.draw_pile, "top": stage.layout.discard}
    if table.focus in piles and not table.app.devices.pointing:
        draw_focus(canvas, bounds(piles[table.focus]), 16)
    table.draw_widgets(canvas)
    if table.hint and advised:
        _draw_hint(canvas, table, table.hint, advised)
    draw_aloft(canvas, stage)
    if on_top and (speech := table.reactions.speech):
        draw_bubble(canvas, stage.layout, speech, table.reactions.age, table.controls.catchable())


def _draw_hint(canvas: Canvas, table: "Table", hint: Hint, move: Move) -> None:
    key = key_for(table, move)
    if sprite := table.card_with(key):
        if not sprite.lifted:
            mark_card(canvas, sprite.pose)
    elif widget := table.widget(key):
        mark_box(canvas, widget.rect, 16 if key == "pile" else 26)
    if hint.calls_first(table.stage.shown):
        mark_box(canvas, table.stage.layout.uno, 999)
