"""Gives a house another size, shape or number of storeys.

Storeys lie side by side, so resizing one moves the others and renames their cells. A cell is
therefore followed by its spot, which counts from the corner of its own storey.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from pnp._base import limits
from pnp._games.editing import Frame, stretched
from pnp._games.values import SIDES, Size
from pnp._games.zombie_house.board.keys import with_small_deck
from pnp._games.zombie_house.board.layout import YARD, House
from pnp._games.zombie_house.rules import facts
from pnp._layouts.grid import GAP, Edge, Grid, column_letter, edge


class Spot(NamedTuple):
    storey: int
    x: int
    y: int

    @property
    def name(self) -> str:
        return of_storey(f"{column_letter(self.x)}{self.y + 1}", self.storey)


def of_storey(name: str, storey: int) -> str:
    """Returns the name of a storey's cell or side. The first storey needs no number."""
    return f"{name}/{storey}" if storey else name


@lru_cache(16)
def frames(grid: Grid) -> list[Frame]:
    return [Frame.around(grid, cells) for cells in grid.islands()]


@lru_cache(16)
def squares(grid: Grid) -> Mapping[Spot, int]:
    """Returns the square of each spot in each storey's frame, whether it is a cell or a gap."""
    return {
        Spot(storey, x, y): (frame.top + y) * grid.width + frame.left + x
        for storey, frame in enumerate(frames(grid))
        for y in range(frame.height)
        for x in range(frame.width)
    }


@lru_cache(16)
def spots(grid: Grid) -> Mapping[int, Spot]:
    """Returns each cell's spot."""
    islands = list(map(set, grid.islands()))
    return {cell: spot for spot, cell in squares(grid).items() if cell in islands[spot.storey]}


def size(grid: Grid) -> Size:
    return {
        of_storey(side, storey): getattr(frame, side)
        for storey, frame in enumerate(frames(grid))
        for side in SIDES
    }


def _sides(size: Size) -> list[tuple[int, int]]:
    """Returns each storey's width and height. The first with a side of 0 ends the list."""
    found = []
    for storey in count():
        width, height = (size.get(of_storey(side, storey), 0) for side in SIDES)
        if not (width and height):
            break
        found.append((width, height))
    return found


def spare_columns(size: Size) -> int:
    """Returns how many more columns a layout file could hold. A gap parts each two storeys."""
    return limits.GRID_SIDE + 1 - sum(width + 1 for width, _ in _sides(size))


def _shape(grid: Grid, storey: int, width: int, height: int) -> Grid:
    """Returns one storey at a new size. It becomes a rectangle if it would fall apart."""
    whole = Grid(width, height)
    if storey >= len(frames(grid)):
        return whole
    old = Grid(*frames(grid)[storey][2:])
    kept = {spot.y * old.width + spot.x for spot in spots(grid).values() if spot.storey == storey}
    new = stretched(replace(old, gaps=frozenset(old.squares) - kept), width, height)
    return new if frames(new) == frames(whole) else whole


def grid_of(grid: Grid, size: Size) -> Grid:
    """Returns the grid with its storeys at these sizes, side by side."""
    shapes = [_shape(grid, storey, *sides) for storey, sides in enumerate(_sides(size))]
    whole = Grid(sum(each.width + 1 for each in shapes) - 1, max(each.height for each in shapes))
    gaps, left = set(whole.squares), 0
    for shape in shapes:
        gaps -= {y * whole.width + left + x for x, y in map(shape.xy, shape.cells)}
        left += shape.width + 1
    return replace(whole, gaps=frozenset(gaps))


def with_marks(house: House, marks: str) -> House:
    """Sets the cells' letters, and drops the kind and the label of each room that is gone."""
    rooms, labels = (
        tuple(e for e in each if e[0] in marks) for each in (house.rooms, house.labels)
    )
    return replace(house, marks=marks, rooms=rooms, labels=labels)


def _marks(house: House, grid: Grid) -> str:
    """A new cell of the first storey is yard. On any other, it continues the nearest room."""
    old = {spot: house.marks[cell] for cell, spot in spots(house.grid).items()}

    def mark(spot: Spot) -> str:
        if spot in old or not spot.storey:
            return old.get(spot, YARD)
        others = (each for each in old if each.storey == spot.storey)
        nearest = min(others, key=lambda s: abs(s.x - spot.x) + abs(s.y - spot.y), default=spot)
        return old.get(nearest, YARD)

    new = spots(grid)
    return "".join(mark(new[square]) if square in new else GAP for square in grid.squares)


def _unchosen_deck(house: House) -> tuple[tuple[str, int], ...]:
    """Returns the changes to the deck that a plan of this size gets by default."""
    rules = with_small_deck({}, len(house.grid.cells)) if house.is_small() else {}
    return house.with_rules(rules).deck_changes


def resize(house: House, grid: Grid) -> House:
    """Moves the plan onto another grid. A car that would be cut off moves inwards."""
    old, new = spots(house.grid), {spot: cell for cell, spot in spots(grid).items()}

    def kept(cells: Iterable[int]) -> tuple[int, ...]:
        return tuple(new[old[cell]] for cell in cells if old[cell] in new)

    def edges(pairs: tuple[Edge, ...]) -> tuple[Edge, ...]:
        return tuple(edge(*pair) for pair in map(kept, pairs) if len(pair) == 2)

    def car(cells: tuple[int, ...]) -> tuple[int, ...]:
        places = [old[cell] for cell in cells if old[cell].storey < len(frames(grid))]
        left = max([0, *(x + 1 - frames(grid)[storey].width for storey, x, _ in places)])
        up = max([0, *(y + 1 - frames(grid)[storey].height for storey, _, y in places)])
        moved = (Spot(storey, x - left, y - up) for storey, x, y in places)
        return tuple(new[spot] for spot in moved if spot in new)

    resized = replace(
        with_marks(house, _marks(house, grid)),
        grid=grid,
        doors=edges(house.doors),
        windows=edges(house.windows),
        stairs=edges(house.stairs),
        start=car(house.start),
        exit=car(house.exit),
        cards=kept(house.cards or ()) or None,
    )
    if house.deck_changes != _unchosen_deck(house):
        return resized
    return replace(resized, deck_changes=_unchosen_deck(resized))


def within_limits(house: House) -> House:
    """Gives the first storey the nearest size that can be played, and keeps the others that fit."""
    least, most = facts.SIDE_LENGTHS[0], facts.SIDE_LENGTHS[-1]
    sides = {side: min(length, most) for side, length in size(house.grid).items()}
    sides |= {side: max(sides[side], least) for side in SIDES}
    while spare_columns(sides) < 0:
        sides.popitem()
    return resize(house, grid_of(house.grid, sides))
