"""A page whose rows end in tiles, several to a line."""

from pygame import FRect

from scenes.ui.fields import Row
from scenes.ui.page import Page
from scenes.ui.widgets import Widget, row_of

_GAP = 10


class GridPage(Page):
    @property
    def columns(self) -> int:
        raise NotImplementedError

    def header(self) -> list[Widget]:
        return []

    def tiles(self) -> list[Row]:
        raise NotImplementedError

    def _cells(self, line: FRect) -> list[FRect]:
        return row_of(line, self.columns, line.w, _GAP)

    def rows(self) -> list[Widget]:
        """Return a blank row for each line of tiles, as tall as its tallest tile."""
        tiles = self.tiles()
        for tile in tiles:
            tile.rect = self._cells(FRect(0, 0, self.width - 80, 0))[0]
        self._lines = []
        for start in range(0, len(tiles), self.columns):
            line = tiles[start : start + self.columns]
            height = max(tile.natural_height(self.context.canvas) for tile in line)
            self._lines.append((Widget(f"line {start}", FRect(0, 0, 0, height), ""), line))
        return [*self.header(), *(blank for blank, _line in self._lines)]

    def build(self) -> list[Widget]:
        widgets = super().build()
        for blank, line in self._lines:
            for tile, cell in zip(line, self._cells(blank.rect), strict=False):
                tile.rect, tile.scrolls = cell, True
            place = widgets.index(blank)
            widgets[place : place + 1] = line
        return widgets
