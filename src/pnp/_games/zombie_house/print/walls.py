"""Draws walls, doors and windows. Each lies along the x axis, from 0 to CELL."""

from collections.abc import Iterator, Sequence

from pnp._draw.scene import BLACK, INK, WHITE, Drawing, Group, Outline, Shape, by_ink, decoration
from pnp._draw.shapes import box, disc, line, path
from pnp._games.zombie_house.board.layout import YARD, House
from pnp._games.zombie_house.print.board_colours import INNER_STONE, OUTER_STONE
from pnp._games.zombie_house.print.patterns import joined
from pnp._games.zombie_house.print.style import CARD, CELL
from pnp._layouts.grid import Edge

_THICK, _THIN = 5.0, 1.8  # The thin wall is for saving ink.
_AT_THE_EDGE = 7.0  # Half of a wall on the board's edge is cut off, so it is thicker.
_STONES = 5  # A side of a cell is this many stones long.
# A door or window is as broad as the gap between two cards allows.
_OPENING = CELL * (1 - CARD) - 1
_JAMB = (CELL - 28) / 2

Ends = tuple[tuple[int, int], tuple[int, int]]


def _masonry(
    stretches: Sequence[Outline], colour: str, thick: float = _THICK
) -> tuple[Drawing, Drawing]:
    """Returns the dark body of these stretches of wall, and the stones that top it."""
    body, joint = joined(stretches), 0.7
    stones = Shape(body, None, colour, thick - 2.2, (CELL / _STONES - joint, joint), rounded=False)
    plain = Shape(body, None, BLACK, _THIN + thick - _THICK)
    return by_ink([Shape(body, None, INK, thick)], [plain]), decoration([stones])


def _pane(x: float) -> Drawing:
    glass = box(x, -2.2, 5.8, 4.4)
    shine = line((x + 1.65, 1.3), (x + 4.05, -1.3), WHITE, 0.7)
    return by_ink(
        [Shape(glass, "#74d0fa", "#14659e", 0.35), shine], [Shape(glass, None, BLACK, 0.3)]
    )


def _frame(colour: str) -> Shape:
    return Shape(box(_JAMB, -_OPENING / 2, CELL - 2 * _JAMB, _OPENING, 0.8), colour, INK, 0.55)


_DOOR = Group(
    [
        _frame("#ff9f2e"),
        *(Shape(box(x, -1.7, 8.6, 3.4, 0.5), "#ffc873", "#a8500a", 0.35) for x in (7, 17.2)),
        Shape(disc(29.2, 0, 1.5), INK),
    ],
    key="door",
)
_WINDOW = Group([_frame(WHITE), *(_pane(5.95 + 6.6 * n) for n in range(4))], key="window")
# These three are for legends.
WALL = Group(_masonry([path([(0, 0), (CELL, 0)])], OUTER_STONE))
DOOR, WINDOW = Group([WALL, _DOOR]), Group([WALL, _WINDOW])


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


def _stretch(ends: Ends) -> Outline:
    return path([(x * CELL, y * CELL) for x, y in ends])


def structure(house: House) -> Iterator[Drawing]:
    """Yields all the walls, doors and windows of a house."""
    grid, inner, outer = house.grid, list[Outline](), list[Outline]()
    for pair in filter(house.divides, grid.edges()):
        is_outer = any(house.marks[cell] == YARD for cell in pair)
        (outer if is_outer else inner).append(_stretch(grid.edge_ends(pair)))
    cut = [_stretch(grid.side_ends(cell, side)) for cell, side in house.outer_walls()]
    kinds = (
        (inner, INNER_STONE, _THICK),
        (outer, OUTER_STONE, _THICK),
        (cut, OUTER_STONE, _AT_THE_EDGE),
    )
    # All bodies lie under all stones, so that walls join without a seam.
    for layer in zip(*(_masonry(*kind) for kind in kinds if kind[0]), strict=True):
        yield from layer
    for pairs, drawing in ((house.doors, _DOOR), (house.windows, _WINDOW)):
        yield from (on_edge(house, pair, drawing) for pair in pairs if grid.distance(*pair) == 1)
