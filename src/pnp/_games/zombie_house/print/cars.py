"""Draws the car and the truck, each on a paved bay that covers exactly its cells."""

from collections.abc import Iterator, Sequence

from pnp._draw.scene import BLACK, INK, WHITE, Art, Drawing, Group, Shape, by_ink, placed, turned
from pnp._draw.shapes import path
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print import board_colours
from pnp._games.zombie_house.print.ground import corner
from pnp._games.zombie_house.print.patterns import tile
from pnp._games.zombie_house.print.routes import parking
from pnp._games.zombie_house.print.style import CELL
from pnp._layouts.grid import SIDES
from pnp._press.maps import outline
from pnp._press.panels import panel_of

_SIGN = 8.0  # The car leaves this much of its bay's lower edge for the sign.
_LONGEST = 84.0


def _bay(house: House, cells: Sequence[int], kerb: str) -> Drawing:
    edge, slabs = outline(house.grid, CELL, cells), tile("slabs", board_colours.PAVING_JOINT)
    paved: list[Drawing] = [
        Shape(edge, board_colours.PAVING),
        *(placed([slabs], *corner(house, cell)) for cell in cells),
        Shape(edge, None, INK, 5.4, rounded=False),
        Shape(edge, None, WHITE, 4.4, rounded=False),
        Shape(edge, None, kerb, 4.4, (CELL / 8, CELL / 8), rounded=False),
    ]
    plain = [Shape(edge, None, BLACK, 3, (CELL / 16, CELL / 16), rounded=False)]
    return Group([by_ink(paved, plain)], clip=edge)


def bays(house: House) -> Iterator[Drawing]:
    for cells, kerb in ((house.start, board_colours.START), (house.exit, board_colours.EXIT)):
        if cells:
            yield _bay(house, cells, kerb)


def cars(house: House) -> Iterator[Drawing]:
    for cells, art in ((house.start, "car"), (house.exit, "truck")):
        if cells:
            run, side, _ = parking(house, cells)
            left, top, width, height = panel_of(house.grid, run).rect(CELL)
            x, y = left + width / 2, top + (height - _SIGN) / 2 + 1
            length, breadth = (width, height - _SIGN) if side in "ew" else (height - _SIGN, width)
            length = min(length - 6, _LONGEST)
            drawn = Art(art, x - length / 2, y - breadth / 2, length, breadth)
            yield turned([drawn], 90 * (SIDES.index(side) - 1), x, y)


def lines_over_cars(house: House) -> Iterator[Drawing]:
    """Yields the lines between the cells of each bay, since its car hides the usual ones."""
    grid, bays = house.grid, (set(house.start), set(house.exit))
    for pair in grid.edges():
        if any(bay.issuperset(pair) for bay in bays):
            side = path([(x * CELL, y * CELL) for x, y in grid.edge_ends(pair)])
            yield Shape(side, None, WHITE, 1, rounded=False)
            yield Shape(side, None, INK, 0.4, rounded=False)
