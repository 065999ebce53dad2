"""How tiles and boards look."""

from collections.abc import Iterable

from pnp._draw.scene import INK, WHITE, Art, Drawing, Group, Shape, placed, trimmings, turned
from pnp._draw.shapes import box, disc, line
from pnp._draw.text import Style, centred, measure
from pnp._games.vampire_radar.board.layout import Board, Starts, kind_of
from pnp._layouts.grid import SIDES
from pnp._press.flow import Theme
from pnp._press.maps import lettered, middle

CELL = 44.0
THEME = Theme("#3f2768", "#d6334a", "#efeaf6")
MORTAR = "#7d7893"
HUNTER_COLOURS = ("#f6a9b2", "#8fe3d6", "#ffe08a")
FLOORS = {
    "bat": "#c3aee6",
    "radar": "#8fe3d6",
    "bullet": "#ffe08a",
    "wall": "#d5d2e0",
    "blank": "#d5d2e0",
}

_JOINTS = "#bfbbd0"
_LITTER = (
    ("cobweb", 21, 21, 20, 90),
    ("cracks", 17, 17, 22, 0),
    ("weeds", 24, 25, 15, 0),
    ("bones", 25, 25, 14, 0),
)


def _ground(tile: str, number: int) -> Drawing:
    """One CELL square, turned as it is laid."""
    kind = kind_of(tile)
    panel = box(2, 2, CELL - 4, CELL - 4, 2.5)
    items: list[Drawing] = [Shape(panel, FLOORS[kind])]
    if kind in ("wall", "blank"):
        courses = [line((2, y), (42, y), _JOINTS, 0.5) for y in (15.3, 28.6)]
        joints = [
            line((x, y), (x, y + 13.3), _JOINTS, 0.5)
            for x, y in ((16, 2), (31, 2), (10, 15.3), (26, 15.3), (19, 28.6), (34, 28.6))
        ]
        items.append(trimmings(courses + joints))
    else:
        items += [trimmings([Shape(disc(22, 23, 17), "#f8f4ea")]), Art(kind, 8, 9, 28, 28)]
    if kind == "blank" and number:
        name, x, y, side, degrees = _LITTER[number % len(_LITTER)]
        items.append(turned([Art(name, x, y, side, side)], 2 * degrees, x + side / 2, y + side / 2))
    items.append(Shape(panel, None, INK, 0.3))
    if kind != "wall":
        return Group(items)
    items += [Shape(box(2, 2, 40, 8, 1), INK), Art("wall", 2.6, 2.4, 38.8, 7.2)]
    return turned(items, 90 * SIDES.index(tile[-1]), CELL / 2, CELL / 2)


def _badge(number: int, x: float, y: float, size: float) -> Drawing:
    """The line under a number shows which way up it is, so that 6 is never 9."""
    size = max(size, 7)
    half = measure(str(number), Style(size, "bold")) / 2
    tall, wide = size * 0.23, max(size * 0.23, half + size * 0.06)
    under = y + size * 0.135
    return Group(
        [
            Shape(box(x - wide, y - tall, 2 * wide, 2 * tall, tall * 0.6), WHITE, INK, 0.25),
            centred(str(number), x, y - size * 0.03, size),
            line((x - half, under), (x + half, under), INK, size * 0.026),
        ]
    )


def tile_face(kind: str, number: int, cell: float) -> Drawing:
    ground = placed([_ground("wall-n" if kind == "wall" else kind, number)], scale=cell / CELL)
    size = max(7, 17 * cell / CELL)
    inset = 2.2 + size * 0.3
    return Group([ground, _badge(number, inset + 0.6 * (number > 99), cell - inset, size)])


def board(layout: Board) -> Drawing:
    grid = layout.grid
    items: list[Drawing] = [Shape(box(0, 0, grid.width * CELL, grid.height * CELL), MORTAR)]
    for cell, (tile, number) in enumerate(zip(layout.tiles, layout.numbers(), strict=True)):
        face = tile_face(kind_of(tile), number, CELL)
        degrees = 90 * SIDES.index(tile[-1]) if kind_of(tile) == "wall" else 0
        x, y = grid.xy(cell)
        items.append(placed([turned([face], degrees, CELL / 2, CELL / 2)], x * CELL, y * CELL))
    return Group(items)


def tiles(layout: Board, cell: float, litter: bool = True) -> Drawing:
    """The board at any size, without numbers."""
    grid = layout.grid
    items: list[Drawing] = [
        Shape(box(0, 0, grid.width * cell, grid.height * cell), MORTAR, INK, 0.2)
    ]
    for index, (tile, number) in enumerate(zip(layout.tiles, layout.numbers(), strict=True)):
        x, y = grid.xy(index)
        items.append(placed([_ground(tile, number * litter)], x * cell, y * cell, cell / CELL))
    return Group(items)


def setup_map(layout: Board, cell: float, extras: Iterable[Drawing] = ()) -> Drawing:
    """The tiles as they look, with their numbers upright and clear of the walls."""
    items, size = [tiles(layout, cell)], max(7, min(13, cell * 0.55))
    for index, number in enumerate(layout.numbers()):
        x, y = middle(layout.grid, index, cell)
        away = 0 if kind_of(layout.tiles[index]) == "wall" else max(0, cell * 0.43 - size * 0.25)
        items.append(_badge(number, x - away, y + away, size))
    return lettered([*items, *extras], layout.grid, cell)


def plan(layout: Board, cell: float, extras: Iterable[Drawing] = (), icons: bool = True) -> Drawing:
    """A pale map to read or write on. `extras` lie under the numbers and the walls."""
    grid = layout.grid
    items: list[Drawing] = []
    numbers: list[Drawing] = []
    for index, (tile, number) in enumerate(zip(layout.tiles, layout.numbers(), strict=True)):
        x, y = (at * cell for at in grid.xy(index))
        special = icons and kind_of(tile) not in ("wall", "blank")
        items.append(Shape(box(x, y, cell, cell), THEME.tint if special else WHITE, MORTAR, 0.15))
        if special:
            items.append(Art(tile, x + cell * 0.44, y + cell * 0.42, cell * 0.5, cell * 0.5))
        left = x + 0.8 + 0.65 * len(str(number))
        numbers.append(centred(str(number), left, y + 1.9, 7, "#57506b", "regular"))
    for index, side in layout.walls():
        (ax, ay), (bx, by) = grid.side_ends(index, side)
        numbers.append(
            line((ax * cell, ay * cell), (bx * cell, by * cell), INK, max(0.9, cell / 11))
        )
    frame = Shape(box(0, 0, grid.width * cell, grid.height * cell), None, INK, 0.3)
    return lettered([*items, *extras, *numbers, frame], grid, cell)


def pawn_marks(layout: Board, starts: Starts, cell: float) -> list[Drawing]:
    """A numbered disc for each hunter who starts in a cell."""
    marks: list[Drawing] = []
    for index in sorted({index for cells in starts for index in cells}):
        x, y = middle(layout.grid, index, cell)
        here = [hunter for hunter, cells in enumerate(starts) if index in cells]
        for place, hunter in enumerate(here):
            at = x + (place - (len(here) - 1) / 2) * min(3.4, cell / 3.2), y + cell / 2 - 2.4
            marks += [
                Shape(disc(*at, 1.7), HUNTER_COLOURS[hunter], INK, 0.25),
                centred(str(hunter + 1), *at, 7),
            ]
    return marks
