"""Draws the tiles, the tokens and the board."""

from collections.abc import Container
from functools import cache

from pnp._draw.scene import (
    INK,
    WHITE,
    Art,
    Drawing,
    Group,
    Outline,
    Shape,
    decoration,
    placed,
    turned,
)
from pnp._draw.shapes import around, box, disc, line, path, polygon
from pnp._draw.text import SMALLEST, centred
from pnp._games.vampire_radar.board.layout import Board, kind_of, standard_numbers
from pnp._games.vampire_radar.print import floors
from pnp._games.vampire_radar.print.floors import ROOMS, SHADE, SLAB, Room, furnished, glow
from pnp._games.vampire_radar.print.outer_wall import THICKNESS, TOWER, outer_sides, outer_wall
from pnp._layouts.grid import SIDES, Grid
from pnp._press.flow import Palette
from pnp._press.maps import outline

CELL = floors.CELL
TOKEN = 25.0  # This is a token's diameter when tiles have their usual size.
PALETTE = Palette("#3f2768", "#d6334a", "#efeaf6")
GROUT = "#544c92"  # This is the colour between the tiles.
HUNTER_COLOURS = ("#ee5566", "#22b3a2", "#f7a325")
HUNTER_TINTS = ("#ffe1de", "#d9f8f0", "#fff3cd")
TOKEN_COLOURS = {"bullet": "#ffd21f", "bat": "#ff6fc4"}
WALL = 10.0  # This is a wall's thickness.

_MIDDLE = CELL / 2
_GROOVE, _PALE_GROUT = "#3d3668", "#b9b8dc"
_HOLLOWS = {"bullet": "#fbf5e4", "bat": "#f6ecf8"}
_SHINE = {"bullet": 0.6, "bat": 0.8}  # This much white sets a token off, in grey too.
_NUMBER = 16.0  # points
_PLAIN = -1  # This variant of a tile has a bare floor.
_OPPOSITE = str.maketrans("nesw", "swne")
_FIRST = {kind: numbers[0] for kind, numbers in standard_numbers().items()}


@cache
def _socket(kind: str) -> Drawing:
    """Draws the place for a token as a flat, dashed ring.

    Shading would make it look like a token.
    """
    hollow, colour = disc(_MIDDLE, _MIDDLE, TOKEN / 2 - 0.6), _HOLLOWS[kind]
    side = 15.0
    trace, corner = disc(_MIDDLE, _MIDDLE, side * 0.7), _MIDDLE - side / 2
    items: list[Drawing] = [
        Shape(hollow, colour),
        Art(kind, corner, corner, side, side, Shape(trace)),
        decoration([Shape(trace, colour, opacity=(0.5, 1))]),
        Shape(hollow, None, _GROOVE, 0.7, (2.2, 2.4)),
    ]
    return Group(items, key=f"socket-{kind}")


def _radar() -> list[Drawing]:
    """Draws a radar that fills its whole tile, so that nobody mistakes it for a token."""
    waves = (
        Shape(polygon([(22 - r, 22), (22, 22 - r), (22 + r, 22), (22, 22 + r)]), colour)
        for r, colour in ((44, "#45c4b4"), (37, "#6fd6c5"), (31, "#9be6d8"), (25, "#d2f8ef"))
    )
    return [decoration([Group(list(waves), clip=SLAB)]), Art("radar", 9, 9, 26, 26)]


@cache
def _wall(lit: bool) -> Drawing:
    """Draws a wall on the north side. Torchlight pales the floor, so that the wall stands out."""
    light = Group([glow(_MIDDLE, WALL, 0.95)], clip=SLAB)
    shadow = Shape(box(0.8, WALL, CELL - 1.6, 2.6), SHADE, opacity=(0.35, 1))
    foot = Shape(box(0.5, 0.5, CELL - 1, WALL + 0.9, 0.8), INK)
    items: list[Drawing] = [
        decoration([*[light] * lit, shadow, foot]),
        Art("wall", 1, 1, CELL - 2, WALL),
    ]
    return Group(items, key=f"wall-on-tile-{lit}")


