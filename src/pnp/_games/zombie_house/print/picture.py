"""Draws a floor plan as an old house at night, seen from straight above."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from zlib import crc32

from pnp._base.words import Words
from pnp._draw.bidi import starts_rtl
from pnp._draw.scene import Art, Drawing, Group, Shape, decoration, placed, turned
from pnp._draw.shapes import box, path
from pnp._draw.text import SMALLEST, Style, fitted, measure
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print import style
from pnp._games.zombie_house.print.ground import corner, ground, joined
from pnp._games.zombie_house.print.scenery import SceneryItem, scenery
from pnp._games.zombie_house.print.style import CARD, PAPER, frame
from pnp._games.zombie_house.print.walls import structure
from pnp._press.panels import one_sheet_cell

CELL, THEME = style.CELL, style.THEME
_LEAST_CELL = 30.0  # Cells shrink as far as this, if that puts each storey on one sheet.


def cell_size(house: House, chosen: float | None = None) -> float:
    """Returns the side of a printed cell, which is the user's choice if there is one."""
    return chosen or one_sheet_cell(house.grid, _LEAST_CELL, CELL)


def _scenery_drawings(items: Iterable[SceneryItem]) -> Iterator[Drawing]:
    for art, _, (x, y), side, turn in items:
        yield turned([Art(art, x - side / 2, y - side / 2, side, side)], turn, x, y)


def _vehicle(
    house: House, cells: Sequence[int], art: str, colour: str, rim: str
) -> Iterator[Drawing]:
    """Marks each of a vehicle's cells, and draws it along their longest straight run."""
    pads = joined(box(*corner(house, cell), CELL, CELL) for cell in cells)
    yield Shape(pads, colour)
    yield Shape(pads, None, rim, 1.2)
    runs = []
    for cell in cells:
        for side in "es":
            run = [cell]
            while (far := house.grid.step(run[-1], side)) is not None and far in cells:
                run.append(far)
            runs.append((len(run), side == "e", -cell))
    if runs:
        length, across, first = max(runs)
        drawn = Art(art, 2, 1.5, length * CELL - 4, CELL - 3)
        yield placed(
            [turned([drawn], 0 if across else 90, CELL / 2, CELL / 2)], *corner(house, -first)
        )


def card_mark(width: float = 0.8) -> Drawing:
    """Draws the mark for a card's cell.

    It lies just inside the card's corners, so it is covered.
    """
    near, far = CELL * (1 - CARD) / 2 + 1.5, CELL * (1 + CARD) / 2 - 1.5
    ends = ((near, 3.5), (far, -3.5))
    corners = joined(path([(x + dx, y), (x, y), (x, y + dy)]) for x, dx in ends for y, dy in ends)
    return Group(
        [frame(corners, "#6a4fb0", width, width * 0.375)], key=f"card-mark-{width * 10:.0f}"
    )


def _marks(house: House, mark: Drawing) -> list[Drawing]:
    return [placed([mark], *corner(house, cell)) for cell in house.cards or ()]


def _cell_lines(house: House) -> Drawing:
    width, height = house.grid.width * CELL, house.grid.height * CELL
    lines = [path([(x * CELL, 0), (x * CELL, height)]) for x in range(1, house.grid.width)]
    lines += [path([(0, y * CELL), (width, y * CELL)]) for y in range(1, house.grid.height)]
    return frame(joined(lines), "#5c5878", 0.45)


def drawn(house: House, furnished: bool = True) -> list[Drawing]:
    """Returns the layers of the board without its labels, from the ground up."""
    extras, furniture = scenery(house)
    lamps = [(item.cell, item.middle) for item in extras if item.art == "lamp"]
    whole = box(0, 0, house.grid.width * CELL, house.grid.height * CELL)
    return [
        decoration(
            [Group([*ground(house, lamps), *_scenery_drawings(extras * furnished)], clip=whole)]
        ),
        _cell_lines(house),
        *_scenery_drawings(furniture * furnished),
        *_vehicle(house, house.start, "car", "#fff3c0", "#c98a10"),
        *_vehicle(house, house.exit, "truck", "#ffe0d8", "#c4283c"),
        *_marks(house, card_mark()),
        *structure(house),
    ]


@lru_cache(maxsize=2)
def plan(house: House) -> Drawing:
    """Returns the board without its labels, as a group that a file holds only once."""
    return Group(drawn(house), key=f"board-{crc32(repr(house).encode()):x}")


def _label_cells(house: House, mark: str, needed: float) -> list[int]:
    """Chooses a row of cells in a room for its label: long enough if possible, with few cards."""
    grid, carded, choices = house.grid, set(house.cards or ()), []
    for (_, its_mark), group in groupby(grid.cells, lambda c: (grid.xy(c)[1], house.marks[c])):
        if its_mark == mark:
            run = list(group)
            count = min(len(run), int(needed) + 1)
            choices += [run[n : n + count] for n in range(len(run) - count + 1)]
    hub = sum(cells[0] for cells in choices) / len(choices)
    return min(choices, key=lambda c: (-len(c), len(carded.intersection(c)), abs(c[0] - hub)))


def _labels(house: House, cell: float) -> Iterator[Drawing]:
    size, margin = max(SMALLEST, cell * 0.34), cell * 0.09
    for mark, text in house.labels:
        if text and mark in house.marks:
            look = Style(size, "bold", THEME.dark, "middle", starts_rtl(text))
            wanted = measure(text, look) + 3
            cells = _label_cells(house, mark, (wanted + 2 * margin) / cell)
            width = min(wanted, len(cells) * cell - 2 * margin)
            height = (look.leading if width == wanted else min(2 * look.leading, cell * 0.7)) + 0.6
            x, y = house.grid.xy(cells[0])
            left, top = (x + len(cells) / 2) * cell - width / 2, (y + 1) * cell - margin - height
            yield Shape(box(left, top, width, height, height / 4), PAPER, THEME.dark, 0.25)
            yield fitted(text, left + 1, top, width - 2, height, look)


def sized(
    house: House, cell: float, words: Words | None = None, bold_marks: bool = False
) -> Drawing:
    """Draws the board with cells of this size, and with labels large enough to read."""
    marks = _marks(house, card_mark(2.2)) if bold_marks else []
    return Group([placed([plan(house), *marks], scale=cell / CELL), *_labels(house, cell)])


def trimmed(
    house: House, cell: float, words: Words | None = None, bold_marks: bool = False
) -> Drawing:
    """Draws the board like `sized`, but cuts off the half of an outer wall beyond its edge."""
    whole = box(0, 0, house.grid.width * cell, house.grid.height * cell)
    return Group([sized(house, cell, words, bold_marks)], clip=whole)


def board(layout: House) -> Drawing:
    return trimmed(layout, CELL)
