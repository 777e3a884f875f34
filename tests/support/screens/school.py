"""The screens of lessons and puzzles, and the note on a card."""

from game.moves import parse_move
from game.records.course import puzzles
from scenes.screens import routes
from scenes.screens.school.pages import LessonsPage, PuzzlesPage
from tests.support.driver import Driver
from tests.support.screens.catalogue import screen, sit


@screen
def lesson_list(game: Driver, seats: int) -> None:
    game.context.change_settings(completed=frozenset({"matching", "wilds"}))
    game.app.scenes.push(LessonsPage(game.context))
    game.settle()


@screen
def puzzle_list(game: Driver, seats: int) -> None:
    game.app.scenes.push(PuzzlesPage(game.context))
    game.settle()


@screen
def lesson(game: Driver, seats: int) -> None:
    game.go(routes.PlayLesson(7 if seats != 4 else 2))
    game.settle()
    game.move(game.corner(game.table.stage.hand[-1]))
    game.settle()


@screen
def lesson_pause(game: Driver, seats: int) -> None:
    lesson(game, seats)
    game.press("pause")
    game.settle()


@screen
def lesson_count(game: Driver, seats: int) -> None:
    game.go(routes.PlayLesson(8))
    game.settle()
    game.drop("R7")
    game.settle()


@screen
def lesson_passed(game: Driver, seats: int) -> None:
    lesson_count(game, seats)
    game.press("continue")
    game.settle()


@screen
def puzzle(game: Driver, seats: int) -> None:
    sizes = [len(each.record.start.hands) if each.record.start else 0 for each in puzzles()]
    game.go(routes.PlayPuzzle(sizes.index(3 if seats == 4 else 2)))
    game.settle()


@screen
def puzzle_lost(game: Driver, seats: int) -> None:
    puzzle(game, seats)
    game.key("D")
    game.settle()


@screen
def puzzle_refuted(game: Driver, seats: int) -> None:
    game.go(routes.PlayPuzzle([each.id for each in puzzles()].index("read-their-cards")))
    game.settle()
    game.submit(parse_move("0 play W R"))
    game.settle()


@screen
def card_explained(game: Driver, seats: int) -> None:
    sit(game, seats)
    game.settle()
    game.move(game.corner("W4"))
    game.settle()
