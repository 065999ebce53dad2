"""Draws the castle at night, for the cover, the box's walls and the outside of the screen."""

from pnp._base.words import Words
from pnp._draw.scene import INK, Art, Drawing, Group, Outline, Shape, decoration, placed, turned
from pnp._draw.shapes import box, disc
from pnp._press.titles import game_title

NIGHT = "#46327a"
_HALO = ("#523c8c", "#61499e", "#7459b0", "#8c70c4")  # These run from the outside in.
_FAR_HILLS, _GRASS, _LIT_GRASS, _FOREGROUND = "#5d4a9c", "#2f6f78", "#4f9c8c", "#2b2350"
_STAR = "#fff0b0"
_SKYLINE = (0.7, 0.8, 0.74, 0.88, 0.9, 0.76, 0.82, 0.68)  # These are shares of the screen's height.
_COVER = (200.0, 276.0)  # The cover is composed at this size.


def mirrored(item: Drawing, x: float) -> Drawing:
    """Mirrors an item about the vertical line through x."""
    return Group([item], (-1, 0, 0, 1, 2 * x, 0))


def title(words: Words, x: float, y: float, width: float, height: float) -> Drawing:
    """Draws the game's title, centred in the box and as large as fits."""
    english = Art("vampire-title", x, y, width, height)
    return game_title(words, english, ("#7fe9d4", "#22b3a2"), ("#ffe08a", "#ffab38"))


def _hill(left: float, right: float, foot: float, *heights: float) -> Outline:
    """Returns a rolling skyline through evenly spaced heights."""
    step = (right - left) / (len(heights) - 1)
    outline = [("M", (left, foot)), ("L", (left, heights[0]))]
    curves = [
        ("C", (x - step / 2, heights[n - 1], x - step / 2, y, x, y))
        for n, y in enumerate(heights[1:], 1)
        for x in [left + n * step]
    ]
    return [*outline, *curves, ("L", (right, foot)), ("Z", ())]


def _sky(width: float, height: float, x: float, y: float, radius: float) -> Drawing:
    """Draws the stars and the moon, whose halo spreads like a radar's rings."""
    rings = [
        Shape(disc(x, y, radius * (1 + 0.27 * (len(_HALO) - n))), colour)
        for n, colour in enumerate(_HALO)
    ]
    stars = [
        Shape(disc(n * 0.7549 % 1 * width, n * 0.5698 % 1 * height, 0.25 + n % 3 * 0.16), _STAR)
        for n in range(round(width * height / 420))
    ]
    night = decoration([Shape(box(0, 0, width, height), NIGHT), *rings, *stars])
    return Group([night, Art("moon", x - radius, y - radius, 2 * radius, 2 * radius)])


def _bats(*flight: tuple[float, float, float, float]) -> list[Drawing]:
    """Draws bats, each from its x, its y, its wingspan and its tilt."""
    return [
        turned([Art("far-bat", x - span / 2, y - span / 4, span, span / 2)], tilt, x, y)
        for x, y, span, tilt in flight
    ]


def _hunter(number: int, x: float, ground: float, height: float) -> Drawing:
    return Art(f"hunter-{number}", x, ground - height, height * 0.7, height)


def _oval(x: float, y: float, radius: float, colour: str) -> Drawing:
    """Draws a round patch of ground, seen from the side."""
    return Group([Shape(disc(0, 0, radius), colour)], (1, 0, 0, 0.16, x, y))


def cover(words: Words, width: float, height: float) -> Drawing:
    scale = min(width / _COVER[0], height / _COVER[1])
    wide, high = width / scale, height / scale
    side, above = (wide - _COVER[0]) / 2, (high - _COVER[1]) * 0.8
    left, right, foot = -side, _COVER[0] + side, high - above
    scene: list[Drawing] = [
        decoration([Shape(_hill(left, right, foot, 168, 184, 176, 190, 170), _FAR_HILLS)]),
        decoration([Art("tree-bare", 170, 146, 44, 62)]),
        Art("castle", -7, 90, 112, 112),
        Shape(_hill(left, right, foot, 196, 201, 204, 203), _GRASS, INK, 0.6),
        Art("crag", 102, 180, 76, 38),
        Art("vampire", 91, 88, 98, 98),
        *_bats((92, 102, 14, -14), (16, 100, 12, 12), (188, 90, 10, 18), (78, 92, 8, -8)),
        decoration([_oval(92, 232, 76, "#3d8583"), _oval(92, 232, 46, _LIT_GRASS)]),
        _hunter(3, 6, 238, 56),
        _hunter(1, 56, 240, 64),
        mirrored(_hunter(2, 154, 240, 60), 175),
        decoration([Shape(_hill(left, right, foot, 240, 245, 243, 246, 241), _FOREGROUND)]),
    ]
    stage = placed(scene, side, above)
    return placed(
        [
            _sky(wide, high, wide / 2 + (-36 if words.rtl else 36), above + 136, 52),
            mirrored(stage, wide / 2) if words.rtl else stage,
            title(words, side + 12, 6 + above / 2, 176, 82),
        ],
        scale=scale,
    )


def box_side(words: Words, width: float, height: float) -> Drawing:
    """Draws a wall of the box, with the title between the hunters and the vampire."""
    tall = min(height - 4, width / 5.4)
    ground, logo = (height + tall) / 2, tall * 2.1
    room = (width - logo) / 2
    count = min(3, int(room / (tall * 0.74)))
    start = (room - count * tall * 0.74) / 2
    figures = [_hunter(n + 1, start + n * tall * 0.74, ground, tall) for n in range(count)]
    figures.append(Art("vampire", width - room, ground - tall, room, tall))
    cast = mirrored(Group(figures), width / 2) if words.rtl else Group(figures)
    glow = decoration([Shape(box(1, 1, width - 2, height - 2, 2), _HALO[1])])
    return Group([glow, cast, title(words, room, ground - tall, logo, tall)])


def screen_front(words: Words, width: float, height: float, wing: float) -> Drawing:
    """Draws the hunters' side of the screen: the vampire, the title, and a view on each wing."""
    centre, tall = width / 2, height * 0.56
    ground = height * 0.92
    items: list[Drawing] = [
        _sky(width, height, centre, height * 0.7, height * 0.33),
        decoration([Shape(_hill(0, width, height, *(height * h for h in _SKYLINE)), _FAR_HILLS)]),
        Art("castle", 2, ground - wing + 5, wing - 4, wing - 4),
        decoration([Art("tree-bare", width - wing * 0.6, ground - tall, tall * 0.72, tall + 2)]),
        Shape(_hill(-1, width + 1, height + 1, ground, ground - 2, ground), _GRASS, INK, 0.4),
        Art("vampire", centre - tall / 2, height - tall - 3, tall, tall),
        mirrored(_hunter(1, 0, ground + 3, tall * 0.9), (width - wing * 0.42) / 2),
        *_bats((wing + 12, height * 0.56, 13, -15), (width - wing - 12, height * 0.5, 11, 15)),
        *_bats((width - wing * 0.6, height * 0.16, 16, 10), (wing * 0.8, height * 0.14, 10, -8)),
        title(words, wing, 3, width - 2 * wing, height * 0.39),
    ]
    return Group(items, clip=box(0, 0, width, height))
