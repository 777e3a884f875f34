"""What a press at the table is aimed at. A repeated press is ignored once that has changed."""

from collections.abc import Hashable

from game.events import Caught
from game.view import View
from scenes.table.input.widgets import card_key, is_catch_key
from scenes.table.layout import contains
from scenes.table.motion.stage import Stage
from scenes.ui.commands import Command
from scenes.ui.intents import Intent, Pointer


def target_at_table(press: Intent, key: Hashable, stage: Stage, view: View) -> Hashable:
    """`key` is that of the widget that is pressed, if any. `view` is the position as it really is.

    The pile is a new target once the choices have changed, and Catch! once somebody is caught.
    """
    if isinstance(press, Pointer) and key is None:
        if sprite := stage.card_at(press.at):
            return card_key(sprite)
        key = "pile" if contains(stage.layout.draw_pile, press.at) else None
    if key == "pile" or press is Command.DRAW:
        return "pile", tuple(view.choices)
    if is_catch_key(str(key)) or press is Command.CATCH:
        return key, sum(isinstance(event, Caught) for event in view.events)
    return key
