"""Draws the castle's outer wall, just inside the edge of a board of any shape."""

from functools import cache

from pnp._draw.scene import INK, Drawing, Group, Segment, Shape, decoration, placed
from pnp._draw.shapes import around, box, disc, path, polygon
from pnp._games.vampire_radar.print.floors import CELL, SHADE
from pnp._layouts.grid import SIDES, Grid

THICKNESS = 4.2
STONE = "#46407c"
TOWER = 5.2  # This is a tower's radius.

_BATTLEMENT = "#8d88c2"


def outer_sides(grid: Grid, cell: int) -> str:
    """Returns the sides of a cell that have no neighbour."""
    return "".join(side for side in SIDES if grid.step(cell, side) is None)


def _on_side(drawing: Drawing, side: str, x: float, y: float) -> Drawing:
    """Turns a drawing for the north side of a cell to this side of the cell at (x, y)."""
    matrices = {
        "n": (1, 0, 0, 1, x, y),
        "e": (0, 1, -1, 0, x + CELL, y),
        "s": (-1, 0, 0, -1, x + CELL, y + CELL),
        "w": (0, -1, 1, 0, x, y + CELL),
    }
    return Group([drawing], matrices[side])


@cache
def _stretch() -> Drawing:
    """Draws the wall along one cell's north side, with one lit window."""
    merlons = [segment for n in range(6) for segment in box(1.3 + n * CELL / 6, 0.5, 4.7, 2)]
    shadow = Shape(box(0, THICKNESS, CELL, 1.8), SHADE, opacity=(0.25, 1))
    window = Shape(box(CELL / 2 - 0.7, 1.2, 1.4, 2.3, 0.6), "#ffd77a")
    items: list[Drawing] = [
        decoration([shadow]),
        Shape(box(0, 0, CELL, THICKNESS), STONE),
        Shape(merlons, _BATTLEMENT, INK, 0.2),
        decoration([window]),
        Shape(path([(0, THICKNESS), (CELL, THICKNESS)]), None, INK, 0.5, rounded=False),
    ]
    return Group(items, key="outer-wall")


@cache
def _tower() -> Drawing:
    """Draws a round tower with a pointed roof, from above, in a cell's north-west corner."""
    at, roof = TOWER, TOWER - 1.5
    panes: list[Segment] = []
    for angle in range(0, 360, 90):
        panes += polygon([(at, at), *(around(at, at, roof, angle + turn) for turn in (0, 22, 45))])
    top = [
        Shape(disc(at, at, TOWER - 0.3), _BATTLEMENT),
        Shape(disc(at, at, TOWER - 0.8), None, STONE, 1, (1.1, 1.66), rounded=False),
        Shape(disc(at, at, roof), "#9a6ad0", INK, 0.35),
        Shape(panes, "#6f45a8"),
        Shape(disc(at, at, 0.7), "#ffd77a", INK, 0.2),
    ]
    rim = disc(at, at, TOWER - 0.3)
    return Group([Shape(rim, STONE), decoration(top), Shape(rim, None, INK, 0.5)], key="tower")


def outer_wall(grid: Grid, cell: float) -> Drawing:
    stretches, corners = [], []
    for index in grid.cells:
        sides = outer_sides(grid, index)
        x, y = (at * CELL for at in grid.xy(index))
        for side, before in zip(SIDES, "wnes", strict=True):
            if side in sides:
                stretches.append(_on_side(_stretch(), side, x, y))
                if before in sides:
                    corners.append(_on_side(_tower(), side, x, y))
            elif before not in sides and grid.step(grid.step(index, side) or 0, before) is None:
                # Two stretches meet here at an inner corner, around a gap.
                joint = Shape(box(0, 0, THICKNESS, THICKNESS), STONE, INK, 0.4)
                corners.append(_on_side(joint, side, x, y))
    return placed([*stretches, *corners], scale=cell / CELL)
