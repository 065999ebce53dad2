"""Places furniture, grime and plants. The same plan always gets the same scenery.

Nothing may look like an obstacle, so furniture keeps to the walls, trees lean in from beyond the
board's edge, and whatever lies in the middle of a cell is flat.
"""

import math
from collections.abc import Iterator
from itertools import cycle
from random import Random
from typing import NamedTuple

from pnp._draw.shapes import Point, around
from pnp._games.zombie_house.board.layout import YARD, House
from pnp._games.zombie_house.print.floors import Floor, floor_of, room_kinds
from pnp._games.zombie_house.print.style import CELL
from pnp._layouts.grid import SIDES, cells_of, edge
from pnp._press.maps import middle

_GRIME = ("footprints", "slime", "scratches")
_LITTER = ("pond", "leaves", "flowers", "stones", "leaves", "footprints", "flowers")
_TREES = ("tree", "pine", "tree", "bush", "pine")
_FURNISHED = 0.6  # This share of a room's cells gets furniture.
_CELLS_A_LAMP = 9
_CELLS_A_SET = 14  # A room with more cells gets its furniture twice.


class SceneryItem(NamedTuple):
    """One drawing on the board, with its centre, its size and its angle."""

    art: str
    cell: int
    middle: Point
    side: float
    turn: float = 0


class Scenery(NamedTuple):
    decoration: list[SceneryItem]  # Lamps, rugs, grime and plants are left out to save ink.
    furniture: list[SceneryItem]


def scenery(house: House) -> Scenery:
    rng, kinds, found = Random(house.marks), room_kinds(house), Scenery([], [])
    vehicles, carded = {*house.start, *house.exit}, set(house.cards or ())
    for area in sorted(house.areas()):
        cells = [cell for cell in cells_of(area) if cell not in vehicles]
        rng.shuffle(cells)
        # The furniture that identifies a room goes where no card hides it.
        cells.sort(key=carded.__contains__)
        if cells and house.marks[cells[0]] == YARD:
            found.decoration.extend(_garden(house, cells, rng))
        elif cells:
            _furnish(house, cells, floor_of(kinds[house.marks[cells[0]]]), rng, found)
    return found


def _at(house: House, art: str, cell: int, side: float, turn: float, out: float = 0) -> SceneryItem:
    """Puts a drawing on a cell. `out` moves it from the centre in the direction of `turn`."""
    return SceneryItem(art, cell, around(*middle(house.grid, cell, CELL), out, turn), side, turn)


def _walled(house: House, cell: int) -> list[int]:
    """Returns the directions, in degrees, of the cell's walls that have no door or window."""
    beyond = enumerate(house.grid.step(cell, side) for side in SIDES)
    return [
        90 * n
        for n, far in beyond
        if far is None
        or (
            house.marks[far] != house.marks[cell]
            and edge(cell, far) not in house.doors + house.windows
        )
    ]


def _furnish(house: House, cells: list[int], floor: Floor, rng: Random, found: Scenery) -> None:
    """Adds a room's lamps, cobwebs, furniture, rugs and grime to `found`."""
    walls = {cell: _walled(house, cell) for cell in cells}
    doorways = {cell for pair in house.doors for cell in pair}
    cells = sorted(cells, key=doorways.__contains__)
    nooks = {cell: a for cell in cells for a in walls[cell] if (a + 90) % 360 in walls[cell]}
    lit = list(nooks)[::-1][: math.ceil((len(cells) - 1) / _CELLS_A_LAMP)]
    for cell, turn in nooks.items():
        if cell in lit:
            found.decoration.append(_at(house, "lamp", cell, 11, turn + 45, 15))
        else:
            web = _at(house, "floor-web", cell, 16, turn + 45, 12.6)
            found.decoration.append(web._replace(turn=turn + 90))
    spots = [cell for cell in cells if walls[cell] and cell not in lit]
    arts = floor.along_walls.split() * math.ceil(len(cells) / _CELLS_A_SET)
    spots = spots[: min(len(arts), max(3, round(len(cells) * _FURNISHED)))]
    for art, cell in zip(arts, spots, strict=False):
        found.furniture.append(_at(house, art, cell, 32, rng.choice(walls[cell]), 1))
    bare = [cell for cell in cells if cell not in spots + lit]
    bare.sort(key=lambda cell: len(walls[cell]))
    for art, cell in zip(floor.in_the_middle.split(), list(bare), strict=False):
        found.decoration.append(_at(house, art, cell, 32, rng.choice((0, 90))))
        bare.remove(cell)
    for art, cell in zip(rng.sample(_GRIME, len(_GRIME)), bare, strict=False):
        found.decoration.append(_at(house, art, cell, 26, rng.randrange(360), 3))


def _garden(house: House, cells: list[int], rng: Random) -> Iterator[SceneryItem]:
    grid, littered, litter = house.grid, set[int](), cycle(_LITTER)
    for cell in cells:
        if littered.isdisjoint(grid.beside(cell)):
            littered.add(cell)
            art = next(litter)
            yield _at(house, art, cell, 27, 0 if art == "pond" else rng.randrange(360), 2)
    trees = cycle(_TREES)
    for cell in sorted(cells):
        for turn in (90 * n for n, side in enumerate(SIDES) if grid.step(cell, side) is None):
            art, side, lean = next(trees), rng.uniform(46, 58), rng.uniform(9, 13)
            if art == "bush":
                side, lean = 40, 14  # This keeps its eyes clear of the board's edge.
            yield _at(house, art, cell, side, turn, CELL / 2 + side / 2 - lean)
