"""The name under which the window's player sits down at a networked table."""

from collections.abc import Callable

from pygame import FRect

from game.net.remembered import recall, remember
from game.wording.names import no_font_warning
from scenes.ui import fonts
from scenes.ui.context import Context
from scenes.ui.editor import cleaned
from scenes.ui.fields import TextField
from scenes.ui.text_box import TextBox
from scenes.ui.translation import _, language


def usual_name(context: Context) -> str:
    """Return the name that the current profile last used over the network, or else its own."""
    known, own = recall(context.store), context.household.current_player.name
    return cleaned((known.name if known.typed_by == own else "") or own)


def remember_name(context: Context, name: str) -> None:
    remember(context.store, name=name, typed_by=context.household.current_player.name)


def name_field(box: TextBox, detail: str, done: Callable[[], None]) -> TextField:
    detail = no_font_warning(language()) if fonts.lacking(box.editor.text) else detail
    return TextField("name", FRect(), _("Your name"), done, detail=detail, box=box, control_width=440)
