"""Draws the spinner: a cobweb in a ring of lights, with an arrow."""

import math
from collections.abc import Iterator
from itertools import accumulate, cycle, pairwise

from pnp._base.words import Words
from pnp._draw.fonts import UNITS, outlined
from pnp._draw.scene import (
    BLACK,
    INK,
    WHITE,
    Art,
    Drawing,
    Group,
    Segment,
    Shape,
    by_ink,
    decoration,
    placed,
    turned,
)
from pnp._draw.shapes import around, arrow, box, disc, line, path, polygon, wedge
from pnp._draw.text import Block, centred
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print.artwork import monster_arts
from pnp._games.zombie_house.print.icons import dots, monster_icon
from pnp._games.zombie_house.print.style import LAMPLIGHT, PALETTE, SECTOR_COLOURS
from pnp._games.zombie_house.print.variants import spinners
from pnp._games.zombie_house.rules import facts
from pnp._press.flow import Typesetter
from pnp._press.kit import SAFE, Batch, Cutout

WHEEL, _ARROW = 96.0, (62.0, 14.0)
_CENTRE = WHEEL / 2
_RIM, _FIELD = 45.3, 40.6  # These are the ring's outer and inner radii.
_LETTERS = 3.7  # This is the size in mm of the names on the ring.
_NAME_REACH = 12  # A name reaches at most this many degrees to each side.
_ROOMY = 45  # A sector of this many degrees has room for its name and its dots.


def _web() -> Shape:
    threads: list[Segment] = []
    for angle in range(15, 360, 30):
        threads += path([(_CENTRE, _CENTRE), around(_CENTRE, _CENTRE, _FIELD, angle)])
        for radius in (13, 22, 31, 40):
            sagging = (around(_CENTRE, _CENTRE, radius * 0.89, angle + by) for by in (9, 21))
            points = (*sagging, around(_CENTRE, _CENTRE, radius, angle + 30))
            threads.append(("M", around(_CENTRE, _CENTRE, radius, angle)))
            threads.append(("C", tuple(n for point in points for n in point)))
    return Shape(threads, None, WHITE, 0.8)


def _picture(sector: str, distance: float, size: float, turn: float) -> Drawing:
    x, y = around(_CENTRE, _CENTRE, distance, turn)
    plate = Shape(disc(x, y, size * 0.56), WHITE, INK, 0.4)
    art = Art(sector, x - size * 0.44, y - size * 0.44, size * 0.88, size * 0.88, plate)
    return Group([plate, art])


def _steps(sector: str, distance: float, turn: float, words: Words) -> Drawing:
    """Draws a sector's number. It stays upright, as a 3 on its side looks like a letter."""
    at = around(_CENTRE, _CENTRE, distance, turn)
    number = centred(words.number(facts.STEPS[sector]), *at, 15, INK, "display")
    return Group([Shape(disc(*at, 3.1), WHITE, INK, 0.3), number])


def _name(name: str, turn: float, rtl: bool) -> Drawing:
    """Bends a sector's name along the ring."""
    straight, width = outlined(name, "display", rtl)
    scale, middle = _LETTERS / UNITS, (_RIM + _FIELD) / 2
    degrees = min(math.degrees(scale / middle), 2 * _NAME_REACH / width)  # These are for one unit.

    def bent(points: tuple[float, ...]) -> Iterator[float]:
        for x, y in zip(points[::2], points[1::2], strict=True):
            radius = middle - (y + 0.3 * UNITS) * scale
            yield from around(_CENTRE, _CENTRE, radius, turn + (x - width / 2) * degrees)

    letters = [(command, tuple(bent(points))) for command, points in straight]
    return by_ink([Shape(letters, WHITE)], [Shape(letters, BLACK)])


def _signs(index: int, start: float, end: float, words: Words, lettered: bool) -> Iterator[Drawing]:
    sector, turn, angle = facts.SECTORS[index], (start + end) / 2, end - start
    if angle < _ROOMY:
        # Thin sectors alternate between two radii, so that their signs do not collide.
        size = max(6, angle * 0.42)
        distance = _FIELD - size * 0.6 - 15 * (index % 2) * (angle < 15)
        yield _picture(sector, distance, size, turn)
        if lettered:
            yield _steps(sector, distance - size * 0.56 - 3, turn, words)
        return
    yield _picture(sector, 29.4, 18, turn)
    row = dots(facts.STEPS[sector], _CENTRE, _CENTRE - 16.2, min(4.2, angle / 18))
    yield turned([row], turn, _CENTRE, _CENTRE)
    if lettered:
        yield _steps(sector, 35.4, turn + min(19.5, angle / 2 - 6), words)
        yield _name(words(f"sectors.{sector}"), turn, words.rtl)


