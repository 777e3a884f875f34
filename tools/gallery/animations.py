"""How to set off each animation. Its strip of frames starts where the script ends."""

from collections.abc import Callable
from typing import Any

from tests.support.driver import Driver
from tests.support.screens.catalogue import after, go_out, line_up, sit

Script = Callable[[Driver], None]


def _playing(card: str, hand: str = "", **position: Any) -> Script:
    def script(game: Driver) -> None:
        sit(game, 4, f"{card} {hand or 'Y3 G0 B6'}", **position)
        game.click(game.corner(card))

    return script


def _deal(game: Driver) -> None:
    line_up(game, 4)
    game.press("play")


def _wild(game: Driver) -> None:
    _playing("W")(game)
    game.settle()
    game.press("G")


def _stack(game: Driver) -> None:
    after(game, 4, "RD Y1 G1", "RD")
    game.click(game.corner("BD"))


def _draw(game: Driver, **position: Any) -> None:
    sit(game, 4, "Y4 G0 B6", **position)
    game.key("D")


def _call(game: Driver) -> None:
    sit(game, 4, "R7 B2")
    game.press("uno")


def _catch(game: Driver) -> None:
    after(game, 4, "R9 G5", "R9")
    game.press("catch 3")


def _match_win(game: Driver) -> None:
    go_out(game, 4, scoring="one_round")
    game.settle()
    game.press("next")


#: Each script, with the seconds that its strip covers.
ANIMATIONS: dict[str, tuple[Script, float]] = {
    "menu": (lambda game: None, 1.8),
    "deal": (_deal, 6),
    "play": (_playing("R7"), 0.4),
    "skip": (_playing("RS"), 1.2),
    "reverse": (_playing("RR"), 1.0),
    "wild": (_wild, 1.0),
    "stack": (_stack, 2.6),
    "draw": (_draw, 1.0),
    "reshuffle": (lambda game: _draw(game, rest="discard"), 1.6),
    "pass_hands": (_playing("R0", rules={"preset": "party"}), 1.4),
    "call": (_call, 1.1),
    "catch": (_catch, 1.6),
    "round_result": (lambda game: go_out(game, 4), 3.2),
    "match_win": (_match_win, 3),
}
