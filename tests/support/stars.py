"""Gives a profile the Tour's stars, and what they open."""

from game.progress.profiles.honors import Honors
from game.progress.tour.rewards import stars_needed
from game.progress.tour.tables import tables
from scenes.screens.settings.looks import choose_look
from tests.support.driver import Driver


def give_stars(game: Driver, number: int) -> None:
    """Two at each table, in order, and then the third ones."""
    stars = [star for table in tables() for star in table.stars[:2]] + [table.stars[2] for table in tables()]
    household = game.context.household
    game.context.change_household(household.awarded(household.current, Honors(frozenset(stars[:number]))))


def use_place(game: Driver, place: str) -> None:
    """Play in one of the Tour's places, with its card back."""
    give_stars(game, stars_needed("cloth", place))
    choose_look(game.context, "cloth", place)
    choose_look(game.context, "back", place)
    assert game.context.cloth() == place
