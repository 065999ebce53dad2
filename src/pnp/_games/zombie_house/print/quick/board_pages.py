"""Spreads the board over as few whole pages as give every cell room for a coin."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import ceil
from typing import NamedTuple

from pnp._base.words import Words
from pnp._draw.scene import Drawing, Group, placed
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print.board_parts import map_of
from pnp._games.zombie_house.print.picture import CardMarks
from pnp._games.zombie_house.print.storeys import storey_names, storeys
from pnp._layouts.grid import Grid
from pnp._press.maps import RIM
from pnp._press.panels import Panel, panel_of
from pnp._press.quick import COIN, QuickArea

_LARGEST_CELL = 32.0
_HEADING, _GAP = 7.0, 4.0  # A storey's name has this height, and storeys lie this far apart.


class Section(NamedTuple):
    """A storey, or as much of one as fits on a page."""

    storey: str  # This is its name, or empty.
    panel: Panel
    is_whole: bool
    # These tell whether the storey goes on, on a page that lies on that side.
    joins_left: bool
    joins_right: bool
    joins_below: bool
    x: float = 0  # This is its place on the page.
    y: float = 0


BoardPage = list[Section]


def _cut(grid: Grid, whole: Panel, name: str, most: tuple[int, int]) -> Iterator[Section]:
    """Cuts a panel into even parts, none with more columns and rows than `most`."""
    across, down = ceil(whole.width / most[0]), ceil(whole.height / most[1])
    wide, tall = ceil(whole.width / across), ceil(whole.height / down)
    for row, column in product(range(down), range(across)):
        x, y = whole.x + column * wide, whole.y + row * tall
        width, height = min(wide, whole.width - column * wide), min(tall, whole.height - row * tall)
        inside = set(product(range(x, x + width), range(y, y + height)))
        if cells := [cell for cell in whole.cells if grid.xy(cell) in inside]:
            panel = panel_of(grid, cells)._replace(x=x, y=y, width=width, height=height)
            joins = column > 0, column < across - 1, row < down - 1
            yield Section(name, panel, across == down == 1, *joins)


class BoardPages:
    """The pages of a board, with one size of cell. `spare` mm of each page's width stay free."""

    def __init__(self, house: House, area: QuickArea, words: Words, spare: float = 0) -> None:
        self._house, self._area, self._words = house, area, words
        self._width, names = area.width - spare, storey_names(house, words)
        self._heading = _HEADING * any(names)
        width, height = self._width - RIM, area.height - RIM - self._heading
        least = COIN / area.zoom
        most = int(width / least), int(height / least)
        sections = [
            section
            for storey, name in zip(storeys(house), names, strict=True)
            for section in _cut(house.grid, panel_of(house.grid, storey.cells), name, most)
        ]
        fitting = (min(width / each.panel.width, height / each.panel.height) for each in sections)
        largest = min(_LARGEST_CELL, *fitting)
        cells = (largest - less for less in range(max(0, int(largest - least)) + 1))
        self.cell = min(cells, key=lambda cell: len(self._arranged(sections, cell)))
        self.pages = self._arranged(sections, self.cell)

    def _size(self, section: Section, cell: float) -> tuple[float, float]:
        *_, width, height = section.panel.rect(cell)
        return RIM + width, self._heading + RIM + height

    def _arranged(self, sections: Sequence[Section], cell: float) -> list[BoardPage]:
        """Lays whole storeys in rows. Part of one lies alone, against the edges that it shares."""
        pages: list[BoardPage] = []
        right = top = bottom = 0.0
        for section in sections:
            width, height = self._size(section, cell)
            if not section.is_whole:
                x = (self._area.width - width) * section.joins_right
                y = (self._area.height - height) * section.joins_below
                pages.append([section._replace(x=x, y=y)])
                continue
            if right + width > self._width:
                right, top = 0, bottom
            if not pages or not pages[-1][0].is_whole or top + height > self._area.height:
                pages.append([])
                right = top = bottom = 0
            pages[-1].append(section._replace(x=right, y=top))
            right, bottom = right + width + _GAP, max(bottom, top + height + _GAP)
        return pages

    def spare_width(self, page: BoardPage) -> float:
        right = max(each.x + self._size(each, self.cell)[0] for each in page)
        return self._area.width - right + page[0].x

    def drawn(self, page: BoardPage) -> Drawing:
        return Group([placed(self._section(each), each.x, each.y) for each in page])

    def _section(self, section: Section) -> list[Drawing]:
        panel, setter = section.panel, self._area.setter
        cells = map_of(
            self._house, self.cell, self._words, CardMarks.PENCIL, panel, section.joins_left
        )
        if not section.storey:
            return [cells]
        look = {"weight": "display", "size": 13, "colour": setter.palette.dark}
        left, width = RIM * (not section.joins_left), panel.width * self.cell
        name = setter.fit(section.storey, left, 0, width, _HEADING, **look)
        return [name, placed([cells], 0, _HEADING)]
