"""Sets the labels that a user gave to rooms. One that would not be readable is left out."""

import math
from collections.abc import Collection, Iterator
from itertools import product
from typing import NamedTuple

from pnp._draw.bidi import starts_rtl
from pnp._draw.scene import Drawing, Shape, placed, turned
from pnp._draw.shapes import box
from pnp._draw.text import SMALLEST, Style, fits, measure, paragraph, wrap
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print.signs import storey_sign_cells
from pnp._games.zombie_house.print.style import PALETTE, PAPER
from pnp._layouts.grid import Grid

# These are shares of a cell. The margin keeps a label clear of doors and windows, and on a cell
# with a card a label stays below the mark.
_MARGIN, _TALLEST, _BELOW_A_MARK = 0.1, 0.8, 0.32
_PADDING = 0.8  # mm
_LONGEST = 5  # cells


class _Run(NamedTuple):
    """Cells of one room in a straight line."""

    cells: list[int]
    upright: bool  # If true, they form a column, and the label is turned.


def _straight_runs(grid: Grid, inside: set[int]) -> Iterator[_Run]:
    for first, side in product(sorted(inside), "es"):
        cells = [first]
        yield _Run(cells, side == "s")
        while len(cells) < _LONGEST and (far := grid.step(cells[-1], side)) in inside:
            yield _Run(cells := [*cells, far], side == "s")


def _runs(house: House, mark: str) -> list[_Run]:
    """Returns the places for a room's label, the best first. No two offer the same space."""
    grid, carded = house.grid, set(house.cards or ())
    signed = {*storey_sign_cells(house), *(cell for pair in house.stairs for cell in pair)}
    inside = {cell for cell in grid.cells if house.marks[cell] == mark} - signed

    def middle(cells: Collection[int]) -> list[float]:
        return [sum(axis) / len(cells) for axis in zip(*map(grid.xy, cells), strict=True)]

    def rank(run: _Run) -> tuple[bool, int, float]:
        return run.upright, len(carded.intersection(run.cells)), math.dist(middle(run.cells), hub)

    hub, best = middle(inside), dict[tuple[int, bool], _Run]()
    for run in sorted(_straight_runs(grid, inside), key=rank):
        best.setdefault((len(run.cells), carded.isdisjoint(run.cells)), run)
    return list(best.values())


def _plate(house: House, text: str, run: _Run, cell: float, look: Style) -> Drawing:
    room = (len(run.cells) - 2 * _MARGIN) * cell - 2 * _PADDING
    width = max(measure(line, look) for line in wrap(text, room, look)) + 0.01
    block = paragraph(text, width, look)
    outer, height = width + 2 * _PADDING, block.height + 0.4
    left, top = (len(run.cells) * cell - outer) / 2, (1 - _MARGIN) * cell - height
    plate: list[Drawing] = [
        Shape(box(left, top, outer, height, look.leading / 4), PAPER, PALETTE.dark, 0.25),
        placed([block.drawing], left + _PADDING, top + 0.2),
    ]
    x, y = house.grid.xy(run.cells[0])
    return placed([turned(plate, 90 * run.upright, cell / 2, cell / 2)], x * cell, y * cell)


def _label(house: House, mark: str, text: str, cell: float) -> Drawing | None:
    """Tries one large line first, and then more lines and smaller letters."""
    runs, carded, largest = _runs(house, mark), set(house.cards or ()), max(SMALLEST, cell * 0.34)
    for size, lines in (
        (largest, 1),
        (largest, 2),
        (max(SMALLEST, 0.75 * largest), 3),
        (SMALLEST, 9),
    ):
        look = Style(size, "bold", PALETTE.dark, "middle", starts_rtl(text))
        for run in runs:
            tallest = cell * (_TALLEST if carded.isdisjoint(run.cells) else _BELOW_A_MARK) - 0.4
            room = (len(run.cells) - 2 * _MARGIN) * cell - 2 * _PADDING
            if fits(text, room, min(tallest, lines * look.leading), look):
                return _plate(house, text, run, cell, look)
    return None


def labels(house: House, cell: float) -> Iterator[tuple[str, Drawing | None]]:
    """Yields each label's text, with its drawing or with None if it has no room."""
    for mark, text in house.labels:
        if text and mark in house.marks:
            yield text, _label(house, mark, text, cell)
