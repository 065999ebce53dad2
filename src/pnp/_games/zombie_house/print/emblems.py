"""Draws the emblem that tells a new card from its model, until the card has a picture.

An emblem is a shape with the card's initial. Where two would be alike, a number is added.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

from pnp._base.words import Words
from pnp._draw.fonts import UNITS, outlined
from pnp._draw.scene import INK, WHITE, Drawing, Group, Outline, Shape, decoration, placed
from pnp._draw.shapes import around, box, disc, polygon
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.rules import content

_COLOURS = ("#ffb62e", "#5cc8f2", "#ff9ccb", "#8fdc5c", "#c7a4ff", "#ff9566", "#5fe0c6")

_Maker = Callable[[float, float, float], Outline]  # It takes a centre and a radius.


def _spiked(points: int, *radii: float, turn: float = 0) -> _Maker:
    """Returns a maker of polygons whose corners take turns at these shares of the radius."""
    corners = points * len(radii)
    return lambda x, y, r: polygon(
        [around(x, y, r * radii[n % len(radii)], turn + 360 * n / corners) for n in range(corners)]
    )


def _flower(x: float, y: float, r: float) -> Outline:
    petals = (0.72 + 0.4 * abs(math.cos(math.radians(2.5 * a))) for a in range(0, 360, 6))
    return polygon([around(x, y, r * share, 6 * n) for n, share in enumerate(petals)])


def _through(*points: tuple[float, float]) -> _Maker:
    """Returns a maker of polygons that are symmetrical, from the corners of their right half."""
    both = [*points, *((-dx, dy) for dx, dy in reversed(points))]
    return lambda x, y, r: polygon([(x + dx * r, y + dy * r) for dx, dy in both])


_SHAPES: tuple[_Maker, ...] = (
    _spiked(5, 1.25, 0.7),
    _spiked(4, 1.15),
    _flower,
    _through((0, -1.3), (1.15, 0.8)),
    lambda x, y, r: box(x - 0.85 * r, y - 0.85 * r, 1.7 * r, 1.7 * r, r / 6),
    _through((0, -1), (0.55, -0.6), (1.05, -1), (0.8, 0.8)),
    disc,
    _through((0.5, -1), (0.5, -0.5), (1, -0.5), (1, 0.5), (0.5, 0.5), (0.5, 1)),
    _through((0.9, -0.9), (0.9, 0.3), (0, 1.15)),
    _spiked(10, 1.15, 0.8),
)


class Emblem(NamedTuple):
    shape: _Maker
    colour: str
    letters: str

    def badge(self, x: float, y: float, radius: float) -> Drawing:
        outline = self.shape(x, y, radius)
        # The letters are part of the picture, which figures may shrink at will.
        letters, width = outlined(self.letters, "display", rtl=False)
        scale = radius * min(1.2 / UNITS, 1.24 / max(width, 1))
        left, baseline = x - width * scale / 2, y + 0.345 * UNITS * scale
        return Group(
            [
                Shape(outline, WHITE, WHITE, radius / 3),
                Shape(outline, self.colour, INK, radius / 9),
                placed([Shape(letters, INK)], left, baseline, scale),
            ]
        )

    def backdrop(self, x: float, y: float, radius: float) -> Drawing:
        return decoration([Shape(self.shape(x, y, radius), self.colour)])


def emblem(house: House, card: str, words: Words) -> Emblem | None:
    """Returns None for a standard card. A card keeps its emblem when others are added."""
    new = [each.id for each in house.card_settings if each.id not in content.CARDS]
    if card not in new:
        return None
    index = new.index(card)
    shape = index % len(_SHAPES)
    *earlier, initial = (
        next(filter(str.isalnum, words.say(house.card_types[each].called) + each)).upper()
        for each in new[shape : index + 1 : len(_SHAPES)]
    )
    number = words.number(earlier.count(initial) + 1) if initial in earlier else ""
    return Emblem(_SHAPES[shape], _COLOURS[index % len(_COLOURS)], initial + number)
