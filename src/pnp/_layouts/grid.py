"""Defines cells, edges and masks.

A grid is a rectangle of squares. Each square is a cell, or a gap where the board has none. A cell
is its square's index in reading order, and a mask has one bit for each square.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property

from pnp._base.text import fold
from pnp._base.words import Message

Cell = int
Cells = frozenset[Cell]
Edge = tuple[Cell, Cell]  # The cell with the lower index comes first.

SIDES = "nesw"
SIDE_NAMES = {"n": "north", "e": "east", "s": "south", "w": "west"}
OFFSETS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
GAP = "~"  # A layout writes this for a square that is no cell.
CELL_NAME = r"([a-z])-?([0-9]{1,3})"


def edge(a: int, b: int) -> Edge:
    return (a, b) if a < b else (b, a)


def mask_of(cells: Iterable[int]) -> int:
    mask = 0
    for cell in cells:
        mask |= 1 << cell
    return mask


def cells_of(mask: int) -> list[int]:
    cells = []
    while mask:
        low = mask & -mask
        cells.append(low.bit_length() - 1)
        mask ^= low
    return cells


def column_letter(column: int) -> str:
    return chr(ord("A") + column)


@dataclass(frozen=True)
class Grid:
    width: int
    height: int
    gaps: frozenset[int] = frozenset()

    @property
    def squares(self) -> range:
        """Returns the cells and the gaps. A list that is indexed by cell has an item for each."""
        return range(self.width * self.height)

    @cached_property
    def cells(self) -> Sequence[int]:
        return [s for s in self.squares if s not in self.gaps] if self.gaps else self.squares

    @property
    def rectangle(self) -> "Grid":
        """Returns the grid with its gaps filled."""
        return Grid(self.width, self.height)

    @cached_property
    def corners(self) -> tuple[int, ...]:
        """Returns the cell nearest to each corner of the rectangle, clockwise from the top left.

        Of two cells that are equally near, the one nearer to the corner's row is taken.
        """

        def nearest(corner: int) -> int:
            row = self.xy(corner)[1]
            return min(
                self.cells, key=lambda c: (self.distance(c, corner), abs(self.xy(c)[1] - row))
            )

        count = self.width * self.height
        return tuple(map(nearest, (0, self.width - 1, count - 1, count - self.width)))

    def islands(self) -> list[list[int]]:
        """Returns the cells of each part that gaps set apart, from left to right."""
        islands = map(cells_of, Maze(self).areas())
        return sorted(islands, key=lambda cells: min(map(self.xy, cells)))

    def bounds(self, cells: Iterable[int]) -> tuple[int, int, int, int]:
        """Returns the left, top, width and height of the rectangle around these cells."""
        columns, rows = zip(*map(self.xy, cells), strict=True)
        left, top = min(columns), min(rows)
        return left, top, max(columns) + 1 - left, max(rows) + 1 - top

    def xy(self, cell: int) -> tuple[int, int]:
        return cell % self.width, cell // self.width

    def at(self, x: int, y: int) -> int | None:
        """Returns the cell in this column and row, or None for a gap or beyond the edge."""
        is_inside = 0 <= x < self.width and 0 <= y < self.height
        return square if is_inside and (square := y * self.width + x) not in self.gaps else None

    def name(self, cell: int) -> str:
        return f"{column_letter(cell % self.width)}{cell // self.width + 1}"

    def names(self, cells: Iterable[int]) -> list[str]:
        return [self.name(cell) for cell in cells]

    def in_words(self, cells: Sequence[int]) -> Message:
        """Returns the cells' names as a list. The app shortens one sooner than the commands do."""
        names = self.names(cells)
        if len(names) <= 6:
            return Message("cell-list.all", cells=names)
        shortened = {"first": names[:3], "n": len(names) - 3}
        if len(names) <= 8:
            return Message("cell-list.several", cells=names, **shortened)
        return Message("cell-list.many", first_six=names[:6], after_six=len(names) - 6, **shortened)

    def rows(self, words: Sequence[str]) -> list[list[str]]:
        return [list(words[at : at + self.width]) for at in self.squares[:: self.width]]

    def edge_name(self, pair: Edge) -> str:
        return "-".join(self.names(pair))

    def find(self, name: str) -> int | None:
        """Returns the cell with this name, however it is typed, or None."""
        match = re.fullmatch(CELL_NAME, fold(name))
        return self.at(ord(match[1]) - ord("a"), int(match[2]) - 1) if match else None

    def step(self, cell: int, side: str) -> int | None:
        dx, dy = OFFSETS[side]
        return self.at(cell % self.width + dx, cell // self.width + dy)

    def beside(self, cell: int) -> list[int]:
        return [near for side in SIDES if (near := self.step(cell, side)) is not None]

    def edges(self) -> Iterator[Edge]:
        for cell in self.cells:
            if (cell + 1) % self.width and cell + 1 not in self.gaps:
                yield cell, cell + 1
            if (below := cell + self.width) < self.width * self.height and below not in self.gaps:
                yield cell, below

    def distance(self, a: int, b: int) -> int:
        """Returns the Manhattan distance between two cells."""
        return abs(a % self.width - b % self.width) + abs(a // self.width - b // self.width)

    def on_rim(self, cell: int) -> bool:
        """Returns whether a cell has a side without a neighbour."""
        return len(self.beside(cell)) < len(SIDES)

    def side_ends(self, cell: int, side: str) -> tuple[tuple[int, int], tuple[int, int]]:
        """Returns the two grid points at the ends of one side of a cell."""
        x, y = self.xy(cell)
        start = (x + (side == "e"), y + (side == "s"))
        return start, (start[0] + (side in "ns"), start[1] + (side in "ew"))

    def edge_ends(self, pair: Edge) -> tuple[tuple[int, int], tuple[int, int]]:
        return self.side_ends(pair[0], "s" if pair[1] - pair[0] == self.width else "e")


class Maze:
    """A grid with some edges closed, for walking whole sets of cells at once.

    Each of `stairs` is a pair of cells that are one step apart, wherever they lie.
    """

    def __init__(
        self, grid: Grid, closed: Iterable[Edge] = (), stairs: Iterable[Edge] = ()
    ) -> None:
        self.grid = grid
        self._width = width = grid.width
        rectangle = (1 << len(grid.squares)) - 1
        self.everywhere = cells = rectangle & ~mask_of(grid.gaps)
        last_column = rectangle // ((1 << width) - 1) << width - 1
        self._east = cells & cells >> 1 & ~last_column
        self._south = cells & cells >> width
        self._stairs = [mask_of(pair) for pair in stairs]
        self._close(closed)

    def _close(self, edges: Iterable[Edge]) -> None:
        for low, high in edges:
            if high - low == self._width:
                self._south &= ~(1 << low)
            else:
                self._east &= ~(1 << low)

    def closing(self, edges: Iterable[Edge]) -> "Maze":
        """Returns a copy of this maze with more edges closed."""
        narrower = copy(self)
        narrower._close(edges)
        return narrower

    def spread(self, mask: int) -> int:
        """Returns a mask of these cells and of every cell one step away."""
        east, south, width = self._east, self._south, self._width
        wider = (
            mask
            | (mask & east) << 1
            | (mask >> 1) & east
            | (mask & south) << width
            | (mask >> width) & south
        )
        for both_ends in self._stairs:
            if mask & both_ends:
                wider |= both_ends
        return wider

    def rings(self, mask: int) -> list[int]:
        """Returns masks of the cells 0, 1, 2, ... steps away, by breadth-first search."""
        rings, seen, spread = [], 0, self.spread
        while mask != seen:
            rings.append(mask ^ seen)
            seen, mask = mask, spread(mask)
        return rings

    def flood(self, mask: int) -> int:
        """Returns a mask of every cell that can be reached from these."""
        while (wider := self.spread(mask)) != mask:
            mask = wider
        return mask

    def areas(self) -> list[int]:
        """Returns a mask for each connected part of the maze, the largest first."""
        areas, left = [], self.everywhere
        while left:
            areas.append(self.flood(left & -left))
            left &= ~areas[-1]
        return sorted(areas, key=int.bit_count, reverse=True)

    def exits(self) -> list[tuple[int, ...]]:
        """Returns, for each square, the cells that are one step away."""
        return [tuple(cells_of(self.spread(1 << c) ^ 1 << c)) for c in self.grid.squares]
