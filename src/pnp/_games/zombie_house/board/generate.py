"""Generates random legal houses."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from pnp._games.zombie_house.board.builder import build_house
from pnp._games.zombie_house.board.checks import faults
from pnp._games.zombie_house.board.layout import YARD, House

NAMES: tuple[Sequence[str], Sequence[str]] = (
    (
        "Alder", "Badger", "Beacon", "Birch", "Bramble", "Briar", "Crow", "Elder", "Fern", "Fox",
        "Hawthorn", "Hazel", "Heron", "Juniper", "Larch", "Marsh", "Millpond", "Nettle", "Otter",
        "Owl", "Pumpkin", "Rook", "Thistle", "Toadstool", "Willow",
    ),
    (
        "Cabin", "Cottage", "Croft", "End", "Farm", "Grange", "Hall", "Hollow", "Homestead",
        "House", "Lodge", "Mill", "Place", "Villa",
    ),
)  # fmt: skip

_INDOOR_SHARE = 0.6


def draw(rng: Random) -> House:
    while True:
        if house := build_house(rng):
            house = _with_cards(_with_cars(house, rng), rng)
            if not any(faults(house)):
                return house


def _with_cars(house: House, rng: Random) -> House:
    """Parks the car and the truck along the board's edge, near opposite corners."""
    grid = house.grid

    def parked(x: int, y: int, length: int) -> tuple[int, ...]:
        along = rng.randint(0, 2)
        dx, dy = rng.choice(((1, 0), (0, 1)))
        dx, dy = -dx if x else dx, -dy if y else dy
        cells = ((x + dx * n, y + dy * n) for n in range(along, along + length))
        return tuple(sorted(cy * grid.width + cx for cx, cy in cells))

    corner = rng.randrange(4)
    here, there = grid.xy(grid.corners[corner]), grid.xy(grid.corners[corner - 2])
    return replace(house, start=parked(*here, 2), exit=parked(*there, rng.choice((2, 3))))


def _with_cards(house: House, rng: Random) -> House:
    """Chooses the cards' cells. Each card goes to the least crowded of a few random cells."""
    grid, total = house.grid, sum(house.deck.values())
    by_car = {near for cell in house.start for near in (cell, *grid.beside(cell))}
    free = [cell for cell in grid.cells if cell not in by_car and cell not in house.exit]
    indoors = [cell for cell in free if house.marks[cell] != YARD]
    inside = min(round(total * _INDOOR_SHARE), len(indoors) * 3 // 5)
    crowding: Counter[int] = Counter()
    cards = []
    for cells, count in (
        (indoors, inside),
        ([c for c in free if c not in indoors], total - inside),
    ):
        for _ in range(min(count, len(cells))):
            card = min(rng.sample(cells, min(8, len(cells))), key=crowding.__getitem__)
            cells.remove(card)
            cards.append(card)
            for near in grid.beside(card):
                crowding.update([near, near, near, *grid.beside(near)])
    return replace(house, cards=tuple(sorted(cards)))
