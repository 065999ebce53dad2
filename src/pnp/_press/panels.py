"""Splits a large board along its cell lines into panels that fit the paper."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from pnp._base.words import Words
from pnp._draw.scene import INK, WHITE, Drawing, Group, Outline, Shape, decoration, placed, turned
from pnp._draw.shapes import box, disc
from pnp._draw.text import Block, centred
from pnp._layouts.grid import Grid
from pnp._press.cuts import contrast
from pnp._press.flow import Typesetter
from pnp._press.impose import printable_area
from pnp._press.kit import Batch, Cutout, Placement
from pnp._press.maps import middle, outline
from pnp._press.options import Options
from pnp._press.pack import Rect, around

_JOINT_INSET = 2.2  # The centre of a seam's label lies this far from the seam.


class Panel(NamedTuple):
    """A part of the board: the rectangle around it, measured in cells, and its cells."""

    x: int
    y: int
    width: int
    height: int
    cells: Sequence[int]

    def rect(self, cell: float) -> Rect:
        return Rect(self.x * cell, self.y * cell, self.width * cell, self.height * cell)


class Island(NamedTuple):
    """How a part of the board that gaps set apart is printed."""

    title: str
    edge: str  # This colour runs on beyond its cuts.


def panel_of(grid: Grid, cells: Sequence[int]) -> Panel:
    return Panel(*grid.bounds(cells), cells)


def one_sheet_cell(grid: Grid, least: float, most: float) -> float:
    """Returns the largest cell at which each island fits one sheet, or `most` if that is too small.

    It serves both A4 and Letter, so that pieces from any print of a board fit each other.
    """
    spaces = [printable_area(Options(paper=paper)) for paper in ("a4", "letter")]
    sizes = [sorted(panel_of(grid, cells)[2:4]) for cells in grid.islands()]
    fit = min(min(s.width / short, s.height / long) for s in spaces for short, long in sizes)
    return min(most, math.floor(fit * 2) / 2) if fit >= least else most


def _spans(start: int, cells: int, length: float, cell: float) -> list[range]:
    """Divides a row of cells evenly into parts of at most `length` mm."""
    parts = math.ceil(cells / max(1, math.floor((length + 1e-6) / cell)))
    return [range(*ends) for ends in pairwise(start + cells * n // parts for n in range(parts + 1))]


def _cut(grid: Grid, island: Panel, cell: float, across: float, down: float) -> Iterator[Panel]:
    """Yields an island's panels. Each is in one piece, and no larger than its cells need."""
    inside = set(island.cells)
    for rows in _spans(island.y, island.height, down, cell):
        for columns in _spans(island.x, island.width, across, cell):
            squares = [y * grid.width + x for y in rows for x in columns]
            gaps = frozenset(n for n, square in enumerate(squares) if square not in inside)
            for part in Grid(len(columns), len(rows), gaps).islands():
                yield panel_of(grid, [squares[n] for n in part])


def split(grid: Grid, cell: float, options: Options) -> list[Panel]:
    """Returns the fewest panels that fit the paper, whether upright or on their side.

    No panel has cells of two islands.
    """
    space, found = printable_area(options), list[Panel]()
    for cells in grid.islands():
        island = panel_of(grid, cells)
        upright = list(_cut(grid, island, cell, space.width, space.height))
        lying = list(_cut(grid, island, cell, space.height, space.width))
        found += lying if len(lying) < len(upright) else upright
    return found


def _joints(
    grid: Grid, panel: Panel, numbers: Mapping[int, int], cell: float, ink: str, edge: str
) -> Iterator[Drawing]:
    """Labels each of a panel's seams with the numbers of the two panels that meet there."""
    number, seams = numbers[panel.cells[0]], defaultdict[int, list[tuple[int, int]]](list)
    for near in panel.cells:
        for far in grid.beside(near):
            if numbers[far] != number:
                seams[numbers[far]].append((near, far))
    for neighbour, pairs in seams.items():
        # It lies in a cell on the board's rim, where a wall is least likely.
        near, far = min(pairs, key=lambda pair: (not all(map(grid.on_rim, pair)), min(pair)))
        (x, y), (far_x, far_y) = middle(grid, near, cell), middle(grid, far, cell)
        share, turn = 0.5 - _JOINT_INSET / cell, 90 * (y == far_y)
        x, y = x + (far_x - x) * share, y + (far_y - y) * share
        text = "|".join(map(str, sorted((number, neighbour))))
        half = 0.75 * len(text) + 0.3
        # Dark figures get a pale ground, which suits any floor.
        colour, opacity = (edge, 1) if ink == WHITE else (WHITE, 0.6)
        patch = box(x - half, y - 1.3, 2 * half, 2.6, 0.6)
        ground = decoration([Shape(patch, colour, opacity=(opacity, 1))])
        yield turned([ground, centred(text, x, y, 7, ink, "regular")], turn, x, y)


