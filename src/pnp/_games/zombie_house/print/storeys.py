"""Works out which parts of a house are which storeys. Gaps set the storeys apart."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from pnp._base.text import fold
from pnp._base.words import Words
from pnp._games.zombie_house.board.layout import YARD, House

_CELLARS = {"cellar", "basement"}


class Storey(NamedTuple):
    cells: tuple[int, ...]
    level: int  # The ground floor is 0, and a cellar is -1.


@lru_cache(maxsize=4)
def storeys(house: House) -> tuple[Storey, ...]:
    """Returns the storeys from left to right.

    One with a car is on the ground. Each flight of stairs from there leads one level up, or down
    if it ends on a storey with a cellar.
    """
    islands, cars = house.grid.islands(), {*house.start, *house.exit}
    island_of = {cell: n for n, cells in enumerate(islands) for cell in cells}
    levels = {n: 0 for n, cells in enumerate(islands) if not cars.isdisjoint(cells)} or {0: 0}
    cellars = {mark for mark, kind in house.rooms if fold(kind) in _CELLARS}
    reached = list(levels)
    for near in reached:
        for far in (island_of[end] for cell in islands[near] for end in house.stairs_from(cell)):
            if far not in levels:
                is_cellar = any(house.marks[cell] in cellars for cell in islands[far])
                levels[far] = levels[near] + (-1 if is_cellar or levels[near] < 0 else 1)
                reached.append(far)
    # In Design, a new storey has no stairs yet.
    return tuple(Storey(tuple(cells), levels.get(n, 1)) for n, cells in enumerate(islands))


def storey_names(house: House, words: Words) -> list[str]:
    """Returns each storey's name. A house of one storey needs none."""
    found = storeys(house)
    if len(found) == 1:
        return [""]
    keys = ["upstairs" if s.level > 0 else "cellar" if s.level else "downstairs" for s in found]
    names, seen = [""] * len(found), Counter[str]()
    for n in sorted(range(len(found)), key=lambda n: abs(found[n].level)):
        seen[keys[n]] += 1
        names[n] = words(f"board.{keys[n]}")
        if keys.count(keys[n]) > 1:
            names[n] = words("board.numbered", name=names[n], n=seen[keys[n]])
    return names


def garden_cells(house: House) -> set[int]:
    """Returns the cells of the yard that are on the ground."""
    on_ground = (cell for storey in storeys(house) if not storey.level for cell in storey.cells)
    return {cell for cell in on_ground if house.marks[cell] == YARD}
