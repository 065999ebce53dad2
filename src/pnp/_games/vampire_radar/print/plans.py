"""Draws maps of a board. Every map names a place by its tile's number."""

from collections.abc import Iterable

from pnp._base.words import Words
from pnp._draw.scene import BLACK, INK, WHITE, Art, Drawing, Group, Shape, by_ink, placed
from pnp._draw.shapes import box, disc, line, polygon
from pnp._draw.text import SMALLEST, Style, centred, measure
from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.print import picture
from pnp._games.vampire_radar.rules import facts
from pnp._layouts.grid import Grid
from pnp._press.maps import middle, outline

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
_SMALLEST_WITH_ICONS, _SMALLEST_WITH_LABELS = 6.5, 15.0


def cell_within(grid: Grid, width: float, height: float) -> float:
    """Returns the largest cell size at which the grid fits the box."""
    return min(width / grid.width, height / grid.height)


def size_of(grid: Grid, cell: float) -> tuple[float, float]:
    return cell * grid.width, cell * grid.height


def _pawn_starts(layout: Board) -> list[int]:
    groups = (layout.starts(hunters) for hunters in facts.START_CORNERS)
    return sorted({index for starts in groups for cells in starts for index in cells})


def _start_labels(layout: Board, cell: float, words: Words) -> Drawing:
    """Labels each tile on which a pawn may start."""
    text, size = words("setup.start"), max(SMALLEST, cell * 0.3)
    width, height = measure(text, Style(size, "bold")) + size * 0.3, size * 0.5
    plate = Shape(box(-width / 2, -height / 2, width, height, height / 2), WHITE, INK, 0.3)
    items = []
    for index in _pawn_starts(layout):
        x, y = middle(layout.grid, index, cell)
        above = 0.24 * cell * (layout.tiles[index] in _SIGNS)
        items.append(placed([plate, centred(text, 0, 0, size)], x, y - above))
    return Group(items)


def castle_with_starts(layout: Board, cell: float, words: Words) -> Drawing:
    """Draws the board in one piece. The pawns' tiles have a label in place of their scenery."""
    castle = picture.castle(layout, cell, bare=_pawn_starts(layout))
    return Group([castle, _start_labels(layout, cell, words)])


def tokens_on(layout: Board, cell: float) -> Drawing:
    """Draws the tokens that lie on the board as a game begins."""
    side = cell * picture.TOKEN / picture.CELL
    return Group(
        [
            picture.token(kind, *middle(layout.grid, index, cell), side)
            for kind in picture.TOKEN_COLOURS
            for index in layout.cells_with(kind)
        ]
    )


def setup_map(layout: Board, cell: float, words: Words) -> Drawing:
    """Draws the board as a game begins, with one upright number on each tile."""
    grid, numbers = layout.grid, layout.numbers()
    items = [picture.floor(layout, cell), tokens_on(layout, cell)]
    if cell >= _SMALLEST_WITH_LABELS:
        items.append(_start_labels(layout, cell, words))
    size = max(SMALLEST, min(13, cell * 0.5))
    for index in grid.cells:
        plate = picture.corner_plate(layout.tiles[index], numbers[index], cell, size)
        items.append(placed([plate], *(at * cell for at in grid.xy(index))))
    return Group(items)


def blank_plan(grid: Grid, cell: float) -> Drawing:
    """Draws a map's empty cells."""
    lines = picture.inner_lines(grid, cell)
    # In black, a dotted line is as quiet as a pale one, and leaves the walls standing out.
    inner = by_ink(
        [Shape(lines, None, RULE, 0.15, rounded=False)],
        [Shape(lines, None, BLACK, 0.1, (0.3, 0.6), rounded=False)],
    )
    return Group([inner, Shape(outline(grid, cell), None, INK, 0.2)])


def plan(
    layout: Board,
    cell: float,
    extras: Iterable[Drawing] = (),
    icons: bool = True,
) -> Drawing:
    """Draws a pale map to read or write on.

    `extras` lie under the numbers and the walls.
    """
    grid, numbers = layout.grid, layout.numbers()
    items: list[Drawing] = []
    above: list[Drawing] = []
    roomy, size = cell >= _SMALLEST_WITH_ICONS, max(SMALLEST, min(8.5, cell * 0.7))
    for index in grid.cells:
        tile, number = layout.tiles[index], str(numbers[index])
        x, y = (at * cell for at in grid.xy(index))
        if icons and tile in _TINTS:
            items.append(Shape(box(x, y, cell, cell), _TINTS[tile]))
            if roomy:
                items.append(placed([_SIGNS[tile]], x + cell * 0.7, y + cell * 0.7, cell / 10))
            elif tile == "radar":
                items.append(Shape(disc(*middle(grid, index, cell), cell * 0.44), None, INK, 0.15))
        corner = x + 0.7 + size * 0.1 * len(number), y + size * 0.26
        at = corner if roomy else middle(grid, index, cell)
        above.append(centred(number, *at, size, INK, "regular"))
    thickness = max(0.7, cell / 10)
    for index, side in layout.walls():
        (ax, ay), (bx, by) = grid.side_ends(index, side)
        above.append(line((ax * cell, ay * cell), (bx * cell, by * cell), INK, thickness))
    return Group([*items, *extras, blank_plan(grid, cell), *above])