def batches(
    board: Drawing,
    grid: Grid,
    cell: float,
    edge: str,
    options: Options,
    words: Words,
    islands: Sequence[Island] = (),
) -> list[Batch]:
    """Returns one batch for each panel of `board`, which is drawn at its printed size.

    A rectangular panel's bleed shows the neighbouring part of the picture. Any other panel is cut
    along its cells. `islands` gives each island of the grid a title and an edge of its own.
    """
    panels, bleed, found = split(grid, cell, options), options.bleed, []
    numbers = {each: number for number, panel in enumerate(panels, 1) for each in panel.cells}
    looks = islands or [Island("", edge)] * len(grid.islands())
    look_of = {c: look for cells, look in zip(grid.islands(), looks, strict=True) for c in cells}
    for number, panel in enumerate(panels, 1):
        (title, edge), (x, y, width, height) = look_of[panel.cells[0]], panel.rect(cell)
        ink, title = contrast(edge, options), title or words("panel.title")
        name = "-".join(grid.names([panel.cells[0], panel.cells[-1]]))
        items = [placed([board, *_joints(grid, panel, numbers, cell, ink, edge)], -x, -y)]
        shape: Outline = ()
        if len(panel.cells) < panel.width * panel.height:
            corner = panel.y * grid.width + panel.x
            shape = outline(grid.rectangle, cell, [each - corner for each in panel.cells])
        elif options.cutter == "none":
            # The cut line may run over a wall of its own colour, so a contrasting line runs outside
            # it.
            rim = box(-0.25, -0.25, width + 0.5, height + 0.5)
            items.append(decoration([Shape(rim, None, INK if ink == WHITE else WHITE, 0.3)]))
        front = Group(items, clip=box(-bleed, -bleed, width + 2 * bleed, height + 2 * bleed))
        note = words("panel.note", n=str(number), cells=name) if panels[1:] else ""
        touching = {numbers[far] for near in panel.cells for far in grid.beside(near)}
        seams = sum(other > number for other in touching)  # Each seam counts once.
        piece = Cutout("panel", number, name, front, edge, outline=shape, joints=seams)
        found.append(Batch("board", title, width, height, [piece], note, not panels[1:]))
    return found


def assembly(grid: Grid, cell: float, options: Options, words: Words) -> list[str]:
    """Returns the step that joins the panels, or nothing if each island is in one piece."""
    return [words("panel.assembly")] * (len(split(grid, cell, options)) > len(grid.islands()))


def placements(grid: Grid, cell: float, options: Options) -> list[Placement]:
    return [
        Placement(f"panel-{number}", (x + width / 2) * cell, (y + height / 2) * cell)
        for number, (x, y, width, height, _) in enumerate(split(grid, cell, options), 1)
    ]


def assembly_figure(
    setter: Typesetter, picture: Drawing, grid: Grid, panels: list[Panel], side: float
) -> Block:
    """Draws the board with its seams and the panels' numbers. `picture` has cells of 1 mm."""
    cell = side / max(grid.width, grid.height)
    boxes = [panel.rect(cell) for panel in panels]
    radius = min(3, *(min(each[2:]) / 2 for each in boxes))
    seams = [outline(grid, cell, panel.cells) for panel in panels]
    items: list[Drawing] = [Group([placed([picture], scale=cell)], clip=outline(grid, cell))]
    items += (Shape(each, None, WHITE, radius / 3) for each in seams)
    items += (Shape(each, None, INK, 0.2) for each in seams)
    # Where the panels are too small to number them all, the first and the last show the order.
    for number in range(1, len(boxes) + 1) if radius >= 2.2 else (1, len(boxes)):
        x, y, width, height = boxes[number - 1]
        centre = x + width / 2, y + height / 2
        items += [
            Shape(disc(*centre, max(radius, 2.4)), WHITE, INK, 0.3),
            centred(str(number), *centre, 3.2 * radius),
        ]
    x, y, width, height = around(boxes)
    return setter.figure(placed(items, -x, -y), width, height, setter.words("panel.figure"))
