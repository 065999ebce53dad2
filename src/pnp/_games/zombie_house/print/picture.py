"""How a floor plan looks."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from zlib import crc32

from pnp._draw.scene import (
    INK,
    WHITE,
    Art,
    Drawing,
    Group,
    Outline,
    Shape,
    placed,
    trimmings,
    turned,
)
from pnp._draw.shapes import Point, around, box, disc, line, path, polygon
from pnp._games.zombie_house.board.layout import YARD, House
from pnp._games.zombie_house.print.floors import FLOORS, GRASS, room_kinds
from pnp._games.zombie_house.print.scenery import props
from pnp._layouts.grid import SIDES, Edge
from pnp._press.flow import Theme

CELL = 30.0
CARD = 0.8  # of a cell, which leaves its walls in sight
THEME = Theme("#2c5c47", "#d9453a", "#edf4e0")

CARD_EDGE = "#573d80"  # of every face and the back, so that no cut gives a card away

_WALL = 2.8
_TUFT = "#9cc46b"


def _joined(outlines: Iterable[Outline]) -> Outline:
    return [part for outline in outlines for part in outline]


def _pattern(name: str, colour: str) -> Shape:
    """One cell of it."""
    thirds = [(x, y) for x in range(0, 30, 10) for y in range(0, 30, 10)]
    lines: list[Sequence[Point]] = []
    if name == "checks":
        squares = (
            box(x * 7.5, y * 7.5, 7.5, 7.5) for x in range(4) for y in range(4) if (x + y) % 2
        )
        return Shape(_joined(squares), colour)
    if name == "dots":
        return Shape(_joined(disc(x + 5, y + 5, 1) for x, y in thirds), colour)
    if name == "diamonds":
        return Shape(
            _joined(
                polygon([(x + 5, y + 2), (x + 8, y + 5), (x + 5, y + 8), (x + 2, y + 5)])
                for x, y in thirds
            ),
            colour,
        )
    if name == "boards":
        lines += [[(0, y), (30, y)] for y in range(6, 30, 6)]
        lines += [[(x, 6 * n), (x, 6 * n + 6)] for n, x in enumerate((8, 22, 13, 25, 6))]
    elif name == "parquet":
        lines += [[(x, y + 10), (x + 5, y + 5), (x + 10, y + 10)] for x, y in thirds]
    elif name == "slabs":
        lines += [[(3, 22), (7, 20), (9, 24), (13, 23)], [(19, 6), (22, 9), (26, 8)]]
    else:
        lines += [
            [(x - 1, y - 2), (x, y), (x + 0.4, y - 2.6), (x + 1, y), (x + 2.2, y - 1.8)]
            for x, y in ((6, 9), (22, 15), (11, 25))
        ]
    return Shape(_joined(map(path, lines)), None, colour, 0.45)


def _corner(house: House, cell: int) -> Point:
    x, y = house.grid.xy(cell)
    return x * CELL, y * CELL


def _ground(house: House) -> Iterator[Drawing]:
    """Over grass, which covers the whole board."""
    grounds = {
        mark: Group(
            [Shape(box(0, 0, CELL, CELL), floor.colour), _pattern(floor.pattern, floor.shade)],
            key=f"floor-{kind}",
        )
        for mark, kind in room_kinds(house).items()
        for floor in [FLOORS[kind]]
    }
    grounds[YARD] = Group([_pattern("grass", _TUFT)], key="floor-grass")
    for cell, mark in enumerate(house.marks):
        yield placed([grounds[mark]], *_corner(house, cell))


def _props(house: House) -> Iterator[Drawing]:
    for art, cell, back in props(house):
        drawn = turned([Art(art, 2.5, 1.5, 25, 25)], 90 * SIDES.index(back), CELL / 2, CELL / 2)
        yield placed([drawn], *_corner(house, cell))


def _vehicle(house: House, cells: Sequence[int], art: str, colour: str) -> Iterator[Drawing]:
    """Every cell of it is marked, and the drawing lies along their longest straight run."""
    runs = []
    for cell in cells:
        x, y = _corner(house, cell)
        yield Shape(box(x + 1, y + 1, CELL - 2, CELL - 2, 3), colour, INK, 0.4)
        for side in "es":
            run = [cell]
            while (far := house.grid.step(run[-1], side)) is not None and far in cells:
                run.append(far)
            runs.append((len(run), side == "e", -cell))
    if runs:
        length, across, first = max(runs)
        drawn = Art(art, 1.5, 1.5, length * CELL - 3, CELL - 3)
        yield placed(
            [turned([drawn], 0 if across else 90, CELL / 2, CELL / 2)], *_corner(house, -first)
        )


def _card_mark() -> Drawing:
    near, far = CELL * (1 - CARD) / 2, CELL * (1 + CARD) / 2
    ends = ((near, 3.5), (far, -3.5))
    corners = _joined(path([(x + dx, y), (x, y), (x, y + dy)]) for x, dx in ends for y, dy in ends)
    return Group(
        [Shape(corners, None, WHITE, 1.5), Shape(corners, None, CARD_EDGE, 0.7)], key="card-mark"
    )


def door() -> list[Drawing]:
    """Openings lie along the x axis, from 0 to CELL."""
    swing = [around(6, 0, 18, degrees) for degrees in range(90, 131, 5)]
    return [
        Shape(box(6, -_WALL / 2, 18, _WALL), "#fdf6dc"),
        Shape(path(swing), None, INK, 0.3, (0.8, 0.8)),
        turned(
            [
                Shape(box(6, -1, 18, 2, 0.5), "#b9814f", INK, 0.4),
                Shape(disc(21, 1.8, 0.9), "#f7c838", INK, 0.3),
            ],
            40,
            6,
            0,
        ),
        *wall(0, 6),
        *wall(24, CELL),
    ]


def window() -> list[Drawing]:
    glints = (line((x, 0.9), (x + 1.6, -0.9), WHITE, 0.5) for x in (8, 10, 17.5, 19.5))
    return [
        *wall(0, 4),
        *wall(26, CELL),
        Shape(box(4, -2.4, 22, 4.8, 0.6), WHITE, INK, 0.4),
        Shape(box(5.3, -1.3, 19.4, 2.6), "#6fb4ea", INK, 0.3),
        *glints,
        line((15, -2.4), (15, 2.4), INK, 0.5),
    ]


def wall(start: float = 0, end: float = CELL) -> list[Drawing]:
    """It runs on past the cell's corners, to meet the next wall squarely."""
    start, end = start or -_WALL / 2, end + _WALL / 2 * (end == CELL)
    return [Shape(box(start, -_WALL / 2, end - start, _WALL), INK)]


