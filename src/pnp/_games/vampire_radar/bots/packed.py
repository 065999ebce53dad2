"""Vectors that are packed into one integer, so that Python adds two of them in one operation.

A `CellVector` holds a whole number for each cell, in 32 bits. Use `+` and `-` on two vectors, and
`*` with a whole number, as you would with NumPy arrays. An indicator vector holds 1 on some cells
and 0 on the rest, so `|` is the union of two. A `ShotVector` holds one byte for each shot.
A shot is a cell to shoot from and one of the four directions.

No other module knows the layout of the bits. `tests/vampire_radar/test_packed.py` compares each
operation, and each formula that is built from them, with a plain version that uses lists.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from struct import Struct

from pnp._layouts.grid import SIDES, Cell

CellVector = int
ShotVector = int  # The four shots from a cell take up that cell's 32 bits.

_BITS = 32
_BYTES = _BITS // 8
# Only numbers from 0 up can be unpacked, so a sum that may be negative starts from this offset.
OFFSET = 1 << _BITS - 1


def shot_number(origin: Cell, side: int) -> int:
    """Return a shot's place in a `ShotVector`. `side` is an index into `SIDES`."""
    return len(SIDES) * origin + side


def shot_indicator(numbers: Iterable[int]) -> ShotVector:
    """Return the vector that holds 1 for each of these shots."""
    return sum(1 << 8 * number for number in numbers)


class Packing:
    """The operations on packed vectors that depend on one castle's size and walls."""

    def __init__(self, width: int, exits: Sequence[Sequence[Cell]]) -> None:
        """`exits` lists, for each cell, the neighbours that no wall separates from it."""
        cells = range(len(exits))
        layout = Struct(f"<{len(exits)}I")
        self._size, self._unpack = layout.size, layout.unpack
        self.units: list[CellVector] = [1 << _BITS * cell for cell in cells]
        self.ones: CellVector = sum(self.units)
        self.offsets: CellVector = OFFSET * self.ones
        self._lowest_bytes = 0xFF * self.ones
        self._open_to_east = self.indicator(cell for cell in cells if cell + 1 in exits[cell])
        self._open_to_south = self.indicator(cell for cell in cells if cell + width in exits[cell])
        self._row_bits = _BITS * width

    def pack(self, numbers: Iterable[int]) -> CellVector:
        """Return the vector that holds these numbers, one for each cell."""
        return sum(unit * number for unit, number in zip(self.units, numbers, strict=True))

    def indicator(self, cells: Iterable[Cell]) -> CellVector:
        """Return the vector that holds 1 on each of these cells."""
        return sum(map(self.units.__getitem__, cells))

    def unpack(self, vector: CellVector) -> Sequence[int]:
        """Return the number on each cell."""
        return self._unpack(vector.to_bytes(self._size, "little"))

    def unpack_shots(self, vector: ShotVector) -> bytes:
        """Return the number for each shot, in the order of `shot_number`."""
        return vector.to_bytes(self._size, "little")

    def reader(self, cells: Sequence[Cell]) -> Callable[[CellVector], Sequence[int]]:
        """Return a function that unpacks only these cells, which must be in ascending order."""
        gaps = (cell - last - 1 for last, cell in pairwise((-1, *cells)))
        unpack = Struct("<" + "".join([f"{_BYTES * gap}xI" for gap in gaps])).unpack_from
        size = self._size
        return lambda vector: unpack(vector.to_bytes(size, "little"))

    def excess(self, first: CellVector, second: CellVector) -> CellVector:
        """Return `max(first - second, 0)` on each cell."""
        difference = first + self.offsets - second
        # A cell keeps the offset's bit only if its difference is not negative.
        top_bits = difference & self.offsets
        return difference & (top_bits - (top_bits >> _BITS - 1))

    def best_shots(self, shots: ShotVector) -> tuple[CellVector, bytes]:
        """Return the greatest number among each cell's four shots, both packed and unpacked."""
        lowest = self._lowest_bytes
        best = shots & lowest
        for shift in (8, 16, 24):
            best += self.excess(shots >> shift & lowest, best)
        return best, best.to_bytes(self._size, "little")[::_BYTES]

    def masked(self, vector: CellVector, indicator: CellVector) -> CellVector:
        """Return the vector on the indicated cells, and 0 elsewhere."""
        return vector & ((indicator << _BITS) - indicator)

    def dilated(self, indicator: CellVector) -> CellVector:
        """Return the indicator of these cells and of every cell that is one step away."""
        east, south, row = self._open_to_east, self._open_to_south, self._row_bits
        sideways = (indicator & east) << _BITS | (indicator >> _BITS) & east
        return indicator | sideways | (indicator & south) << row | (indicator >> row) & south

    def steps_to(self, cells: Iterable[Cell]) -> CellVector:
        """Return the steps from each cell to the nearest of these, or 0 if there are none."""
        return self.steps_to_indicated(self.indicator(cells))

    def steps_to_indicated(self, reached: CellVector) -> CellVector:
        """Return `steps_to` for an indicator vector, by breadth-first search from its cells.

        A cell that cannot be reached gets the same number as the farthest one that can.
        """
        steps = 0
        while (wider := self.dilated(reached)) != reached:
            steps += self.ones - reached
            reached = wider
        return steps
