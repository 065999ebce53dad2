"""Draws the small pictures that stand for words on the pieces, for players who cannot read."""

import math

from pnp._base.words import Words
from pnp._draw.naming import split_drawing
from pnp._draw.scene import INK, WHITE, Art, Drawing, Group, Page, Shape
from pnp._draw.shapes import box, disc, line
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print.artwork import card_art, character_art
from pnp._games.zombie_house.print.emblems import emblem
from pnp._games.zombie_house.print.style import SECTOR_COLOURS

_ICON = 30.0  # mm


def card_icon(
    house: House,
    card: str,
    x: float,
    y: float,
    side: float,
    words: Words,
    frame: Shape | None = None,
) -> Art:
    """Draws a card's picture alone, in a square. A user's photo covers `frame`."""
    art = Art(card_art(house.card_types[card]), x, y, side, side, frame)
    if (sign := emblem(house, card, words)) is None:
        return art
    behind = sign.backdrop(x + side / 2, y + side / 2, side * 0.44)
    return art._replace(marks=(behind, sign.badge(x + side * 0.8, y + side * 0.77, side * 0.2)))


def own_icons(house: House, words: Words) -> dict[str, Page]:
    """Draws the layout's own cards for the app, which scales them."""
    return {
        card_art(card): Page(_ICON, _ICON, card_icon(house, card.id, 0, 0, _ICON, words))
        for card in house.card_types.values()
        if card.is_own
    }


def monster_icon(
    house: House,
    art: str,
    x: float,
    y: float,
    side: float,
    words: Words,
    frame: Shape | None = None,
) -> Art:
    """Draws one of `monster_arts`. A new monster has its emblem, as on its card."""
    if card := split_drawing(art)[0]:
        return card_icon(house, card, x, y, side, words, frame)
    return Art(art, x, y, side, side, frame)


def character_icon(house: House, character: str, x: float, y: float, side: float) -> Art:
    return Art(character_art(house, character), x, y, side, side)


def sector_icon(sector: str, x: float, y: float, side: float, colour: str = "") -> Drawing:
    """Draws a sector's picture on a disc, which has the sector's colour unless one is given."""
    outline = disc(x + side / 2, y + side / 2, side / 2)
    plate = Shape(outline, colour or SECTOR_COLOURS[sector], INK, 0.25)
    inset, size = side * 0.13, side * 0.74
    return Group([plate, Art(sector, x + inset, y + inset, size, size, plate)])


def dots(count: int, x: float, y: float, pitch: float) -> Drawing:
    """Draws one dot for each step, in a row that is centred on a point."""
    width = (count + 0.3) * pitch
    plate = box(x - width / 2, y - 0.65 * pitch, width, 1.3 * pitch, 0.65 * pitch)
    row = (disc(x + (n - (count - 1) / 2) * pitch, y, pitch * 0.33) for n in range(count))
    return Group([Shape(plate, WHITE, INK, pitch / 14), *(Shape(dot, INK) for dot in row)])


def countable(art: str, count: int, x: float, y: float, width: float, height: float) -> Drawing:
    """Draws copies of a square drawing in a box, in the rows that make them largest."""

    def side_in(rows: int) -> float:
        return min(height / rows, width / math.ceil(count / rows))

    rows = max(range(1, count + 1), key=side_in)
    side, across = side_in(rows), math.ceil(count / rows)
    items = []
    for n in range(count):
        row, column = divmod(n, across)
        left = x + (width - min(across, count - row * across) * side) / 2 + column * side
        items.append(Art(art, left, y + (height - rows * side) / 2 + row * side, side, side))
    return Group(items)


def plus(x: float, y: float, size: float) -> Drawing:
    arm, width = size / 2, size * 0.22
    return Group(
        [line((x - arm, y), (x + arm, y), INK, width), line((x, y - arm), (x, y + arm), INK, width)]
    )
