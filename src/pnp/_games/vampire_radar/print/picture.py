"""Draws the tiles, the tokens and the board."""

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
from pnp._draw.shapes import around, box, disc, line, polygon
from pnp._draw.text import SMALLEST, Style, centred, measure
from pnp._games.vampire_radar.board.layout import Board, kind_of
from pnp._layouts.grid import SIDES
from pnp._press.flow import Theme

CELL = 44.0
TOKEN = 25.0  # This is a token's diameter when tiles have their usual size.
THEME = Theme("#3f2768", "#d6334a", "#efeaf6")
GROUT = "#c0b9d6"  # It is pale, so that only a wall is dark along a tile's edge.
HUNTER_COLOURS = ("#ee5566", "#22b3a2", "#f7a325")
HUNTER_TINTS = ("#ffe1de", "#d9f8f0", "#fff3cd")
TOKEN_COLOURS = {"bullet": "#ffd21f", "bat": "#ff6fc4"}

_MIDDLE = CELL / 2
_SLAB = box(1, 1, CELL - 2, CELL - 2, 1.6)
_STONE, _SHADOW, _GROOVE = "#e3dfee", "#aaa2c6", "#6f6890"
_HOLLOWS = {"bullet": "#ebe6de", "bat": "#e6dbec"}
_FLAGS = (
    (2.5, 2.5, 22, 12, "#dad5e8"), (25.5, 2.5, 16, 12, "#ebe8f4"),
    (2.5, 15.5, 12, 13, "#ebe8f4"), (15.5, 15.5, 26, 13, "#ddd8ea"),
    (2.5, 29.5, 25, 12, "#dad5e8"), (28.5, 29.5, 13, 12, "#e8e5f2"),
)  # fmt: skip
# A blank tile's number picks a drawing, its place on the diagonal, its size and its angle.
_LITTER = {0: ("cobweb", 24, 18, 180), 2: ("cracks", 20, 20, 0), 3: ("weeds", 27, 13, 0),
           5: ("cobweb", 2, 18, 0), 6: ("bones", 28, 12, 0)}  # fmt: skip
_LITTER_CYCLE = 8
WALL = 10.0  # This is a wall's thickness.
_NUMBER = 16.0  # points


def _socket(kind: str) -> list[Drawing]:
    """Draws the place for a token as a flat, dashed ring.

    Shading would make it look like a token.
    """
    hollow, colour = disc(_MIDDLE, _MIDDLE, TOKEN / 2 - 0.6), _HOLLOWS[kind]
    side = 13.0
    trace, corner = disc(_MIDDLE, _MIDDLE, side * 0.7), _MIDDLE - side / 2
    return [
        Shape(hollow, colour),
        Art(kind, corner, corner, side, side, Shape(trace)),
        Shape(trace, colour, opacity=(0.6, 1)),
        Shape(hollow, None, _GROOVE, 0.7, (2.2, 2.4)),
    ]


def _radar() -> list[Drawing]:
    """Draws a radar that fills its whole tile, so that nobody mistakes it for a token."""
    waves = (
        Shape(polygon([(22 - r, 22), (22, 22 - r), (22 + r, 22), (22, 22 + r)]), colour)
        for r, colour in ((44, "#c4f3e9"), (37, "#9be6d8"), (31, "#6fd6c5"), (25, "#3fc2b0"))
    )
    return [decoration([Group(list(waves), clip=_SLAB)]), Art("radar", 10, 10, 24, 24)]


@cache
def ground(tile: str, litter: int | None = None) -> Drawing:
    """Draws a tile without its number, CELL wide and turned as it lies on the board."""
    kind = kind_of(tile)
    flags = [Shape(box(x, y, wide, high, 1.2), colour) for x, y, wide, high, colour in _FLAGS]
    items: list[Drawing] = [decoration([Shape(_SLAB, _STONE), *flags])]
    if kind in TOKEN_COLOURS:
        items += _socket(kind)
    elif kind == "radar":
        items = _radar()
    elif kind == "wall":
        shadow = decoration([Shape(box(1, WALL, CELL - 2, 3.4), _SHADOW)])
        wall: list[Drawing] = [shadow, Art("wall", 1, 1, CELL - 2, WALL)]
        items.append(turned(wall, wall_turn(tile), _MIDDLE, _MIDDLE))
    elif litter in _LITTER:
        name, at, side, degrees = _LITTER[litter]
        art = turned([Art(name, at, at, side, side)], degrees, at + side / 2, at + side / 2)
        items.append(decoration([art, Shape(_SLAB, _STONE, opacity=(0.5, 1))]))
    return Group(items, key=f"ground-{tile}-{litter}")


