"""Draws the cover: the game's illustration, with the board's name, author and audience below."""

from pnp._draw.fonts import Weight
from pnp._draw.scene import INK, WHITE, Drawing, Group, Shape, decoration
from pnp._draw.shapes import box
from pnp._draw.text import fitted
from pnp._press.flow import Typesetter
from pnp._press.kit import NAME_PLATE, Kit

_READABLE = 16.0  # On a small cover, the plate is this tall if there is room.
_NAME_SHARE = 2.2  # The name's line is this many times as tall as each line under it.


def cover(kit: Kit, width: float, height: float) -> Drawing:
    setter, room = Typesetter(kit.words, kit.palette, width), NAME_PLATE * height
    below = [text for text in (kit.author, kit.audience) if text]
    x, y = (0.07 if kit.audience else 0.12) * width, height - 0.92 * room
    wide, usual = width - 2 * x, (0.66 + 0.06 * len(below)) * room
    tall = max(usual, min(_READABLE, 0.86 * room))
    line = (tall - 1.5) / (_NAME_SHARE + len(below))

    def text(text: str, top: float, high: float, size: float, weight: Weight) -> Drawing:
        style = setter.own_style(text, size=size, weight=weight, colour=WHITE, align="middle")
        return fitted(text, x + 3, top, wide - 6, high, style)

    plate, top = box(x, y, wide, tall, tall / 6), y + 0.5 + _NAME_SHARE * line
    items = [
        kit.cover(width, height),
        Shape(plate, WHITE, INK, 0.4),
        decoration([Shape(plate, kit.palette.dark, kit.palette.tint, 0.5)]),
        text(kit.name, y + 0.5, _NAME_SHARE * line, room * 0.9, "display"),
        *(text(each, top + n * line, line, line * 2.1, "bold") for n, each in enumerate(below)),
    ]
    return Group(items, clip=box(0, 0, width, height))
