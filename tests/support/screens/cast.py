"""The characters at the table."""

from tests.support.driver import Driver
from tests.support.screens.catalogue import screen


@screen
def table_habit(game: Driver, seats: int) -> None:
    table = game.open(
        hands=["R1 Y2 G3", *(f"B{seat} Y{seat} G{seat}" for seat in range(1, seats))], discard="R5"
    )
    game.settle()
    game.move(table.stage.layout.spots[min(3, seats - 1)].plate.center)


@screen
def table_habit_with_cards(game: Driver, seats: int) -> None:
    hands = ["R1 Y2 G3", *(f"B{seat} Y{seat}" for seat in range(1, seats))]
    table = game.open({"open_hands": "all"}, hands=hands, discard="R5")
    game.settle()
    game.move(table.stage.layout.spots[min(3, seats - 1)].plate.center)


@screen
def table_faces(game: Driver, seats: int) -> None:
    hands = ["RD Y2 G3", *(f"B{seat} Y{seat}" for seat in range(1, seats))]
    table = game.open({"preset": "official"}, hands=hands, discard="R5")
    game.drop("RD")
    game.until(lambda: table.remarks.expressions.moods)
    game.wait(1.4)
