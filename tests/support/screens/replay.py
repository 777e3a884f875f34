"""The replay viewer's screens."""

from random import Random

from game.bots.normal import NormalBot
from game.match import Match
from game.records.record import Player, Record
from game.records.sharing import cut
from game.rules import PRESETS
from scenes.screens.replay.viewer import Viewer
from tests.support.driver import Driver
from tests.support.screens.catalogue import screen
from tests.support.tables import record_of


def recorded(seats: int, rounds: int = 1, people: int = 1, preset: str = "standard", seed: int = 3) -> Record:
    """Whole rounds, in which the people make whichever move is listed first."""
    match = Match(PRESETS[preset].changed(target=2000), seats, seed)
    bot = NormalBot(Random(seed))
    for index in range(rounds):
        if index:
            match.next_round()
        while match.round.winner is None:
            view = match.view(match.round.turn)
            match.apply(view.choices[0] if view.seat < people else bot.choose(view))
    return record_of(match, tuple(Player(bot=None if seat < people else "normal") for seat in range(seats)))


def watch(game: Driver, record: Record, round_index: int = 0) -> Viewer:
    viewer = Viewer(game.context, record, round_index)
    game.app.scenes.push(viewer)
    game.settle()
    return viewer


@screen
def replay_mark(game: Driver, seats: int) -> None:
    record = recorded(seats, 6)
    viewer = watch(game, record, 1)
    while not viewer.review.marks:
        viewer.open_round(viewer.round_index + 1)
        game.settle()
    game.press("mark")
    game.settle()


@screen
def replay_cards(game: Driver, seats: int) -> None:
    watch(game, recorded(seats))
    game.press("cards")
    game.settle()


@screen
def replay_unfinished(game: Driver, seats: int) -> None:
    watch(game, cut(recorded(seats), 0, 9))
