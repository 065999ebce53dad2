"""Draws distances from a radar: a map for each radar, and a chart that serves any castle."""

from pnp._base.words import Words
from pnp._draw.scene import Art, Drawing, Group, Shape
from pnp._draw.shapes import box
from pnp._draw.text import Block, centred
from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.print.picture import PALETTE
from pnp._games.vampire_radar.print.plans import blank_plan, cell_within, plan, size_of
from pnp._games.vampire_radar.rules import facts
from pnp._layouts.grid import Grid
from pnp._press.flow import Typesetter, fill
from pnp._press.maps import middle

# These colours repeat with the distance.
_RINGS = ("#ffffff", "#9fe8da", "#ffffff", "#ffe9a0", "#ffffff", "#dcd0f2")
_SMALLEST_CELL, _GAP = 7.0, 4.0


def _square(words: Words, distance: int, x: float, y: float, cell: float, aside: float) -> Drawing:
    """Draws a cell with its distance, which stands `aside` to make room for a tile's number."""
    square = Shape(box(x - cell / 2, y - cell / 2, cell, cell), _RINGS[distance % len(_RINGS)])
    x, y, side = x + cell * aside, y + cell * aside * 1.2, cell * (0.9 - 2.2 * aside)
    if not distance:
        return Group([square, Art("radar", x - side / 2, y - side / 2, side, side)])
    size = cell * (1.7 - 2.8 * aside)
    return Group([square, centred(words.number(distance), x, y, size, PALETTE.dark, "display")])


def _squares(words: Words, grid: Grid, radar: int, cell: float, aside: float = 0) -> list[Drawing]:
    return [
        _square(words, grid.distance(radar, index), *middle(grid, index, cell), cell, aside)
        for index in grid.cells
    ]


def distance_chart(setter: Typesetter, castle: Grid) -> Block:
    """Draws the chart that serves any radar, as wide as the column.

    The radar is in the middle. For a large castle it is in a corner, to keep the figures legible.
    """
    usual, side = facts.GRID.width, max(castle.width, castle.height)
    grid = Grid(side, side) if side > usual else Grid(2 * usual - 1, 2 * usual - 1)
    radar, cell = 0 if side > usual else len(grid.cells) // 2, setter.width / grid.width
    squares = _squares(setter.words, grid, radar, cell)
    return Block(setter.width, Group([*squares, blank_plan(grid, cell)]))


def radar_map(setter: Typesetter, board: Board, radar: int, cell: float) -> Block:
    caption = setter.words("radar.caption", tile=str(board.numbers()[radar]))
    distances = plan(board, cell, _squares(setter.words, board.grid, radar, cell, 0.15), False)
    return setter.figure(distances, *size_of(board.grid, cell), caption)


def radar_rows(setter: Typesetter, board: Board, across: int, height: float) -> list[Block]:
    """Returns rows of maps no taller than `height`, with at most `across` maps in each."""
    grid, radars = board.grid, board.cells_with("radar")
    across = max(1, min(across, int((setter.width + _GAP) // (_SMALLEST_CELL * grid.width + _GAP))))
    column = setter.at((setter.width + _GAP) / across - _GAP)
    cell = max(_SMALLEST_CELL, cell_within(grid, column.width, height))
    maps = [(column.width, radar_map(column, board, radar, cell)) for radar in radars]
    return [setter.row(maps[at : at + across], _GAP) for at in range(0, len(maps), across)]


def radar_pages(setter: Typesetter, height: float, board: Board) -> list[Drawing]:
    """Returns pages that hold one large map for each radar."""
    top = setter.at(size=10.5).beside("hunter-3", 32, *setter.words.lines("radar.intro"))
    rows = radar_rows(setter.at(size=13), board, 2, (height - top.height) / 2 - 13)
    return [page.drawing for page in fill([top, *rows], height, 5)]
