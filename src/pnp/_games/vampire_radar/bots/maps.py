"""A number for every cell, packed into one integer so that whole maps add in one operation."""

import sys
from array import array
from collections.abc import Iterable, Sequence

from pnp._layouts.grid import Maze, cells_of


def pack(values: Iterable[float]) -> int:
    """No value may be negative."""
    return int.from_bytes(array("I", map(round, values)), sys.byteorder)


def unpack(packed: int, cells: int) -> Sequence[int]:
    return array("I", packed.to_bytes(4 * cells, sys.byteorder))


def by_steps(maze: Maze, goals: int, values: Sequence[float]) -> int:
    """`values[n]` on each cell n steps from the nearest goal; the last value serves beyond."""
    spread = [values[-1]] * len(maze.grid.cells)
    for value, ring in zip(values, maze.rings(goals), strict=False):
        for cell in cells_of(ring):
            spread[cell] = value
    return pack(spread)
