"""Par: the expert's result on a deal of the day, in the player's seat and against the same bots."""

from datetime import date
from random import Random

from game.bots.expert.bot import ExpertBot
from game.host.agents import Agent, BotAgent, bots_of
from game.host.connection import Attention
from game.host.host import Host
from game.host.session import Session
from game.host.timings import Timings
from game.progress.daily.deal import SEAT, deal_of, margin
from game.records.record import Player

#: They are the same for everybody. With them the expert never forgets to call.
_TIMINGS = Timings(auto_call=True)
#: In seconds. It is longer than any pause or catch window.
_STEP = 60


def _agents(session: Session) -> dict[int, Agent]:
    return {SEAT: BotAgent(ExpertBot(Random())), **bots_of(session)}


def played_by_expert(day: date) -> Session:
    """Have the expert play the deal. Every decision follows from the seed, so this never varies."""
    session = Session(deal_of(day, Player(), {}))
    host = Host(session, lambda: _TIMINGS, _agents)
    while not session.over:
        host.advance(_STEP, Attention(host.round.exposed, caught_up=True))
    return session


def par_of(day: date) -> int:
    return margin(played_by_expert(day).match.view(SEAT))