@cache
def _ground(tile: str, variant: int, rim: str = "", bare: bool = False) -> Drawing:
    kind = kind_of(tile)
    low = tile in ("wall-n", "wall-w") or (kind != "wall" and variant % 2 == 0)
    room = ROOMS[kind][variant] if variant != _PLAIN else Room("plain")
    walled = bool(set(rim) & set("es" if low else "nw"))
    # A token leaves a thing no room to step back from the outer wall.
    if bare or (walled and kind in TOKEN_COLOURS):
        room = Room(room.floor)
    scenery = furnished(room, low, (THICKNESS + 1.5) * walled)
    items: list[Drawing] = _radar() if kind == "radar" else [decoration(scenery)]
    if kind in TOKEN_COLOURS:
        items.append(_socket(kind))
    elif kind == "wall":
        items.append(turned([_wall(lit=variant != _PLAIN)], wall_turn(tile), _MIDDLE, _MIDDLE))
    return Group(items, key=f"ground-{tile}-{variant}{'-walled' * walled}{'-bare' * bare}")


def ground(tile: str, number: int, rim: str = "", bare: bool = False) -> Drawing:
    """Draws a tile without its number, CELL wide and turned as it lies on the board.

    Its scenery keeps clear of the outer walls on the sides in `rim`. A `bare` tile has none.
    """
    kind = kind_of(tile)
    return _ground(tile, (number - _FIRST[kind]) % len(ROOMS[kind]), rim, bare)


def wall_turn(tile: str) -> int:
    """Returns how far a printed tile is turned clockwise on the board, in degrees."""
    return 90 * SIDES.index(tile[-1]) if kind_of(tile) == "wall" else 0


def _plate_size(number: int, size: float) -> tuple[float, float]:
    return size * max(0.46, 0.11 + 0.2 * len(str(number))), size * 0.44


@cache
def _blank_plate(width: float, height: float, size: float) -> Drawing:
    half, under = width / 2 - size * 0.08, size * 0.14
    items = [
        Shape(box(-width / 2, -height / 2, width, height, size / 9), WHITE, INK, 0.25),
        line((-half, under), (half, under), INK, size * 0.024),
    ]
    return Group(items, key=f"plate-{width:.3f}-{size:.3f}")


def corner_plate(tile: str, number: int, cell: float, size: float, rim: str = "") -> Drawing:
    """Draws a tile's number in the lower left corner, or as near to it as the walls allow.

    It is underlined, and a 6 or a 9 has a dot too. `rim` lists the sides with an outer wall.
    """
    width, height = _plate_size(number, size)
    x, y = (2.2 + max(WALL * (tile == f"wall-{s}"), (THICKNESS - 1) * (s in rim)) for s in "ws")
    if "w" in rim and "s" in rim:
        x = max(x, 2 * TOWER + 0.4)
    x, y = x * cell / CELL + width / 2, cell - y * cell / CELL - height / 2
    dotted = number in (6, 9)
    digits = centred(str(number), -size * 0.05 * dotted, -size * 0.03, size)
    dot = Shape(disc(size * 0.115, size * 0.06, size * 0.04), INK)
    items = [_blank_plate(width, height, size), digits, *[dot] * dotted]
    return placed(items, x, y)


def _plates(tile: str, number: int, cell: float, both_corners: bool, rim: str) -> list[Drawing]:
    """Draws a tile's number. With `both_corners`, players on either side can read it."""
    size = max(SMALLEST, _NUMBER * cell / CELL)
    plates = [corner_plate(tile, number, cell, size, rim)]
    if both_corners:
        opposite = f"wall-{tile[-1].translate(_OPPOSITE)}" if "wall" in tile else tile
        far = corner_plate(opposite, number, cell, size, rim.translate(_OPPOSITE))
        plates.append(turned([far], 180, cell / 2, cell / 2))
    return plates


