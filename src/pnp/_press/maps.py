"""Draws small maps of a grid, with column letters and row numbers."""

from collections import defaultdict
from collections.abc import Iterable

from pnp._draw.scene import Drawing, Group, Outline, Segment, placed
from pnp._draw.shapes import polygon
from pnp._draw.text import centred
from pnp._layouts.grid import SIDES, Grid, column_letter

RIM = 4.0  # This margin holds the letters and numbers.


def cell_to_fit(grid: Grid, width: float, height: float) -> float:
    """Returns the largest cell size at which the map and its margin fit the box."""
    return min((width - RIM) / grid.width, (height - RIM) / grid.height)


def map_size(grid: Grid, cell: float) -> tuple[float, float]:
    return RIM + cell * grid.width, RIM + cell * grid.height


def middle(grid: Grid, index: int, cell: float) -> tuple[float, float]:
    """Returns the centre of the cell `index`, when cells are `cell` mm wide."""
    x, y = grid.xy(index)
    return (x + 0.5) * cell, (y + 0.5) * cell


def outline(grid: Grid, cell: float, cells: Iterable[int] | None = None) -> Outline:
    """Returns the line around these cells, or around all of them, with A1's corner at the origin.

    It runs clockwise around the cells and the other way around a hole, so it can be filled.
    """
    inside = set(grid.cells if cells is None else cells)
    onward = defaultdict[tuple[int, int], list[tuple[int, int]]](list)
    for each in sorted(inside):
        for side in SIDES:
            if grid.step(each, side) not in inside:
                start, end = grid.side_ends(each, side)[:: 1 if side in "ne" else -1]
                onward[start].append(end)
    segments: list[Segment] = []
    for point in list(onward):
        loop = []
        while onward[point]:
            loop.append(point := onward[point].pop())
        corners = [
            (x * cell, y * cell)
            for before, (x, y), after in zip(
                loop[-1:] + loop[:-1], loop, loop[1:] + loop[:1], strict=True
            )
            if before[0] != after[0] and before[1] != after[1]
        ]
        segments += polygon(corners) if corners else []
    return segments


def lettered(items: Iterable[Drawing], grid: Grid, cell: float) -> Group:
    """Adds column letters and row numbers to `items`, which have A1's corner at the origin.

    In the result, that corner lies RIM to the right of the origin and RIM below it. A column
    or a row without cells gets no name.
    """
    size = min(9, cell * 0.6)
    columns, rows = (sorted(set(axis)) for axis in zip(*map(grid.xy, grid.cells), strict=True))
    letters = [centred(column_letter(x), (x + 0.5) * cell, -2.3, size) for x in columns]
    numbers = [centred(str(y + 1), -2.3, (y + 0.5) * cell, size) for y in rows]
    return placed([*items, *letters, *numbers], RIM, RIM)
