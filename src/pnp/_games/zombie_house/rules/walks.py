"""The ways that a move of so many steps can go."""

from collections.abc import Collection, Set
from typing import NamedTuple

from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.rules.actions import Move, Path
from pnp._layouts.grid import Cell, Edge, edge


class Obstacles(NamedTuple):
    no_passing: Set[Cell]
    no_stopping: Collection[Cell]
    early_stops: Set[Cell]  # where a move may end with steps to spare
    planks: Set[Edge]


class _Walk(NamedTuple):
    passed: Path  # without the first and the last cell
    end: Cell
    openings: tuple[Edge, ...]  # the doors and windows that it crosses
    move: Move


class Walks:
    """Every walk that enters no cell twice, found once for each cell and length."""

    def __init__(self, house: House) -> None:
        self._exits, self._openings = house.maze().exits(), house.openings()
        self._may_turn = house.moves == "turning"
        self._known = [[[_Walk((), cell, (), Move((cell,)))]] for cell in house.grid.cells]

    def openings_on(self, path: Path) -> tuple[Edge, ...]:
        return tuple(pair for pair in map(edge, path, path[1:]) if pair in self._openings)

    def _onward(self, walk: _Walk) -> list[_Walk]:
        path, last, longer = walk.move.path, walk.end, []
        for to in self._exits[last]:
            turns = len(path) > 1 and to - last != last - path[-2]
            if to not in path and (self._may_turn or not turns):
                crossed = (pair,) if (pair := edge(last, to)) in self._openings else ()
                longer.append(_Walk(path[1:], to, walk.openings + crossed, Move((*path, to))))
        return longer

    def moves(self, cell: Cell, steps: int, obstacles: Obstacles) -> list[Move]:
        """The longest moves of up to `steps`, and the shorter ones that may stop early."""
        by_length = self._known[cell]
        while len(by_length) <= steps:
            by_length.append([longer for walk in by_length[-1] for longer in self._onward(walk)])
        no_passing, no_stopping, early_stops, planks = obstacles
        moves: list[Move] = []
        for walks in by_length[steps:0:-1]:
            is_longest = not moves
            moves += [
                move
                for passed, end, openings, move in walks
                if (is_longest or end in early_stops)
                and no_passing.isdisjoint(passed)
                and end not in no_stopping
                and (not openings or planks.isdisjoint(openings))
            ]
        return moves
