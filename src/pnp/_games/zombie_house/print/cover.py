"""Draws the cover's illustration, which is the box's lid too, and the box's sides."""

from pnp._base.words import Words
from pnp._draw.scene import INK, Art, Drawing, Group, Outline, Shape, decoration, placed
from pnp._draw.shapes import box, disc, line, polygon
from pnp._games.zombie_house.print.floors import GRASS
from pnp._games.zombie_house.print.ground import joined
from pnp._games.zombie_house.print.style import CHARACTER_COLOURS, LAMPLIGHT
from pnp._press.kit import NAME_PLATE
from pnp._press.titles import game_title

# The picture is composed at this size and scaled to fit. Sky and ground run on beyond it.
_WIDTH, _HEIGHT = 200.0, 270.0
_FAR = 400.0
_HALOS = ((150, "#5d5298"), (126, "#7569b0"), (106, "#9a8fcb"), (90, "#c9c0e6"))
_CRATERS = ((44, 128, 8), (158, 118, 6), (166, 156, 9), (62, 98, 4), (134, 92, 5), (32, 160, 4))
# Each figure has the x and y of its feet, and its height. They run from back to front.
# These are left out to save ink.
_EXTRAS = (("zombie-5", 122, 207, 28), ("zombie-2", 149, 217, 35))
_CAST = (
    ("swamp-horror", 181, 222, 35),
    ("boris", 19, 216, 46),
    ("nastya", 64, 217, 44),
    ("max", 19, 252, 46),
    ("nadya", 52, 253, 50),
    ("sasha", 88, 251, 50),
    ("zombie", 139, 253, 50),
    ("hound", 179, 253, 34),
)


def _title(words: Words, x: float, y: float, width: float, height: float) -> Drawing:
    english = Art("house-title", x, y, width, height)
    return game_title(words, english, ("#d8f55a", "#8fc93a"), ("#ffe08a", "#ffab38"))


def _hill(top: float, rise: float) -> Outline:
    curve = (40, top - rise, 160, top - rise, _WIDTH + 60, top)
    far = [("L", (_FAR, top)), ("L", (_FAR, _FAR)), ("L", (-_FAR, _FAR)), ("L", (-_FAR, top))]
    return [("M", (-60, top)), ("C", curve), *far, ("Z", ())]


def _sky() -> list[Drawing]:
    stars = (
        disc(n * 61.8 % 220 - 10, n * n * 7.3 % 130 - 10, 0.3 + n % 3 * 0.2) for n in range(90)
    )
    return [
        Shape(box(-_FAR, -_FAR, 2 * _FAR, 2 * _FAR), "#4a4082"),
        *(Shape(disc(100, 150, radius), colour) for radius, colour in _HALOS),
        Shape(joined(stars), "#fff8dc"),
    ]


def _standing(art: str, x: float, y: float, tall: float) -> Drawing:
    """Draws a figure and its shadow, with its feet at (x, y)."""
    shadow = Group([Shape(disc(0, 0, 1), INK, opacity=(0.2, 1))], (tall / 3, 0, 0, 2.4, x, y - 2))
    wide = tall * 0.7 if art in CHARACTER_COLOURS else tall
    # This frames a user's photo.
    locket = Shape(disc(x, y - tall * 0.42, tall * 0.34), None, INK, 0.9)
    return Group([decoration([shadow]), Art(art, x - wide / 2, y - tall, wide, tall, locket)])


def _stage(words: Words) -> list[Drawing]:
    beam = polygon([(77, 186), (97, 186), (180, 310), (-30, 310)])
    return [
        decoration(_sky()),
        Shape(disc(100, 150, 78), "#fffbe6", "#efe4b4", 0.6),
        decoration([Shape(joined(disc(*crater) for crater in _CRATERS), "#f6edc4")]),
        Shape(_hill(198, 28), GRASS, INK, 0.7),
        decoration([Art("fence", -8, 168, 50, 15)]),
        decoration([Shape(beam, LAMPLIGHT, opacity=(0.9, 1))]),
        Art("haunted-house", 22, 70, 150, 120, Shape(box(36, 92, 128, 92, 6), None, INK, 1)),
        Art("truck-side", 156, 165, 42, 22),
        decoration(_standing(*figure) for figure in _EXTRAS),
        *(_standing(*figure) for figure in _CAST),
        line((24.6, 134), (24.6, 143), INK, 0.3),
        Art("spider", 16.6, 141, 16, 16),
    ]


def cover(words: Words, width: float, height: float) -> Drawing:
    scale = min(width / _WIDTH, height / _HEIGHT)
    left, spare = (width - _WIDTH * scale) / 2, height - _HEIGHT * scale
    feet = max(y for _, _, y, _ in _CAST)
    top = height * (1 - NAME_PLATE) - feet * scale
    title = _title(words, left + 14 * scale, spare / 5 + 5 * scale, 172 * scale, 76 * scale)
    return Group([placed(_stage(words), left, top, scale), title])


def box_side(words: Words, width: float, height: float) -> Drawing:
    """Draws a wall of the box, with the title between the friends and the monsters."""
    tall, rim = min(height * 0.8, width / 6), height * 0.1
    items = [_title(words, width / 2 - tall, rim, 2 * tall, height - 2 * rim)]
    left, right = ("max", "nastya", "boris", "sasha"), ("zombie", "hound", "spider", "zombie-4")
    for n in range(min(len(left), int((width / 2 - tall - rim) / tall))):
        y, out = height - rim - tall, (n + 1) * tall
        items += [Art(left[n], width / 2 - out - tall, y, tall, tall)]
        items += [Art(right[n], width / 2 + out, y, tall, tall)]
    return Group(items)
