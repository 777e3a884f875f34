"""Going through screens a press at a time."""


def press(game, *keys):
    """After each press, whatever it has opened comes to rest."""
    for key in keys:
        game.press(key)
        game.wait(0.5)
        game.settle()
