"""Spreads the board over as few whole pages as give every cell room for a coin."""

from collections.abc import Iterator
from itertools import product
from math import ceil
from typing import NamedTuple

from pnp._base.words import Words
from pnp._draw.scene import Drawing, placed
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print.board_parts import map_of
from pnp._games.zombie_house.print.picture import CardMarks
from pnp._games.zombie_house.print.storeys import storey_names, storeys
from pnp._layouts.grid import Grid
from pnp._press.maps import RIM
from pnp._press.panels import Panel, panel_of
from pnp._press.quick import COIN, QuickArea

_LARGEST_CELL = 32.0


class BoardPage(NamedTuple):
    storey: str  # This is its name, or empty.
    panel: Panel
    # These tell whether the storey goes on, on a page that lies on that side.
    joins_left: bool = False
    joins_right: bool = False
    joins_below: bool = False


def _cut(grid: Grid, whole: Panel, name: str, most: tuple[int, int]) -> Iterator[BoardPage]:
    """Cuts a panel into even parts, none with more columns and rows than `most`."""
    across, down = ceil(whole.width / most[0]), ceil(whole.height / most[1])
    wide, tall = ceil(whole.width / across), ceil(whole.height / down)
    for row, column in product(range(down), range(across)):
        x, y = whole.x + column * wide, whole.y + row * tall
        width, height = min(wide, whole.width - column * wide), min(tall, whole.height - row * tall)
        inside = set(product(range(x, x + width), range(y, y + height)))
        if cells := [cell for cell in whole.cells if grid.xy(cell) in inside]:
            panel = panel_of(grid, cells)._replace(x=x, y=y, width=width, height=height)
            yield BoardPage(name, panel, column > 0, column < across - 1, row < down - 1)


class BoardPages:
    """The pages of a board, with one size of cell for all of them."""

    def __init__(self, house: House, area: QuickArea, words: Words) -> None:
        self._house, self._area, self._words = house, area, words
        grid, width, height = house.grid, area.width - RIM, area.height - RIM
        most = int(width * area.zoom / COIN), int(height * area.zoom / COIN)
        self.pages = list(_cut(grid, panel_of(grid, grid.cells), "", most))
        if len(self.pages) > 1:
            self.pages = [
                page
                for storey, name in zip(storeys(house), storey_names(house, words), strict=True)
                for page in _cut(grid, panel_of(grid, storey.cells), name, most)
            ]
        fitting = (min(width / p.panel.width, height / p.panel.height) for p in self.pages)
        self.cell = min(_LARGEST_CELL, *fitting)

    def spare_width(self, page: BoardPage) -> float:
        return self._area.width - RIM - page.panel.width * self.cell

    def drawn(self, page: BoardPage) -> Drawing:
        """Draws a page's cells against the edges at which it meets the next pages."""
        x = self.spare_width(page) * page.joins_right
        y = (self._area.height - RIM - page.panel.height * self.cell) * page.joins_below
        cells = map_of(
            self._house, self.cell, self._words, CardMarks.PENCIL, page.panel, page.joins_left
        )
        return placed([cells], x, y)
