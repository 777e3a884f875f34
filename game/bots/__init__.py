"""The bots, by level."""

from game.bots.base import HouseBot, RandomBot
from game.bots.easy import EasyBot
from game.bots.expert.bot import ExpertBot
from game.bots.normal import NormalBot

LEVELS: dict[str, type[HouseBot]] = {
    "random": RandomBot,
    "easy": EasyBot,
    "normal": NormalBot,
    "expert": ExpertBot,
}
