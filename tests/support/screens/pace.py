"""The table with a skip, teams, a ring of one's own, a tooltip and a card on the move."""

from tests.support.driver import Driver
from tests.support.screens.catalogue import after, screen, sit


def _teams(game: Driver, seats: int) -> None:
    sit(game, max(4, seats + seats % 2), rules={"teams": True, "seven_zero": True})


@screen
def skip_offered(game: Driver, seats: int) -> None:
    _teams(game, seats)
    game.drop("RS")
    game.wait(0.5)


@screen
def skipped(game: Driver, seats: int) -> None:
    sit(game, seats)
    game.drop("R7")
    game.key("F")
    game.wait(0.6)


@screen
def team_swap(game: Driver, seats: int) -> None:
    _teams(game, seats)
    game.drop("R7")
    game.settle()


@screen
def team_log(game: Driver, seats: int) -> None:
    _teams(game, seats)
    game.drop("RS")
    game.wait(3)
    game.key("L")
    game.settle()


@screen
def own_ring(game: Driver, seats: int) -> None:
    sit(game, seats, "R7 B2")
    game.drop("R7")
    game.wait(0.8)


@screen
def longest_prompt(game: Driver, seats: int) -> None:
    rules = {"deflect": True, "bluff": "match"}
    after(game, seats, "W4 G5 G6", "W4 G", rules=rules, discard="YR")
    game.move(game.table.widgets[-2].rect.center)
    game.settle()


@screen
def deciding_round(game: Driver, seats: int) -> None:
    """The first round brings 46 of the 50 points that win."""
    rivals = ["G9 B9 Y9 G8 B8 G3"] if seats == 2 else ["G9 B9 Y9", "G8 B8 G3"]
    game.open({"target": 50}, hands=["R7", *rivals], discard="R5")
    game.drop("R7")
    game.settle()
    game.press("next")
    game.wait(1.5)


@screen
def round_won(game: Driver, seats: int) -> None:
    sit(game, seats, "R7")
    game.drop("R7")
    game.wait(1.3)


@screen
def moving_a_card(game: Driver, seats: int) -> None:
    sit(game, seats)
    for key in ("RIGHT", "G", "RIGHT", "RIGHT"):
        game.key(key)
    game.settle()
