"""Draws the spinner, and the table of its sectors."""

from itertools import accumulate, pairwise

from pnp._base.words import Words
from pnp._draw.scene import INK, WHITE, Art, Drawing, Group, Shape, decoration, placed, turned
from pnp._draw.shapes import around, arrow, box, disc, line, polygon, wedge
from pnp._draw.text import Block, centred
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print.style import SECTOR_COLOURS as SECTOR_COLOURS
from pnp._games.zombie_house.print.style import THEME
from pnp._games.zombie_house.print.variants import spinners
from pnp._games.zombie_house.rules import facts
from pnp._press.flow import TableCell, Typesetter, icon
from pnp._press.kit import SAFE, Batch, Cutout

WHEEL, _ARROW = 96.0, (62.0, 14.0)


def wheel(house: House, words: Words, side: float = WHEEL) -> Drawing:
    """Draws the wheel. At any size but its true one, it has no numbers."""
    centre, radius = WHEEL / 2, WHEEL / 2 - 4
    bounds = [360 * total / sum(house.weights) for total in accumulate(house.weights, initial=0)]
    sectors: list[Drawing] = []
    signs: list[Drawing] = []
    for index, (name, (start, end)) in enumerate(zip(facts.SECTORS, pairwise(bounds), strict=True)):
        sectors.append(
            Shape(wedge(centre, centre, radius, start, end), SECTOR_COLOURS[name], INK, 0.6)
        )
        size, wide = max(5, min(20, (end - start) * 0.32)), end - start > 25
        # Thin sectors alternate between two radii, so that their signs do not collide.
        top = centre - (32 if wide else 40 - 12 * (index % 2)) - size / 2
        turn = (start + end) / 2
        signs.append(turned([Art(name, centre - size / 2, top, size, size)], turn, centre, centre))
        if side == WHEEL:  # Numbers stay upright, as a 3 on its side looks like a letter.
            at = around(centre, centre, centre - top - size * 1.27, turn)
            signs.append(centred(words.number(facts.STEPS[name]), *at, size * 1.4, INK, "display"))
    rim = decoration([Shape(disc(centre, centre, radius + 0.6), None, THEME.dark, 1.8)])
    return placed([*sectors, rim, *signs, *_pivot(centre, centre)], scale=side / WHEEL)


def _pivot(x: float, y: float) -> list[Drawing]:
    return [Shape(disc(x, y, 2.4), WHITE, INK, 0.4), Shape(disc(x, y, 0.6), INK)]


def _pointer() -> Cutout:
    """Returns the arrow. It is cut to shape, so that it hides little and its tip is clear."""
    width, height = _ARROW
    top = [(0, 1), (8, 1), (12, 3.5), (width - 16, 3.5), (width - 17, 0), (width, height / 2)]
    outline = polygon([*top, *((x, height - y) for x, y in reversed(top[:-1])), (4, height / 2)])
    # Its thick stroke serves as its bleed.
    painted = decoration([Shape(outline, THEME.accent, THEME.accent, 2)])
    face = Group([painted, *_pivot(width / 2, height / 2)])
    return Cutout("spinner", 2, "arrow", face, WHITE, outline=outline)


def spin_table(setter: Typesetter, house: House, side: float = 8) -> Block:
    """Sets a table of the sectors, with their faces on an ordinary die or else their odds."""
    words, faces = setter.words, house.die()
    rows: list[list[TableCell]] = []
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
    return setter.table([head, *rows], (1.0, 1.8, 1.2, 3.1, 1.4), 0.5)


def mounting_figure(setter: Typesetter) -> Block:
    """Draws from the side how the fastener goes through the arrow, a washer and the wheel."""
    layers = [(10, 26, 1.2, THEME.accent), (14.5, 6, 1.6, WHITE), (19, 36, 1.6, "#c3e08c")]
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
    title, setter, wheels = words("pieces.spinner"), Typesetter(words, THEME, WHEEL), []
    for index, (each, for_whom) in enumerate(spinners(house, words)):
        caption = setter.fit(for_whom, SAFE, SAFE, 19, 10, size=8, weight="bold")
        face = Group([wheel(each, words), caption])
        wheels.append(Cutout("spinner", index + 2 if index else 1, "wheel", face, WHITE))
    return [
        Batch("spinner", title, WHEEL, WHEEL, wheels),
        Batch("spinner", title, *_ARROW, [_pointer()], words("pieces.arrow-note")),
    ]
