"""The radar distance charts."""

from pnp._draw.fonts import Weight
from pnp._draw.scene import INK, Art, Drawing, Group, Shape
from pnp._draw.shapes import box
from pnp._draw.text import Block, centred
from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.print.picture import MORTAR, plan
from pnp._press.flow import Setter, fill, stack
from pnp._press.maps import cell_to_fit, map_size, middle

_RINGS = (
    "#ffffff", "#8fe3d6", "#d7f5f0", "#ffffff", "#ffe9ad", "#fff6dc", "#ffffff", "#d9cbef",
    "#efeaf6",
)  # fmt: skip
_DIAMOND = 5  # cells from the middle: as far as a standard board reaches


def _distances(board: Board, radar: int, cell: float) -> Drawing:
    items: list[Drawing] = []
    for index in board.grid.cells:
        x, y = middle(board.grid, index, cell)
        distance = board.grid.distance(radar, index)
        items.append(
            Shape(
                box(x - cell / 2, y - cell / 2, cell, cell),
                _RINGS[distance % len(_RINGS)],
                MORTAR,
                0.15,
            )
        )
        x, y = x + cell * 0.12, y + cell * 0.17
        if distance:
            items.append(centred(str(distance), x, y, cell * 1.25))
        else:
            items.append(Art("radar", x - cell * 0.29, y - cell * 0.29, cell * 0.58, cell * 0.58))
    return plan(board, cell, items, icons=False)


def _diamond(cell: float) -> Drawing:
    items: list[Drawing] = []
    for row in range(2 * _DIAMOND + 1):
        for column in range(2 * _DIAMOND + 1):
            x, y = column * cell, row * cell
            distance = abs(column - _DIAMOND) + abs(row - _DIAMOND)
            items.append(Shape(box(x, y, cell, cell), _RINGS[distance % len(_RINGS)], MORTAR, 0.15))
            weight: Weight = "bold" if distance <= _DIAMOND else "regular"
            number = centred(str(distance), x + cell / 2, y + cell / 2, 9, INK, weight)
            items.append(number if distance else Art("radar", x, y, cell, cell))
    return Group(items)


def radar_map(setter: Setter, board: Board, radar: int, cell: float) -> Block:
    caption = setter.words(
        "radar.caption", cell=board.grid.name(radar), tile=str(board.numbers()[radar])
    )
    return setter.figure(_distances(board, radar, cell), *map_size(board.grid, cell), caption)


def radar_chart(setter: Setter, height: float, board: Board) -> list[Drawing]:
    half, side = setter.share(2), 6.0 * (2 * _DIAMOND + 1)
    intro = stack(map(half.text, setter.words.lines("radar.intro")), 2)
    top = setter.row(
        [(half.width, intro), (half.width, half.figure(_diamond(6), side, side))], middle=True
    )
    column = half if cell_to_fit(board.grid, half.width, height) >= 7 else setter
    cell = max(7, cell_to_fit(board.grid, column.width, (height - top.height) / 2 - 11))
    maps = [
        (column.width, radar_map(column, board, radar, cell)) for radar in board.cells_with("radar")
    ]
    across = 2 if column is half else 1
    rows = [setter.row(maps[at : at + across]) for at in range(0, len(maps), across)]
    return [page.drawing for page in fill([top, *rows], height, 4)]