def _along(
    ends: tuple[tuple[int, int], tuple[int, int]], items: list[Drawing], flip: bool = False
) -> Drawing:
    (x, y), (far, _) = ends
    side = -1 if flip else 1
    return Group(
        items,
        (1, 0, 0, side, x * CELL, y * CELL) if far > x else (0, 1, side, 0, x * CELL, y * CELL),
    )


def on_edge(house: House, pair: Edge, items: list[Drawing]) -> Drawing:
    """A door opens into the house."""
    return _along(house.grid.edge_ends(pair), items, flip=house.marks[pair[1]] == YARD)


def _structure(house: House) -> Iterator[Drawing]:
    grid = house.grid
    for ends in (
        *map(grid.edge_ends, house.walls()),
        *(grid.side_ends(*side) for side in house.outer_walls()),
    ):
        yield _along(ends, wall())
    for pairs, items in ((house.doors, door()), (house.windows, window())):
        yield from (on_edge(house, pair, items) for pair in pairs if grid.distance(*pair) == 1)


def drawn(house: House, furnished: bool = True) -> list[Drawing]:
    width, height = house.grid.width * CELL, house.grid.height * CELL
    lines = [path([(x * CELL, 0), (x * CELL, height)]) for x in range(1, house.grid.width)]
    lines += [path([(0, y * CELL), (width, y * CELL)]) for y in range(1, house.grid.height)]
    mark = _card_mark()
    return [
        trimmings([Shape(box(0, 0, width, height), GRASS), *_ground(house)]),
        Shape(_joined(lines), None, "#6b7560", 0.25),
        *(_props(house) if furnished else ()),
        *_vehicle(house, house.start, "car", "#ffe68f"),
        *_vehicle(house, house.exit, "truck", "#f6b3a8"),
        *(placed([mark], *_corner(house, cell)) for cell in house.cards or ()),
        *_structure(house),
    ]


@lru_cache(maxsize=2)
def board(layout: House) -> Drawing:
    return Group(drawn(layout), key=f"board-{crc32(repr(layout).encode()):x}")
