"""Draws the pattern of one cell of a floor."""

from collections.abc import Iterable
from functools import cache
from itertools import product

from pnp._draw.scene import Drawing, Group, Outline, Shape, placed
from pnp._draw.shapes import around, box, path, polygon
from pnp._games.zombie_house.print.style import CELL

TILE = 30  # Patterns are drawn in a square with this side.


def joined(outlines: Iterable[Outline]) -> Outline:
    return [part for outline in outlines for part in outline]


def star(x: float, y: float, radius: float) -> Outline:
    return polygon([around(x, y, radius * (1, 0.5)[n % 2], 36 * n) for n in range(10)])


def _boards(shade: str) -> list[Shape]:
    butts = list(enumerate((8, 22, 13, 25, 6, 18)))
    lines = [path([(0, y), (TILE, y)]) for y in range(5, TILE, 5)]
    lines += [path([(x, 5 * n), (x, 5 * n + 5)]) for n, x in butts]
    darker = [box(0, 5, 22, 5), box(25, 15, 5, 5), box(6, 20, 24, 5)]
    return [Shape(joined(darker), shade, opacity=(0.25, 1)), Shape(joined(lines), None, shade, 0.3)]


def _parquet(shade: str) -> list[Shape]:
    lines, darker = [], []
    for x, y in product((0, 10, 20), repeat=2):
        if (x + y) % 20:
            lines += [path([(x + n * 10 / 3, y), (x + n * 10 / 3, y + 10)]) for n in (1, 2)]
            darker.append(box(x, y, 10, 10))
        else:
            lines += [path([(x, y + n * 10 / 3), (x + 10, y + n * 10 / 3)]) for n in (1, 2)]
    return [Shape(joined(darker), shade, opacity=(0.3, 1)), Shape(joined(lines), None, shade, 0.25)]


def _slabs(shade: str) -> list[Shape]:
    lines = [path([(0, y), (TILE, y)]) for y in (10, 20)]
    joints = ((15, 0), (7.5, 10), (22.5, 10), (15, 20))
    lines += [path([(x, y), (x, y + 10)]) for x, y in joints]
    darker = Shape(box(7.5, 10, 15, 10), shade, opacity=(0.25, 1))
    return [darker, Shape(joined(lines), None, shade, 0.35)]


def _checks(shade: str) -> list[Shape]:
    squares = (box(x * 5, y * 5, 5, 5) for x, y in product(range(6), repeat=2) if (x + y) % 2)
    return [Shape(joined(squares), shade)]


def _tiles(shade: str) -> list[Shape]:
    lines = [path(ends) for n in range(5, TILE, 5) for ends in _across_and_down(n)]
    blue = (box(x * 5, y * 5, 5, 5) for x, y in ((1, 0), (4, 1), (2, 2), (5, 3), (0, 4), (3, 5)))
    return [Shape(joined(blue), shade), Shape(joined(lines), None, shade, 0.3)]


def _across_and_down(at: float) -> list[list[tuple[float, float]]]:
    return [[(0, at), (TILE, at)], [(at, 0), (at, TILE)]]


def _diamonds(shade: str) -> list[Shape]:
    middles = product((5, 15, 25), repeat=2)
    diamonds = (polygon([around(x, y, 3.6, 90 * n) for n in range(4)]) for x, y in middles)
    return [Shape(joined(diamonds), shade, opacity=(0.7, 1))]


def _stars(shade: str) -> list[Shape]:
    middles = ((4, 4), (19, 4), (11.5, 11.5), (26.5, 11.5))
    return [Shape(joined(star(x, y + dy, 1.8) for x, y in middles for dy in (0, 15)), shade)]


_PATTERNS = {
    "boards": _boards,
    "parquet": _parquet,
    "slabs": _slabs,
    "checks": _checks,
    "tiles": _tiles,
    "diamonds": _diamonds,
    "stars": _stars,
}


@cache
def tile(pattern: str, shade: str) -> Drawing:
    drawn = placed(_PATTERNS[pattern](shade), scale=CELL / TILE)
    return Group([drawn], key=f"floor-{pattern}-{shade[1:]}")
