"""Draws small maps of a grid, with column letters and row numbers."""

from collections.abc import Iterable

from pnp._draw.scene import Drawing, Group, placed
from pnp._draw.text import centred
from pnp._layouts.grid import Grid, column_letter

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


def lettered(items: Iterable[Drawing], grid: Grid, cell: float) -> Group:
    """Adds column letters and row numbers to `items`, which have A1's corner at the origin.

    In the result, that corner lies RIM to the right of the origin and RIM below it.
    """
    size = min(9, cell * 0.6)
    letters = [centred(column_letter(x), (x + 0.5) * cell, -2.3, size) for x in range(grid.width)]
    numbers = [centred(str(y + 1), -2.3, (y + 0.5) * cell, size) for y in range(grid.height)]
    return placed([*items, *letters, *numbers], RIM, RIM)