def _littered(tile: str, number: int) -> Drawing:
    """Draws a tile without its number. Some blank tiles get cobwebs, cracks, weeds or bones."""
    return ground(tile, number % _LITTER_CYCLE) if tile == "blank" else ground(tile)


def wall_turn(tile: str) -> int:
    """Returns how far a printed tile is turned clockwise on the board, in degrees."""
    return 90 * SIDES.index(tile[-1]) if kind_of(tile) == "wall" else 0


def _plate_size(number: int, size: float) -> tuple[float, float]:
    return max(size * 0.46, measure(str(number), Style(size, "bold")) + size * 0.11), size * 0.44


def plate(number: int, x: float, y: float, size: float) -> Drawing:
    """Draws a tile's number. It is underlined, so that nobody reads a 6 as a 9."""
    width, height = _plate_size(number, size)
    half, under = width / 2 - size * 0.08, y + size * 0.14
    return Group(
        [
            Shape(box(x - width / 2, y - height / 2, width, height, size / 9), WHITE, _GROOVE, 0.2),
            centred(str(number), x, y - size * 0.03, size),
            line((x - half, under), (x + half, under), INK, size * 0.024),
        ]
    )


def corner_plate(tile: str, number: int, cell: float, size: float) -> Drawing:
    """Draws a tile's number in the lower left corner, or as near to it as a wall allows."""
    width, height = _plate_size(number, size)
    x, y = (cell / CELL * (2.2 + WALL * (tile == f"wall-{side}")) for side in "ws")
    return plate(number, x + width / 2, cell - y - height / 2, size)


def tile_face(tile: str, number: int, cell: float, both_corners: bool = True) -> Drawing:
    """Draws a numbered tile. With `both_corners`, players on either side can read the number."""
    size = max(SMALLEST, _NUMBER * cell / CELL)
    opposite = f"wall-{SIDES[(SIDES.index(tile[-1]) + 2) % 4]}" if "wall" in tile else tile
    items = [
        placed([_littered(tile, number)], scale=cell / CELL),
        corner_plate(tile, number, cell, size),
    ]
    if both_corners:
        items.append(turned([corner_plate(opposite, number, cell, size)], 180, cell / 2, cell / 2))
    return Group(items)


def _burst(centre: float, radius: float) -> Outline:
    spikes = range(0, 360, 15)
    return polygon([around(centre, centre, radius * (0.8 if a % 2 else 1), a) for a in spikes])


@cache
def _token(kind: str) -> Drawing:
    centre, side = TOKEN / 2, 20.4
    face = disc(centre, centre, centre - 2)
    corner = centre - side / 2
    items: list[Drawing] = [
        decoration([Shape(_burst(centre, centre - 1.6), WHITE, opacity=(0.6, 1))]),
        Art(kind, corner, corner, side, side, Shape(face)),
    ]
    return Group(items, key=f"token-{kind}")


def token_face(kind: str, side: float) -> Drawing:
    return placed([_token(kind)], scale=side / TOKEN)


def token(kind: str, x: float, y: float, side: float) -> Drawing:
    """Draws a token as it looks when it is cut out, with its centre at (x, y)."""
    rim = Shape(disc(x, y, side / 2), TOKEN_COLOURS[kind], _GROOVE, 0.15)
    return Group([rim, placed([token_face(kind, side)], x - side / 2, y - side / 2)])


def floor(layout: Board, cell: float, numbered: bool = True, both_corners: bool = True) -> Drawing:
    """Draws the board's tiles without tokens or pawns, at any cell size."""
    grid = layout.grid
    items: list[Drawing] = []
    for index, (tile, number) in enumerate(zip(layout.tiles, layout.numbers(), strict=True)):
        face = (
            tile_face(tile, number, cell, both_corners)
            if numbered
            else placed([ground(tile)], scale=cell / CELL)
        )
        x, y = grid.xy(index)
        items.append(
            placed([Shape(box(0, 0, cell, cell), GROUT, _GROOVE, 0.15), face], x * cell, y * cell)
        )
    return Group(items)


def board(layout: Board) -> Drawing:
    """Draws the board for a screen, with every number upright."""
    return floor(layout, CELL, both_corners=False)
