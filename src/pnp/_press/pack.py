"""Packing grids of equal rectangles onto sheets, so that straight cuts part them."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from operator import add
from typing import NamedTuple

ALONE = "alone"  # the need of a lot that shares its sheet with no other
_SLACK = 1e-6  # mm, for rounding
_OPEN = 12  # sheets whose gaps are tried: a board of hundreds of panels would try them all


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def grown(self, by: float) -> "Rect":
        return Rect(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def meets(self, other: "Rect") -> bool:
        (x, y, width, height), (left, top, across, down) = self, other
        return x < left + across and left < x + width and y < top + down and top < y + height


def around(rects: Sequence[Rect]) -> Rect:
    xs, ys, widths, heights = zip(*rects, strict=True)
    x, y = min(xs), min(ys)
    return Rect(x, y, max(map(add, xs, widths)) - x, max(map(add, ys, heights)) - y)


class Lot(NamedTuple):
    """Rectangles of one size that have to be placed."""

    number: int
    width: float
    height: float
    gap: float
    room: Rect  # of a sheet that it begins
    needs: str = ""  # it lies only on a sheet that was begun for the same need
    shuns: str = ALONE  # and never on one that was begun for this
    turns: bool = True

    def grid(self, turned: bool, space: Rect) -> tuple[int, int]:
        """The columns and rows that fit."""
        if turned and not self.turns:
            return 0, 0
        width, height = (self.height, self.width) if turned else (self.width, self.height)
        columns = int((space.width + self.gap + _SLACK) / (width + self.gap))
        rows = int((space.height + self.gap + _SLACK) / (height + self.gap))
        return max(0, columns), max(0, rows)

    def fits(self) -> bool:
        return any(all(self.grid(turned, self.room)) for turned in (False, True))


class Spot(NamedTuple):
    """Where some of a lot lie: in rows, of which the last may be short."""

    lot: int
    rects: list[Rect]
    turned: bool


@dataclass
class Bin:
    kind: str
    free: list[Rect]
    spots: list[Spot] = field(default_factory=list)


def _spot(lot: Lot, index: int, left: int, space: Rect, turned: bool) -> Spot:
    columns, rows = lot.grid(turned, space)
    count = min(left, columns * rows)
    if count:
        columns = math.ceil(count / math.ceil(count / columns))  # even rows take fewer cuts
    width, height = (lot.height, lot.width) if turned else (lot.width, lot.height)
    corners = (divmod(n, columns) for n in range(count))
    rects = [
        Rect(space.x + x * (width + lot.gap), space.y + y * (height + lot.gap), width, height)
        for y, x in corners
    ]
    return Spot(index, rects, turned)


def _remains(space: Rect, used: Rect, spacing: float, across: bool) -> list[Rect]:
    """What one cut across or down the space, and a second at right angles to it, leave."""
    x, y = used.right + spacing, used.bottom + spacing
    beside = Rect(x, space.y, space.right - x, used.height if across else space.height)
    below = Rect(space.x, y, space.width if across else used.width, space.bottom - y)
    return [rect for rect in (beside, below) if min(rect.width, rect.height) > 0]


def _places(lot: Lot, left: int, bins: list[Bin]) -> Iterator[tuple[int, bool, Bin, Rect]]:
    area = (lot.width - _SLACK) * (lot.height - _SLACK)
    for each in bins[-_OPEN:]:
        if lot.needs in ("", each.kind) and each.kind not in (ALONE, lot.shuns):
            spaces = [space for space in each.free if space.width * space.height >= area]
            for space, turned in product(spaces, (False, True)):
                if count := min(left, math.prod(lot.grid(turned, space))):
                    yield count, turned, each, space


def _packed(
    begun: list[Bin], lots: Sequence[tuple[int, Lot]], spacing: float, across: bool, scatter: bool
) -> list[Bin]:
    """`scatter` lets a lot fill gaps that cannot hold all of it."""
    bins = [Bin(each.kind, [*each.free], [*each.spots]) for each in begun]
    for index, lot in lots:
        left = lot.number
        while left:
            places = [place for place in _places(lot, left, bins) if scatter or place[0] == left]
            if places:
                _, turned, chosen, space = max(
                    places, key=lambda p: (p[0], not p[1], -p[3].width * p[3].height)
                )
            else:
                bins.append(chosen := Bin(lot.needs, [space := lot.room]))
                upright, lying = (min(left, math.prod(lot.grid(t, space))) for t in (False, True))
                turned = lying > upright
            chosen.spots.append(spot := _spot(lot, index, left, space, turned))
            chosen.free.remove(space)
            chosen.free += _remains(space, around(spot.rects), spacing, across)
            left -= len(spot.rects)
    return bins


def _untidiness(bins: list[Bin]) -> tuple[int, int, float]:
    """The sheets; then the groups to cut apart; then how empty the emptiest sheet is."""
    areas = (sum(r.width * r.height for spot in b.spots for r in spot.rects) for b in bins)
    return len(bins), sum(len(each.spots) for each in bins), -min(areas, default=0)


def _best(begun: list[Bin], lots: list[tuple[int, Lot]], spacing: float) -> list[Bin]:
    """Of a few quick ways."""
    orders = (
        lots,
        sorted(lots, key=lambda pair: -pair[1].width * pair[1].height),
        sorted(lots, key=lambda pair: -pair[1].width * pair[1].height * pair[1].number),
    )
    ways = (
        _packed(begun, order, spacing, across, scatter)
        for scatter, order, across in product((False, True), orders, (True, False))
    )
    return min(ways, key=_untidiness)


def pack(lots: Sequence[Lot], spacing: float) -> list[Bin]:
    """Lots with a need go first, since the others can fill what they leave."""
    bins: list[Bin] = []
    for needy in (True, False):
        chosen = [(index, lot) for index, lot in enumerate(lots) if bool(lot.needs) == needy]
        bins = _best(bins, chosen, spacing)
    return sorted(bins, key=lambda each: min(spot.lot for spot in each.spots))
