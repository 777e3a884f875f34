"""Getting about with nothing but directions and a few buttons."""

from game.moves import Action
from scenes.screens.results.round_result import RoundResult
from scenes.table.input.widgets import key_for
from scenes.table.scene import Table
from scenes.ui.fields import Choice, TextField
from scenes.ui.scene import DIRECTIONS


def routes(scene):
    """The shortest run of arrows to each widget. A widget that uses an arrow itself does not pass it on."""
    home = scene.focus, scene.scroll.offset
    found, queue = {scene.focus: []}, [home]
    for key, offset in queue:
        for arrow in DIRECTIONS:
            scene.focus, scene.scroll.offset = key, offset
            if isinstance(scene.widget(key), Choice | TextField) and DIRECTIONS[arrow][0]:
                continue
            scene.command(arrow)
            if scene.focus not in found:
                found[scene.focus] = [*found[key], arrow.name]
                queue.append((scene.focus, scene.scroll.offset))
    scene.focus, scene.scroll.offset = home
    return found


def choose(game, send, key):
    """`send` gives the command with that name."""
    if game.context.devices.pointing and isinstance(game.scene, Table):
        send("UP")
    # A person looks before pressing again.
    game.wait(0.7)
    for arrow in routes(game.scene)[key]:
        send(arrow)
    assert game.scene.focus == key
    send("CONFIRM")


def play_a_round_and_quit(game, send):
    game.frame = 0.1
    game.context.change_settings(speed=3)
    choose(game, send, "play")
    for _ in range(300):
        game.settle()
        game.wait(0.7)
        if isinstance(game.scene, RoundResult):
            break
        if not isinstance(game.scene, Table):
            send("CONFIRM")
        elif plays := game.view.moves(Action.PLAY):
            if game.view.moves(Action.UNO):
                send("CALL")
                game.settle()
            choose(game, send, key_for(game.table.stage, plays[0]))
        else:
            send("DRAW")
    assert game.view.winner is not None
    assert any(move.startswith("0 play") for move in game.moves)
    choose(game, send, "menu")
    choose(game, send, "quit")
    assert not game.app.running
