"""The setup and its dialogs, and the menu of a household that has played for a while."""

from datetime import date, timedelta

from game.progress.profiles.honors import DayResult, Honors
from game.records.lineup import Lineup
from game.records.record import Player
from game.rules import PRESETS, Rules
from tests.support.driver import Driver
from tests.support.screens.catalogue import menu, screen, setup


def open_page(game: Driver, key: str) -> None:
    """Open one of the setup's dialogs, or close it with its button."""
    game.press(key)
    game.wait(0.5)


def set_options(game: Driver, *keys: str, side: int = 1) -> None:
    """From the setup, step each of those rows of the house rules, and come back."""
    open_page(game, "house rules")
    for key in keys:
        game.press(key, side)
    open_page(game, "close")


def open_name_field(game: Driver) -> None:
    """From the menu, go to where the first person's name is typed."""
    open_page(game, "setup")
    open_page(game, "seat 0")
    game.press("name")


@screen
def menu_of_a_regular(game: Driver, seats: int) -> None:
    household = game.context.household.with_profile("Christopher Robinson")
    key = household.id_for("Christopher Robinson")
    days = {date.today() - timedelta(back): DayResult(won=back != 1) for back in (0, 1, 2, 5)}
    honors = Honors(frozenset(f"table {number}/1" for number in range(23)), days=days)
    household = household.with_portrait(key, "kian").switched_to(key).awarded(key, honors)
    game.context.change_household(household)
    game.app.scenes.refresh()
    menu(game, seats)


@screen
def setup_levels(game: Driver, seats: int) -> None:
    setup(game, seats)
    game.pick("deck", "ruthless")
    if seats > 2:
        set_options(game, "teams")
    open_page(game, "seat 1")
    game.pick("level", "expert")
    open_page(game, "close")


@screen
def setup_bot(game: Driver, seats: int) -> None:
    setup(game, seats)
    open_page(game, "seat 1")
    game.pick("character", "dara")


@screen
def setup_person(game: Driver, seats: int) -> None:
    game.context.change_household(game.context.household.with_profile("Anna"))
    setup(game, seats)
    open_page(game, "seat 1")
    game.pick("kind", "person")
    game.press("profile", 1)


@screen
def setup_help(game: Driver, seats: int) -> None:
    setup(game, seats)
    open_page(game, "seat 0")
    open_page(game, "help")
    game.pick("head start", 2)


@screen
def house_rules(game: Driver, seats: int) -> None:
    game.context.change_settings(lineup=Lineup(rules=PRESETS["ruthless"].changed(knockout=0, stacking="off")))
    open_page(game, "setup")
    open_page(game, "house rules")
    game.settle()


@screen
def house_rules_very_long(game: Driver, seats: int) -> None:
    rules = Rules(scoring="places", draw_to_match=True, jump_in=True)
    game.context.change_settings(lineup=Lineup((Player(), *[Player(bot="normal")] * 9), rules))
    open_page(game, "setup")
    open_page(game, "house rules")
    game.settle()


@screen
def name_rules(game: Driver, seats: int) -> None:
    house_rules(game, seats)
    game.press("name rules")
    game.type("Nan's kitchen")
    game.settle()
