"""Draws the hunters' radar maps, which give each tile's distance from a radar."""

from pnp._base.words import Words
from pnp._draw.scene import Art, Drawing, Shape
from pnp._draw.shapes import box
from pnp._draw.text import Block, centred
from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.print.picture import THEME
from pnp._games.vampire_radar.print.plans import RULE, cell_within, plan, size_of
from pnp._press.flow import Typesetter, fill
from pnp._press.maps import middle

# These colours repeat with the distance.
_RINGS = ("#ffffff", "#9fe8da", "#ffffff", "#ffe9a0", "#ffffff", "#dcd0f2")
_SMALLEST_CELL = 7.0


def _distances(board: Board, radar: int, cell: float, words: Words) -> Drawing:
    items: list[Drawing] = []
    for index in board.grid.cells:
        x, y = middle(board.grid, index, cell)
        distance = board.grid.distance(radar, index)
        square = box(x - cell / 2, y - cell / 2, cell, cell)
        items.append(Shape(square, _RINGS[distance % len(_RINGS)], RULE, 0.15))
        x, y = x + cell * 0.1, y + cell * 0.16
        if distance:
            items.append(centred(words.number(distance), x, y, cell * 1.3, THEME.dark, "display"))
        else:
            items.append(Art("radar", x - cell * 0.3, y - cell * 0.3, cell * 0.6, cell * 0.6))
    return plan(board, cell, items, icons=False)


def radar_map(setter: Typesetter, board: Board, radar: int, cell: float) -> Block:
    caption = setter.words("radar.caption", tile=str(board.numbers()[radar]))
    distances = _distances(board, radar, cell, setter.words)
    return setter.figure(distances, *size_of(board.grid, cell), caption)


def radar_chart(setter: Typesetter, height: float, board: Board) -> list[Drawing]:
    """Returns the pages that hold one map for each radar."""
    half = setter.share(2)
    top = setter.at(size=10.5).beside("hunter-3", 32, *setter.words.lines("radar.intro"))
    column = half if cell_within(board.grid, half.width, height) >= _SMALLEST_CELL else setter
    room = (height - top.height) / 2 - 13
    cell = max(_SMALLEST_CELL, cell_within(board.grid, column.width, room))
    maps = [
        (column.width, radar_map(column.at(size=13), board, radar, cell))
        for radar in board.cells_with("radar")
    ]
    across = 2 if column is half else 1
    rows = [setter.row(maps[at : at + across]) for at in range(0, len(maps), across)]
    return [page.drawing for page in fill([top, *rows], height, 5)]
