"""CPU time per frame in the real scenes, beside the same frames redrawn whole."""

import math
import sys
import time
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pygame
from pygame import Surface, Vector2

from game.deck import CLASSIC
from game.host import starting
from game.records.lineup import Lineup
from game.records.record import Player
from scenes.ui import card_art, compositor, images
from scenes.ui.compositor import Compositor, FrameLayer
from scenes.ui.life import LIFE
from tests.support.driver import Driver
from tests.support.stars import use_place

SIZES = {"1080p": (1920, 1080), "4K": (3840, 2160)}
#: The milliseconds that 99% of the frames may take in a place, at 1080p.
_MOST_IN_A_PLACE = 8
#: A scenario prepares the game, yields, and then plays the frames that count.
Scenario = Callable[[Driver], Iterator[None]]


def rest(game: Driver) -> None:
    """Let motion end and pictures be made ahead, as happens when a player waits a few seconds."""
    game.settle()
    while game.app.prewarmer.step():
        pass


def deal(game: Driver) -> Iterator[None]:
    lineup = Lineup((Player(), *[Player(bot="normal")] * 9))
    yield
    game.host(starting.new_match(game.app.store, lineup, game.context.new_seed()))
    game.until(lambda: not game.table.moving)


def drag(game: Driver) -> Iterator[None]:
    kept = " ".join(str(card) for index, card in enumerate(CLASSIC.faces[:45]) if index % 3)
    table = game.open(hands=[kept, "B1 B2 B3", "B4 B5 B6", "B7 B8 B9"], discard="R5")
    rest(game)
    places = [game.corner(sprite) for sprite in table.stage.hand]
    left, right = min(places, key=lambda at: at.x), max(places, key=lambda at: at.x)
    yield
    game.move(places[4])
    game.down()
    for _ in range(2):
        game.glide(right + Vector2(0, -30), 60)
        game.glide(left + Vector2(0, 30), 60)
    game.up()
    game.settle()


def draw_sixteen(game: Driver) -> Iterator[None]:
    hands = ["R1 R7 Y2 Y8 G3 G9 B4", "W4 Y1 Y3", "W4 G1 G2", "W4 B1 B2", "W4 R2 R3"]
    moves = tuple(f"{seat} play W4 R" for seat in range(1, 5))
    game.open({"stacking": "same", "wild_four": "free"}, moves, hands=hands, discard="B5", turn=1)
    game.until(lambda: game.table.stage.shown.pending == 16)
    game.wait(0.3)
    yield
    game.until(lambda: len(game.table.stage.hand) == 23 and not game.table.moving)


def match_win(game: Driver) -> Iterator[None]:
    game.open({"target": 50}, ("0 play R1",), hands=["R1", "W G9", "YS Y3", "B8 B4"], discard="R5")
    rest(game)
    yield
    game.press("next")
    game.settle()


SCENARIOS: dict[str, Scenario] = {
    "Ten-seat deal": deal,
    "Drag over 30 cards": drag,
    "Draw of 16": draw_sixteen,
    "Match win": match_win,
}


def _rotated_afresh(
    name: str, source_width: int, width: int, squash: float, angle: float, dim: float
) -> Surface:
    face = card_art.face(name, source_width)
    if squash < 1:
        face = pygame.transform.smoothscale(face, (round(face.width * squash), face.height))
    picture = pygame.transform.rotozoom(face, -angle, width / source_width)
    return images.multiplied(picture, card_art.shade(dim)) if dim else picture


def _show_whole(_: Compositor, screen: Surface, layers: list[FrameLayer]) -> bool:
    compositor.paint(screen, layers, [screen.get_rect()])
    return True


@contextmanager
def baseline() -> Iterator[None]:
    """Redraw every frame whole, and rotate every card afresh. Other art and text stay cached."""
    with patch.object(card_art, "picture", _rotated_afresh), patch.object(Compositor, "show", _show_whole):
        yield


def frame_times(scenario: Scenario, size: tuple[int, int], whole: bool, place: str = "") -> list[float]:
    """Each frame's time in milliseconds. The window is newly opened, so its caches start empty."""
    with TemporaryDirectory() as folder, ExitStack() as stack:
        game = Driver(Path(folder), size)
        stack.callback(game.close)
        frame, game.frame = game.frame, 0.1
        if place:
            use_place(game, place)
        rest(game)
        script = scenario(game)
        next(script)
        game.frame = frame
        if whole:
            stack.enter_context(baseline())
        marks = [time.process_time()]
        game.after_frame = lambda: marks.append(time.process_time())
        next(script, None)
    return [(marks[index] - marks[index - 1]) * 1000 for index in range(1, len(marks))]


def percentile(times: list[float], rank: int) -> float:
    return sorted(times)[math.ceil(len(times) * rank / 100) - 1]


def in_places(places: list[str]) -> bool:
    """Print the frames of all scenarios together for each place, and return whether all are quick enough."""
    print("| Place | Frames | Median | 99th percentile | Worst |")
    print("|---" * 5 + "|")
    met = True
    for place in places:
        times = [ms for each in SCENARIOS.values() for ms in frame_times(each, SIZES["1080p"], False, place)]
        met &= percentile(times, 99) < _MOST_IN_A_PLACE
        figures = " | ".join(f"{percentile(times, rank):.1f}" for rank in (50, 99, 100))
        print(f"| {place} | {len(times)} | {figures} |", flush=True)
    return met


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--size", choices=SIZES, help="default: both")
    parser.add_argument("--places", nargs="*", choices=LIFE, help="measure these places instead, or all")
    options = parser.parse_args()
    if options.places is not None:
        return int(not in_places(options.places or list(LIFE)))
    chosen = options.size
    missed = False
    print("| Size | Scene | Frames | Median | 99th percentile | Worst | Baseline | Share |")
    print("|---" * 8 + "|")
    for label in [chosen] if chosen else SIZES:
        size = SIZES[label]
        for name, scenario in SCENARIOS.items():
            times = frame_times(scenario, size, whole=False)
            ours, theirs = percentile(times, 99), percentile(frame_times(scenario, size, whole=True), 99)
            missed |= ours > theirs / 3
            figures = " | ".join(f"{ms:.1f}" for ms in (percentile(times, 50), ours, max(times), theirs))
            print(f"| {label} | {name} | {len(times)} | {figures} | {ours / theirs:.2f} |", flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
