"""Draws the cover, which is the game's illustration with the board's name and author below."""

from pnp._draw.scene import INK, WHITE, Drawing, Group, Shape, decoration
from pnp._draw.shapes import box
from pnp._draw.text import Style, fitted
from pnp._press.flow import Typesetter
from pnp._press.kit import NAME_PLATE, Kit


def cover(kit: Kit, width: float, height: float) -> Drawing:
    setter, room = Typesetter(kit.words, kit.theme, width), NAME_PLATE * height
    x, y, wide, tall = 0.12 * width, height - 0.9 * room, 0.76 * width, 0.66 * room

    def style(text: str, size: float) -> Style:
        return setter.own_style(text, size=size, weight="display", colour=WHITE, align="middle")

    plate = box(x, y, wide, tall, tall / 6)
    share = 0.64 if kit.author else 1
    items = [
        kit.cover(width, height),
        Shape(plate, WHITE, INK, 0.4),
        decoration([Shape(plate, kit.theme.dark, kit.theme.tint, 0.5)]),
        fitted(kit.name, x + 3, y + 0.5, wide - 6, share * tall - 1, style(kit.name, tall * 1.35)),
    ]
    if kit.author:
        below = y + share * tall - 1
        items.append(
            fitted(kit.author, x + 3, below, wide - 6, tall / 3, style(kit.author, tall * 0.55))
        )
    return Group(items, clip=box(0, 0, width, height))
