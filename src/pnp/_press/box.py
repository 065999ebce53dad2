"""Makes a fold-up box that holds a kit's pieces. It has a tray, and a lid that slides over it.

Each half is printed as a net, which is its base, walls and glue tabs unfolded flat.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from pnp._base.words import Message
from pnp._draw.scene import WHITE, Drawing, Group, Shape, placed, turned
from pnp._draw.shapes import Point, box, polygon
from pnp._press.cover import cover
from pnp._press.flow import GREY, Typesetter, stack
from pnp._press.impose import printable_area
from pnp._press.kit import Batch, Cutout, Kit
from pnp._press.options import Options
from pnp._press.pack import Rect
from pnp._press.paper import TooLarge

BOX = "box"
THICKNESS = 1.0  # A flat piece is paper on a cereal box, or two sheets of card.
_PACKED = 0.5  # Loose pieces fill this share of the space that they take.
_CLEARANCE = 3.0  # This gap is left around the contents.
_LID_CLEARANCE = 2.0
# These are the smallest base, and the smallest and largest depth.
_BASE, _DEPTHS = (105.0, 145.0), (20.0, 60.0)
# These are the widths of a corner's tab, and of the overlap where sheets join.
_TAB, _LAP = 14.0, 12.0


class BoxSize(NamedTuple):
    width: float
    length: float
    depth: float


def packed_size(batch: Batch, piece: Cutout) -> BoxSize:
    """Returns the size of a finished piece when it lies as flat as it can."""
    depth, width, length = sorted(
        piece.folded[1:] if piece.folded else (batch.width, batch.height, THICKNESS)
    )
    return BoxSize(width, length, depth)


def inner_size(batches: Sequence[Batch]) -> BoxSize:
    """Returns the tray's inner size. Large pieces lie in a pile, and small ones loose on top."""
    sizes = [packed_size(batch, piece) for batch in batches for piece in batch.pieces]
    width = max(_BASE[0], *(size.width + _CLEARANCE for size in sizes))
    length = max(_BASE[1], *(size.length + _CLEARANCE for size in sizes))
    pile = [size for size in sizes if size.width * size.length > width * length / 4]
    loose = [size for size in sizes if size not in pile]
    heap = sum(map(math.prod, loose)) / _PACKED / (width * length)
    depth = (
        sum(size.depth for size in pile) + max([heap, *(size.depth for size in loose)]) + _CLEARANCE
    )
    return BoxSize(*map(math.ceil, (width, length, max(depth, _DEPTHS[0]))))


def _outline(size: BoxSize) -> list[Point]:
    """Returns the net's outline.

    The base has a corner at the origin, and the long walls have tabs.
    """
    width, length, depth = size
    corner = [(-depth, 0.0), (3 - depth, -_TAB), (-3.0, -_TAB), (0.0, 0.0), (0.0, -depth)]
    top = [*corner, *((width - x, y) for x, y in reversed(corner))]
    return [*top, *((x, length - y) for x, y in reversed(top))]


def _folds(size: BoxSize) -> list[tuple[Point, Point]]:
    width, length, depth = size
    return [
        *(((x, 0.0), (x, length)) for x in (0.0, width)),
        *(((-depth, y), (width + depth, y)) for y in (0.0, length)),
    ]


def _within(point: Point, frame: Rect) -> Point:
    """Returns a point relative to the frame's corner. A point outside is moved onto the edge."""
    x, y = point
    return min(max(x - frame.x, 0), frame.width), min(max(y - frame.y, 0), frame.height)


def _tabs(kit: Kit, size: BoxSize) -> Iterator[Drawing]:
    width, length, depth = size
    for x, y in product((-depth / 2, width + depth / 2), (-_TAB / 2, length + _TAB / 2)):
        yield Shape(box(x - depth / 2, y - _TAB / 2, depth, _TAB), WHITE)
        yield _glue(kit, x, y, depth - 6)


def _glue(kit: Kit, x: float, y: float, width: float, **values: object) -> Drawing:
    """Returns the label of a glue tab, or with `values` the label of an overlap between sheets."""
    text = kit.words("box.lap", **values) if values else kit.words("box.glue")
    label = Typesetter(kit.words, kit.palette, width).fit(
        text, 0, 0, width, 5, colour=GREY, align="middle"
    )
    return placed([label], x - width / 2, y - 2.5)


