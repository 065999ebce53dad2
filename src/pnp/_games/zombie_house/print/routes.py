"""Finds where the garden's path and the cars' drives run. Neither changes a rule."""

import heapq
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple

from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print.storeys import garden_cells
from pnp._layouts.grid import SIDES, Grid

# These are costs. The path would rather run straight, and around a hiding place.
_STEP, _BEND, _HIDING_PLACE = 2, 1, 7
_BACK_PATH = 24  # A door whose path would cost more gets only a doorstep.


class Parking(NamedTuple):
    """Where a car stands, and how it would drive off the board."""

    cells: list[int]  # These are the longest straight run of its cells, in reading order.
    side: str  # It faces this way.
    drive: list[int] | None  # These lead from its nose to the board's edge, if the way is clear.


def _run(grid: Grid, cell: int, side: str, through: Collection[int]) -> list[int]:
    run = [cell]
    while (far := grid.step(run[-1], side)) is not None and far in through:
        run.append(far)
    return run


def parking(house: House, cells: Sequence[int]) -> Parking:
    grid, lawn = house.grid, garden_cells(house) - {*house.start, *house.exit}
    runs = [(_run(grid, cell, side, cells), side) for cell in sorted(cells) for side in "eswn"]
    longest = max(len(run) for run, _ in runs)
    choices = []
    for run, side in runs:
        if len(run) == longest:
            way = _run(grid, run[-1], side, lawn)
            drive = way[1:] if grid.step(way[-1], side) is None else None
            choices.append(Parking(sorted(run), side, drive))
    return min(choices, key=lambda each: (each.drive is None, len(each.drive or ())))


def _cheapest(
    house: House, firsts: Iterable[int], goals: Collection[int], garden: set[int], most: float = inf
) -> list[int]:
    """Returns a good way from one of these cells to a goal, or none if it costs over `most`."""
    grid, carded = house.grid, set(house.cards or ())
    queue, seen = [(0, [first], "") for first in sorted(garden.intersection(firsts))], set()
    while queue and queue[0][0] <= most:
        cost, way, heading = heapq.heappop(queue)
        if way[-1] in goals:
            return way
        if way[-1] not in seen:
            seen.add(way[-1])
            for side in SIDES:
                if (far := grid.step(way[-1], side)) in garden and far not in seen:
                    step = _STEP + _BEND * (side != heading) + _HIDING_PLACE * (far in carded)
                    heapq.heappush(queue, (cost + step, [*way, far], side))
    return []


def doorsteps(house: House) -> list[tuple[int, int]]:
    """Returns the cell inside and the cell outside of each door to the garden."""
    garden, doors = garden_cells(house), filter(house.divides, house.doors)
    return [(a, b) for door in doors for a, b in (door, door[::-1]) if b in garden]


@lru_cache(maxsize=2)
def paths(house: House) -> list[list[int]]:
    """Returns the ways from the nearest door to each car, and from each other door to those."""
    garden, steps, ways = garden_cells(house), doorsteps(house), list[list[int]]()
    behind = {outside: inside for inside, outside in steps}
    for car in (house.start, house.exit):
        if way := _cheapest(house, car, behind, garden):
            ways.append([behind[way[-1]], *reversed(way)])
    for inside, outside in steps:
        if all(way[:2] != [inside, outside] for way in ways):
            paved = {cell for way in ways for cell in way[1:]}
            way = _cheapest(house, [outside], paved, garden, _BACK_PATH)
            ways.append([inside, *(way or [outside])])
    return ways


def paved_cells(house: House) -> set[int]:
    """Returns the cells that a path or a drive crosses."""
    drives = (parking(house, car).drive or () for car in (house.start, house.exit) if car)
    return {cell for way in (*(way[1:] for way in paths(house)), *drives) for cell in way}
