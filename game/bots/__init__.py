"""The bots, by level."""

from game.bots.base import HouseBot
from game.bots.easy import EasyBot
from game.bots.expert.bot import ExpertBot
from game.bots.normal import NormalBot
from game.bots.random_bot import RandomBot

LEVELS: dict[str, type[HouseBot]] = {
    "random": RandomBot,
    "easy": EasyBot,
    "normal": NormalBot,
    "expert": ExpertBot,
}
