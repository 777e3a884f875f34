"""The screens of moves that only house rules and the other decks have."""

from tests.support.driver import Driver
from tests.support.screens.catalogue import screen
from tests.support.screens.people import pick_up, sit_together


def _rivals(seats: int) -> list[str]:
    return [f"G{seat} Y{seat} B{seat}" for seat in range(1, seats)]


@screen
def several_cards(game: Driver, seats: int) -> None:
    game.open({"same_number": True}, hands=["R6 Y6 G6 B6 R9 RS W", *_rivals(seats)], discard="R5")
    game.drop("R6")
    game.wait(0.5)
    game.drop("G6")
    game.settle()


@screen
def own_penalty(game: Driver, seats: int) -> None:
    game.open({"preset": "ruthless"}, hands=["WR4 G2 G3", *_rivals(2)], discard="R5")
    game.drop("WR4")
    game.settle()


@screen
def night_picker(game: Driver, seats: int) -> None:
    rivals = [f"T{seat} O{seat}" for seat in range(1, seats)]
    game.open({"preset": "day_night"}, hands=["WC P1 V2 V3", *rivals], discard="P5", side="night")
    game.drop("WC")
    game.settle()


@screen
def gone_out(game: Driver, seats: int) -> None:
    game.open({"scoring": "places"}, hands=["R1", *_rivals(max(3, seats))], discard="R5")
    game.drop("R1")
    game.wait(2.5)


@screen
def people_news(game: Driver, seats: int) -> None:
    sit_together(game, 2, hands=["R7 B7 B8", *_rivals(seats)], discard="R3", direction=-1)
    pick_up(game)
    game.drop("R7")
    game.settle()
