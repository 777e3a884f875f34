"""The strongest level, which is also the coach behind the hint."""

from game.bots.expert.bot import ExpertBot

__all__ = ["ExpertBot"]
