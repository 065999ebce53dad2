"""A number for every cell, packed into one integer so that whole maps add in one operation.

A map of a set of cells holds 1 on each of them, so `|` and `&` work on those too.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from operator import itemgetter
from struct import Struct

from pnp._games.vampire_radar.rules import facts
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._layouts.grid import SIDES, Cell, Cells
from pnp._play.memory import remembering

Map = int
Route = tuple[Cell, ...]  # the cells entered, in order

_BITS = 32  # a cell
LEVEL = 1 << _BITS - 1  # a map that may have negative numbers starts with this on every cell


class Atlas:
    """The maps and distances of one castle. No weight goes into them."""

    def __init__(self, setup: Setup) -> None:
        self.setup, cells, width = setup, setup.grid.cells, setup.grid.width
        self._numbers = Struct(f"<{len(cells)}I")
        self.dots = [1 << _BITS * cell for cell in cells]
        self.everywhere = sum(self.dots)
        self._east = self.of(cell for cell in cells if cell + 1 in setup.exits[cell])
        self._south = self.of(cell for cell in cells if cell + width in setup.exits[cell])
        self._row = _BITS * width
        self.routes = [self._routes(cell) for cell in cells]
        # By the vampire's moves left, then its cell: where it can end its turn.
        self.ends = [
            [tuple(to for to in routes if len(routes[to]) <= moves) for routes in self.routes]
            for moves in range(facts.VAMPIRE_MOVES + 1)
        ]
        # Likewise, where it can attack or heal, with the moves that it spends to get there.
        self.tolls = [
            [{to: len(self.routes[c][to][:-1]) for to in ends[c]} for c in cells]
            for ends in self.ends
        ]
        self.beside = [self.spread(dot) for dot in self.dots]
        self.reach = [self.of(routes) for routes in self.routes]
        self.sight = [self.of(frozenset().union(*by.values())) for by in setup.lines_of_fire]
        # What a shot can reach, after a step if need be.
        self.cover = [joined(self.sight, setup.reach[cell]) for cell in cells]
        # For each cell, the shots that hit it: a byte for each, at `4 * origin + side`.
        self.lines = [by_side[side] for by_side in setup.lines_of_fire for side in SIDES]
        self.shots_at = [0] * len(cells)
        for shot, line in enumerate(self.lines):
            for cell in line:
                self.shots_at[cell] |= 1 << 8 * shot
        self.off_line = [self.steps_from(sight) for sight in self.sight]
        self.away = [self.steps_from(dot) for dot in self.dots]
        self.readings = {
            radar: [setup.grid.distance(radar, cell) for cell in cells] for radar in setup.radars
        }
        self.rings = {radar: _by_value(readings) for radar, readings in self.readings.items()}
        self.steps_to = remembering(512, self._steps_to)
        self.shots_of = remembering(2048, self._shots_of)

    def of(self, cells: Iterable[Cell]) -> Map:
        return sum(map(self.dots.__getitem__, cells))

    def read(self, packed: Map) -> Sequence[int]:
        return self._numbers.unpack(packed.to_bytes(self._numbers.size, "little"))

    def read_bytes(self, packed: Map) -> bytes:
        return packed.to_bytes(self._numbers.size, "little")

    def sizes(self, sets: Sequence[Map]) -> Map:
        """On each cell, the size of its set."""
        return sum(dot * cells.bit_count() for dot, cells in zip(self.dots, sets, strict=True))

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

    def _steps_to(self, cells: Cells) -> Map:
        return self.steps_from(self.of(cells))

    def _shots_of(self, pawns: tuple[Cell, ...]) -> "Shots":
        return Shots(pawns, {near for pawn in pawns for near in self.setup.reach[pawn]})

    def _routes(self, start: Cell) -> dict[Cell, Route]:
        """A shortest way to each cell that the vampire's moves can reach."""
        routes: dict[Cell, Route] = {start: ()}
        for _ in range(facts.VAMPIRE_MOVES):
            for cell, route in list(routes.items()):
                for to in self.setup.exits[cell]:
                    routes.setdefault(to, (*route, to))
        return routes


class Shots:
    """Picks out, from a byte for every shot, those that one hunter can take in a turn."""

    def __init__(self, standing: Iterable[Cell], stepping: Iterable[Cell]) -> None:
        self.numbers = _shots_from(stepping)
        self.any: Callable[[bytes], Sequence[int]] = itemgetter(*self.numbers)
        self.standing: Callable[[bytes], Sequence[int]] = itemgetter(*_shots_from(standing))


def _shots_from(cells: Iterable[Cell]) -> list[int]:
    return [4 * cell + side for cell in cells for side in range(4)]


def _by_value(values: Sequence[int]) -> dict[int, Cells]:
    return {v: frozenset(c for c, value in enumerate(values) if value == v) for v in set(values)}


def joined(maps: Sequence[Map], cells: Iterable[Cell]) -> Map:
    """The union of these cells' sets."""
    union = 0
    for cell in cells:
        union |= maps[cell]
    return union


@lru_cache(2)
def atlas_of(setup: Setup) -> Atlas:
    return Atlas(setup)
