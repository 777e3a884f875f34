"""Where the focus goes when the table changes under it."""

from typing import TYPE_CHECKING

from game.moves import Action, Move
from scenes.table.input.widgets import card_key
from scenes.ui.widgets import Widget

if TYPE_CHECKING:
    from scenes.table.scene import Table

#: Challenge, Catch! and UNO! are not among them: those take a deliberate move.
_SAFE_CHOICES = ("play", Action.COLOR, Action.ACCEPT, Action.PASS)


class Landing:
    def __init__(self) -> None:
        self._choices: list[Move] = []
        self._column = 0.0

    def focus(self, table: "Table", widgets: list[Widget]) -> str:
        """The key of the widget that should have the focus among these new ones."""
        view = table.stage.shown
        fresh, self._choices = view.choices != self._choices, view.choices
        keys = {widget.key: widget for widget in widgets if widget.focusable}
        held = {card_key(sprite): sprite.card for sprite in table.stage.hand if sprite.card}
        if table.focus in held:
            self._column = keys[table.focus].rect.centerx
        cards = sorted(held, key=lambda key: abs(keys[key].rect.centerx - self._column))
        # A card that could jump in is never offered unasked.
        playable = [key for key in cards if view.plays(held[key])]
        invited = bool(view.choices) and view.turn == view.seat
        # A click leaves no focus behind, so that the first key finds it where a player on keys would.
        chosen = table.focus in keys and (table.app.settings.speech or not table.app.devices.pointing)
        if table.focus in keys and table.hint:
            return table.focus
        if chosen and (not (fresh and invited) or table.focus.startswith("catch")):
            return table.focus
        if not invited:
            return next((key for key in cards if key not in playable), "pile")
        if "play" in keys:
            return "play"
        return next(iter([*playable, *(key for key in _SAFE_CHOICES if key in keys)]), "pile")
