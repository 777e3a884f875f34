"""The expressions on the name plates, each of which lasts a moment."""

from game.records.cast import Mood
from scenes.ui import theme


class Expressions:
    def __init__(self) -> None:
        self.moods: dict[int, Mood] = {}
        self._seconds_left: dict[int, float] = {}

    def show(self, moods: dict[int, Mood]) -> None:
        self.moods |= moods
        self._seconds_left |= dict.fromkeys(moods, theme.EXPRESSION)

    def update(self, dt: float) -> None:
        self._seconds_left = {seat: left - dt for seat, left in self._seconds_left.items() if left > dt}
        self.moods = {seat: self.moods[seat] for seat in self._seconds_left}
