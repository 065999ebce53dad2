"""Divides the board into the parts that are printed: storeys and panels."""

from pnp._base.words import Message, Words
from pnp._draw.scene import INK, Drawing, Group, Shape, placed
from pnp._draw.text import centred
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.messages import HouseMessage
from pnp._games.zombie_house.print import picture
from pnp._games.zombie_house.print.board_colours import GRASS, PAVING
from pnp._games.zombie_house.print.labels import labels
from pnp._games.zombie_house.print.picture import CardMarks
from pnp._games.zombie_house.print.storeys import storey_names, storeys
from pnp._layouts.grid import column_letter
from pnp._press import panels
from pnp._press.kit import Batch
from pnp._press.maps import RIM, outline
from pnp._press.options import Options
from pnp._press.panels import Island, Panel, panel_of


def batches(house: House, cell: float, options: Options, words: Words) -> list[Batch]:
    """Returns the board's panels. Each sheet names the storey that is on it."""
    named = zip(storeys(house), storey_names(house, words), strict=True)
    islands = [Island(name, PAVING if storey.level else GRASS) for storey, name in named]
    board = picture.sized(house, cell, words)
    return panels.batches(board, house.grid, cell, GRASS, options, words, islands)


def warnings(house: House, cell: float) -> list[Message]:
    """Warns of the labels that are left out where cells have this size."""
    left_out = dict.fromkeys(text for text, drawing in labels(house, cell) if not drawing)
    file = house.origin.file
    return [
        HouseMessage("board.label-left-out", file=file, label=text, mm=round(cell))
        for text in left_out
    ]


def map_of(
    house: House,
    cell: float,
    words: Words,
    marks: CardMarks,
    panel: Panel | None = None,
    right: bool = False,
) -> Drawing:
    """Draws a panel, or the whole board, with its columns' letters and its rows' numbers.

    These take a margin of RIM at the top, and at the left or the right.
    """
    grid = house.grid
    panel = panel or panel_of(grid, grid.cells)
    x, y, width, _ = panel.rect(cell)
    edge, size = outline(grid, cell, panel.cells), min(9, cell * 0.6)
    columns, rows = (sorted(set(axis)) for axis in zip(*map(grid.xy, panel.cells), strict=True))
    beside = x + width + 2.3 if right else x - 2.3
    items: list[Drawing] = [
        Group([picture.sized(house, cell, words, marks)], clip=edge),
        Shape(edge, None, INK),
        *(centred(column_letter(n), (n + 0.5) * cell, y - 2.3, size) for n in columns),
        *(centred(str(n + 1), beside, (n + 0.5) * cell, size) for n in rows),
    ]
    return placed(items, RIM * (not right) - x, RIM - y)
