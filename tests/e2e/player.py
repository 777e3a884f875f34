"""What a person at seat 0 does with a `Game`: look at the window, then act."""

from pygame import FRect

from game.moves import Action, Move


def press_in_menu(game, key, then=None):
    """Press `key`, and in the dialog that it opens, `then`."""
    with game.twin() as twin:
        # These tiles look the same however long the menu has been open, and on a first launch too.
        tiles = twin.scene.widget("tour").rect.union(twin.scene.widget("join").rect)
        game.until(lambda: game.shows(twin, tiles), "the menu")
        game.click(twin.scene.widget(key).rect.center)
        if then:
            twin.press(key)
            twin.move((4, 4))
            twin.settle()
            button = twin.scene.widget(then).rect
            game.until(lambda: game.shows(twin, button), then)
            game.click(button.center)


def choose_from_menu(game, key):
    press_in_menu(game, key)
    game.until(lambda: game.record, "a saved match")


def await_turn(game):
    """Wait until there is something to decide, and return the View; None once the round is over."""

    def ready():
        view = game.match.view(0)
        forced = [move.action for move in view.choices] in ([Action.PASS], [Action.ACCEPT])
        return view if view.winner is not None or (view.choices and not forced) else None

    view = game.until(ready, "a turn")
    return view if view.winner is None else None


def plain_moves(view):
    return view.moves(Action.PLAY) or view.moves(Action.ACCEPT) or view.moves(Action.DRAW)


def take_turn(game):
    """Drag the first playable card to the middle, or else drag one from the pile. Returns the move."""
    game.until(lambda: game.record, "a saved match")
    with game.twin() as twin:
        twin.press("continue")
        twin.move((4, 4))
        twin.settle()
        view, layout = twin.view, twin.table.stage.layout
        hand = FRect(layout.area.centerx - 500, layout.area.bottom - 280, 1000, 280)
        game.until(lambda: game.shows(twin, hand), f"the hand {view.hand}")
        before = len(game.record.moves)
        move, *_ = plain_moves(view)
        if not move.card:
            game.drag(layout.draw_pile[:2], hand.center)
        else:
            if view.moves(Action.UNO):
                game.key("u")
                _see_saved(game, Move(0, Action.UNO), before)
            game.drag(twin.corner(str(move.card)), layout.center)
        if move.color:
            twin.drop(str(move.card))
            twin.move((4, 4))
            twin.settle()
            key = twin.scene.widget(move.color).rect
            game.until(lambda: game.shows(twin, key), "the color picker")
            game.click(key.center)
    _see_saved(game, move, before)
    return move


def _see_saved(game, move, since):
    game.until(lambda: str(move) in game.record.moves[since:], f"the move {move}")
