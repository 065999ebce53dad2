"""Defines cells, edges and masks.

A cell is its index in reading order, and a mask has one bit for each cell.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass

from pnp._base.text import fold
from pnp._base.words import Message

Cell = int
Cells = frozenset[Cell]
Edge = tuple[Cell, Cell]  # The cell with the lower index comes first.

SIDES = "nesw"
SIDE_NAMES = {"n": "north", "e": "east", "s": "south", "w": "west"}
OFFSETS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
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

    @property
    def cells(self) -> range:
        return range(self.width * self.height)

    @property
    def corners(self) -> tuple[int, int, int, int]:
        """Returns the corner cells, clockwise from the top left."""
        count = self.width * self.height
        return 0, self.width - 1, count - 1, count - self.width

    def xy(self, cell: int) -> tuple[int, int]:
        return cell % self.width, cell // self.width

    def at(self, x: int, y: int) -> int | None:
        return y * self.width + x if 0 <= x < self.width and 0 <= y < self.height else None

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
        return [list(words[at : at + self.width]) for at in self.cells[:: self.width]]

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
            if (cell + 1) % self.width:
                yield cell, cell + 1
            if cell + self.width < self.width * self.height:
                yield cell, cell + self.width

    def distance(self, a: int, b: int) -> int:
        """Returns the Manhattan distance between two cells."""
        return abs(a % self.width - b % self.width) + abs(a // self.width - b // self.width)

    def on_rim(self, cell: int) -> bool:
        x, y = self.xy(cell)
        return x in (0, self.width - 1) or y in (0, self.height - 1)

    def side_ends(self, cell: int, side: str) -> tuple[tuple[int, int], tuple[int, int]]:
        """Returns the two grid points at the ends of one side of a cell."""
        x, y = self.xy(cell)
        start = (x + (side == "e"), y + (side == "s"))
        return start, (start[0] + (side in "ns"), start[1] + (side in "ew"))

    def edge_ends(self, pair: Edge) -> tuple[tuple[int, int], tuple[int, int]]:
        return self.side_ends(pair[0], "s" if pair[1] - pair[0] == self.width else "e")


class Maze:
    """A grid with some edges closed, for walking whole sets of cells at once."""

    def __init__(self, grid: Grid, closed: Iterable[Edge] = ()) -> None:
        self.grid = grid
        self._width = width = grid.width
        self.everywhere = (1 << len(grid.cells)) - 1
        last_column = self.everywhere // ((1 << width) - 1) << width - 1
        self._east = self.everywhere & ~last_column
        self._south = self.everywhere >> width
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
        return (
            mask
            | (mask & east) << 1
            | (mask >> 1) & east
            | (mask & south) << width
            | (mask >> width) & south
        )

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
        """Returns, for each cell, the cells that are one step away."""
        return [tuple(cells_of(self.spread(1 << c) ^ 1 << c)) for c in self.grid.cells]
