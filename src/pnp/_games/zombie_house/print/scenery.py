"""Where furniture and plants stand. The same plan always gets the same scenery."""

from collections.abc import Iterator
from itertools import chain, cycle
from random import Random
from typing import NamedTuple

from pnp._games.zombie_house.board.layout import YARD, House
from pnp._games.zombie_house.print.floors import FLOORS, room_kinds
from pnp._layouts.grid import SIDES, cells_of, edge

_UPRIGHT = {"clock", "nightstand", "bin", "plant"}  # drawn from the side, so never turned
_GARDEN = ("tree", "bush", "pine", "flowers", "tree", "pine", "flowers", "bush")
_FURNISHED = 0.55  # of a room's cells


class Prop(NamedTuple):
    art: str
    cell: int
    back: str = "n"  # the side that its back is turned to


def props(house: House) -> Iterator[Prop]:
    rng, kinds = Random(house.marks), room_kinds(house)
    doorways = {cell for pair in house.doors for cell in pair}
    taken = {*doorways, *house.start, *house.exit}
    yard = []
    for area in sorted(house.areas()):
        cells = [cell for cell in cells_of(area) if cell not in taken]
        rng.shuffle(cells)
        if cells and house.marks[cells[0]] == YARD:
            yard += cells
        elif cells:
            yield from _furniture(house, cells, kinds[house.marks[cells[0]]], area.bit_count())
    yield from _garden(house, yard)


def _walled_sides(house: House, cell: int) -> list[str]:
    beyond = ((side, house.grid.step(cell, side)) for side in SIDES)
    return [
        side
        for side, far in beyond
        if far is None
        or (house.marks[far] != house.marks[cell] and edge(cell, far) not in house.windows)
    ]


def _furniture(house: House, cells: list[int], kind: str, size: int) -> Iterator[Prop]:
    floor, walls = FLOORS[kind], {cell: _walled_sides(house, cell) for cell in cells}
    free = sorted(
        cells,
        key=lambda cell: -sum(house.marks[n] == house.marks[cell] for n in house.grid.beside(cell)),
    )
    central = floor.in_the_middle.split()[: (size + 3) // 8 or kind == "dining-room"]
    for art in central[: len(free)]:
        yield Prop(art, free.pop(0))
    wanted = max(3, round(size * _FURNISHED) - len(central))
    spots = [cell for cell in cells if cell in free and walls[cell]]
    for art, cell in zip(cycle(floor.along_walls.split()), spots[:wanted], strict=False):
        yield Prop(art, cell, "n" if art in _UPRIGHT else walls[cell][0])


def _garden(house: House, cells: list[int]) -> Iterator[Prop]:
    grid, planted = house.grid, set[int]()
    by_house = [c for c in cells if any(house.marks[near] != YARD for near in grid.beside(c))]
    windows = {cell for pair in house.windows for cell in pair}
    for cell in [cell for cell in by_house if cell not in windows][:2]:
        planted.add(cell)
        yield Prop("bin", cell)
    arts = chain(["pond"], cycle(_GARDEN))
    for cell in cells:
        if cell not in planted | windows and planted.isdisjoint(grid.beside(cell)):
            planted.add(cell)
            yield Prop(next(arts), cell)
