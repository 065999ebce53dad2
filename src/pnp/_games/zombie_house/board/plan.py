"""Changes a house's floor plan."""

from collections.abc import Collection
from dataclasses import replace
from string import ascii_uppercase

from pnp._base.errors import PnpError
from pnp._games.editing import reshaped
from pnp._games.zombie_house.board.builder import LETTERS
from pnp._games.zombie_house.board.layout import YARD, House
from pnp._games.zombie_house.board.resizing import frames, resize, spots, with_marks
from pnp._games.zombie_house.messages import HouseMessage
from pnp._games.zombie_house.print.floors import room_kinds
from pnp._games.zombie_house.rules import facts
from pnp._layouts.grid import Edge, Grid


def painted(house: House, mark: str, cells: Collection[int]) -> House:
    new = with_marks(house, "".join(mark if c in cells else m for c, m in enumerate(house.marks)))

    def standing(pairs: tuple[Edge, ...]) -> tuple[Edge, ...]:
        """Returns the openings whose wall was not removed."""
        return tuple(pair for pair in pairs if new.divides(pair) or not house.divides(pair))

    return replace(new, doors=standing(new.doors), windows=standing(new.windows))


def with_room(house: House, corner: int, opposite: int, kind: str = "") -> House:
    """Adds a room, which is of a kind that the house lacks unless one is given."""
    grid, taken = house.grid, room_kinds(house).values()
    kind = kind or next((kind for kind in LETTERS if kind not in taken), "bedroom")
    letters = LETTERS.get(kind, "") + ascii_uppercase
    if (mark := next((m for m in letters if m not in house.marks), None)) is None:
        raise PnpError(HouseMessage("refusal.rooms"))
    span = grid.distance(corner, opposite)
    cells = {c for c in grid.cells if grid.distance(corner, c) + grid.distance(c, opposite) == span}
    rooms = tuple(sorted((dict(house.rooms) | {mark: kind}).items()))
    return painted(replace(house, rooms=rooms), mark, cells)


def with_shape(house: House, squares: list[int]) -> House:
    """Cuts cells away or brings them back. A storey keeps its rows and columns."""
    grid = reshaped(house.grid, squares, facts.SIDE_LENGTHS[0])
    if frames(grid) != frames(house.grid):
        raise PnpError(HouseMessage("refusal.whole-side"))
    new = resize(house, grid)
    return with_card_places(new) if len(house.cards or ()) == house.largest_deck() else new


def with_card_places(house: House) -> House:
    """Marks a place for each card, as far as there is room. The marked places come first."""
    free = [cell for cell in house.grid.cells if cell not in house.start]
    chosen = [cell for cell in dict.fromkeys(house.cards or ()) if cell in free]
    taken = {*house.exit, *(cell for pair in house.stairs for cell in pair)}
    # Indoor cells come first, and then the dark squares of a chessboard, which spreads the cards.
    free.sort(key=lambda c: (c in taken, house.marks[c] == YARD, sum(house.grid.xy(c)) % 2))
    cards = list(dict.fromkeys([*chosen, *free]))[: house.largest_deck()]
    return replace(house, cards=tuple(sorted(cards)))


def _shifted(grid: Grid, cells: Collection[int], to: int) -> tuple[int, ...]:
    """Moves a shape so that its top left is as near to `to` as that storey allows."""
    left, top, width, height = grid.bounds(cells)
    (x, y), frame = grid.xy(to), frames(grid)[spots(grid)[to].storey]
    right = min(x, frame.left + frame.width - width) - left
    down = min(y, frame.top + frame.height - height) - top
    moved = (grid.at(x + right, y + down) for x, y in set(map(grid.xy, cells)))
    return tuple(sorted(cell for cell in moved if cell is not None)) or (to,)


def parked(grid: Grid, car: tuple[int, ...], touched: list[int]) -> tuple[int, ...]:
    """Returns a car's cells after a stroke.

    A drag draws the car anew. A tap shortens it, lengthens it, or else moves it.
    """
    cells, cell = set(touched), touched[0]
    if len(cells) > 1 or not car:
        return tuple(sorted(list(dict.fromkeys(touched))[: facts.CAR_CELLS[-1]]))
    if cell in car:
        return tuple(other for other in car if other != cell) or car
    if len(car) < facts.CAR_CELLS[-1] and not set(car).isdisjoint(grid.beside(cell)):
        return tuple(sorted([*car, cell]))
    return _shifted(grid, car, cell)
