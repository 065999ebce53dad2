"""Draws floors and grass, and the lamplight and shadow on them."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import product
from random import Random

from pnp._draw.scene import WHITE, Drawing, Group, Outline, Shape, placed
from pnp._draw.shapes import Point, box, disc, path, polygon
from pnp._games.zombie_house.board.layout import YARD, House
from pnp._games.zombie_house.print.floors import GRASS, Floor, floor_of, room_kinds
from pnp._games.zombie_house.print.style import CELL, LAMPLIGHT
from pnp._games.zombie_house.print.walls import on_edge
from pnp._layouts.grid import cells_of

_TILE = 30  # Patterns are drawn in a square with this side.
_DUSK = "#4a4082"


def joined(outlines: Iterable[Outline]) -> Outline:
    return [part for outline in outlines for part in outline]


def corner(house: House, cell: int) -> Point:
    """Returns a cell's top left corner, in mm."""
    x, y = house.grid.xy(cell)
    return x * CELL, y * CELL


def _lines(pattern: str) -> list[Sequence[Point]]:
    if pattern == "boards":
        butts = ([(x, 5 * n), (x, 5 * n + 5)] for n, x in enumerate((8, 22, 13, 25, 6, 18)))
        return [*([(0, y), (_TILE, y)] for y in range(5, _TILE, 5)), *butts]
    if pattern == "parquet":
        return [
            [(x, y + 5 * (x % 15 == 0)) for x in (0, 7.5, 15, 22.5, 30)] for y in range(0, 30, 5)
        ]
    if pattern == "slabs":
        return [[(3, 22), (7, 20), (9, 24), (13, 23)], [(19, 6), (22, 9), (26, 8)]]
    tufts = ((6, 9), (23, 14), (12, 25)) if pattern == "grass" else ()
    return [
        [(x - 1, y - 2), (x, y), (x + 0.4, y - 2.6), (x + 1, y), (x + 2, y - 2)] for x, y in tufts
    ]


def _pattern(pattern: str) -> Shape:
    spots = list(product((5, 15, 25), repeat=2))
    if pattern == "checks":
        marks = [box(x * 5, y * 5, 5, 5) for x in range(6) for y in range(6) if (x + y) % 2]
    elif pattern == "dots":
        marks = [disc(x, y, 1.1) for x, y in spots]
    elif pattern == "diamonds":
        marks = [polygon([(x, y - 3), (x + 3, y), (x, y + 3), (x - 3, y)]) for x, y in spots]
    else:
        return Shape(joined(map(path, _lines(pattern))), None, _DUSK, 0.3, opacity=(1, 0.22))
    return Shape(joined(marks), _DUSK, opacity=(0.09, 1))


@cache
def _tile(pattern: str) -> Drawing:
    items = [placed([_pattern(pattern)], scale=CELL / _TILE)] if pattern else []
    return Group(items, key=f"floor-{pattern}")


def _mist(house: House) -> Iterator[Drawing]:
    """Yields wisps of mist. They cross the yard's cell lines, so that none seems to mark a cell."""
    rng = Random(house.marks)
    for cell in house.grid.cells:
        if house.marks[cell] == YARD and sum(divmod(cell, house.grid.width)) % 3 == 0:
            x, y = corner(house, cell)
            yield placed([_WISP], x + rng.uniform(-12, 12), y + rng.uniform(0, 24))


def _glow(outline: Outline, strength: float) -> Shape:
    return Shape(outline, LAMPLIGHT, opacity=(strength, 1))


def _beam(reach: float) -> Shape:
    """Returns the light that falls from a door or a window."""
    near, far = 6.0, 6 - reach * 0.3
    end = (CELL * 0.7, reach * 1.2, CELL * 0.3, reach * 1.2, far, reach * 0.85)
    sides = path([(near, 0), (CELL - near, 0), (CELL - far, reach * 0.85)])
    return _glow([*sides, ("C", end), ("Z", ())], 0.33)


_POOL = Group([_glow(disc(0, 0, CELL * r), 0.3) for r in (2.1, 1.6, 1.1, 0.6)], key="lamplight")
_WISP = Shape(
    joined([box(-14, 0, 52, 6, 3), box(4, 5, 50, 6.5, 3.25), box(-4, 10.5, 30, 5, 2.5)]),
    WHITE,
    opacity=(0.2, 1),
)
_BEAMS = Group([_beam(CELL * reach) for reach in (1.05, 0.72, 0.4)], key="beams")


def _room(house: House, cells: list[int], floor: Floor, lamps: Iterable[Point]) -> Drawing:
    grid, inside = house.grid, set(cells)
    outline = joined(box(*corner(house, cell), CELL, CELL) for cell in cells)
    skirting = joined(
        path([(x * CELL, y * CELL) for x, y in grid.side_ends(cell, side)])
        for cell in cells
        for side in "nesw"
        if grid.step(cell, side) not in inside
    )
    items: list[Drawing] = [
        Shape(outline, floor.colour),
        Shape(outline, _DUSK, opacity=(0.12, 1)),
        *(placed([_POOL], *lamp, min(1, math.sqrt(len(cells) / 11))) for lamp in lamps),
        *(placed([_tile(floor.pattern)], *corner(house, cell)) for cell in cells),
        Shape(skirting, None, _DUSK, 9, opacity=(1, 0.2)),
    ]
    return Group(items, clip=outline)


def ground(house: House, lamps: Sequence[tuple[int, Point]]) -> Iterator[Drawing]:
    """Yields the yard and the rooms' floors. `lamps` gives each lamp's cell and position."""
    grid, kinds = house.grid, room_kinds(house)
    yield Shape(box(0, 0, grid.width * CELL, grid.height * CELL), GRASS)
    for cell in grid.cells:
        if house.marks[cell] == YARD:
            yield placed([_tile("grass")], *corner(house, cell))
    yield from _mist(house)
    for pair in sorted(house.openings()):
        if YARD in (house.marks[pair[0]], house.marks[pair[1]]):
            yield on_edge(house, pair, _BEAMS)
    for cells in map(cells_of, house.areas()):
        if (mark := house.marks[cells[0]]) != YARD:
            lit_by = (place for cell, place in lamps if cell in cells)
            yield _room(house, cells, floor_of(kinds[mark]), lit_by)
