"""Adds and removes storeys and stairs, and leaves a house that can still be played."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from pnp._base.errors import PnpError
from pnp._games.editing import Frame
from pnp._games.zombie_house.board import plan, resizing
from pnp._games.zombie_house.board.layout import YARD, House
from pnp._games.zombie_house.board.resizing import Spot, frames, of_storey, spots, squares
from pnp._games.zombie_house.board.waiving import allowing
from pnp._games.zombie_house.messages import HouseMessage
from pnp._games.zombie_house.print.floors import room_kinds
from pnp._games.zombie_house.rules import facts
from pnp._layouts.grid import edge

SIDES = range(2, facts.SIDE_LENGTHS.stop)  # An upper storey's side may have these lengths.

_FIRST_SIDES = range(3, 7)  # A new storey's sides have these lengths, if there is room.
_ROOMS = ("bedroom", "bathroom", "playroom")
_ROOM_WIDTH = 2


def has_room(house: House) -> bool:
    """Tells whether a layout file could hold one more storey beside the others."""
    return resizing.spare_columns(resizing.size(house.grid)) > SIDES[0]


def with_storey(house: House) -> House:
    """Adds a storey as large as the rooms below, with a landing, rooms, stairs and card places."""
    top, size = len(frames(house.grid)), resizing.size(house.grid)
    below = house.grid.islands()[-1]
    indoors = [cell for cell in below if house.marks[cell] != YARD]
    sides = Frame.around(house.grid, indoors or below)[2:]
    width, height = (min(max(side, _FIRST_SIDES[0]), _FIRST_SIDES[-1]) for side in sides)
    width = min(width, resizing.spare_columns(size) - 1)
    size = {**size, of_storey("width", top): width, of_storey("height", top): height}
    new = _furnished(resizing.resize(house, resizing.grid_of(house.grid, size)), top)
    new = with_stairs(new, _foot_of_stairs(new, top - 1), squares(new.grid)[Spot(top, 0, 0)])
    if house.cards:
        new = plan.with_card_places(_sharing_card_places(new, top))
    return allowing(house, new, "size", "deck-count", "cars-apart")


def without_storey(house: House) -> House:
    """Removes the last storey. Its cards get places on the others."""
    top = len(frames(house.grid)) - 1
    size = {**resizing.size(house.grid), of_storey("width", top): 0}
    new = resizing.resize(house, resizing.grid_of(house.grid, size))
    return plan.with_card_places(new) if house.cards else new


def with_stairs(house: House, foot: int, head: int) -> House:
    if spots(house.grid)[foot].storey == spots(house.grid)[head].storey:
        raise PnpError(HouseMessage("refusal.same-storey"))
    if len(house.stairs) >= facts.MOST_STAIRS:
        raise PnpError(HouseMessage("refusal.stairs", n=facts.MOST_STAIRS))
    return replace(house, stairs=tuple(dict.fromkeys([*house.stairs, edge(foot, head)])))


def without_stairs(house: House, cell: int) -> House:
    return replace(house, stairs=tuple(pair for pair in house.stairs if cell not in pair))


def with_stairs_indoors(old: House, new: House) -> House:
    """Moves stairs from the lawn into the ground floor's first room, if `new` has just got it."""
    ground = old.grid.islands()[0]
    if any(old.marks[cell] != YARD for cell in ground):
        return new
    for pair in old.stairs:
        foot, head = sorted(pair, key=lambda cell: cell not in ground)
        if foot in ground and head not in ground and new.marks[foot] == YARD:
            moved = without_stairs(new, foot)
            if new.marks[indoors := _foot_of_stairs(moved, 0)] != YARD:
                return with_stairs(moved, indoors, head)
    return new


def _furnished(house: House, storey: int) -> House:
    """Lays a landing along the top of an empty storey, with a door to each room below it."""
    width, height = frames(house.grid)[storey][2:]
    depth = 1 + (height > 5)
    kinds = _ROOMS[: max(1, width // _ROOM_WIDTH)]

    def at(x: int, y: int) -> int:
        return squares(house.grid)[Spot(storey, x, y)]

    house = plan.with_room(house, at(0, 0), at(width - 1, height - 1), "hall")
    for n, kind in enumerate(kinds):
        left, right = ceil(width * n / len(kinds)), ceil(width * (n + 1) / len(kinds)) - 1
        house = plan.with_room(house, at(left, depth), at(right, height - 1), kind)
        middle = (left + right + 1) // 2
        house = replace(house, doors=(*house.doors, (at(middle, depth - 1), at(middle, depth))))
    return house


def _foot_of_stairs(house: House, storey: int) -> int:
    """Chooses a free cell, in a hall if there is one, and out of the way of the doors."""
    kinds = room_kinds(house)
    taken = {*house.start, *house.exit, *(cell for pair in house.stairs for cell in pair)}
    busy = {cell for pair in house.openings() for cell in pair}

    def drawbacks(cell: int) -> tuple[bool, ...]:
        mark = house.marks[cell]
        has_card = cell in (house.cards or ())
        return cell in taken, mark == YARD, kinds.get(mark) != "hall", cell in busy, has_card

    return min(house.grid.islands()[storey], key=drawbacks)


def _sharing_card_places(house: House, storey: int) -> House:
    """Moves a share of the card places to a new storey, which would else be not worth a visit."""
    grid, stairs = house.grid, {cell for pair in house.stairs for cell in pair}
    cards = [cell for cell in house.cards or () if cell not in stairs]
    free = [cell for cell in grid.islands()[storey] if cell not in stairs]
    moved = round(house.largest_deck() * len(free) / len(grid.cells))
    added = _evenly(free, moved)
    return replace(house, cards=(*_evenly(cards, house.largest_deck() - len(added)), *added))


def _evenly(cells: Sequence[int], wanted: int) -> list[int]:
    """Picks cells at even intervals, or all of them if there are too few."""
    wanted = min(wanted, len(cells))
    return [cells[(2 * n + 1) * len(cells) // (2 * wanted)] for n in range(wanted)]