def tile_face(tile: str, number: int, cell: float) -> Drawing:
    """Draws a loose tile, with its number in two corners."""
    face = placed([ground(tile, number)], scale=cell / CELL)
    return Group([face, *_plates(tile, number, cell, True, "")])


def tile_to_draw_on(tile: str, cell: float) -> Drawing:
    """Draws a loose tile with a white floor, and an empty plate for its number."""
    kind, (width, height) = kind_of(tile), _plate_size(99, _NUMBER)
    plate = placed([_blank_plate(width, height, _NUMBER)], 2.2 + width / 2, CELL - 2.2 - height / 2)
    items: list[Drawing] = [Shape(SLAB, WHITE), plate]
    if kind != "blank":
        items.append(_wall(lit=False) if kind == "wall" else _socket(kind))
    return placed(items, scale=cell / CELL)


def _burst(centre: float, radius: float) -> Outline:
    spikes = range(0, 360, 15)
    return polygon([around(centre, centre, radius * (0.8 if a % 2 else 1), a) for a in spikes])


@cache
def _token(kind: str) -> Drawing:
    centre, side = TOKEN / 2, 20.4
    face = disc(centre, centre, centre - 2)
    corner = centre - side / 2
    items: list[Drawing] = [
        decoration([Shape(_burst(centre, centre - 1.6), WHITE, opacity=(_SHINE[kind], 1))]),
        Art(kind, corner, corner, side, side, Shape(face)),
    ]
    return Group(items, key=f"token-{kind}")


def token_face(kind: str, side: float) -> Drawing:
    return placed([_token(kind)], scale=side / TOKEN)


def token(kind: str, x: float, y: float, side: float) -> Drawing:
    """Draws a token as it looks when it is cut out, with its centre at (x, y)."""
    rim = Shape(disc(x, y, side / 2), TOKEN_COLOURS[kind], _GROOVE, 0.15)
    return Group([rim, placed([token_face(kind, side)], x - side / 2, y - side / 2)])


def inner_lines(grid: Grid, cell: float) -> Outline:
    """Returns the lines between the cells."""
    sides = map(grid.edge_ends, grid.edges())
    return [part for ends in sides for part in path([(x * cell, y * cell) for x, y in ends])]


def floor(
    layout: Board, cell: float, plain: bool = False, walled: bool = False, bare: Container[int] = ()
) -> Drawing:
    """Draws the tiles side by side, without numbers. A `plain` floor is pale and has no scenery.

    A `walled` one leaves room for the outer wall, and the cells in `bare` have no scenery.
    """
    grid, numbers = layout.grid, layout.numbers()
    around_all, faces = outline(grid, cell), list[Drawing]()
    for index in grid.cells:
        tile, (x, y) = layout.tiles[index], (at * cell for at in grid.xy(index))
        rim = outer_sides(grid, index) * walled
        face = _ground(tile, _PLAIN) if plain else ground(tile, numbers[index], rim, index in bare)
        faces.append(placed([face], x, y, cell / CELL))
    grout = Shape(around_all, _PALE_GROUT if plain else GROUT)
    lines = Shape([*inner_lines(grid, cell), *around_all], None, _GROOVE, 0.15 if plain else 0.2)
    return Group([grout, *faces, lines])


def castle(
    layout: Board, cell: float, both_corners: bool = True, bare: Container[int] = ()
) -> Drawing:
    """Draws the board in one piece, with its numbers and its outer wall."""
    grid, numbers = layout.grid, layout.numbers()
    items = [floor(layout, cell, walled=True, bare=bare), outer_wall(grid, cell)]
    for index in grid.cells:
        rim = outer_sides(grid, index)
        plates = _plates(layout.tiles[index], numbers[index], cell, both_corners, rim)
        items.append(placed(plates, *(at * cell for at in grid.xy(index))))
    return Group(items)


def board(layout: Board) -> Drawing:
    """Draws the board for a screen, with every number upright."""
    return castle(layout, CELL, both_corners=False)
