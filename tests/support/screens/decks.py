"""The table with the other decks, and under the house rules that change how it looks."""

from random import Random
from typing import Any

from game.cards import notation, parse_cards, shuffled
from game.deck import DAY, NIGHT, RUTHLESS, Deck
from game.records.sharing import cut
from scenes.ui import theme
from tests.support.driver import Driver
from tests.support.screens.catalogue import screen, sit
from tests.support.screens.replay import recorded, watch

DAY_NIGHT, RUTHLESS_RULES = {"preset": "day_night"}, {"preset": "ruthless"}
_SIZES = (7, 3, 12, 5, 19, 2, 8, 6, 4)


def sit_with(
    game: Driver, deck: Deck, seats: int, hand: str, sizes: tuple[int, ...] = _SIZES, **position: Any
) -> None:
    """A position with `hand` for the player, and hands of those sizes for the others."""
    position.setdefault("discard", f"{deck.colors[1]}3 {deck.colors[0]}3")
    position.setdefault("rules", RUTHLESS_RULES if deck is RUTHLESS else DAY_NIGHT)
    spare = shuffled(deck.cards, Random(1))
    for card in parse_cards(f"{hand} {position['discard']} {position.get('draw', '')}"):
        spare.remove(card)
    others = [notation(spare.pop() for _ in range(size)) for size in sizes[: seats - 1]]
    game.open(hands=[hand, *others], side="night" if deck is NIGHT else "day", **position)
    game.wait(theme.SCENE_FADE)


@screen
def day(game: Driver, seats: int) -> None:
    sit_with(game, DAY, seats, "RF RD1 Y3 G7 BS W W2")


@screen
def night(game: Driver, seats: int) -> None:
    sit_with(game, NIGHT, seats, "PF PD5 T3 O7 VA W WC", (26, 7, 15, 3, 9, 1, 7, 11, 5))


@screen
def close_up(game: Driver, seats: int) -> None:
    night(game, seats)
    game.move(game.table.stage.layout.spots[1].plate.center)


@screen
def open_hands(game: Driver, seats: int) -> None:
    sit(game, seats, rules={"open_hands": "all"})


@screen
def both_sides(game: Driver, seats: int) -> None:
    sit_with(game, DAY, seats, "RF RD1 Y3 G7 BS W W2", rules=DAY_NIGHT | {"open_hands": "all"})


@screen
def draw_color(game: Driver, seats: int) -> None:
    hands = ["P1 T2 O3 V4", *(f"T{seat} O{seat}" for seat in range(1, seats - 1)), "WC V8 V9"]
    moves = (f"{seats - 1} play WC O",)
    game.open(DAY_NIGHT, moves, hands=hands, discard="P3", side="night", turn=seats - 1)
    game.settle()


@screen
def danger(game: Driver, seats: int) -> None:
    hand = "R1 R2 R4 R5 RX RD4 Y1 Y2 Y4 YA YX G1 G2 G4 GS B1 B2 BD W6 WR4 WL W10"
    sit_with(game, RUTHLESS, seats, hand, (21, 7, 24, 3, 9, 20, 7, 11, 5))


@screen
def knocked_out(game: Driver, seats: int) -> None:
    sit_with(
        game,
        RUTHLESS,
        max(3, seats),
        "W10 R1 Y2 G4",
        (24, 7, 22, 3, 9, 2, 7, 11, 5),
        rules=RUTHLESS_RULES | {"stacking": "off"},
    )
    game.drop("W10")
    game.press("G")
    game.until(lambda: game.table.stage.shown.set_aside and not game.table.stage.busy)


@screen
def places(game: Driver, seats: int) -> None:
    hands = ["B1 B2 Y3", *(f"G{seat} Y{seat}" for seat in range(1, max(2, seats - 2))), "R8", "R9"]
    moves = (f"{len(hands) - 2} play R8", f"{len(hands) - 1} play R9")
    game.open({"scoring": "places"}, moves, hands=hands, discard="R3", turn=len(hands) - 2)
    game.settle()


@screen
def replay_both_sides(game: Driver, seats: int) -> None:
    watch(game, recorded(seats, people=0, preset="day_night"))


@screen
def replay_backs(game: Driver, seats: int) -> None:
    watch(game, cut(recorded(seats, preset="day_night"), 0, 0))


@screen
def replay_cards_both_sides(game: Driver, seats: int) -> None:
    replay_both_sides(game, seats)
    game.press("cards")
    game.settle()
