"""Draws the rooms' floors, with their carpets and the wallpaper on their far walls."""

from collections.abc import Collection, Iterator
from functools import cache
from itertools import takewhile

from pnp._draw.scene import INK, WHITE, Drawing, Group, Shape, placed
from pnp._draw.shapes import Point, box
from pnp._games.zombie_house.board.layout import YARD, House
from pnp._games.zombie_house.print.board_colours import NIGHT
from pnp._games.zombie_house.print.floors import TERRACE, Floor, floor_of, room_kinds
from pnp._games.zombie_house.print.patterns import joined, tile
from pnp._games.zombie_house.print.storeys import garden_cells
from pnp._games.zombie_house.print.style import CELL, PAPER
from pnp._layouts.grid import Grid, cells_of
from pnp._press.maps import outline
from pnp._press.panels import Panel

_WALL_HEIGHT = 9.0  # This much of a cell is taken by the face of the wall at its top.
_CARPET_INSET = 0.66 * CELL


def corner(house: House, cell: int) -> Point:
    """Returns a cell's top left corner, in mm."""
    x, y = house.grid.xy(cell)
    return x * CELL, y * CELL


def rooms(house: House) -> Iterator[tuple[list[int], Floor]]:
    """Yields the cells and the floor of each room, and of each terrace."""
    kinds, garden = room_kinds(house), garden_cells(house)
    for cells in sorted(map(cells_of, house.areas())):
        if (mark := house.marks[cells[0]]) != YARD:
            yield cells, floor_of(kinds[mark])
        elif cells[0] not in garden:
            yield cells, TERRACE


def _rectangles(grid: Grid, cells: Collection[int]) -> Iterator[Panel]:
    """Yields, for each of these cells and each width, the tallest rectangle that starts there."""
    inside = set(cells)
    for first in sorted(inside):
        x, y = grid.xy(first)
        width, height = 0, grid.height
        while grid.at(x + width, y) in inside:
            column = (grid.at(x + width, y + n) for n in range(height))
            height = len(list(takewhile(inside.__contains__, column)))
            width += 1
            yield Panel(x, y, width, height, ())


@cache
def _wall_face(wallpaper: str) -> Drawing:
    stripes = joined(box(n * CELL / 8, 0, CELL / 16, _WALL_HEIGHT) for n in range(8))
    items = [
        Shape(box(0, 0, CELL, _WALL_HEIGHT), wallpaper),
        Shape(stripes, WHITE, opacity=(0.22, 1)),
        Shape(box(0, _WALL_HEIGHT - 1, CELL, 1), PAPER),
        Shape(box(0, _WALL_HEIGHT, CELL, 1.8), NIGHT, opacity=(0.14, 1)),
    ]
    return Group(items, key=f"wallpaper-{wallpaper[1:]}")


def _carpet(grid: Grid, cells: list[int], colour: str) -> Iterator[Drawing]:
    """Lays a carpet in the room's largest rectangle, if that is two cells wide or more."""
    roomy = (each for each in _rectangles(grid, cells) if min(each.width, each.height) > 1)
    if largest := max(roomy, key=lambda each: each.width * each.height, default=None):
        x, y, width, height = largest.rect(CELL)
        # In a large room, the floor still shows all around it.
        across, down = (max(0, side - 3 * CELL) / 3 for side in (width, height))
        x, y, width, height = x + across, y + down, width - 2 * across, height - 2 * down
        edge, border, stitches = (
            box(x + by, y + by + 2, width - 2 * by, height - 2 * by, 1.5)
            for by in (_CARPET_INSET, _CARPET_INSET + 2.5, _CARPET_INSET + 5)
        )
        yield Shape(edge, None, PAPER, 3, (0.5, 0.9), rounded=False)  # This is the fringe.
        yield Shape(edge, colour)
        yield Shape(border, None, PAPER, 0.7)
        yield Shape(stitches, None, PAPER, 0.7, (1.2, 1.2), rounded=False)


def _room(house: House, cells: list[int], floor: Floor) -> Drawing:
    grid, edge = house.grid, outline(house.grid, CELL, cells)
    items: list[Drawing] = [Shape(edge, floor.colour)]
    items += (placed([tile(floor.pattern, floor.shade)], *corner(house, cell)) for cell in cells)
    if floor.carpet:
        items += _carpet(grid, cells, floor.carpet)
    if floor.wallpaper:  # A terrace has a railing instead.
        tops = (cell for cell in cells if grid.step(cell, "n") not in cells)
        items += (placed([_wall_face(floor.wallpaper)], *corner(house, cell)) for cell in tops)
    else:
        items += [
            Shape(edge, None, INK, 5),
            Shape(edge, None, PAPER, 4, (1.6, 1.525), rounded=False),
        ]
    items.append(Shape(edge, None, NIGHT, 9, opacity=(1, 0.13)))
    return Group(items, clip=edge)


def floors(house: House) -> list[Drawing]:
    return [_room(house, cells, floor) for cells, floor in rooms(house)]
