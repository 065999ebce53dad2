"""Draws the garden at night: the lawn, its hedge and path, and the light that falls on them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from pnp._draw.scene import BLACK, Art, Drawing, Group, Outline, Segment, Shape, placed, turned
from pnp._draw.shapes import Point, box, disc, path
from pnp._games.zombie_house.board.layout import YARD, House
from pnp._games.zombie_house.print import board_colours, routes
from pnp._games.zombie_house.print.ground import corner
from pnp._games.zombie_house.print.patterns import joined
from pnp._games.zombie_house.print.storeys import garden_cells
from pnp._games.zombie_house.print.style import CELL
from pnp._games.zombie_house.print.walls import along, on_edge
from pnp._layouts.grid import SIDES, edge
from pnp._press.maps import middle, outline

_PATH_WIDTH = 15.0
_DUSK = (0.45, 0.75, 1.05, 1.35, 1.7)  # These are the widths of its bands, in cells.
_TUFTS = (
    ((7, 10), (28, 17), (14, 31)),
    ((27, 8), (9, 21), (29, 32)),
    ((17, 9), (31, 25), (7, 30)),
)


def _tufts(spots: Iterable[Point]) -> Outline:
    blades = ((-1.6, -2.2), (0.2, -3.2), (1.8, -2.0))
    return joined(path([(x + dx / 3, y), (x + dx, y + dy)]) for x, y in spots for dx, dy in blades)


def _glow(outline: Outline, strength: float) -> Shape:
    return Shape(outline, board_colours.GLOW, opacity=(strength, 1))


def _lawn_cell(n: int) -> Drawing:
    """Draws one of the cells that the lawn repeats. Some have a firefly."""
    items = [Shape(_tufts(_TUFTS[n % len(_TUFTS)]), None, board_colours.BLADES, 0.55)]
    for x, y in ((20, 20), (12, 8), (25, 14))[n : n + 1]:
        items += [_glow(disc(x, y, 2.2), 0.25), _glow(disc(x, y, 0.7), 1)]
    return Group(items, key=f"lawn-{n}")


def _beam(reach: float) -> Shape:
    """Returns the light that falls from a door or a window."""
    near, far = 5.0, 5 - reach * 0.3
    end = (CELL * 0.7, reach * 1.15, CELL * 0.3, reach * 1.15, far, reach * 0.85)
    sides = path([(near, 0), (CELL - near, 0), (CELL - far, reach * 0.85)])
    return _glow([*sides, ("C", end), ("Z", ())], 0.22)


def _hedge() -> Drawing:
    """Draws a stretch of the hedge that leans in from beyond the board's edge."""
    clumps = (
        (0, -1, 5.5),
        (7.5, -1.5, 5),
        (15, -0.6, 5.4),
        (23, -1.8, 5.2),
        (30, -0.8, 5),
        (CELL, -1, 5.5),
    )
    dark = joined(disc(*clump) for clump in clumps)
    light = joined(disc(x - 0.8, y - 0.4, radius - 2) for x, y, radius in clumps)
    return Group(
        [Shape(dark, board_colours.HEDGE), Shape(light, board_colours.HEDGE_LIGHT)], key="hedge"
    )


_LAWN = [_lawn_cell(n) for n in range(9)]
_BEAMS = Group([_beam(CELL * reach) for reach in (1.0, 0.8, 0.6, 0.4)], key="beams")
_POOL = Group([_glow(disc(0, 0, radius), 0.14) for radius in (30, 23, 16, 9)], key="lamplight")
_HEDGE = _hedge()
_RUTS = Group(
    [
        Shape(
            joined(path([(x, 0), (x, CELL)]) for x in (10, CELL - 10)),
            None,
            board_colours.PATH,
            6,
            rounded=False,
        )
    ],
    key="ruts",
)
_ROUGH = Group(
    [Shape(_tufts([*_TUFTS[0], *_TUFTS[1], (19, 20), (18, 6)]), None, BLACK, 0.2)],
    key="rough-grass",
)


