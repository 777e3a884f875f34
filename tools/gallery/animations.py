"""How to set off each animation. Its strip of frames starts where the script ends."""

from collections.abc import Callable
from typing import Any

from game.deck import DAY, NIGHT, RUTHLESS, Deck
from game.moves import parse_move
from tests.support.driver import Driver
from tests.support.screens.catalogue import after, go_out, line_up, sit
from tests.support.screens.decks import RUTHLESS_RULES, sit_with

Script = Callable[[Driver], None]


def _playing(card: str, hand: str = "", **position: Any) -> Script:
    def script(game: Driver) -> None:
        sit(game, 4, f"{card} {hand or 'Y3 G0 B6'}", **position)
        game.click(game.corner(card))

    return script


def _moving(deck: Deck, hand: str, *moves: str, **position: Any) -> Script:
    """The player makes the first move, and any others follow at once."""

    def script(game: Driver) -> None:
        sit_with(game, deck, 4, hand, **position)
        for move in moves:
            game.submit(parse_move(move))

    return script


def _deflect(game: Driver) -> None:
    after(game, 4, "RD Y1 G1", "RD", rules={"deflect": True})
    game.click(game.corner("RS"))


def _sixteen(game: Driver) -> None:
    hands = ["W10 Y4 G7", "G1 G2 G3", "Y1 Y2 Y3", "W6 B1 B2"]
    game.open(RUTHLESS_RULES, ("3 play W6 R",), hands=hands, discard="R5", turn=3)
    game.wait(0.3)
    game.submit(parse_move("0 play W10 G"))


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
    "go_out": (_moving(DAY, "R7", "0 play R7"), 2.8),
    "several": (
        _moving(DAY, "R6 Y6 G6 B1 B2", "0 play R6 Y6 G6", rules={"deck": "day_night", "same_number": True}),
        0.8,
    ),
    "nightfall": (_moving(DAY, "RF RD1 Y3 G7 BS W W2", "0 play RF"), 1.9),
    "daybreak": (_moving(NIGHT, "PF PD5 T3 O7 VA W WC", "0 play PF"), 1.9),
    "skip_all": (_moving(NIGHT, "PA T3 O7", "0 play PA"), 1.6),
    "draw_color": (_moving(NIGHT, "WC T3 O7", "0 play WC V", "1 accept", draw="P1 T1 O1 P2 T2 V2"), 3),
    "deflect": (_deflect, 1.4),
    "ten": (_moving(RUTHLESS, "W10 Y4 G7", "0 play W10 G"), 1.9),
    "one": (_moving(DAY, "RD1 Y4 G7", "0 play RD1"), 1.2),
    "two": (_moving(RUTHLESS, "RD Y4 G7", "0 play RD"), 1.2),
    "four": (_moving(RUTHLESS, "RD4 Y4 G7", "0 play RD4"), 1.2),
    "six": (_moving(RUTHLESS, "W6 Y4 G7", "0 play W6 G"), 1.6),
    "sixteen": (_sixteen, 2.4),
    "last_card": (_moving(DAY, "R7 Y4", "0 uno", "0 play R7"), 1.2),
    "sweep": (_moving(RUTHLESS, "RX R1 R5 R8 RS Y4 G7", "0 play RX"), 1.5),
    "lottery": (_moving(RUTHLESS, "WL Y4 G7", "0 play WL", "1 color B", draw="R1 Y1 G1 W6 R2 B2"), 4.4),
    "knockout": (
        _moving(
            RUTHLESS, "RD4 Y4 G7", "0 play RD4", sizes=(22, 7, 5), rules=RUTHLESS_RULES | {"stacking": "off"}
        ),
        3.2,
    ),
    "round_result": (lambda game: go_out(game, 4), 3.2),
    "match_win": (_match_win, 3),
}
