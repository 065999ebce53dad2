"""Draws the floors of the tiles, and the things and the light that lie on them.

It is all decoration. Floors have faint joints and no dark edge, so that only a wall looks like one.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from pnp._draw.scene import WHITE, Art, Drawing, Group, Outline, Shape, placed, turned
from pnp._draw.shapes import Point, box, disc, polygon

CELL = 44.0
SLAB = box(0.8, 0.8, CELL - 1.6, CELL - 1.6, 1.6)  # This is a tile without its rim.
SHADE = "#3a3478"

_JOINT = 0.35  # Each stone stops this far short of its neighbour's ground.
_FLAME = "#ffe08a"
_GLOW = (23, 19, 15, 11)  # These are the radii of the rings in a pool of light.

Stones = Iterator[Outline]


def _stone(x: float, y: float, width: float, height: float, bevel: float = 0) -> Outline:
    left, top, right, foot = x + _JOINT, y + _JOINT, x + width - _JOINT, y + height - _JOINT
    if not bevel:
        return box(left, top, right - left, foot - top)
    upper = [(left, top + bevel), (left + bevel, top), (right - bevel, top), (right, top + bevel)]
    return polygon([*upper, *((left + right - a, top + foot - b) for a, b in upper)])


def _courses(height: float, widths: tuple[float, ...], bevel: float = 0) -> Stones:
    """Lays rows of stones. Each row starts further along `widths`, which staggers the joints."""
    for row in range(round(CELL / height)):
        x, n = -(row % 2) * widths[0] / 2, row
        while x < CELL:
            yield _stone(x, row * height, width := widths[n % len(widths)], height, bevel)
            x, n = x + width, n + 1


def _diamonds() -> Stones:
    half = CELL / 6
    for x, y in (((2 * a + 1) * half, (2 * b + 1) * half) for a in range(3) for b in range(3)):
        yield polygon([(x - half, y), (x, y - half), (x + half, y), (x, y + half)])


def _parquet() -> Stones:
    side = CELL / 3
    for square in range(9):
        x, y = square % 3 * side, square // 3 * side
        for at in (0, side / 2):
            yield (
                _stone(x + at, y, side / 2, side)
                if square % 2
                else _stone(x, y + at, side, side / 2)
            )


def _octagons() -> Stones:
    side = CELL / 3
    return (_stone(n % 3 * side, n // 3 * side, side, side, 3.4) for n in range(9))


# A floor has its stones, the colour of its joints, and the colours that the stones take in turn.
_FLOORS: dict[str, tuple[Callable[[], Stones], str, tuple[str, ...]]] = {
    "flags": (lambda: _courses(11, (19, 13, 16), 1), "#6472b8", ("#8d9fdc", "#9baee6", "#8394d4")),
    "cobbles": (lambda: _courses(8.8, (11, 13), 2.2), "#7860b0", ("#a78cd8", "#9a7fce", "#b39be0")),
    "boards": (lambda: _courses(7.33, (34, 26)), "#8f6670", ("#c99c8c", "#bc8e84", "#d2a894")),
    "parquet": (_parquet, "#8c628a", ("#c696b0", "#b787a6", "#d0a4b6")),
    "marble": (_diamonds, "#aeb4ea", ("#7f84cc",)),
    "mosaic": (_octagons, "#5280b8", ("#7db0de", "#8fbfe6")),
    "moss": (lambda: _courses(14.67, (18, 14), 3.6), "#5c9a88", ("#92a8c8", "#a0b6d2", "#889cc0")),
    # The rules' figures have this pale floor, on which arrows and pawns stand out.
    "plain": (lambda: _courses(14.67, (24, 20), 1), "#d5d8f0", ("#e4e7f8", "#ebedfa")),
}


def _merged(outlines: Iterable[Outline]) -> Outline:
    return [segment for outline in outlines for segment in outline]


@cache
def floor(name: str) -> Drawing:
    lay, joints, colours = _FLOORS[name]
    stones = list(lay())
    paving = [Shape(_merged(stones[n :: len(colours)]), c) for n, c in enumerate(colours)]
    return Group([Group([Shape(SLAB, joints), *paving], clip=SLAB)], key=f"floor-{name}")


@cache
def _glow() -> Drawing:
    rings = [Shape(disc(0, 0, radius), _FLAME, opacity=(0.3, 1)) for radius in _GLOW]
    return Group(rings, key="glow")


def glow(x: float, y: float, scale: float = 1) -> Drawing:
    """Draws a pool of warm light."""
    return placed([_glow()], x, y, scale)


@cache
def _moonlight() -> Drawing:
    """Draws the patch of light that falls through a pointed window."""
    upper: Outline = [
        ("M", (0.5, -1)),
        ("L", (0.5, -17)),
        ("C", (5, -14, 7.5, -9, 7.5, -1)),
        ("Z", ()),
    ]
    half = Shape([*upper, *box(0.5, 0, 7, 7), *box(0.5, 8, 7, 7)], WHITE, opacity=(0.62, 1))
    panes: list[Drawing] = [half, Group([half], (-1, 0, 0, 1, 0, 0))]
    return Group([Group(panes, (1, 0, -0.42, 1, 0, 0))], key="moonlight")


@cache
def _carpet() -> Drawing:
    star = polygon([(22, 12), (25, 19), (32, 22), (25, 25), (22, 32), (19, 25), (12, 22), (19, 19)])
    items = [
        Shape(box(5, 10, 34, 24), None, "#fbe7b8", 2.4, (0.5, 0.7), rounded=False),
        Shape(box(5, 10, 34, 24, 1), "#a8569a"),
        Shape(box(7.5, 12.5, 29, 19), "#c274ac", "#fbe7b8", 0.6),
        Shape(star, "#fbe7b8"),
    ]
    return Group(items, key="carpet")


class Room(NamedTuple):
    """What one tile shows. Its thing stands in a corner that has no number."""

    floor: str
    thing: str = ""
    side: float = 21  # This is the thing's size.
    light: str = ""  # It is "flame" around the thing, or "moon".
    carpet: bool = False


# A tile's number picks its room from the list for its kind.
ROOMS = {
    "blank": (
        Room("flags", "castle-candles", light="flame"),
        Room("marble", "castle-coffin", 24),
        Room("moss", "castle-well", 23),
        Room("parquet", "castle-books", 19, "flame"),
        Room("mosaic", "cobweb", 20, "moon"),
        Room("flags", "castle-cauldron", light="flame"),
        Room("marble", "castle-throne", 22, carpet=True),
        Room("moss", "castle-pumpkin", 17, "flame"),
        Room("mosaic", "castle-chest", 19),
        Room("flags", "castle-cat", 19, "moon"),
        Room("parquet", "castle-potions", 18),
        Room("moss", "castle-owl", 19, "moon"),
        Room("marble", "cobweb", 20, "moon"),
        Room("mosaic", "castle-candles", light="flame", carpet=True),
        Room("flags", "bones", 15, "moon"),
    ),
    "wall": (
        Room("flags", "castle-rat", 16),
        Room("mosaic"),
        Room("moss", "weeds", 14),
        Room("flags", "cracks", 18),
        Room("marble"),
        Room("flags", "bones", 13),
        Room("moss"),
    ),
    "bat": (
        Room("cobbles", "cobweb", 14),
        Room("cobbles", "bones", 9),
        Room("cobbles", "castle-owl", 10),
        Room("cobbles", "castle-pumpkin", 9, "flame"),
    ),
    "bullet": (
        Room("boards", "castle-candles", 11, "flame"),
        Room("parquet", "castle-chest", 10),
        Room("boards", "cobweb", 14),
        Room("parquet", "castle-potions", 10),
        Room("boards", "castle-rat", 10),
        Room("parquet", "castle-candles", 11, "flame"),
        Room("boards", "castle-books", 10, "flame"),
        Room("boards", "castle-cat", 10),
    ),
    "radar": (Room("flags"),),
}


def _thing(room: Room, centre: Point, low: bool) -> list[Drawing]:
    (x, y), side = centre, room.side
    art = Art(room.thing, x - side / 2, y - side / 2, side, side)
    if room.thing == "cobweb":
        return [turned([art], 180 * low, x, y)]
    if room.thing == "cracks":
        return [art]
    shadow = Group([_shadow()], (side, 0, 0, side, x, y + side * 0.43))
    return [shadow, art]


@cache
def _shadow() -> Drawing:
    oval = Group([Shape(disc(0, 0, 0.46), SHADE, opacity=(0.25, 1))], (1, 0, 0, 0.24, 0, 0))
    return Group([oval], key="thing-shadow")


def furnished(room: Room, low: bool, margin: float = 0) -> list[Drawing]:
    """Draws a room, with its thing at the lower right if `low`, and else at the upper left.

    The thing keeps at least `margin` from the tile's sides.
    """
    inset = room.side / 2 + max(margin, 1 if room.thing == "cobweb" else room.side / 5)
    at = CELL - inset if low else inset
    items = [floor(room.floor), *[_carpet()] * room.carpet]
    if room.light == "flame":
        items.append(Group([glow(at, at, room.side / 20)], clip=SLAB))
    elif room.light == "moon":
        items.append(placed([_moonlight()], *((17, 21) if low else (27, 25))))
    return items + (_thing(room, (at, at), low) if room.thing else [])
