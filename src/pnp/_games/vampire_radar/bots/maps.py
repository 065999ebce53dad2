"""A number for every cell, packed into one integer so that whole maps add in one operation.

A map of a set of cells holds 1 on each of them, so `|` and `&` work on those too.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from struct import Struct

from pnp._layouts.grid import Cell

Map = int
Picker = Callable[[bytes], Sequence[int]]  # reads some cells from a map's bytes

_BITS = 32  # a cell
LEVEL = 1 << _BITS - 1  # a map that may go below zero starts with this on every cell


class Maps:
    """Arithmetic on the maps of one castle."""

    def __init__(self, width: int, exits: Sequence[Sequence[Cell]]) -> None:
        cells, numbers = range(len(exits)), Struct(f"<{len(exits)}I")
        self.size = numbers.size  # in bytes
        self._unpack = numbers.unpack
        self.dots = [1 << _BITS * cell for cell in cells]
        self.everywhere = sum(self.dots)
        self.level = LEVEL * self.everywhere
        self._east = self.of(cell for cell in cells if cell + 1 in exits[cell])
        self._south = self.of(cell for cell in cells if cell + width in exits[cell])
        self._row = _BITS * width

    def of(self, cells: Iterable[Cell]) -> Map:
        return sum(map(self.dots.__getitem__, cells))

    def sizes(self, sets: Sequence[Map]) -> Map:
        """On each cell, the size of its set."""
        return sum(dot * cells.bit_count() for dot, cells in zip(self.dots, sets, strict=True))

    def read(self, packed: Map) -> Sequence[int]:
        return self._unpack(packed.to_bytes(self.size, "little"))

    def excess(self, these: Map, those: Map) -> Map:
        """On each cell, how much the first number is above the second; 0 if it is not."""
        difference = these + self.level - those
        is_above = difference & self.level
        return difference & is_above - (is_above >> _BITS - 1)

    def only(self, packed: Map, cells: Map) -> Map:
        """The map on these cells, and 0 elsewhere."""
        return packed & (cells << _BITS) - cells

    def spread(self, cells: Map) -> Map:
        """These cells and every cell one step away."""
        east, south, row = self._east, self._south, self._row
        across = (cells & east) << _BITS | cells >> _BITS & east
        return cells | across | (cells & south) << row | cells >> row & south

    def steps_from(self, cells: Map) -> Map:
        """The steps to the nearest of these cells; 0 everywhere if there is none."""
        steps = 0
        while (wider := self.spread(cells)) != cells:
            steps += self.everywhere - cells
            cells = wider
        return steps


def picker(cells: Sequence[Cell]) -> Picker:
    """The cells are in order."""
    gaps = (cell - last - 1 for last, cell in pairwise((-1, *cells)))
    return Struct("<" + "".join([f"{_BITS // 8 * gap}xI" for gap in gaps])).unpack_from
