"""Draws the board's signs: start, exit, each storey's name, and where stairs lead.

Each has a symbol, and words too if there are words and they fit at a readable size.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from pnp._base.words import Words
from pnp._draw.scene import INK, MM_PER_POINT, WHITE, Drawing, Group, Shape, placed
from pnp._draw.shapes import box, disc, path, polygon
from pnp._draw.text import SMALLEST, Style, centred, label, measure
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print import board_colours
from pnp._games.zombie_house.print.patterns import joined
from pnp._games.zombie_house.print.routes import parking
from pnp._games.zombie_house.print.storeys import Storey, storey_names, storeys
from pnp._games.zombie_house.print.style import PAPER
from pnp._press.panels import panel_of

# Both ends of a flight of stairs have one of these colours, besides their number.
_FLIGHTS = ("#ffd94a", "#9fe0f8", "#ffb4c8", "#b8ec8c")

_STOREY = "#e4dcfa"
_CLEAR = 0.1  # A sign this share of a cell from its side hides no door or window.

# A symbol fills a square of side 10.
_GO = Shape(polygon([(2, 1), (9, 5), (2, 9)]), INK)
_FLAG = Group(
    [
        Shape(joined([path([(1, 1), (1, 9.5)]), box(1, 1, 8, 6)]), WHITE, INK, 0.6),
        Shape(
            joined(
                box(1 + 2 * x, 1 + 2 * y, 2, 2)
                for x, y in product(range(4), range(3))
                if (x + y) % 2 == 0
            ),
            INK,
        ),
    ]
)
_UP = Shape(
    polygon([(5, 0.5), (9.5, 5.5), (6.6, 5.5), (6.6, 9.5), (3.4, 9.5), (3.4, 5.5), (0.5, 5.5)]), INK
)
_DOWN = Group([_UP], (1, 0, 0, -1, 0, 10))
_ACROSS = Group([_UP], (0, 1, -1, 0, 10, 0))


class _Sign(NamedTuple):
    symbol: Drawing
    text: str
    colour: str
    height: float = 0.19  # This is a share of a cell.


def _plate(sign: _Sign, x: float, bottom: float, room: float, cell: float, rtl: bool) -> Drawing:
    """Draws a sign, centred on x and at most `room` wide."""
    height = max(sign.height * cell, min(3.6, 0.3 * cell))
    side, padding = 0.75 * height, 0.22 * height
    look = Style(max(SMALLEST, 0.66 * height / MM_PER_POINT), "bold", INK, "middle", rtl)
    for_text = room - side - 3 * padding
    if sign.text and (wanted := measure(sign.text, look)) > for_text:
        look = look._replace(size=look.size * for_text / wanted)
    has_text = bool(sign.text) and look.size >= SMALLEST and height >= SMALLEST * MM_PER_POINT * 1.2
    length = measure(sign.text, look) + padding if has_text else 0
    width = side + 2 * padding + length
    items: list[Drawing] = [
        Shape(box(0, 0, width, height, height / 4), sign.colour, INK, 0.06 * height),
        placed([sign.symbol], padding + length * rtl, (height - side) / 2, side / 10),
    ]
    if has_text:
        items.append(
            label(sign.text, width / 2 + (side + padding) / (-2 if rtl else 2), height / 2, look)
        )
    return placed(items, x - width / 2, bottom - height)


def _storey_symbol(storey: Storey, levels: Sequence[int]) -> Drawing:
    """Draws a little house in which this storey is filled in."""
    tall = 6.5 / len(levels)
    floors = [
        Shape(
            box(1.5, 9.7 - (n + 1) * tall, 7, tall),
            INK if level == storey.level else WHITE,
            INK,
            0.6,
        )
        for n, level in enumerate(levels)
    ]
    return Group([*floors, Shape(polygon([(0, 3.2), (5, 0), (10, 3.2)]), WHITE, INK, 0.6)])


def _storey_sign_runs(house: House) -> Iterator[list[int]]:
    """Yields the cells of each storey's sign: two near its top left, which nothing will cover."""
    grid, found = house.grid, storeys(house)
    busy = {*house.start, *house.exit, *(cell for pair in house.stairs for cell in pair)}
    carded = set(house.cards or ())

    def rank(run: list[int]) -> tuple[bool, bool, int, int]:
        return not busy.isdisjoint(run), not carded.isdisjoint(run), -len(run), run[0]

    for storey in found if len(found) > 1 else ():
        pairs = ([cell, cell + 1] for cell in storey.cells if grid.step(cell, "e") is not None)
        in_one_room = (pair for pair in pairs if house.marks[pair[0]] == house.marks[pair[1]])
        yield min([*in_one_room, *([cell] for cell in storey.cells)], key=rank)


def storey_sign_cells(house: House) -> set[int]:
    return {cell for run in _storey_sign_runs(house) for cell in run}


def _stairs_signs(house: House, names: Sequence[str]) -> Iterator[tuple[int, int, _Sign]]:
    """Yields the cell, the flight's number and the sign for each end of each flight."""
    found = storeys(house)
    storey_of = {cell: n for n, storey in enumerate(found) for cell in storey.cells}
    for number, pair in enumerate(house.stairs, 1):
        for near, far in (pair, pair[::-1]):
            rise = found[storey_of[far]].level - found[storey_of[near]].level
            symbol = _UP if rise > 0 else _DOWN if rise else _ACROSS
            is_elsewhere = storey_of[near] != storey_of[far]
            text = names[storey_of[far]] if is_elsewhere else house.grid.name(far)
            yield near, number, _Sign(symbol, text, _FLIGHTS[(number - 1) % len(_FLIGHTS)])


def signs(house: House, cell: float, words: Words | None, names_storeys: bool) -> Iterator[Drawing]:
    grid, found, rtl = house.grid, storeys(house), bool(words and words.rtl)
    names = storey_names(house, words) if words else [""] * len(found)

    def in_cells(sign: _Sign, cells: Sequence[int], raised: float) -> Drawing:
        x, y, width, height = panel_of(grid, cells).rect(cell)
        return _plate(
            sign, x + width / 2, y + height - raised * cell, width - 1.6 * _CLEAR * cell, cell, rtl
        )

    for car, key, symbol, colour in (
        (house.start, "start", _GO, board_colours.START),
        (house.exit, "exit", _FLAG, PAPER),
    ):
        if car:
            sign = _Sign(symbol, words(f"board.{key}") if words else "", colour, 0.23)
            run = parking(house, car).cells
            has_opening_below = any((each, each + grid.width) in house.openings() for each in run)
            yield in_cells(sign, run, _CLEAR if has_opening_below else 0.03)
    levels = sorted({storey.level for storey in found})
    runs = _storey_sign_runs(house) if names_storeys else ()
    for storey, name, run in zip(found, names, runs, strict=False):
        yield in_cells(_Sign(_storey_symbol(storey, levels), name, _STOREY, 0.26), run, 0.37)
    earlier: list[int] = []
    for at, number, sign in _stairs_signs(house, names):
        below = earlier.count(at)  # Several flights may start on one cell.
        earlier.append(at)
        yield in_cells(sign, [at], _CLEAR + 0.2 * below)
        if len(house.stairs) > 1:
            x, y = (cell * n for n in grid.xy(at))
            x, y, radius = x + cell * (0.25 + 0.25 * below), y + cell * 0.25, max(0.13 * cell, 1.7)
            yield Shape(disc(x, y, radius), sign.colour, INK, 0.08 * radius)
            yield centred(words.number(number) if words else str(number), x, y, 4 * radius)
