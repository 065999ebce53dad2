"""Draws a floor plan as a house in its garden at night."""

from collections.abc import Iterable, Iterator
from enum import Enum
from functools import lru_cache
from zlib import crc32

from pnp._base.words import Words
from pnp._draw.scene import (
    BLACK,
    WHITE,
    Art,
    Drawing,
    Group,
    Shape,
    by_ink,
    decoration,
    placed,
    turned,
)
from pnp._draw.shapes import box, disc, path
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print import style
from pnp._games.zombie_house.print.board_colours import CELL_LINE
from pnp._games.zombie_house.print.cars import bays, cars, lines_over_cars
from pnp._games.zombie_house.print.garden import garden, rough_grass
from pnp._games.zombie_house.print.ground import corner, floors
from pnp._games.zombie_house.print.labels import labels
from pnp._games.zombie_house.print.patterns import joined
from pnp._games.zombie_house.print.scenery import Prop, Scenery, scenery
from pnp._games.zombie_house.print.signs import signs
from pnp._games.zombie_house.print.walls import structure
from pnp._press.maps import outline
from pnp._press.panels import one_sheet_cell

CELL, PALETTE = style.CELL, style.PALETTE
_LEAST_CELL = 30.0  # Cells shrink as far as this, if that puts each storey on one sheet.
_LEAST_FURNISHED = 9.0  # In a smaller cell, furniture would only hide the walls.


class CardMarks(Enum):
    """How the cells that get a card are shown."""

    QUIET = "quiet"  # The hiding place has a small mark, which the card will cover.
    BOLD = "bold"  # The ground is pale and the mark is large, for a small map.
    PENCIL = "pencil"  # The ground is pale, and the hiding place is small, on a white patch.


_PATCH = Shape(box(3.75, 3.75, 30, 30, 3), WHITE, CELL_LINE, 0.3)
# Each is a mark's left, top and side.
_MARK_BOXES = {
    CardMarks.QUIET: (24.4, 5.3, 7.8),
    CardMarks.BOLD: (15.5, 2.5, 19.5),
    CardMarks.PENCIL: (24.5, 4.5, 9),
}
_HOOK = [
    ("M", (3.7, 3.7)),
    ("C", (3.7, 1.8, 6.5, 1.8, 6.5, 3.6)),
    ("C", (6.5, 4.8, 5, 4.7, 5, 5.9)),
]
# This fills a square of side 10. Line art of our drawing would be too faint to find.
_BLACK_MARK = [
    Shape(box(1.2, 0.8, 7.6, 8.4, 1.4), WHITE, BLACK, 0.5),
    Shape(_HOOK, None, BLACK, 1),
    Shape(disc(5, 7.5, 0.65), BLACK),
]


def cell_size(house: House, chosen: float | None = None) -> float:
    """Returns the side of a printed cell, which is the user's choice if there is one."""
    return chosen or one_sheet_cell(house.grid, _LEAST_CELL, CELL)


def _props(props: Iterable[Prop]) -> Iterator[Drawing]:
    for name, _, (x, y), side, turn in props:
        art = Art(name, x - side / 2, y - side / 2, side, side)
        yield turned([art], turn, x, y) if turn else art


def _mark(x: float, y: float, side: float) -> Drawing:
    return by_ink([Art("hiding-mark", x, y, side, side)], [placed(_BLACK_MARK, x, y, side / 10)])


def card_mark() -> Drawing:
    """Draws a cell that gets a card, for a legend."""
    return Group([Art("wardrobe", 1, 3.25, 31, 31), _mark(21, 2, 15)])


def _patches(house: House, hiding_places: Iterable[Prop]) -> Iterator[Drawing]:
    """Yields a white patch to write on for each hiding place that gets a card."""
    for prop in hiding_places if house.cards else ():
        yield placed([_PATCH, Art(prop.art, 4.5, 4.5, 12, 12)], *corner(house, prop.cell))


def _cell_lines(house: House) -> Drawing:
    grid = house.grid
    sides = (path([(x * CELL, y * CELL) for x, y in grid.edge_ends(pair)]) for pair in grid.edges())
    lines = Shape(joined(sides), None, CELL_LINE, 0.6, rounded=False, opacity=(1, 0.75))
    plain = Shape([*lines.outline, *outline(grid, CELL)], None, BLACK, 0.25)
    return by_ink([lines], [plain])


def drawn(
    house: House, furnished: bool = True, marks: CardMarks = CardMarks.QUIET
) -> list[Drawing]:
    """Returns the layers of the board without its signs and labels, from the ground up."""
    hidden, ornaments, litter = scenery(house) if furnished else Scenery([], [], [])
    lamps = [(x, y - side / 4) for art, _, (x, y), side, _ in litter if art == "garden-lamp"]
    flights = sorted({cell for pair in house.stairs for cell in pair})
    mark = Group([_mark(*_MARK_BOXES[marks])], key=f"mark-{marks.value}")
    ground = [garden(house, lamps), *floors(house)]
    if marks is not CardMarks.QUIET or not furnished:
        # Marks, arrows and pencil show better on pale ground.
        ground.append(Shape(outline(house.grid, CELL), WHITE, opacity=(0.45, 1)))
    return [
        by_ink(ground, rough_grass(house, (prop.cell for prop in hidden))),
        *bays(house),
        _cell_lines(house),
        decoration(_props(litter)),
        *_props(ornaments),
        *(_patches(house, hidden) if marks is CardMarks.PENCIL else _props(hidden)),
        *(placed([Art("stairs", 3, 3, CELL - 6, CELL - 6)], *corner(house, c)) for c in flights),
        *cars(house),
        *lines_over_cars(house),
        *structure(house),
        *(placed([mark], *corner(house, cell)) for cell in house.cards or ()),
    ]


@lru_cache(maxsize=3)
def plan(house: House, marks: CardMarks = CardMarks.QUIET, furnished: bool = True) -> Drawing:
    """Returns the board without its words, as a group that a file holds only once."""
    key = f"board-{marks.value}-{furnished:d}-{crc32(repr(house).encode()):x}"
    return Group(drawn(house, furnished, marks), key=key)


def sized(
    house: House, cell: float, words: Words | None = None, marks: CardMarks = CardMarks.QUIET
) -> Drawing:
    """Draws the board with cells of this size, and with signs and labels large enough to read."""
    layers = plan(house, marks, cell >= _LEAST_FURNISHED)
    named = (drawing for _, drawing in labels(house, cell) if drawing)
    # A quick kit names each storey above it, since a sign would hide a patch to write on.
    plates = signs(house, cell, words, names_storeys=marks is not CardMarks.PENCIL)
    return Group([placed([layers], scale=cell / CELL), *plates, *named])


def trimmed(
    house: House, cell: float, words: Words | None = None, marks: CardMarks = CardMarks.QUIET
) -> Drawing:
    """Draws the board like `sized`, but cuts off the half of an outer wall beyond its edge."""
    return Group([sized(house, cell, words, marks)], clip=outline(house.grid, cell))


def board(layout: House) -> Drawing:
    return trimmed(layout, CELL)
