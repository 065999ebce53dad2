"""Draws walls, doors and windows. Each lies along the x axis, from 0 to CELL."""

from collections.abc import Iterator

from pnp._draw.scene import INK, WHITE, Drawing, Group, Shape, decoration
from pnp._draw.shapes import box, disc, line
from pnp._games.zombie_house.board.layout import YARD, House
from pnp._games.zombie_house.print.style import CARD, CELL
from pnp._layouts.grid import Edge

_THICK, _THIN = 3.6, 1.6  # The thin wall is for saving ink.
# A door or window is as broad as the gap between two cards allows.
_OPENING = CELL * (1 - CARD) - 1
_JAMB = (CELL - 28) / 2

Ends = tuple[tuple[int, int], tuple[int, int]]


def _masonry(start: float, end: float) -> Drawing:
    """Draws a stretch of wall. It runs on past a cell's corner, to meet the next wall squarely."""

    def block(thick: float) -> Shape:
        left, right = start or -thick / 2, end + thick / 2 * (end == CELL)
        return Shape(box(left, -thick / 2, right - left, thick), INK)

    return Group([block(_THIN), decoration([block(_THICK)])])


def _opening(colour: str) -> list[Drawing]:
    frame = box(_JAMB, -_OPENING / 2, CELL - 2 * _JAMB, _OPENING, 0.8)
    return [_masonry(0, _JAMB), _masonry(CELL - _JAMB, CELL), Shape(frame, colour, INK, 0.55)]


WALL = Group([_masonry(0, CELL)], key="wall")
DOOR = Group(
    [
        *_opening("#ff9f2e"),
        *(Shape(box(x, -1.7, 8.6, 3.4, 0.5), "#ffc873", "#a8500a", 0.35) for x in (7, 17.2)),
        Shape(disc(29.2, 0, 1.5), INK),
    ],
    key="door",
)
WINDOW = Group(
    [
        *_opening(WHITE),
        *(Shape(box(5.95 + 6.6 * n, -2.2, 5.8, 4.4), "#2fb4f0", "#14659e", 0.35) for n in range(4)),
        decoration(line((7.6 + 6.6 * n, 1.3), (10 + 6.6 * n, -1.3), WHITE, 0.7) for n in range(4)),
    ],
    key="window",
)


def along(ends: Ends, drawing: Drawing, flip: bool = False) -> Drawing:
    """Moves a drawing onto a cell's side. Unless flipped, its y axis points right or down."""
    (x, y), (far, _) = ends
    side = -1 if flip else 1
    axes = (1, 0, 0, side) if far > x else (0, 1, side, 0)
    return Group([drawing], (*axes, x * CELL, y * CELL))


def on_edge(house: House, pair: Edge, drawing: Drawing) -> Drawing:
    """Moves a drawing onto the edge between two cells.

    Its y axis points into any adjoining yard.
    """
    return along(house.grid.edge_ends(pair), drawing, flip=house.marks[pair[0]] == YARD)


def structure(house: House) -> Iterator[Drawing]:
    """Yields all the walls, doors and windows of a house."""
    grid = house.grid
    for pair in house.walls():
        yield on_edge(house, pair, WALL)
    for cell, side in house.outer_walls():
        # A second one further in makes up for the half that is cut off.
        inset = Group([WALL], (1, 0, 0, 1, 0, _THIN))
        yield along(grid.side_ends(cell, side), Group([WALL, inset]), flip=side in "se")
    for pairs, drawing in ((house.doors, DOOR), (house.windows, WINDOW)):
        yield from (on_edge(house, pair, drawing) for pair in pairs if grid.distance(*pair) == 1)
