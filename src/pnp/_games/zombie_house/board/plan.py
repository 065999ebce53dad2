"""Changes a house's floor plan."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from string import ascii_uppercase

from pnp._games.editing import moved
from pnp._games.zombie_house.board.builder import LETTERS
from pnp._games.zombie_house.board.keys import with_small_deck
from pnp._games.zombie_house.board.layout import YARD, House
from pnp._games.zombie_house.print.floors import room_kinds
from pnp._games.zombie_house.rules import facts
from pnp._layouts.grid import Edge, Grid


def _with_marks(house: House, marks: str) -> House:
    """Sets the cells' letters, and drops the kind and the label of each room that is gone."""
    rooms, labels = (
        tuple(e for e in each if e[0] in marks) for each in (house.rooms, house.labels)
    )
    return replace(house, marks=marks, rooms=rooms, labels=labels)


def painted(house: House, mark: str, cells: Collection[int]) -> House:
    new = _with_marks(house, "".join(mark if c in cells else m for c, m in enumerate(house.marks)))

    def standing(pairs: tuple[Edge, ...]) -> tuple[Edge, ...]:
        """Returns the openings whose wall was not removed."""
        return tuple(pair for pair in pairs if new.divides(pair) or not house.divides(pair))

    return replace(new, doors=standing(new.doors), windows=standing(new.windows))


def with_room(house: House, corner: int, opposite: int) -> House | None:
    """Adds a room of a kind that the house lacks. Returns None if every letter is taken."""
    grid, taken = house.grid, room_kinds(house).values()
    kind = next((kind for kind in LETTERS if kind not in taken), "bedroom")
    mark = next((m for m in LETTERS[kind] + ascii_uppercase if m not in house.marks), None)
    if mark is None:
        return None
    span = grid.distance(corner, opposite)
    cells = {c for c in grid.cells if grid.distance(corner, c) + grid.distance(c, opposite) == span}
    rooms = tuple(sorted((dict(house.rooms) | {mark: kind}).items()))
    return painted(replace(house, rooms=rooms), mark, cells)


def shifted(grid: Grid, cells: Collection[int], to: int) -> tuple[int, ...]:
    """Moves a shape so that its top left is as near to `to` as the board allows."""
    columns, rows = zip(*map(grid.xy, cells), strict=True)
    x, y = grid.xy(to)
    right = min(x - min(columns), grid.width - 1 - max(columns))
    down = min(y - min(rows), grid.height - 1 - max(rows))
    return tuple(sorted(cell + down * grid.width + right for cell in set(cells)))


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
    return shifted(grid, car, cell)


def _unchosen_deck(house: House) -> tuple[tuple[str, int], ...]:
    """Returns the changes to the deck that a plan of this size gets by default."""
    rules = with_small_deck({}, len(house.grid.cells)) if house.is_small() else {}
    return house.with_rules(rules).deck_changes


def resize(house: House, grid: Grid) -> House:
    """Resizes the plan. New cells are yard, and cars that would be cut off move inwards."""
    old = house.grid

    def kept(cells: Iterable[int]) -> tuple[int, ...]:
        return tuple(new for cell in cells if (new := moved(cell, old, grid)) is not None)

    def openings(pairs: tuple[Edge, ...]) -> tuple[Edge, ...]:
        return tuple((pair[0], pair[1]) for pair in map(kept, pairs) if len(pair) == 2)

    def car(cells: tuple[int, ...]) -> tuple[int, ...]:
        places = list(map(old.xy, cells))
        left = max([0, *(x + 1 - grid.width for x, _ in places)])
        up = max([0, *(y + 1 - grid.height for _, y in places)])
        return tuple(c for x, y in places if (c := grid.at(x - left, y - up)) is not None)

    sources = (moved(cell, grid, old) for cell in grid.cells)
    marks = "".join(YARD if source is None else house.marks[source] for source in sources)
    resized = replace(
        _with_marks(house, marks),
        grid=grid,
        doors=openings(house.doors),
        windows=openings(house.windows),
        start=car(house.start),
        exit=car(house.exit),
        cards=kept(house.cards or ()) or None,
    )
    if house.deck_changes != _unchosen_deck(house):
        return resized
    return replace(resized, deck_changes=_unchosen_deck(resized))
