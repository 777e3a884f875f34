"""All that can be pressed or focused at the table."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.moves import Action, Move
from game.wording.names import card_name, count_cards
from scenes.table.input.buttons import CatchButton, UnoButton
from scenes.table.layout import bounds
from scenes.table.motion.sprite import Sprite
from scenes.ui import theme
from scenes.ui.canvas import centered
from scenes.ui.translation import _, language
from scenes.ui.widgets import Button, IconButton, Widget, row_of

if TYPE_CHECKING:
    from scenes.table.scene import Table


def build_widgets(table: "Table") -> list[Widget]:
    return [
        *_cards(table),
        Widget("pile", bounds(table.stage.layout.draw_pile), _("Draw pile"), table.controls.draw),
        *_top(table),
        *_choices(table),
        *_catches(table),
        uno_button(table),
        hint_button(table.area, table.ask_hint),
        _corner(table.area, 2, "rules", _("Rules"), table.open_rules),
        _corner(table.area, 1, "log", _("Log"), table.open_log),
        _corner(table.area, 0, "pause", _("Pause"), table.back),
    ]


def card_key(sprite: Sprite) -> str:
    return f"card {id(sprite)}"


def key_for(table: "Table", move: Move) -> str:
    """The key of the widget that makes `move`."""
    if move.card:
        return next((card_key(held) for held in reversed(table.stage.hand) if held.card == move.card), "")
    return move.action if any(button.key == move.action for button in _choices(table)) else "pile"


def hint_button(area: FRect, action: Callable[[], object]) -> Widget:
    return _corner(area, 3, "hint", _("Hint"), action)


def _corner(area: FRect, place: int, key: str, label: str, action: Callable[[], object]) -> Widget:
    return IconButton(key, centered((area.right - 68 - 78 * place, 68), 66, 66), label, action, icon=key)


def _cards(table: "Table") -> list[Widget]:
    places = table.stage.layout.hand(len(table.stage.hand))
    return [
        Widget(
            card_key(sprite),
            centered(pose[:2], 20, 40),
            card_name(language(), sprite.card),
            partial(table.controls.play, sprite),
        )
        for sprite, pose in zip(table.stage.hand, places, strict=True)
        if sprite.card
    ]


def _top(table: "Table") -> list[Widget]:
    """The top card takes the focus only to be explained."""
    shown = table.stage.shown
    return (
        [Widget("top", bounds(table.stage.layout.discard), card_name(language(), shown.top))]
        if shown.discards
        else []
    )


def _choices(table: "Table") -> list[Widget]:
    """Buttons for the moves that are not a card, unless the director is about to make the only one."""
    view, controls = table.stage.shown, table.controls
    if len(view.choices) < 2 and not (view.drawn and view.plays(view.drawn)):
        return []
    offers: list[tuple[str, str, Callable[[], None]]] = []
    if view.drawn and (drawn := [sprite for sprite in table.stage.hand if sprite.card == view.drawn]):
        offers.append(("play", _("Play it"), partial(controls.play, drawn[-1])))
    labels = {
        Action.COLOR: _("Choose a color"),
        Action.PASS: _("Keep it"),
        Action.ACCEPT: _("Draw {cards}").format(cards=count_cards(language(), view.pending)),
        Action.CHALLENGE: _("Challenge"),
    }
    offers += [
        (action, label, controls.choose(action)) for action, label in labels.items() if view.moves(action)
    ]
    rects = row_of(table.stage.layout.actions, len(offers), 290) if offers else []
    return [
        Button(key, rect, label, action, primary=rect is rects[0])
        for (key, label, action), rect in zip(offers, rects, strict=True)
    ]


def _catches(table: "Table") -> list[Widget]:
    """The place where Catch! appears can always be pressed, so that hammering it rests it."""
    controls, catchable = table.controls, table.controls.catchable()
    widgets: list[Widget] = []
    for seat, spot in enumerate(table.stage.layout.spots):
        key, catch = f"catch {seat}", partial(controls.catch, seat)
        if seat in catchable:
            # There is no room under the plate at the bottom.
            below = seat != table.stage.shown.seat
            rect = spot.catch if below else centered(table.stage.layout.actions.center, *spot.catch.size)
            widgets.append(CatchButton(key, rect, _("Catch!"), catch, resting="catch" in controls.timers))
        elif seat != table.stage.shown.seat:
            widgets.append(Widget(key, spot.catch, "", catch, focusable=False, eager=True))
    return widgets


def uno_button(table: "Table") -> Widget:
    shown, view = table.stage.shown, table.controls.view
    lit = bool(view.moves(Action.UNO)) and (shown.seat in shown.exposed or shown.turn == shown.seat)
    rest = table.controls.timers.get("uno", 0) / theme.CONTROL_REST
    called = shown.seat in shown.called or (view.seat in view.called and view.winner is None)
    if table.watch.callers():
        lit, called = True, False
    return UnoButton(
        "uno", table.stage.layout.uno, _("UNO!"), table.controls.call, lit=lit, called=called, resting=rest
    )
