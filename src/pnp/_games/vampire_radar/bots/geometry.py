"""The routes, lines of fire and distances of one castle, which are computed once for all bots."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from operator import itemgetter
from typing import NamedTuple

from pnp._games.vampire_radar.bots.belief import Observation, observation
from pnp._games.vampire_radar.bots.packed import (
    CellVector,
    Packing,
    ShotVector,
    shot_indicator,
    shot_number,
)
from pnp._games.vampire_radar.rules import facts
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._layouts.grid import SIDES, Cell, Cells

Route = tuple[Cell, ...]  # These are the cells entered, in order.


@dataclass(frozen=True, slots=True)
class Destinations:
    """The cells that the vampire can reach from one cell with some number of moves."""

    cells: tuple[Cell, ...]  # It can end its turn on each of these. They are in ascending order.
    read: Callable[[CellVector], Sequence[int]]  # This unpacks those cells from a vector.
    # These are the moves that it takes to attack or heal on each cell. The last step is free.
    moves_to_attack: Mapping[Cell, int]


class ShotChoice(NamedTuple):
    """Some shots that a hunter can choose from."""

    numbers: list[int]
    select: Callable[[bytes], Sequence[int]]  # This picks them out of an unpacked `ShotVector`.


class Geometry:
    """The facts about a castle that depend on no weight. Most lists have an item for each cell."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.packing = packing = Packing(setup.grid.width, setup.exits)
        cells = setup.grid.squares

        self.routes = [_shortest_routes(setup, cell) for cell in cells]
        # The first index is the number of moves that the vampire has left, and the second its cell.
        self.destinations = [
            [_destinations(packing, self.routes[cell], moves) for cell in cells]
            for moves in range(facts.VAMPIRE_MOVES + 1)
        ]
        # A cell is "in sight" if a shot can hit it, and "in range" if a step and a shot can.
        self.in_sight = [frozenset().union(*lines.values()) for lines in setup.lines_of_fire]
        in_range = [_union(self.in_sight, near) for near in setup.reach]
        self.radars_beside = [sorted(setup.radars.intersection(exits)) for exits in setup.exits]
        # Each of a pawn's steps is its destination, whether that is a radar, and the action.
        self.steps = [[(m.to, m.to in setup.radars, m) for m in moves] for moves in setup.moves]

        # These lists hold an indicator vector for each cell.
        self.within_a_step = list(map(packing.indicator, setup.reach))
        self.within_a_turn = list(map(packing.indicator, self.routes))
        self.sight_vectors = list(map(packing.indicator, self.in_sight))
        self.range_vectors = list(map(packing.indicator, in_range))
        # These vectors count the cells of such a set, for each cell.
        self.count_within_a_turn = packing.pack(map(len, self.routes))
        self.count_in_sight = packing.pack(map(len, self.in_sight))
        self.count_in_range = packing.pack(map(len, in_range))

        # These two lists are in the order of `shot_number`.
        self.shots = [shot for shots in setup.shots for shot in shots]
        self.lines = [setup.lines_of_fire[shot.origin][shot.side] for shot in self.shots]

        self.steps_to = lru_cache(256)(packing.steps_to)
        self.shot_observation = lru_cache(2048)(partial(_shot_observation, setup))
        self.shot_choices = lru_cache(1024)(partial(_shot_choices, setup))

    @cached_property
    def shots_hitting(self) -> list[ShotVector]:
        """For each cell, this indicates the shots that hit it."""
        numbers: list[list[int]] = [[] for _ in self.setup.grid.squares]
        for number, line in enumerate(self.lines):
            for cell in line:
                numbers[cell].append(number)
        return list(map(shot_indicator, numbers))

    @cached_property
    def in_range_from(self) -> list[Cells]:
        """For each cell, these are the cells from which a step and a shot can hit it."""
        return [_union(self.setup.reach, sight) for sight in self.in_sight]

    @cached_property
    def steps_into_range(self) -> list[CellVector]:
        """For each cell, these are the steps that a pawn needs to have that cell in range."""
        return list(map(self.packing.steps_to, self.in_range_from))

    @cached_property
    def distances(self) -> list[CellVector]:
        """For each cell, these are the steps to it from every cell."""
        return [self.packing.steps_to([cell]) for cell in self.setup.grid.squares]

    @cached_property
    def radar_observations(self) -> dict[Cell, dict[int, Observation]]:
        """For each radar, this maps a reading to what it tells the hunters."""
        return {
            radar: {n: observation(reading == n for reading in readings) for n in set(readings)}
            for radar, readings in self.setup.readings.items()
        }


@lru_cache(2)
def geometry_of(setup: Setup) -> Geometry:
    """Return the geometry that all the bots in this castle share."""
    return Geometry(setup)


def _union(sets: Sequence[Cells], cells: Iterable[Cell]) -> Cells:
    return frozenset().union(*[sets[cell] for cell in cells])


def _shortest_routes(setup: Setup, start: Cell) -> dict[Cell, Route]:
    """Find a shortest route to each cell that the vampire can reach in one turn."""
    routes: dict[Cell, Route] = {start: ()}
    for _ in range(facts.VAMPIRE_MOVES):
        for cell, route in list(routes.items()):
            for to in setup.exits[cell]:
                routes.setdefault(to, (*route, to))
    return routes


def _destinations(packing: Packing, routes: Mapping[Cell, Route], moves: int) -> Destinations:
    cells = tuple(to for to in sorted(routes) if len(routes[to]) <= moves)
    moves_to_attack = {to: max(len(routes[to]) - 1, 0) for to in cells}
    return Destinations(cells, packing.reader(cells), moves_to_attack)


def _shot_observation(setup: Setup, origin: Cell, side: str, hit: bool) -> Observation:
    """Return what a hit or a miss of this shot tells the hunters."""
    line = setup.lines_of_fire[origin][side]
    return observation((cell in line) == hit for cell in setup.grid.squares)


def _shot_choices(setup: Setup, pawns: tuple[Cell, ...]) -> tuple[ShotChoice, ShotChoice]:
    """Return the shots that these pawns have where they stand, and those after at most a step."""

    def from_cells(cells: Iterable[Cell]) -> ShotChoice:
        numbers = [shot_number(cell, side) for cell in cells for side in range(len(SIDES))]
        return ShotChoice(numbers, itemgetter(*numbers))

    return from_cells(pawns), from_cells({near for pawn in pawns for near in setup.reach[pawn]})
