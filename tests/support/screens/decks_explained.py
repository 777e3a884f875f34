"""The rules page, the results, the statistics and the school, with the newer decks and options."""

from game.cards import notation
from game.deck import RUTHLESS
from game.records.course import lessons, puzzles
from game.rules import PRESETS
from scenes.screens import routes
from scenes.screens.school.pages import LessonsPage
from tests.support.driver import Driver
from tests.support.screens.catalogue import screen
from tests.support.screens.history import keep, played


def _scroll_to(game: Driver, key: str) -> None:
    widget = game.scene.widget(key)
    assert widget
    game.scene.scroll.move(widget.rect.y - game.scene.scroll.viewport.y)
    game.scene.focus = key
    game.move((4, 4))
    game.settle()


@screen
def rules_by_night(game: Driver, seats: int) -> None:
    game.press("rules")
    game.settle()
    game.press("deck", 1)
    _scroll_to(game, "A 1")


@screen
def rules_ruthless(game: Driver, seats: int) -> None:
    game.go(routes.ShowRules(PRESETS["ruthless"]))
    game.settle()
    _scroll_to(game, "D4 0")


@screen
def last_one_in(game: Driver, seats: int) -> None:
    """A +10 knocks the only rival out."""
    rival = notation(RUTHLESS.cards[:15])
    game.open(
        {"preset": "ruthless"}, ("0 play W10 G", "1 accept"), hands=["W10 G4 BX WL", rival], discard="G3"
    )
    game.settle()


@screen
def knockout_result(game: Driver, seats: int) -> None:
    """The last card knocks the next seat out."""
    hands = ["W10", notation(RUTHLESS.cards[:15]), *[f"B{seat} G{seat} Y{seat}" for seat in range(2, seats)]]
    game.open({"preset": "ruthless", "scoring": "one_round"}, ("0 play W10",), hands=hands, discard="G1")
    game.settle()


@screen
def night_count(game: Driver, seats: int) -> None:
    hands = ["P1", "W WC TA OD5 VF P7", *[f"T{number} O{number}" for number in range(1, seats - 1)]]
    game.open({"preset": "day_night"}, ("0 play P1",), hands=hands, discard="P3", side="night")
    game.settle()


@screen
def places_result(game: Driver, seats: int) -> None:
    """Every seat but the last goes out in turn."""
    hands = [*[f"R{seat + 1}" for seat in range(seats - 1)], "G4 BS W"]
    moves = tuple(f"{seat} play R{seat + 1}" for seat in range(seats - 1))
    game.open({"scoring": "places"}, moves, hands=hands, discard="R0")
    game.settle()


@screen
def statistics_of_decks(game: Driver, seats: int) -> None:
    rules = [PRESETS[name].changed(scoring="one_round", deflect=True) for name in ("day_night", "ruthless")]
    keep(game.app.store, *(played(seed, 3, rules[seed % 2]) for seed in range(4)))
    game.go(routes.ShowScorebook("statistics"))
    game.settle()
    _scroll_to(game, "decks")


@screen
def lesson_list_by_deck(game: Driver, seats: int) -> None:
    game.app.scenes.push(LessonsPage(game.context))
    game.settle()
    _scroll_to(game, lessons()[-1].id)


@screen
def puzzle_with_a_flip(game: Driver, seats: int) -> None:
    game.go(routes.PlayPuzzle([puzzle.id for puzzle in puzzles()].index("daybreak")))
    game.settle()


@screen
def challenge_a_draw_color(game: Driver, seats: int) -> None:
    rules = {"preset": "day_night", "bluff": "match"}
    game.open(rules, ("1 play WC O",), hands=["P1 T2 W", "WC T5 T6"], discard="VA", side="night", turn=1)
    game.settle()
    game.move(game.corner("W"))
    game.settle()


@screen
def log_of_a_lottery(game: Driver, seats: int) -> None:
    moves = ("0 play RX", "1 play RS", "1 play R9", "0 play WL", "1 color B")
    hands = ["RX R1 R2 WL G4 B5", "RS R9 Y1 Y2"]
    game.open({"preset": "ruthless"}, moves, hands=hands, discard="R3", draw="G1 W6 Y3 B8")
    game.settle()
    game.press("log")
    game.settle()