def _lid(kit: Kit, size: BoxSize) -> Drawing:
    width, length, depth = size
    items = [cover(kit, width, length)]
    for turn, long, far in (
        (0, width, length),
        (90, length, width),
        (180, width, length),
        (270, length, width),
    ):
        wall = Group([kit.box_side(long, depth)], clip=box(0, 0, long, depth))
        hanging = placed([wall], (width - long) / 2, (length + far) / 2)
        items.append(turned([hanging], turn, width / 2, length / 2))
    return Group(items)


def _tray(kit: Kit, size: BoxSize) -> Drawing:
    """Returns the tray's underside, which says how to make the box."""
    setter, words = Typesetter(kit.words, kit.palette, size.width - 16, 9), kit.words
    text = stack([setter.heading(words("box.making")), *setter.steps(words.lines("box.steps"))])
    return placed([text.drawing], 8, 6)


def _spans(base: float, depth: float, parts: int) -> list[tuple[float, float]]:
    """Returns the start and length of each part of the net. All but the last overlap the next."""
    seams = [-depth, *(base * n / parts for n in range(1, parts)), base + depth]
    return [(a, b - a + _LAP * (b < base)) for a, b in pairwise(seams)]


def _frames(size: BoxSize, space: Rect) -> list[Rect]:
    """Splits the net into as few rectangles as will fit the paper."""
    short, long = sorted(space[2:])
    for across, down in sorted(product((1, 2, 3), repeat=2), key=math.prod):
        spans = product(
            _spans(size.length, size.depth, down), _spans(size.width, size.depth, across)
        )
        frames = [Rect(x, y, width, height) for (y, height), (x, width) in spans]
        if all(min(frame[2:]) <= short and max(frame[2:]) <= long for frame in frames):
            return frames
    raise TooLarge(Message("too-large.box"))


def _part(kit: Kit, size: BoxSize, frame: Rect, picture: Drawing, label: str) -> list[Drawing]:
    """Draws the net with its tabs, and the overlaps to glue at this frame's edges."""
    items = [picture, *_tabs(kit, size)]
    if frame.bottom < size.length + size.depth - 0.01:
        lap = Rect(frame.x, frame.bottom - _LAP, frame.width, _LAP)
        middle = lap.x + lap.width / 2, lap.y + _LAP / 2
        items += [Shape(box(*lap), WHITE), _glue(kit, *middle, lap.width - 8, part=label)]
    if frame.right < size.width + size.depth - 0.01:
        lap = Rect(frame.right - _LAP, frame.y, _LAP, frame.height)
        middle = lap.x + _LAP / 2, lap.y + lap.height / 2
        text = turned([_glue(kit, *middle, lap.height - 8, part=label)], 90, *middle)
        items += [Shape(box(*lap), WHITE), text]
    return items


def box_batches(kit: Kit, options: Options) -> Iterator[Batch]:
    """Yields one batch for each sheet of the lid and of the tray."""
    tray, words, number = inner_size(kit.batches), kit.words, 0
    if tray.depth > _DEPTHS[1]:
        raise TooLarge(Message("too-large.deep-box"))
    lid = BoxSize(tray.width + _LID_CLEARANCE, tray.length + _LID_CLEARANCE, tray.depth)
    halves = (
        ("lid", lid, _lid(kit, lid), kit.palette.dark),
        ("tray", tray, _tray(kit, tray), WHITE),
    )
    for name, size, picture, edge in halves:
        for frame in _frames(size, printable_area(options)):
            number += 1
            corners = [_within(point, frame) for point in _outline(size)]
            outline = polygon(_without_collinear(corners))
            folds = [
                (_within(a, frame), _within(b, frame))
                for a, b in _folds(size)
                if frame.meets(Rect(*a, b[0] - a[0], b[1] - a[1]))
            ]
            drawn = _part(kit, size, frame, picture, words(f"box.{name}"))
            front = Group([placed(drawn, -frame.x, -frame.y)], clip=outline)
            piece = Cutout(BOX, number, name, front, edge, folds=folds, outline=outline)
            note = words("box.note", width=tray.width, length=tray.length, depth=tray.depth)
            yield Batch(BOX, words(f"box.{name}"), frame.width, frame.height, [piece], note)


def _without_collinear(corners: list[Point]) -> list[Point]:
    """Drops each point that lies in line with its neighbours, so that no edge is cut twice."""
    for index, (x, y) in enumerate(corners):
        (before_x, before_y), (after_x, after_y) = (
            corners[index - 1],
            corners[(index + 1) % len(corners)],
        )
        if abs((x - before_x) * (after_y - y) - (y - before_y) * (after_x - x)) < 1e-9:
            return _without_collinear(corners[:index] + corners[index + 1 :])
    return corners