def _ring(named: list[float]) -> Drawing:
    """Draws the ring, whose lights leave gaps at the angles of the sectors' names."""
    middle = (_RIM + _FIELD) / 2
    lit = (a for a in range(5, 360, 10) if all(abs(a - turn) > _NAME_REACH + 2 for turn in named))
    lights = [s for a in lit for s in disc(*around(_CENTRE, _CENTRE, middle, a), 1.25)]
    band = Shape(disc(_CENTRE, _CENTRE, middle), None, PALETTE.dark, _RIM - _FIELD)
    edge = Shape(disc(_CENTRE, _CENTRE, _RIM), WHITE, INK, 0.3)
    return Group([edge, decoration([band, Shape(lights, LAMPLIGHT)])])


def wheel(house: House, words: Words, side: float = WHEEL) -> Drawing:
    """Draws the wheel. At any size but its true one, it has no numbers or names."""
    bounds = [360 * total / sum(house.weights) for total in accumulate(house.weights, initial=0)]
    spans, lettered = list(pairwise(bounds)), side == WHEEL
    wedges = [wedge(_CENTRE, _CENTRE, _FIELD, *span) for span in spans]
    items = [
        _ring([(start + end) / 2 for start, end in spans if lettered and end - start >= _ROOMY]),
        decoration([*map(Shape, wedges, SECTOR_COLOURS.values()), _web()]),
        *(Shape(each, None, INK, 0.55) for each in wedges),
        *(sign for n, span in enumerate(spans) for sign in _signs(n, *span, words, lettered)),
        Shape(disc(_CENTRE, _CENTRE, 5.5), LAMPLIGHT, INK, 0.5),
        *_pivot(_CENTRE, _CENTRE),
    ]
    return placed(items, scale=side / WHEEL)


def _onlookers(house: House, corners: int, words: Words) -> Drawing:
    """Draws monsters of the deck in this many of the corners, and leaves the top left for last."""
    side = 15
    near, far = SAFE, WHEEL - SAFE - side
    places = [(far, far), (near, far), (far, near), (near, near)][:corners]
    arts = zip(cycle(monster_arts(house)), places, strict=False)
    return decoration(monster_icon(house, art, x, y, side, words) for art, (x, y) in arts)


def _pivot(x: float, y: float) -> list[Drawing]:
    return [Shape(disc(x, y, 2.4), WHITE, INK, 0.4), Shape(disc(x, y, 0.6), INK)]


def _pointer() -> Cutout:
    """Returns the arrow. It is cut to shape, so that it hides little and its tip is clear."""
    width, height = _ARROW
    top = [(0, 1), (8, 1), (12, 3.5), (width - 16, 3.5), (width - 17, 0), (width, height / 2)]
    outline = polygon([*top, *((x, height - y) for x, y in reversed(top[:-1])), (4, height / 2)])
    # Its thick stroke serves as its bleed.
    painted = decoration([Shape(outline, PALETTE.accent, PALETTE.accent, 2)])
    face = Group([painted, *_pivot(width / 2, height / 2)])
    return Cutout("spinner", 2, "arrow", face, WHITE, outline=outline, joints=1)


def mounting_figure(setter: Typesetter) -> Block:
    """Draws from the side how the fastener goes through the arrow, a washer and the wheel."""
    layers = [(10, 26, 1.2, PALETTE.accent), (14.5, 6, 1.6, WHITE), (19, 36, 1.6, "#c3e08c")]
    items: list[Drawing] = [
        Shape(box(20 - wide / 2, y, wide, tall), colour, INK, 0.25)
        for y, wide, tall, colour in layers
    ]
    items += [
        Shape(wedge(20, 4, 3.5, -90, 90), "#f7c838", INK, 0.25),
        line((20, 4), (20, 23), INK, 0.6),
        arrow((20, 23), around(20, 23, 9, 95), INK, 0.5),
        arrow((20, 23), around(20, 23, 9, -95), INK, 0.5),
    ]
    return setter.figure(Group(items), 40, 25, setter.words("spinner.figure"))


def batches(house: House, words: Words) -> list[Batch]:
    title, setter, wheels = words("pieces.spinner"), Typesetter(words, PALETTE, WHEEL), []
    for index, (each, for_whom) in enumerate(spinners(house, words)):
        caption = setter.fit(for_whom, SAFE, SAFE, 19, 10, size=8, weight="bold")
        face = Group([_onlookers(house, 3 if for_whom else 4, words), wheel(each, words), caption])
        wheels.append(Cutout("spinner", index + 2 if index else 1, "wheel", face, WHITE))
    return [
        Batch("spinner", title, WHEEL, WHEEL, wheels),
        Batch("spinner", title, *_ARROW, [_pointer()], words("pieces.arrow-note")),
    ]
