"""Splits a large board along its cell lines into panels that fit the paper."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from pnp._base.words import Words
from pnp._draw.scene import INK, WHITE, Drawing, Group, Shape, decoration, placed, turned
from pnp._draw.shapes import box, disc
from pnp._draw.text import Block, centred
from pnp._layouts.grid import Grid
from pnp._press.cuts import contrast
from pnp._press.flow import Typesetter
from pnp._press.impose import printable_area
from pnp._press.kit import Batch, Cutout, Placement
from pnp._press.options import Options
from pnp._press.pack import Rect, around

_JOINT_INSET = 2.2  # The centre of a seam's label lies this far from the seam.


class Panel(NamedTuple):
    """A rectangular part of the board, measured in cells."""

    x: int
    y: int
    width: int
    height: int


def _spans(cells: int, length: float, cell: float) -> list[tuple[int, int]]:
    """Divides a row of cells evenly into parts of at most `length` mm, as starts and counts."""
    parts = math.ceil(cells / max(1, math.floor((length + 1e-6) / cell)))
    return [(a, b - a) for a, b in pairwise(cells * n // parts for n in range(parts + 1))]


def split(grid: Grid, cell: float, options: Options) -> list[Panel]:
    """Returns the fewest panels that fit the paper, whether upright or on their side."""
    space = printable_area(options)
    ways = (
        [
            Panel(x, y, width, height)
            for y, height in _spans(grid.height, down, cell)
            for x, width in _spans(grid.width, across, cell)
        ]
        for across, down in (space[2:], space[:1:-1])
    )
    return min(ways, key=len)


def _joints(
    panels: list[Panel], number: int, cell: float, ink: str, edge: str
) -> Iterator[Drawing]:
    """Labels each of a panel's seams with the numbers of the two panels that meet there."""
    panel = panels[number - 1]
    for neighbour, other in enumerate(panels, 1):
        dx = (other.x == panel.x + panel.width) - (panel.x == other.x + other.width)
        dy = (other.y == panel.y + panel.height) - (panel.y == other.y + other.height)
        # It lies in the cell nearest the board's rim, where a wall is least likely.
        if dx and other.y == panel.y:
            x = panel.width * cell * (dx > 0) - _JOINT_INSET * dx
            y, turn = (panel.height - 0.5 if panel.y else 0.5) * cell, 90
        elif dy and other.x == panel.x:
            y = panel.height * cell * (dy > 0) - _JOINT_INSET * dy
            x, turn = (panel.width - 0.5 if panel.x else 0.5) * cell, 0
        else:
            continue
        text = "|".join(map(str, sorted((number, neighbour))))
        half = 0.75 * len(text) + 0.3
        ground = decoration([Shape(box(x - half, y - 1.3, 2 * half, 2.6), edge)])
        yield turned([ground, centred(text, x, y, 7, ink, "regular")], turn, x, y)


def batches(
    board: Drawing, grid: Grid, cell: float, edge: str, options: Options, words: Words
) -> list[Batch]:
    """Returns one batch for each panel of `board`, which is drawn at its printed size.

    A panel's bleed shows the neighbouring part of the picture.
    """
    panels, bleed, found = split(grid, cell, options), options.bleed, []
    ink = contrast(edge, options)
    for number, panel in enumerate(panels, 1):
        x, y, width, height = (cells * cell for cells in panel)
        first = panel.y * grid.width + panel.x
        name = "-".join(
            grid.names([first, first + (panel.height - 1) * grid.width + panel.width - 1])
        )
        joints = _joints(panels, number, cell, ink, edge)
        items = [placed([board], -x, -y), *joints]
        if options.cutter == "none":
            # The cut line may run over a wall of its own colour, so a contrasting line runs outside
            # it.
            rim = box(-0.25, -0.25, width + 0.5, height + 0.5)
            items.append(decoration([Shape(rim, None, INK if ink == WHITE else WHITE, 0.3)]))
        front = Group(items, clip=box(-bleed, -bleed, width + 2 * bleed, height + 2 * bleed))
        note = words("panel.note", n=str(number), cells=name) if panels[1:] else ""
        piece = Cutout("panel", number, name, front, edge)
        found.append(
            Batch("board", words("panel.title"), width, height, [piece], note, not panels[1:])
        )
    return found


def assembly(grid: Grid, cell: float, options: Options, words: Words) -> list[str]:
    """Returns the step that joins the panels, or nothing if the board is in one piece."""
    return [words("panel.assembly")] * (len(split(grid, cell, options)) > 1)


def placements(grid: Grid, cell: float, options: Options) -> list[Placement]:
    return [
        Placement(f"panel-{number}", (x + width / 2) * cell, (y + height / 2) * cell)
        for number, (x, y, width, height) in enumerate(split(grid, cell, options), 1)
    ]


def assembly_figure(
    setter: Typesetter, picture: Drawing, grid: Grid, panels: list[Panel], side: float
) -> Block:
    """Draws the board with its seams and the panels' numbers. `picture` has cells of 1 mm."""
    cell = side / max(grid.width, grid.height)
    boxes = [Rect(*(cells * cell for cells in panel)) for panel in panels]
    radius = min(3, *(min(each[2:]) / 2 for each in boxes))
    items: list[Drawing] = [Group([placed([picture], scale=cell)], clip=box(*around(boxes)))]
    items += (Shape(box(*each), None, WHITE, radius / 3) for each in boxes)
    items += (Shape(box(*each), None, INK, 0.2) for each in boxes)
    # Where the panels are too small to number them all, the first and the last show the order.
    for number in range(1, len(boxes) + 1) if radius >= 2.2 else (1, len(boxes)):
        x, y, width, height = boxes[number - 1]
        centre = x + width / 2, y + height / 2
        items += [
            Shape(disc(*centre, max(radius, 2.4)), WHITE, INK, 0.3),
            centred(str(number), *centre, 3.2 * radius),
        ]
    return setter.figure(Group(items), *around(boxes)[2:], setter.words("panel.figure"))
