"""Which widget an arrow leads to."""

from pygame import FRect

from scenes.ui.commands import Command

DIRECTIONS = {Command.UP: (0, -1), Command.DOWN: (0, 1), Command.LEFT: (-1, 0), Command.RIGHT: (1, 0)}


def nearest(start: FRect, places: dict[str, FRect], command: Command) -> str | None:
    """The key of the closest place in that direction, strongly preferring one that is in line."""
    dx, dy = DIRECTIONS[command]
    costs = {}
    for key, rect in places.items():
        ahead = (rect.centerx - start.centerx) * dx + (rect.centery - start.centery) * dy
        gap_x = max(rect.left - start.right, start.left - rect.right)
        gap_y = max(rect.top - start.bottom, start.top - rect.bottom)
        along, aside = (gap_x, gap_y) if dx else (gap_y, gap_x)
        if ahead > 1 and along > -12:
            off_center = abs(rect.centery - start.centery if dx else rect.centerx - start.centerx)
            costs[key] = along + (0 if aside < 0 else 300 + 2 * aside) + off_center / 100
    return min(costs, key=costs.__getitem__, default=None)
