"""The one line that says what just happened, or what you may do."""

from collections.abc import Collection

from pygame import FRect

from game.events import Exposed
from game.wording.prompts import prompt
from scenes.table.input.controls import Refusal
from scenes.table.input.hints import Hint
from scenes.table.motion.playback import Playback
from scenes.ui import theme
from scenes.ui.canvas import Canvas, centered


def status(
    playback: Playback, ringing: Collection[int], refusal: Refusal | None, hint: Hint | None, notice: str
) -> tuple[str, theme.Rgb]:
    """The most urgent thing to say, and its color. `ringing` has the seats whose rings are running."""
    shown, narrator = playback.stage.shown, playback.narrator
    # On a shared screen the line names any exposed seat. Otherwise it only warns the player.
    if exposed := [seat for seat in ringing if narrator.you in (None, seat)]:
        return narrator.tell(Exposed(exposed[0])), theme.GOLD
    if refusal:
        return refusal.text, theme.BAD
    if notice:
        return notice, theme.GOLD
    if hint:
        return hint.text(shown), theme.GOOD
    # Somebody who has left the round follows the play, and is reminded only while there is no news.
    following = shown.seat in shown.out and playback.stage.caption
    if playback.settled and not following and (text := prompt(narrator, shown)):
        return text, theme.GOLD
    return playback.stage.caption, theme.CREAM


def draw_line(canvas: Canvas, room: FRect, text: str, ink: theme.Rgb) -> None:
    if text:
        style = theme.Style(29, color=ink)
        width = canvas.measure(text, style, 9999).x
        wraps = width + 48 > room.w
        pill = centered(room.center, min(room.w, width + 72), room.h + 22 * wraps)
        # A second line grows upwards, away from the buttons.
        pill.bottom = room.bottom - 3 * wraps
        canvas.box(pill, theme.PLATE, edge=theme.EDGE)
        canvas.text(text, pill.inflate(-48, 0), style)
