"""Places furniture, plants and grime. The same plan always gets the same scenery.

A cell that gets a card has a hiding place, which fills it. Anything else is smaller and keeps to
a wall, or lies flat, so that the cell looks free to walk on.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from pnp._draw.shapes import Point
from pnp._games.zombie_house.board.layout import YARD, House
from pnp._games.zombie_house.print import routes
from pnp._games.zombie_house.print.floors import Floor
from pnp._games.zombie_house.print.ground import rooms
from pnp._games.zombie_house.print.signs import storey_sign_cells
from pnp._games.zombie_house.print.storeys import garden_cells
from pnp._games.zombie_house.print.style import CELL
from pnp._layouts.grid import OFFSETS, SIDES, edge
from pnp._press.maps import middle

_HIDING_PLACE, _ORNAMENT, _FLAT = 30.5, 24.0, 20.0  # These are the drawings' sides.
_FREE_STANDING = {
    "rug", "table", "dining-table", "boxes", "armchair", "laundry-basket", "trunk", "toy-box",
    "barrel", "crates", "dust-sheet", "school-desk", "gym-mat", "tent", "tyres",
}  # fmt: skip
_BY_THE_HOUSE = "bin log-pile kennel barrel rose-bush flower-box bush"
_ON_THE_PATH = "wheelbarrow boxes pumpkins crates barrel"
# A name that stands twice is drawn twice as often.
_ON_THE_LAWN = "pumpkins tree shed bush well pine stump tent rose-bush tree bush pine tree bush"
_LANDMARKS = {"shed", "well", "tent", "kennel"}  # A garden has one of each at most.
_LITTER = ("flowers", "toadstools", "leaves", "stones", "flowers", "toadstools", "leaves")
_GRIME = ("slime", "footprints", "scratches")
_TELLING = 2  # This many of a room's hiding places come in their listed order.
_NOOKS = ("nw", "ne", "se", "sw")
_LAMPS_APART = 4  # cells


class Prop(NamedTuple):
    """One drawing on the board, with its centre, its side and its angle."""

    art: str
    cell: int
    middle: Point
    side: float
    turn: float = 0


class Scenery(NamedTuple):
    hiding_places: list[Prop]
    ornaments: list[Prop]
    litter: list[Prop]  # Cobwebs, grime and small plants are left out to save ink.


class _Furnisher:
    """Fills one house. It remembers what it has placed, so as to repeat itself little."""

    def __init__(self, house: House) -> None:
        self.house, self.grid = house, house.grid
        self.found = Scenery([], [], [])
        self.standing: dict[int, str] = {}
        self.taken = {*house.start, *house.exit, *(cell for pair in house.stairs for cell in pair)}
        self.doorways = {cell for pair in house.doors for cell in pair}
        self.signed = storey_sign_cells(house)
        self.paved = routes.paved_cells(house)

    def chance(self, cell: int) -> int:
        """Returns a random number that stays with a cell, so that an edit changes little else."""
        return crc32(self.grid.name(cell).encode() * 3) >> 8

    def walls(self, cell: int) -> str:
        """Returns the sides of a room's cell that have a wall with no door or window."""
        house = self.house
        beyond = ((side, self.grid.step(cell, side)) for side in SIDES)
        return "".join(
            side
            for side, far in beyond
            if far is None
            or (
                house.marks[far] != house.marks[cell]
                and edge(cell, far) not in house.doors + house.windows
            )
        )

    def gets_hiding_place(self, cell: int) -> bool:
        """Where the players choose the cards' cells, some places are drawn to tempt them."""
        if self.house.cards:
            return cell in self.house.cards
        if self.house.marks[cell] != YARD:
            return sum(self.grid.xy(cell)) % 2 == 0 and cell not in self.doorways
        return self.chance(cell) % 4 == 0 and cell not in self.paved

    def at(self, art: str, cell: int, side: float, towards: str = "", by: float = 0) -> Prop:
        x, y = middle(self.grid, cell, CELL)
        for dx, dy in map(OFFSETS.__getitem__, towards):
            x, y = x + dx * by, y + dy * by
        return Prop(art, cell, (x, y), side)

    def least_used(self, cell: int, arts: Sequence[str], used: Counter[str]) -> str:
        """Chooses the first drawing whose turn it is, unless it already stands next door."""
        beside = {self.standing.get(near) for near in self.grid.beside(cell)}
        return min(arts, key=lambda art: (art in beside, used[art] / arts.count(art)))

    def hide(self, cell: int, art: str, used: Counter[str]) -> None:
        used[art] += 1
        self.standing[cell] = art
        self.found.hiding_places.append(self.at(art, cell, _HIDING_PLACE))

    def best_first(self, cells: Iterable[int]) -> list[int]:
        """Sorts a room's cells by how well furniture stands there: best is under the far wall."""

        def rank(cell: int) -> tuple[bool, bool, bool, int]:
            walls = self.walls(cell)
            return not walls, cell in self.doorways, "n" not in walls, self.chance(cell)

        return sorted(cells, key=rank)

    def fresh_first(self, cell: int, arts: list[str]) -> list[str]:
        """Sorts furniture by how well it suits a cell, and then by how rare it is in the house."""
        seen, has_wall = Counter(self.standing.values()), bool(self.walls(cell))
        return sorted(arts, key=lambda art: (not has_wall and art not in _FREE_STANDING, seen[art]))

    def room(self, cells: list[int], floor: Floor) -> None:
        cells = self.best_first(cell for cell in cells if cell not in self.taken)
        hiding = [cell for cell in cells if self.gets_hiding_place(cell)]
        free = [cell for cell in cells if cell not in hiding and cell not in self.signed]
        arts, used = floor.hiding_places.split(), Counter[str]()
        if free and not hiding:
            # Even a room without cards is known by its main piece of furniture.
            self.standing[cell := free.pop(0)] = arts[0]
            self.found.ornaments.append(self.at(arts[0], cell, _HIDING_PLACE - 3))
            used[arts[0]] += 1
        by_walls = [cell for cell in free if self.walls(cell)]
        spots = by_walls[: max(2, len(free) // 2)]
        for art, cell in zip(floor.ornaments.split(), spots, strict=False):
            used[art] += 1
            self.standing[cell] = art
            self.found.ornaments.append(self.at(art, cell, _ORNAMENT, self.walls(cell), 3.5))
        for n, cell in enumerate(hiding):
            choices = arts[n : n + 1] if n < _TELLING else self.fresh_first(cell, arts[1:])
            self.hide(cell, self.least_used(cell, choices, used), used)
        self.found.litter.extend(self.grime([c for c in free if c not in self.standing]))

    def grime(self, bare: list[int]) -> Iterator[Prop]:
        """Yields a cobweb for each bare corner, and one trace of the monsters for the room."""
        for cell in bare:
            for n, nook in enumerate(_NOOKS):
                if set(nook) <= set(self.walls(cell)):
                    yield self.at("floor-web", cell, 15, nook, 8.8)._replace(turn=90 * n)
                    break
        if bare:
            art = _GRIME[len(self.found.ornaments) % len(_GRIME)]
            yield self.at(art, bare[-1], _FLAT)

    def garden(self) -> None:
        cells = sorted(garden_cells(self.house) - self.taken, key=self.chance)
        used = Counter[str]()
        for cell in filter(self.gets_hiding_place, cells):
            by_house = any(self.house.marks[near] != YARD for near in self.grid.beside(cell))
            arts = (
                _ON_THE_PATH if cell in self.paved else _BY_THE_HOUSE if by_house else _ON_THE_LAWN
            )
            left = [art for art in arts.split() if not (used[art] and art in _LANDMARKS)]
            self.hide(cell, self.least_used(cell, left, used), used)
        self.lamps()
        bare = [cell for cell in cells if cell not in {*self.standing, *self.paved, *self.signed}]
        littered = set[int]()
        for cell in bare:
            if littered.isdisjoint(self.grid.beside(cell)):
                art = (
                    _LITTER[len(littered) % len(_LITTER)] if littered or len(bare) < 12 else "pond"
                )
                littered.add(cell)
                side = {"pond": _HIDING_PLACE, "toadstools": 13}.get(art, _FLAT)
                towards = "" if art == "pond" else _NOOKS[self.chance(cell) % 4]
                self.found.litter.append(self.at(art, cell, side, towards, 2.5))

    def lamps(self) -> None:
        """Stands a lamp beside the path every few cells."""
        lit, lawn = list[int](), garden_cells(self.house) - self.taken
        for way in routes.paths(self.house):
            for cell in way[2:-1]:
                is_dark = all(self.grid.distance(cell, other) >= _LAMPS_APART for other in lit)
                # It stands off the path, in a corner that has no wall and no hedge.
                nooks = [n for n in _NOOKS if all(self.grid.step(cell, s) in lawn for s in n)]
                if is_dark and nooks and cell not in {*self.standing, *self.taken, *self.signed}:
                    lit.append(cell)
                    self.found.litter.append(self.at("garden-lamp", cell, 20, nooks[0], 11))


@lru_cache(maxsize=2)
def scenery(house: House) -> Scenery:
    furnisher = _Furnisher(house)
    for cells, floor in rooms(house):
        furnisher.room(cells, floor)
    furnisher.garden()
    return furnisher.found
