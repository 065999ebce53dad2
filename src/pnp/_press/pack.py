"""Guillotine bin packing: placing grids of equal rectangles so that straight cuts separate them.

The method is greedy best fit. It is run with a few orders and ways of cutting, and the best result
is kept.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from operator import add
from typing import NamedTuple

ALONE = "alone"  # A sheet of this kind holds only one group.
_SLACK = 1e-6  # This many mm allow for rounding errors.
# Only the last few sheets are searched for gaps, as a board may have hundreds of panels.
_OPEN = 12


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
        """Returns the rectangle with each edge moved outwards."""
        return Rect(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def meets(self, other: "Rect") -> bool:
        (x, y, width, height), (left, top, across, down) = self, other
        return x < left + across and left < x + width and y < top + down and top < y + height


def around(rects: Sequence[Rect]) -> Rect:
    """Returns the bounding box of the rectangles."""
    xs, ys, widths, heights = zip(*rects, strict=True)
    x, y = min(xs), min(ys)
    return Rect(x, y, max(map(add, xs, widths)) - x, max(map(add, ys, heights)) - y)


class Lot(NamedTuple):
    """A number of equal rectangles that have to be placed, `gap` apart."""

    number: int
    width: float
    height: float
    gap: float
    room: Rect  # This is the usable area of a sheet that is started for this group.
    needs: str = ""  # If set, the group lies only on a sheet of this kind.
    shuns: str = ALONE  # The group never lies on a sheet of this kind.
    turns: bool = True

    def grid(self, turned: bool, space: Rect) -> tuple[int, int]:
        """Returns how many columns and rows fit into the space."""
        if turned and not self.turns:
            return 0, 0
        width, height = (self.height, self.width) if turned else (self.width, self.height)
        columns = int((space.width + self.gap + _SLACK) / (width + self.gap))
        rows = int((space.height + self.gap + _SLACK) / (height + self.gap))
        return max(0, columns), max(0, rows)

    def fits(self) -> bool:
        return any(all(self.grid(turned, self.room)) for turned in (False, True))


class Spot(NamedTuple):
    """Some of one group's rectangles, placed in rows. The last row may be short."""

    lot: int
    rects: list[Rect]
    turned: bool


@dataclass
class Bin:
    """One sheet, with its free areas and what is placed on it."""

    kind: str
    free: list[Rect]
    spots: list[Spot] = field(default_factory=list)


def _spot(lot: Lot, index: int, left: int, space: Rect, turned: bool) -> Spot:
    """Places as many of the `left` rectangles as fit, from the space's top left corner."""
    columns, rows = lot.grid(turned, space)
    count = min(left, columns * rows)
    if count:
        columns = math.ceil(count / math.ceil(count / columns))  # Even rows need fewer cuts.
    width, height = (lot.height, lot.width) if turned else (lot.width, lot.height)
    corners = (divmod(n, columns) for n in range(count))
    rects = [
        Rect(space.x + x * (width + lot.gap), space.y + y * (height + lot.gap), width, height)
        for y, x in corners
    ]
    return Spot(index, rects, turned)


def _remains(space: Rect, used: Rect, spacing: float, across: bool) -> list[Rect]:
    """Returns the free areas beside and below `used`.

    `across` says which way the first cut runs.
    """
    x, y = used.right + spacing, used.bottom + spacing
    beside = Rect(x, space.y, space.right - x, used.height if across else space.height)
    below = Rect(space.x, y, space.width if across else used.width, space.bottom - y)
    return [rect for rect in (beside, below) if min(rect.width, rect.height) > 0]


def _places(lot: Lot, left: int, bins: list[Bin]) -> Iterator[tuple[int, bool, Bin, Rect]]:
    """Yields each free area that takes some of the group, with how many and whether they turn."""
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
    """Packs the groups in order, each into the smallest free area that takes the most of it.

    `scatter` lets a group use a free area that cannot hold all of it.
    """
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
    """Prefers fewer sheets, then fewer grids to cut apart, and then a fuller emptiest sheet."""
    areas = (sum(r.width * r.height for spot in b.spots for r in spot.rects) for b in bins)
    return len(bins), sum(len(each.spots) for each in bins), -min(areas, default=0)


def _best(begun: list[Bin], lots: list[tuple[int, Lot]], spacing: float) -> list[Bin]:
    """Tries a few orders and ways of cutting, and returns the packing with the lowest cost."""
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
    """Packs all groups. Those that need a kind of sheet go first, and the others fill the gaps."""
    bins: list[Bin] = []
    for needy in (True, False):
        chosen = [(index, lot) for index, lot in enumerate(lots) if bool(lot.needs) == needy]
        bins = _best(bins, chosen, spacing)
    return sorted(bins, key=lambda each: min(spot.lot for spot in each.spots))
