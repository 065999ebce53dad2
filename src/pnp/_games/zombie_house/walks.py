"""The ways that a move of so many steps can go."""

from collections.abc import Iterable

from pnp._games.zombie_house.layout import House
from pnp._layouts.grid import Edge, edge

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

    def _of_length(self, cell: int, steps: int) -> list[tuple[int, Path]]:
        known, size = self._walks[cell], self._size
        if not known:
            known.append([(1 << cell + size, (cell,))])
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
        return known[steps]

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
        paths: list[Path] = []
        for length in range(steps, 0, -1):
            paths += [path for mask, path in self._of_length(cell, length) if not mask & barred]
            if paths and length == len(paths[0]) - 1:
                barred |= (~stops & (1 << self._size) - 1) << self._size
        return paths
