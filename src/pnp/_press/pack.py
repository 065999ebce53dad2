"""Places grids of equal rectangles so that straight cuts separate them (guillotine bin packing).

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


class RectGroup(NamedTuple):
    """A number of equal rectangles that have to be placed, `gap` apart."""

    number: int
    width: float
    height: float
    gap: float
    room: Rect  # This is the usable area of a sheet that is started for this group.
    needs: str = ""  # If set, the group lies only on a sheet of this kind.
    avoids: str = ALONE  # The group never lies on a sheet of this kind.
    turns: bool = True
    scatters: bool = True  # If false, it lies in one block, with its rows across the sheet.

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


class PackedGrid(NamedTuple):
    """Some of one group's rectangles, placed in rows. The last row may be short."""

    group: int
    rects: list[Rect]
    turned: bool


@dataclass
class Bin:
    """One sheet, with its free areas and what is placed on it."""

    kind: str
    free: list[Rect]
    grids: list[PackedGrid] = field(default_factory=list)


def _packed_grid(group: RectGroup, index: int, left: int, space: Rect, turned: bool) -> PackedGrid:
    """Places as many of the `left` rectangles as fit, from the space's top left corner."""
    columns, rows = group.grid(turned, space)
    count = min(left, columns * rows)
    if count:
        columns = math.ceil(count / math.ceil(count / columns))  # Even rows need fewer cuts.
    width, height = (group.height, group.width) if turned else (group.width, group.height)
    corners = (divmod(n, columns) for n in range(count))
    rects = [
        Rect(space.x + x * (width + group.gap), space.y + y * (height + group.gap), width, height)
        for y, x in corners
    ]
    return PackedGrid(index, rects, turned)


def _remains(space: Rect, used: Rect, spacing: float, across: bool) -> list[Rect]:
    """Returns the free areas beside and below `used`.

    `across` says which way the first cut runs.
    """
    x, y = used.right + spacing, used.bottom + spacing
    beside = Rect(x, space.y, space.right - x, used.height if across else space.height)
    below = Rect(space.x, y, space.width if across else used.width, space.bottom - y)
    return [rect for rect in (beside, below) if min(rect.width, rect.height) > 0]


def _places(group: RectGroup, left: int, bins: list[Bin]) -> Iterator[tuple[int, bool, Bin, Rect]]:
    """Yields each free area that takes some of the group, with how many and whether they turn."""
    area = (group.width - _SLACK) * (group.height - _SLACK)
    for each in bins[-_OPEN:]:
        if group.needs in ("", each.kind) and each.kind not in (ALONE, group.avoids):
            spaces = [space for space in each.free if space.width * space.height >= area]
            for space, turned in product(spaces, (False, True)):
                if count := min(left, math.prod(group.grid(turned, space))):
                    yield count, turned, each, space


def _packed(
    begun: list[Bin],
    groups: Sequence[tuple[int, RectGroup]],
    spacing: float,
    across: bool,
    scatter: bool,
) -> list[Bin]:
    """Packs the groups in order, each into the smallest free area that takes the most of it.

    `scatter` lets a group use a free area that cannot hold all of it.
    """
    bins = [Bin(each.kind, [*each.free], [*each.grids]) for each in begun]
    for index, group in groups:
        left = group.number
        while left:
            places = [
                (count, turned, each, space)
                for count, turned, each, space in _places(group, left, bins)
                if count == left or (scatter and group.scatters)
                if group.scatters or min(left * group.width, group.room.width / 2) <= space.width
            ]
            if places:
                _, turned, selected, space = max(
                    places, key=lambda p: (p[0], not p[1], -p[3].width * p[3].height)
                )
            else:
                bins.append(selected := Bin(group.needs, [space := group.room]))
                upright, lying = (min(left, math.prod(group.grid(t, space))) for t in (False, True))
                turned = lying > upright
            selected.grids.append(packed_grid := _packed_grid(group, index, left, space, turned))
            selected.free.remove(space)
            selected.free += _remains(space, around(packed_grid.rects), spacing, across)
            left -= len(packed_grid.rects)
    return bins


def _cost(bins: list[Bin]) -> tuple[int, int, float]:
    """Prefers fewer sheets, then fewer grids to cut apart, and then a fuller emptiest sheet."""
    areas = (
        sum(r.width * r.height for packed_grid in b.grids for r in packed_grid.rects) for b in bins
    )
    return len(bins), sum(len(each.grids) for each in bins), -min(areas, default=0)


def _best(begun: list[Bin], groups: list[tuple[int, RectGroup]], spacing: float) -> list[Bin]:
    """Tries a few orders and ways of cutting, and returns the packing with the lowest cost."""
    orders = (
        groups,
        sorted(groups, key=lambda pair: -pair[1].width * pair[1].height),
        sorted(groups, key=lambda pair: -pair[1].width * pair[1].height * pair[1].number),
    )
    ways = (
        _packed(begun, order, spacing, across, scatter)
        for scatter, order, across in product((False, True), orders, (True, False))
    )
    return min(ways, key=_cost)


def pack(groups: Sequence[RectGroup], spacing: float) -> list[Bin]:
    """Packs all groups. Those that need a kind of sheet go first, and the others fill the gaps."""
    bins: list[Bin] = []
    for needy in (True, False):
        selected = [
            (index, group) for index, group in enumerate(groups) if bool(group.needs) == needy
        ]
        bins = _best(bins, selected, spacing)
    return sorted(bins, key=lambda each: min(packed_grid.group for packed_grid in each.grids))
