"""The spinner, and the die that can stand in for it."""

from itertools import accumulate, pairwise

from pnp._draw.scene import INK, WHITE, Art, Drawing, Group, Shape, placed, trimmings, turned
from pnp._draw.shapes import Point, around, arrow, box, disc, line, polygon, wedge
from pnp._draw.text import Block, centred
from pnp._games.zombie_house import facts
from pnp._games.zombie_house.layout import House
from pnp._games.zombie_house.picture import THEME
from pnp._press.flow import GREY, Cell, Setter, icon
from pnp._press.kit import SAFE, Batch, Piece
from pnp._press.words import Words

_COLOURS = dict(zip(facts.SECTORS, ("#cfe3f7", "#f6b3a8", "#c3e08c", "#ffe68f"), strict=True))
_WHEEL, _ARROW = 110.0, (62.0, 14.0)
_FACE, _TAB = 20.0, 6.0
_TABLE = (88.0, 57.0)


def wheel(house: House, words: Words) -> Drawing:
    centre, radius = _WHEEL / 2, _WHEEL / 2 - 4
    bounds = [360 * total / sum(house.weights) for total in accumulate(house.weights, initial=0)]
    sectors: list[Drawing] = []
    signs: list[Drawing] = []
    for index, (name, (start, end)) in enumerate(zip(facts.SECTORS, pairwise(bounds), strict=True)):
        sectors.append(Shape(wedge(centre, centre, radius, start, end), _COLOURS[name], INK, 0.5))
        side, wide = max(5, min(21, (end - start) * 0.38)), end - start > 25
        # Thin sectors take turns, so that neighbours' signs do not collide.
        out = 38 if wide else 46 - 14 * (index % 2)
        sign = [Art(name, centre - side / 2, centre - out - side / 2, side, side)]
        steps = centred(
            words.number(facts.STEPS[name]),
            centre,
            centre - out + side / 2 + side / 3.4,
            side * 1.25,
            INK,
            "display",
        )
        signs.append(turned([*sign, steps], (start + end) / 2, centre, centre))
    return Group([*sectors, *signs, *_pivot(centre, centre)])


def _pivot(x: float, y: float) -> list[Drawing]:
    return [Shape(disc(x, y, 2.4), WHITE, INK, 0.4), Shape(disc(x, y, 0.6), INK)]


def _pointer() -> Drawing:
    width, height = _ARROW
    top = [
        (SAFE, SAFE),
        (10, SAFE),
        (14, 4.8),
        (width - 17, 4.8),
        (width - 18, SAFE),
        (width - SAFE, height / 2),
    ]
    outline = polygon([*top, *((x, height - y) for x, y in reversed(top[:-1])), (6, height / 2)])
    return Group([Shape(outline, THEME.accent, INK, 0.5), *_pivot(width / 2, height / 2)])


def _die(faces: list[str], words: Words) -> Piece:
    """A cross of six faces, with tabs on the two that stick out and on the end of the row."""
    side, tab, slant = _FACE, _TAB, 4.0
    corners = [(n * side, side + tab) for n in range(4)] + [(side, tab), (side, 2 * side + tab)]
    items: list[Drawing] = []
    top: list[Point] = [
        (0, side + tab),
        (side, side + tab),
        (side - tab, side + tab - slant),
        (side - tab, tab + slant),
        (side, tab),
        (side + slant, 0),
        (2 * side - slant, 0),
        (2 * side, tab),
        (2 * side + tab, tab + slant),
        (2 * side + tab, side + tab - slant),
        (2 * side, side + tab),
        (4 * side, side + tab),
        (4 * side + tab, side + tab + slant),
    ]
    outline = polygon([*top, *((x, 3 * side + 2 * tab - y) for x, y in reversed(top))])
    # Crop marks cannot show a shape like this, so it has a faint line to follow.
    items += [
        trimmings([Shape(outline, THEME.tint, THEME.tint, 2)]),
        Shape(outline, None, GREY, 0.15),
    ]
    folds: list[tuple[Point, Point]] = [
        ((n * side, side + tab), (n * side, 2 * side + tab)) for n in range(1, 5)
    ]
    folds += [((side, tab + n * side), (2 * side, tab + n * side)) for n in range(4)]
    folds += [((x, y), (x, y + side)) for x in (side, 2 * side) for y in (tab, 2 * side + tab)]
    for name, (x, y) in zip(faces, corners, strict=True):
        face: list[Drawing] = [
            Shape(box(1.5, 1.5, side - 3, side - 3, 2.5), _COLOURS[name], INK, 0.25),
            Art(name, 6, 2.3, 12, 12),
            centred(words.number(facts.STEPS[name]), 5, 15, 13, INK, "display"),
        ]
        items.append(placed(face, x, y))
    return Piece("die", 1, "die", Group(items), WHITE, folds=folds, outline=outline)


def spin_table(setter: Setter, house: House, side: float = 8) -> Block:
    """With the faces of an ordinary die, or with each sector's share where no die will do."""
    words, faces = setter.words, house.die()
    rows: list[list[Cell]] = []
    for name, weight in zip(facts.SECTORS, house.weights, strict=True):
        odds = words("spinner.share", n=weight, total=sum(house.weights))
        if faces:
            odds = words.series(
                [words.number(n) for n, face in enumerate(faces, 1) if face == name]
            )
        rows.append(
            [
                icon(name, side),
                words(f"sectors.{name}"),
                words.number(facts.STEPS[name]),
                words(f"outcomes.{name}"),
                odds,
            ]
        )
    head = ["", *words.lines("spinner.columns"), words("spinner.die" if faces else "spinner.odds")]
    return setter.table([head, *rows], (1.1, 1.8, 1.3, 2.4, 1.6), 0.5)


def mounting_figure(setter: Setter) -> Block:
    """From the side: the fastener goes through the arrow, a washer and the wheel."""
    layers = [(10, 26, 1.2, THEME.accent), (14.5, 6, 1.6, WHITE), (19, 40, 1.6, "#c3e08c")]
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
    title = words("pieces.spinner")
    found = [
        Batch(
            "spinner",
            title,
            _WHEEL,
            _WHEEL,
            [Piece("spinner", 1, "wheel", wheel(house, words), THEME.tint)],
            words("pieces.wheel-note"),
        ),
        Batch(
            "spinner",
            title,
            *_ARROW,
            [Piece("spinner", 2, "arrow", _pointer(), "#fdf9ec")],
            words("pieces.arrow-note"),
        ),
    ]
    if faces := house.die():
        width, height = _TABLE
        setter = Setter(words, THEME, width - 8, 8.5)
        table = spin_table(setter, house, 7.4)
        card: list[Drawing] = [
            Shape(box(SAFE, SAFE, width - 2 * SAFE, height - 2 * SAFE, 2), WHITE, INK, 0.3),
            placed(
                [
                    setter.fit(
                        words("spinner.table"),
                        0,
                        0,
                        setter.width,
                        8,
                        size=12,
                        weight="display",
                        align="middle",
                    )
                ],
                4,
                3,
            ),
            placed([table.drawing], 4, height - 4 - table.height),
        ]
        title, net = words("pieces.die"), (4 * _FACE + _TAB, 3 * _FACE + 2 * _TAB)
        found.insert(
            0,
            Batch(
                "spinner",
                title,
                width,
                height,
                [Piece("aid", 1, "die-table", Group(card), THEME.dark)],
            ),
        )
        found.append(Batch("spinner", title, *net, [_die(faces, words)], words("pieces.die-note")))
    return found
