"""Splitting a large board along its cell lines into panels that fit the paper."""

import math
from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple

from pnp._draw.scene import INK, WHITE, Drawing, Group, Shape, placed
from pnp._draw.shapes import box, disc, polygon
from pnp._draw.text import Block, centred
from pnp._layouts.grid import Grid
from pnp._press.flow import Setter
from pnp._press.impose import CAPTION, MARK
from pnp._press.kit import Batch, Piece, Placement
from pnp._press.options import Options
from pnp._press.paper import FOOTER, MARGIN
from pnp._press.words import Words

_JOINT = "#ffe68f"


class Panel(NamedTuple):
    """In cells."""

    x: int
    y: int
    width: int
    height: int


def _spans(cells: int, room: float, cell: float) -> list[tuple[int, int]]:
    parts = math.ceil(cells / max(1, math.floor((room + 1e-6) / cell)))
    return [(a, b - a) for a, b in pairwise(cells * n // parts for n in range(parts + 1))]


def split(grid: Grid, cell: float, options: Options) -> list[Panel]:
    rim = 2 * (MARGIN + MARK + options.bleed)
    across = _spans(grid.width, options.size[0] - rim, cell)
    down = _spans(grid.height, options.size[1] - rim - FOOTER - CAPTION, cell)
    return [Panel(x, y, width, height) for (y, height), (x, width) in product(down, across)]


def _joints(panels: list[Panel], panel: Panel, cell: float) -> Iterator[Drawing]:
    """On each seam, half a diamond with the number of the panel that holds the other half."""
    for number, other in enumerate(panels, 1):
        dx = (other.x == panel.x + panel.width) - (panel.x == other.x + other.width)
        dy = (other.y == panel.y + panel.height) - (panel.y == other.y + other.height)
        # It lies in the cell nearest the board's rim, where a wall is least likely.
        x: float
        y: float
        if dx and other.y == panel.y:
            x, y = panel.width * (dx > 0), panel.height - 0.5 if panel.y else 0.5
        elif dy and other.x == panel.x:
            x, y = panel.width - 0.5 if panel.x else 0.5, panel.height * (dy > 0)
        else:
            continue
        x, y = x * cell, y * cell
        yield Shape(polygon([(x - 7, y), (x, y - 7), (x + 7, y), (x, y + 7)]), _JOINT, INK, 0.25)
        yield centred(
            str(number), x - 3.4 * dx * (other.y == panel.y), y - 3.4 * dy * (other.x == panel.x), 7
        )


def batches(
    board: Drawing, grid: Grid, cell: float, edge: str, options: Options, words: Words
) -> list[Batch]:
    """`board` is drawn at its printed size. Each panel's bleed is the picture running on."""
    panels, bleed, found = split(grid, cell, options), options.bleed, []
    for number, panel in enumerate(panels, 1):
        x, y, width, height = (cells * cell for cells in panel)
        first = panel.y * grid.width + panel.x
        name = "-".join(
            grid.names([first, first + (panel.height - 1) * grid.width + panel.width - 1])
        )
        items = [placed([board], -x, -y), *_joints(panels, panel, cell)]
        if len(panels) > 1:
            at = (width - 4.6 if panel.x else 4.6, height - 4.6 if panel.y else 4.6)
            items += [Shape(disc(*at, 2.5), WHITE, INK, 0.3), centred(str(number), *at, 8)]
        front = Group(items, clip=box(-bleed, -bleed, width + 2 * bleed, height + 2 * bleed))
        note = words("panel.note", n=str(number), cells=name)
        piece = Piece("panel", number, name, front, edge)
        found.append(Batch("board", words("panel.title"), width, height, [piece], note))
    return found


def placements(grid: Grid, cell: float, options: Options) -> list[Placement]:
    return [
        Placement(f"panel-{number}", (x + width / 2) * cell, (y + height / 2) * cell)
        for number, (x, y, width, height) in enumerate(split(grid, cell, options), 1)
    ]


def assembly_figure(
    setter: Setter, picture: Drawing, grid: Grid, panels: list[Panel], side: float
) -> Block:
    """The panels pulled a little apart. `picture` is the board with cells of 1 mm."""
    cell, items = side / max(grid.width, grid.height), []
    columns, rows = sorted({p.x for p in panels}), sorted({p.y for p in panels})
    for number, panel in enumerate(panels, 1):
        x, y, width, height = (cells * cell for cells in panel)
        outline, centre = box(x, y, width, height), (x + width / 2, y + height / 2)
        drawn: list[Drawing] = [
            Group([placed([picture], scale=cell)], clip=outline),
            Shape(outline, None, INK, 0.3),
            Shape(disc(*centre, min(3, width / 2)), WHITE, INK, 0.3),
            centred(str(number), *centre, min(10, width)),
        ]
        items.append(placed(drawn, columns.index(panel.x), rows.index(panel.y)))
    size = cell * grid.width + len(columns) - 1, cell * grid.height + len(rows) - 1
    return setter.figure(Group(items), *size, setter.words("panel.figure"))
