"""Draws a card's face from its traits.

Each sort of card has its own shape of frame, so colour is not the only sign.
"""

from pnp._base.words import Words
from pnp._draw.bidi import starts_rtl
from pnp._draw.scene import (
    BLACK,
    INK,
    WHITE,
    Art,
    Drawing,
    Group,
    Outline,
    Shape,
    by_ink,
    decoration,
)
from pnp._draw.shapes import box, disc, polygon
from pnp._draw.text import SMALLEST, Style, centred, fitted, in_lines
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print.icons import card_icon, countable
from pnp._games.zombie_house.print.style import frame, rays
from pnp._games.zombie_house.print.variants import monsters_move
from pnp._games.zombie_house.rules.content import CardType, Kind
from pnp._press.kit import SAFE

_NAMED_FROM = 20.0  # A card narrower than this, in mm, has no room for words.
_RED, _GOLD, _NIGHT = "#dc2f3f", "#ffc81e", "#3d3456"


def rim_of(side: float) -> float:
    """Returns the width of the blank border round a card's frame."""
    return min(SAFE, side / 14)


def card_panel(side: float) -> Outline:
    """Returns the outline of what is printed on either side of a card."""
    rim = rim_of(side)
    return box(rim, rim, side - 2 * rim, side - 2 * rim, side / 14)


def speed(monster: CardType, words: Words) -> str:
    """Returns a monster's change of speed with its sign, such as +1."""
    return ("+" if monster.steps > 0 else "−") + words.number(abs(monster.steps))


def _foot(side: float, lines: int = 1) -> float:
    """Returns the height at which a name of this many lines begins."""
    return side - rim_of(side) - (max(3.6 * lines, side * 0.155) if side >= _NAMED_FROM else 0)


def ground(card: CardType, side: float) -> list[Drawing]:
    """Draws a card's background and frame."""
    rim = rim_of(side)
    inner, line = side - 2 * rim, side / 85
    panel = card_panel(side)
    if card.kind is Kind.MONSTER:
        art, bold = ("boss-frame", 2.4 * line) if card.beaten_by else ("monster-frame", line)
        return [Art(art, rim, rim, inner, inner), by_ink([], [Shape(panel, None, BLACK, bold)])]
    if card.kind is Kind.ESCAPE:
        shine = Group([Shape(rays(side / 2, (rim + _foot(side)) / 2, side, 12), WHITE)], clip=panel)
        return [decoration([Shape(panel, _GOLD), shine]), Shape(panel, None, INK, 3 * line)]
    if card.group == "weapons":
        cut, far = side / 9, side - rim
        top = [(rim, rim + cut), (rim + cut, rim), (far - cut, rim), (far, rim + cut)]
        plate = polygon([*top, (far, far), (rim, far)])
        return [Shape(plate, "#e2effc"), frame(plate, "#2f5f9e", 1.6 * line)]
    plate = box(rim, rim, inner, inner, side / 8)
    return [Shape(plate, "#eefae6"), frame(plate, "#3e8a52", 1.6 * line)]


def _badges(house: House, card: CardType, side: float, words: Words) -> list[Drawing]:
    """Draws a card's traits in its corners, as pictures wherever that can be done."""
    radius, corner = max(2.1, side * 0.115), rim_of(side) - 0.2
    middle, size = corner + radius, radius * 1.48
    items: list[Drawing] = []

    def plate(x: float, y: float) -> Shape:
        items.append(shape := Shape(disc(x, y, radius), WHITE, INK, 0.3))
        return shape

    def other_card(other: str, x: float) -> None:
        window = plate(x, middle)
        items.append(card_icon(house, other, x - size / 2, middle - size / 2, size, words, window))

    def column(art: str, count: int, x: float) -> None:
        pitch = min(size * 0.9, side * 0.55 / count)
        wide, tall = pitch + 1, count * pitch + 1
        left = x if x < side / 2 else x - wide
        items.append(Shape(box(left, corner, wide, tall, wide / 2.5), WHITE, INK, 0.3))
        items.append(countable(art, count, left + 0.5, corner + 0.5, pitch, count * pitch))

    if card.sector:
        window = plate(middle, middle)
        items.append(Art(card.sector, middle - size / 2, middle - size / 2, size, size, window))
    if card.heals:
        column("heart", card.heals, corner)
    if card.bite > 1:
        column("lost-heart", card.bite, side - corner)
    if card.beaten_by in house.card_types:
        other_card(card.beaten_by, side / 2 if card.bite > 1 else side - middle)
    if card.steps and monsters_move(house):
        plate(middle, middle)
        items.append(centred(speed(card, words), middle, middle, radius * 2.9))
    beaten = [m.id for m in house.in_deck(Kind.MONSTER) if m.beaten_by == card.id]
    if card.kind is Kind.SPECIAL and len(beaten) == 1:
        other_card(beaten[0], middle)
    return items


def _name(card: CardType, name: str, side: float, foot: float) -> list[Drawing]:
    """Draws a card's name. The cards that decide the game have it in gold, on a dark strip."""
    rim, decisive = rim_of(side), bool(card.beaten_by) or card.kind is Kind.ESCAPE
    colour = _GOLD if decisive else WHITE if card.kind is Kind.MONSTER else INK
    width, height = side - 2 * rim, side - rim - foot
    look = Style(side * 0.34, "display", colour, "middle", starts_rtl(name))
    text = fitted(name, rim + 0.8, foot, width - 1.6, height, look)
    if colour == INK:
        return [text]
    strip = box(rim, foot, width, height)
    plate = Group([Shape(strip, _NIGHT if decisive else _RED)], clip=card_panel(side))
    # Without colour, the strip only hides the frame's pattern, and leaves its outline whole.
    blank = Shape(
        box(rim + side / 40, foot, width - side / 20, height - side / 30, side / 20), WHITE
    )
    return [by_ink([plate], [blank]), text]


def card_face(house: House, card: str, side: float, words: Words, art: str = "") -> Drawing:
    """Draws the face of any card that the house knows. `art` replaces its usual drawing."""
    traits, rim, named = house.card_types[card], rim_of(side), side >= _NAMED_FROM
    name = words.say(traits.called)
    lines = in_lines(name, side - 2 * rim - 1.6, 2, Style(SMALLEST, "display")) if named else name
    foot, badges = _foot(side, lines.count("\n") + 1), _badges(house, traits, side, words)
    top, inset = rim + side * 0.035, rim + side * 0.05
    size = foot - top - side * 0.01 - (0 if named else side * 0.07)
    left = (side - size) / 2 + (side * 0.03 if badges else 0)
    window = Shape(box(inset, inset, side - 2 * inset, min(foot, side - inset) - inset, side / 20))
    picture = card_icon(house, card, left, top, size, words, window)
    return Group(
        [
            *ground(traits, side),
            picture._replace(name=art) if art else picture,
            *(_name(traits, lines, side, foot) if named else []),
            *badges,
        ]
    )
