"""Lists the paths that a move of a given number of steps can take."""

from collections.abc import Collection, Set
from typing import NamedTuple

from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.rules.actions import Move, Path
from pnp._layouts.grid import Cell, Edge, edge


class Obstacles(NamedTuple):
    halts: Set[Cell]  # Entering one of these cells ends the move.
    no_stopping: Collection[Cell]
    early_stops: Set[Cell]  # A move may also end on these cells with steps to spare.
    planks: Set[Edge]


class _Walk:
    """A node in a tree of paths. Its children are the paths that go one step further."""

    __slots__ = ("crossing", "end", "move", "must_end", "onward")

    def __init__(self, path: Path, must_end: bool = False) -> None:
        self.move, self.end = Move(path), path[-1]
        self.must_end = must_end  # A straight move ends on taking stairs.
        # The last step crosses this edge.
        self.crossing = edge(*path[-2:]) if len(path) > 1 else None
        self.onward: list[_Walk] | None = None  # The children are made when they are first needed.


class Walks:
    """Holds, as a tree for each cell, every path that passes no wall and enters no cell twice."""

    def __init__(self, house: House) -> None:
        self._exits, self._openings = house.maze().exits(), house.openings()
        self._may_turn = house.moves == "turning"
        self._stairs = frozenset(house.stairs)
        self._from = [_Walk((cell,)) for cell in house.grid.squares]

    def openings_on(self, path: Path) -> tuple[Edge, ...]:
        """Returns the doors and windows that a path passes, in order."""
        return tuple(pair for pair in map(edge, path, path[1:]) if pair in self._openings)

    def _extend(self, walk: _Walk) -> list[_Walk]:
        path, last = walk.move.path, walk.end
        steps = [to for to in self._exits[last] if to not in path]
        if self._may_turn:
            walk.onward = [_Walk((*path, to)) for to in steps]
        else:
            walk.onward = [
                _Walk((*path, to), by_stairs)
                for to in steps
                if (by_stairs := edge(last, to) in self._stairs)
                or len(path) == 1
                or to - last == last - path[-2]
            ]
        return walk.onward

    def moves(self, cell: Cell, steps: int, obstacles: Obstacles) -> list[Move]:
        """Returns the longest moves of up to `steps`, and the shorter ones that may stop early.

        It searches the cell's tree breadth first.
        """
        halts, no_stopping, early_stops, planks = obstacles
        full: list[Move] = []  # These are the longest moves found so far.
        early: list[Move] = []  # These moves may end with steps to spare.
        shorter_than_full = 0  # This many of them are shorter than the longest.
        frontier = [self._from[cell]]
        for _ in range(steps):
            walks, frontier, ends, before = frontier, [], [], len(early)
            for shorter in walks:
                for walk in shorter.onward or self._extend(shorter):
                    if planks and walk.crossing in planks:
                        continue
                    end = walk.end
                    if not (halted := end in halts or walk.must_end):
                        frontier.append(walk)
                    if end not in no_stopping:
                        ends.append(walk.move)
                        if halted or end in early_stops:
                            early.append(walk.move)
            if ends:
                full, shorter_than_full = ends, before
        return full + early[:shorter_than_full]
