"""The screens of several people at one computer."""

import json
from typing import Any

from game.host import starting
from game.records.lineup import Lineup
from game.records.record import Player, loads
from tests.support.driver import Driver
from tests.support.saves import save_match
from tests.support.screens.catalogue import screen

_NAMES = ("Anna", "", "Christopher Robinson")


def sit_together(game: Driver, people: int, rules: dict[str, Any] | None = None, **start: Any) -> None:
    """Resume a prepared position, with people in the first seats and bots in the rest."""
    players = [{} if seat < people else {"bot": "normal"} for seat in range(len(start["hands"]))]
    record = loads(json.dumps({"rules": rules or {}, "players": players, "start": start}).encode())
    path = game.app.store.new_match_path()
    save_match(path, record)
    game.host(starting.resume(game.app.store, path.name))
    game.tick()


def pick_up(game: Driver) -> None:
    game.settle()
    game.press("show")
    game.settle()


@screen
def people_setup(game: Driver, seats: int) -> None:
    players = (*map(Player, _NAMES), *[Player(bot="normal")] * seats)[:seats]
    rules = game.context.settings.lineup.rules.changed(jump_in=True, teams=seats > 2 and not seats % 2)
    game.context.change_settings(lineup=Lineup(players, rules))
    game.press("setup")
    game.settle()


@screen
def people_hand_over(game: Driver, seats: int) -> None:
    people_setup(game, seats)
    game.press("start")
    game.settle()


@screen
def people_catch(game: Driver, seats: int) -> None:
    hands = ["R7 B2", *(f"G{seat} Y{seat} B{seat}" for seat in range(1, seats))]
    sit_together(game, 2, hands=hands, discard="R3")
    pick_up(game)
    game.drop("R7")
    game.wait(1)


@screen
def people_concede(game: Driver, seats: int) -> None:
    people_hand_over(game, seats)
    game.key("ESCAPE")
    game.press("concede")
    game.settle()
