"""The ways that a move of so many steps can go."""

from collections.abc import Iterable
from functools import reduce
from operator import or_

from pnp._games.zombie_house.board.layout import House
from pnp._layouts.grid import Edge, edge
from pnp._play.memory import remembering

Path = tuple[int, ...]  # the cell that is left, then each cell entered


class Walks:
    """Every walk that enters no cell twice, found once for each cell and length.

    A walk carries a mask of the cells that it passes, the cell that it ends on and the
    openings that it crosses, so one `&` tells whether anything is in its way.
    """

    def __init__(self, house: House) -> None:
        self._size = size = len(house.grid.cells)
        self._exits = house.maze().exits()
        self._bits = {pair: 1 << 2 * size + n for n, pair in enumerate(sorted(house.openings()))}
        self._walks: list[list[list[tuple[int, Path]]]] = [[] for _ in house.grid.cells]
        self._touched: list[list[int]] = [[] for _ in house.grid.cells]  # by walks up to a length
        self._unbarred = remembering(4096, self._find_unbarred)

    def _extend(self, cell: int, steps: int) -> None:
        known, touched, size = self._walks[cell], self._touched[cell], self._size
        if not known:
            known.append([(1 << cell + size, (cell,))])
            touched.append(0)
        while len(known) <= steps:
            longer = []
            for mask, path in known[-1]:
                last = path[-1]
                passed = mask ^ 1 << last + size | (1 << last if last != cell else 0)
                for to in self._exits[last]:
                    if to not in path:
                        crossed = self._bits.get(edge(last, to), 0)
                        longer.append((passed | crossed | 1 << to + size, (*path, to)))
            known.append(longer)
            touched.append(reduce(or_, [mask for mask, _ in longer], touched[-1]))

    def legal(
        self,
        cell: int,
        steps: int,
        no_passing: int,
        no_stopping: int,
        stops: int,
        planks: Iterable[Edge],
    ) -> list[Path]:
        """The longest walks of up to `steps`, and the shorter ones that end on one of `stops`."""
        barred = no_passing | no_stopping << self._size
        for pair in planks:
            barred |= self._bits[pair]
        if len(self._walks[cell]) <= steps:
            self._extend(cell, steps)
        # Only what is within reach counts, so the same question comes up again and again.
        touched = self._touched[cell][steps]
        return self._unbarred(cell, steps, barred & touched, touched & stops << self._size)

    def _find_unbarred(self, cell: int, steps: int, barred: int, stops: int) -> list[Path]:
        paths: list[Path] = []
        for walks in self._walks[cell][steps:0:-1]:
            short = bool(paths)
            for mask, path in walks:
                if not mask & barred and (not short or mask & stops):
                    paths.append(path)
        return paths
