"""What the bots know of one castle before any weight comes in: ways, lines of fire, distances."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache, reduce
from operator import itemgetter, or_
from typing import NamedTuple

from pnp._games.vampire_radar.bots.belief import Mask, mask_of
from pnp._games.vampire_radar.bots.maps import Map, Maps, picker
from pnp._games.vampire_radar.rules import facts
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._layouts.grid import SIDES, Cell, Cells
from pnp._play.memory import remembering

Route = tuple[Cell, ...]  # the cells entered, in order
Getter = Callable[[Sequence[int]], Sequence[int]]


class Shots(NamedTuple):
    """The shots that one hunter can take in a turn. A shot's number is `4 * origin + side`."""

    numbers: list[int]
    any: Getter  # picks them out of a value for every shot
    standing: Getter  # only those that need no step


class Atlas(Maps):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup.grid.width, setup.exits)
        self.setup, cells = setup, setup.grid.cells
        self.routes = [self._routes(cell) for cell in cells]
        # By the vampire's moves left, then by its cell: where it can end its turn.
        self.ends = [
            [tuple(to for to in sorted(ways) if len(ways[to]) <= moves) for ways in self.routes]
            for moves in range(facts.VAMPIRE_MOVES + 1)
        ]
        self.end_pickers = [list(map(picker, ends)) for ends in self.ends]
        self.strides = [  # the moves that each of those takes
            [[len(self.routes[cell][to]) for to in ends[cell]] for cell in cells]
            for ends in self.ends
        ]
        # The same cells are where it can attack or heal. The last step there costs no move.
        self.tolls = [
            [{to: len(self.routes[cell][to][:-1]) for to in ends[cell]} for cell in cells]
            for ends in self.ends
        ]
        self.beside = list(map(self.spread, self.dots))
        self.reach = list(map(self.of, self.routes))
        self.lines = [by_side[side] for by_side in setup.lines_of_fire for side in SIDES]
        self.shots = [shot for shots in setup.shots for shot in shots]
        self.in_sight = [frozenset().union(*by.values()) for by in setup.lines_of_fire]
        self.sight = list(map(self.of, self.in_sight))
        # What a shot can hit, after a step if need be.
        self.cover = [reduce(or_, (self.sight[near] for near in reach)) for reach in setup.reach]
        self.readings = setup.readings
        self.radars_beside = [sorted(setup.radars.intersection(exits)) for exits in setup.exits]
        self.by_radars = [cell for cell in cells if self.radars_beside[cell]]
        self.openness = self.sizes(self.sight)
        self.room = self.sizes(self.reach)
        self.view = self.sizes(self.cover)
        # A pawn's moves from each cell: where to, whether that is a radar, and the action.
        self.steps = [[(m.to, m.to in setup.radars, m) for m in moves] for moves in setup.moves]
        self.steps_to = remembering(256, self._steps_to)
        self.verdicts = remembering(1024, self._verdicts)
        self.shots_of = remembering(1024, self._shots_of)

    @cached_property
    def shots_at(self) -> list[Map]:
        """For each cell, the shots that hit it: a byte for each, by its number."""
        shots = [0] * len(self.dots)
        for number, line in enumerate(self.lines):
            for cell in line:
                shots[cell] |= 1 << 8 * number
        return shots

    @cached_property
    def in_cover(self) -> list[Cells]:
        """For each cell, those from which a step and a shot can hit it."""
        return [frozenset().union(*(self.setup.reach[c] for c in sight)) for sight in self.in_sight]

    @cached_property
    def off_line(self) -> list[Map]:
        """For each cell, the steps to where a step and a shot can hit it."""
        return [self.steps_from(self.spread(sight)) for sight in self.sight]

    @cached_property
    def away(self) -> list[Map]:
        return list(map(self.steps_from, self.dots))

    @cached_property
    def rings(self) -> dict[Cell, dict[int, Mask]]:
        """For each radar, the cells that give each reading."""
        return {
            radar: {n: mask_of(reading == n for reading in readings) for n in set(readings)}
            for radar, readings in self.readings.items()
        }

    def _verdicts(self, origin: Cell, side: str) -> tuple[Mask, Mask]:
        """The cells where a shot misses, and those where it hits."""
        line, cells = self.setup.lines_of_fire[origin][side], self.setup.grid.cells
        return mask_of(c not in line for c in cells), mask_of(c in line for c in cells)

    def _routes(self, start: Cell) -> dict[Cell, Route]:
        """A shortest way to each cell that the vampire's moves can reach."""
        routes: dict[Cell, Route] = {start: ()}
        for _ in range(facts.VAMPIRE_MOVES):
            for cell, route in list(routes.items()):
                for to in self.setup.exits[cell]:
                    routes.setdefault(to, (*route, to))
        return routes

    def _steps_to(self, cells: Cells) -> Map:
        return self.steps_from(self.of(cells))

    def _shots_of(self, pawns: tuple[Cell, ...]) -> Shots:
        numbers = _shots_from({near for pawn in pawns for near in self.setup.reach[pawn]})
        return Shots(numbers, itemgetter(*numbers), itemgetter(*_shots_from(pawns)))


def _shots_from(cells: Iterable[Cell]) -> list[int]:
    return [4 * cell + side for cell in cells for side in range(4)]


@lru_cache(2)
def atlas_of(setup: Setup) -> Atlas:
    return Atlas(setup)
