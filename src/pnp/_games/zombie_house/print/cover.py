"""Draws the cover's illustration, which is the box's lid too, and the box's sides."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnp._base.words import Words
from pnp._draw.scene import INK, Art, Drawing, Group, Outline, Shape, decoration, placed
from pnp._draw.shapes import Point, box, disc, polygon
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print.artwork import character_art, monster_arts
from pnp._games.zombie_house.print.board_colours import GRASS
from pnp._games.zombie_house.print.icons import monster_icon
from pnp._games.zombie_house.print.patterns import joined
from pnp._games.zombie_house.print.style import LAMPLIGHT
from pnp._press.kit import NAME_PLATE
from pnp._press.titles import game_title

_FAR = 600.0  # Sky and ground run on this far beyond the picture.
_HALOS = ((162, "#5d5298"), (138, "#7569b0"), (116, "#9a8fcb"), (96, "#c9c0e6"))
_CRATERS = ((44, 128, 8), (158, 118, 6), (166, 156, 9), (62, 98, 4), (134, 92, 5), (32, 160, 4))

_Place = tuple[float, float, float]  # This is the x and y of a figure's feet, and its height.


class _Composition(NamedTuple):
    """The picture at a size from which it is scaled to fit. Places are filled from the first."""

    width: float
    height: float
    title: tuple[float, float, float, float]
    scenery: Point  # The house and its hill are moved by this much.
    cast: Sequence[_Place]
    monsters: Sequence[_Place]


_UPRIGHT = _Composition(
    200,
    270,
    (14, 5, 172, 76),
    (0, 0),
    ((88, 251, 50), (52, 253, 50), (18, 252, 48), (69, 210, 42), (38, 205, 42), (12, 203, 38)),
    ((139, 253, 50), (180, 253, 37), (148, 216, 32), (181, 222, 35), (120, 207, 28)),
)
_WIDE = _Composition(
    290,
    216,
    (4, 6, 128, 88),
    (108, -62),
    ((156, 190, 51), (121, 191, 51), (87, 190, 51), (53, 191, 51), (19, 190, 51), (184, 152, 38)),
    ((218, 191, 48), (266, 191, 40), (240, 152, 30), (274, 152, 28)),
)


def _title(words: Words, x: float, y: float, width: float, height: float) -> Drawing:
    english = Art("house-title", x, y, width, height)
    return game_title(words, english, ("#d8f55a", "#8fc93a"), ("#ffe08a", "#ffab38"))


def _hill(top: float, rise: float) -> Outline:
    curve = (40, top - rise, 160, top - rise, 260, top)
    far = [("L", (_FAR, top)), ("L", (_FAR, _FAR)), ("L", (-_FAR, _FAR)), ("L", (-_FAR, top))]
    return [("M", (-60, top)), ("C", curve), *far, ("Z", ())]


def _sky() -> list[Drawing]:
    stars = (
        disc(n * 61.8 % 340 - 120, n * n * 7.3 % 190 - 10, 0.3 + n % 3 * 0.2) for n in range(190)
    )
    return [
        Shape(box(-_FAR, -_FAR, 2 * _FAR, 2 * _FAR), "#4a4082"),
        *(Shape(disc(100, 150, radius), colour) for radius, colour in _HALOS),
        Shape(joined(stars), "#fff8dc"),
    ]


def _scenery() -> list[Drawing]:
    beam = polygon([(77, 186), (97, 186), (295, 434), (-209, 434)])
    return [
        decoration(_sky()),
        Shape(disc(100, 150, 78), "#fffbe6", "#efe4b4", 0.6),
        decoration([Shape(joined(disc(*crater) for crater in _CRATERS), "#f6edc4")]),
        Shape(_hill(198, 28), GRASS, INK, 0.7),
        decoration([Art("fence", -8, 168, 50, 15)]),
        decoration([Shape(beam, LAMPLIGHT, opacity=(0.9, 1))]),
        Art("haunted-house", 22, 70, 150, 120, Shape(box(36, 92, 128, 92, 6), None, INK, 1)),
        Art("truck-side", 143, 166, 42, 22),
    ]


def _shadow(x: float, y: float, tall: float) -> Drawing:
    spot = Shape(disc(0, 0, 1), INK, opacity=(0.2, 1))
    return decoration([Group([spot], (tall / 3, 0, 0, 2.4, x, y - 2))])


def _photo_frame(x: float, y: float, tall: float) -> Shape:
    return Shape(disc(x, y - tall * 0.42, tall * 0.34), None, INK, 0.9)


def _figures(house: House, composition: _Composition, words: Words) -> Iterator[Drawing]:
    """Yields the cast and the deck's monsters with their shadows, from back to front."""
    figures: list[tuple[_Place, Art]] = []
    for who, (x, y, tall) in zip(house.cast, composition.cast, strict=False):
        wide, frame = tall * 0.7, _photo_frame(x, y, tall)
        art = Art(character_art(house, who), x - wide / 2, y - tall, wide, tall, frame)
        figures.append(((x, y, tall), art))
    for name, (x, y, tall) in zip(monster_arts(house), composition.monsters, strict=False):
        art = monster_icon(
            house, name, x - tall / 2, y - tall, tall, words, _photo_frame(x, y, tall)
        )
        figures.append(((x, y, tall), art))
    for place, art in sorted(figures, key=lambda figure: figure[0][1]):
        yield Group([_shadow(*place), art])


def cover(house: House, words: Words, width: float, height: float) -> Drawing:
    chosen = _WIDE if width > height else _UPRIGHT
    scale = min(width / chosen.width, height / chosen.height)
    left, spare = (width - chosen.width * scale) / 2, height - chosen.height * scale
    top = height * (1 - NAME_PLATE) - max(y for _, y, _ in chosen.cast) * scale
    x, y, wide, tall = (scale * mm for mm in chosen.title)
    stage = [placed(_scenery(), *chosen.scenery), *_figures(house, chosen, words)]
    title = _title(words, left + x, spare / 5 + y, wide, tall)
    return Group([placed(stage, left, top, scale), title])


def box_side(house: House, words: Words, width: float, height: float) -> Drawing:
    """Draws a wall of the box, with the title between the friends and the monsters."""
    tall, rim = min(height * 0.8, width / 6), height * 0.1
    items = [_title(words, width / 2 - tall, rim, 2 * tall, height - 2 * rim)]
    y, most = height - rim - tall, int((width / 2 - tall - rim) / tall)
    for n, who in enumerate(house.cast[:most], 2):
        items.append(Art(character_art(house, who), width / 2 - n * tall, y, tall, tall))
    for n, art in enumerate(monster_arts(house)[:most], 1):
        items.append(monster_icon(house, art, width / 2 + n * tall, y, tall, words))
    return Group(items)
