"""The spinner, and the table of its sectors."""

from itertools import accumulate, pairwise

from pnp._draw.scene import INK, WHITE, Art, Drawing, Group, Shape, turned
from pnp._draw.shapes import around, arrow, box, disc, line, polygon, wedge
from pnp._draw.text import Block, centred
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print.picture import THEME
from pnp._games.zombie_house.rules import facts
from pnp._press.flow import Cell, Setter, icon
from pnp._press.kit import SAFE, Batch, Piece
from pnp._press.words import Words

SECTOR_COLOURS = dict(zip(facts.SECTORS, ("#cfe3f7", "#f6b3a8", "#c3e08c", "#ffe68f"), strict=True))
_WHEEL, _ARROW = 110.0, (62.0, 14.0)


def _wheel(house: House, words: Words) -> Drawing:
    centre, radius = _WHEEL / 2, _WHEEL / 2 - 4
    bounds = [360 * total / sum(house.weights) for total in accumulate(house.weights, initial=0)]
    sectors: list[Drawing] = []
    signs: list[Drawing] = []
    for index, (name, (start, end)) in enumerate(zip(facts.SECTORS, pairwise(bounds), strict=True)):
        sectors.append(
            Shape(wedge(centre, centre, radius, start, end), SECTOR_COLOURS[name], INK, 0.5)
        )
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
    wheel = Piece("spinner", 1, "wheel", _wheel(house, words), THEME.tint)
    pointer = Piece("spinner", 2, "arrow", _pointer(), "#fdf9ec")
    return [
        Batch("spinner", title, _WHEEL, _WHEEL, [wheel], words("pieces.wheel-note")),
        Batch("spinner", title, *_ARROW, [pointer], words("pieces.arrow-note")),
    ]
