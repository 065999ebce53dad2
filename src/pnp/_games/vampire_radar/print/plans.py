"""Draws maps of a board. Every map names a place by its tile's number."""

from collections.abc import Iterable

from pnp._draw.scene import INK, WHITE, Art, Drawing, Group, Shape, placed
from pnp._draw.shapes import box, disc, line, polygon
from pnp._draw.text import SMALLEST, centred
from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.print import picture
from pnp._layouts.grid import Grid
from pnp._press.maps import middle

RULE = "#a39cba"
_TINTS = {"bat": "#ffdff1", "bullet": "#fff4bf", "radar": "#bdf1e6"}
# These are simpler than the drawings, which would blot. Each is for a cell of 10 mm.
_SIGNS: dict[str, Drawing] = {
    "bat": Art("far-bat", -2.9, -1.1, 5.2, 2.6),
    "bullet": Shape(
        polygon([(-0.8, 1.9), (-0.8, -0.7), (0, -2), (0.8, -0.7), (0.8, 1.9)]), WHITE, INK, 0.25
    ),
    "radar": Group([Shape(disc(0, 0, radius), None, INK, 0.25) for radius in (2.1, 1.2, 0.3)]),
}
_SMALLEST_WITH_ICONS = 6.5


def cell_within(grid: Grid, width: float, height: float) -> float:
    """Returns the largest cell size at which the grid fits the box."""
    return min(width / grid.width, height / grid.height)


def size_of(grid: Grid, cell: float) -> tuple[float, float]:
    return cell * grid.width, cell * grid.height


def setup_map(layout: Board, cell: float) -> Drawing:
    """Draws the board as a game begins, with one upright number on each tile."""
    items, token = [picture.floor(layout, cell)], picture.TOKEN / picture.CELL
    size = max(SMALLEST, min(13, cell * 0.5))
    for index, (tile, number) in enumerate(zip(layout.tiles, layout.numbers(), strict=True)):
        if tile in picture.TOKEN_COLOURS:
            items.append(picture.token(tile, *middle(layout.grid, index, cell), token * cell))
        x, y = layout.grid.xy(index)
        items.append(placed([picture.corner_plate(tile, number, cell, size)], x * cell, y * cell))
    return Group(items)


def plan(layout: Board, cell: float, extras: Iterable[Drawing] = (), icons: bool = True) -> Drawing:
    """Draws a pale map to read or write on. `extras` lie under the numbers and the walls."""
    grid = layout.grid
    items: list[Drawing] = []
    above: list[Drawing] = []
    roomy, size = cell >= _SMALLEST_WITH_ICONS, max(SMALLEST, min(8.5, cell * 0.7))
    for index, (tile, number) in enumerate(zip(layout.tiles, layout.numbers(), strict=True)):
        x, y = (at * cell for at in grid.xy(index))
        special = icons and tile in _TINTS
        items.append(Shape(box(x, y, cell, cell), _TINTS[tile] if special else WHITE, RULE, 0.15))
        if special and roomy:
            items.append(placed([_SIGNS[tile]], x + cell * 0.7, y + cell * 0.7, cell / 10))
        elif special and tile == "radar":
            items.append(Shape(disc(*middle(grid, index, cell), cell * 0.47), None, INK, 0.2))
        corner = x + 0.9 + size * 0.1 * len(str(number)), y + size * 0.28
        at = corner if roomy else middle(grid, index, cell)
        above.append(centred(str(number), *at, size, INK, "regular"))
    for index, side in layout.walls():
        (ax, ay), (bx, by) = grid.side_ends(index, side)
        above.append(line((ax * cell, ay * cell), (bx * cell, by * cell), INK, max(1, cell / 9)))
    frame = Shape(box(0, 0, *size_of(grid, cell)), None, INK, 0.25)
    return Group([*items, *extras, *above, frame])
