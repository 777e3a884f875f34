"""The bots, by level."""

from game.bots.base import HouseBot
from game.bots.normal import NormalBot
from game.bots.random_bot import RandomBot

LEVELS: dict[str, type[HouseBot]] = {"random": RandomBot, "normal": NormalBot}
