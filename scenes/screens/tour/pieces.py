"""What the Tour's screens share: stars, what they ask for, and the picture of a reward."""

from collections.abc import Sequence

from pygame.typing import Point

from game.progress.tour.rewards import Reward
from game.progress.tour.tables import TourTable
from game.progress.tour.wording import describe_goal
from scenes.ui import theme
from scenes.ui.backdrop import draw_swatch
from scenes.ui.canvas import Canvas, centered
from scenes.ui.translation import _, language


def draw_star(canvas: Canvas, center: Point, width: float, earned: bool, zoom: float = 1) -> None:
    canvas.art("tour/star" if earned else "tour/no-star", center, width, zoom=zoom)


def draw_stars(canvas: Canvas, center: Point, width: float, earned: Sequence[bool]) -> None:
    for index, lit in enumerate(earned):
        draw_star(canvas, (center[0] + (index - 1) * width * 1.04, center[1]), width, lit)


def star_titles(table: TourTable) -> list[str]:
    """Return what each of the table's three stars asks for."""
    return [_("Win the match"), *(describe_goal(language(), goal) for goal in table.goals)]


def draw_reward(canvas: Canvas, reward: Reward, center: Point, height: float) -> None:
    if reward.kind == "portrait":
        canvas.art(f"portraits/{reward.name}", center, height)
    elif reward.kind == "back":
        canvas.art(f"backs/{reward.name}", center, height / theme.CARD_ASPECT)
    else:
        draw_swatch(canvas, reward.name, centered(center, height, height))