def _curve(points: Sequence[Point]) -> Outline:
    """Returns a line through the cells' middles that rounds each corner."""
    halfway = [((ax + bx) / 2, (ay + by) / 2) for (ax, ay), (bx, by) in pairwise(points)]
    segments: list[Segment] = [("M", halfway[0])]
    for (x, y), (before, after) in zip(points[1:], pairwise(halfway), strict=False):
        handles = [
            (end + 2 * at) / 3
            for ends in (before, after)
            for end, at in zip(ends, (x, y), strict=True)
        ]
        segments.append(("C", (*handles, *after)))
    return [*segments, ("L", points[-1])]


def _path(house: House) -> Iterator[Drawing]:
    ways = routes.paths(house)
    line = joined(_curve([middle(house.grid, cell, CELL) for cell in way]) for way in ways)
    if line:
        yield Shape(line, None, board_colours.BLADES, _PATH_WIDTH + 1.6)
        yield Shape(line, None, board_colours.PATH, _PATH_WIDTH)
        # Short dashes with round ends are stepping stones.
        yield Shape(line, None, board_colours.PATH_STONE, 8.5, (1.5, 11))


def _drives(house: House) -> Iterator[Drawing]:
    for car in filter(None, (house.start, house.exit)):
        _, side, drive = routes.parking(house, car)
        for cell in drive or ():
            ruts = turned([_RUTS], 90 * (side in "ew"), CELL / 2, CELL / 2)
            yield placed([ruts], *corner(house, cell))


def _hedges(house: House, garden: set[int]) -> Iterator[Drawing]:
    """Yields the hedge, which has a gate's gap at the end of each drive."""
    grid, cars = house.grid, filter(None, (house.start, house.exit))
    parked = [routes.parking(house, car) for car in cars]
    gates = {(each.drive[-1], each.side) for each in parked if each.drive}
    for cell in sorted(garden):
        for side in SIDES:
            if grid.step(cell, side) is None and (cell, side) not in gates:
                yield along(grid.side_ends(cell, side), _HEDGE, flip=side in "se")


def garden(house: House, lamps: Iterable[Point]) -> Drawing:
    """Draws the garden in colour. `lamps` are the places that light falls from."""
    grid, cells = house.grid, garden_cells(house)
    if not cells:
        return Group([])
    whole, lawn = outline(grid, CELL), outline(grid, CELL, cells)
    mown = (box(*corner(house, c), CELL, CELL) for c in sorted(cells) if sum(grid.xy(c)) % 2)
    items: list[Drawing] = [
        Shape(lawn, board_colours.GRASS),
        Shape(joined(mown), board_colours.MOWN),
    ]
    for cell in sorted(cells):
        x, y = grid.xy(cell)
        items.append(placed([_LAWN[(x * x + 4 * y + x * y) % len(_LAWN)]], *corner(house, cell)))
    # The night deepens away from the house.
    items += (Shape(whole, None, board_colours.NIGHT, n * CELL, opacity=(1, 0.05)) for n in _DUSK)
    building = outline(grid, CELL, (c for c in grid.cells if house.marks[c] != YARD))
    items.append(
        placed([Shape(building, None, board_colours.NIGHT, 9, opacity=(1, 0.28))], 1.5, 2.5)
    )
    items += (
        on_edge(house, pair, _BEAMS)
        for pair in sorted(house.openings())
        if not cells.isdisjoint(pair)
    )
    items += (placed([_POOL], *lamp) for lamp in lamps)
    items += [*_drives(house), *_path(house)]
    mat = Art("doormat", 8, -2.5, CELL - 16, CELL - 16)
    items += (on_edge(house, edge(*pair), mat) for pair in routes.doorsteps(house))
    return Group([*items, *_hedges(house, cells)], clip=lawn)


def rough_grass(house: House, covered: Iterable[int]) -> list[Drawing]:
    """Draws the tufts that tell the garden from the rooms when there is no colour."""
    cells = garden_cells(house) - {*house.start, *house.exit, *covered}
    return [placed([_ROUGH], *corner(house, cell)) for cell in sorted(cells)]
