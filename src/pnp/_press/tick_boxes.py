"""Draws the boxes that players cross off with a pencil, in place of tokens."""

from collections.abc import Sequence
from math import ceil

from pnp._draw.scene import INK, WHITE, Art, Drawing, Group, Shape, placed
from pnp._draw.shapes import box
from pnp._draw.text import Block
from pnp._press.flow import Typesetter

_GAP = 1.0


def in_rows(setter: Typesetter, spaces: Sequence[Drawing], side: float) -> Block:
    """Lays square drawings out in the reading direction, in as many rows as they need."""
    step = side + _GAP
    columns = max(1, int((setter.width + _GAP + 1e-6) / step))
    items = [
        placed([space], setter.left(n % columns * step, side), n // columns * step)
        for n, space in enumerate(spaces)
    ]
    return Block(max(0, ceil(len(spaces) / columns) * step - _GAP), Group(items))


def tick_boxes(setter: Typesetter, count: int, side: float = 5.0, art: str = "") -> Block:
    """Draws boxes to cross off with a pencil. Each shows the drawing `art`, if one is named."""
    items: list[Drawing] = [Shape(box(0, 0, side, side, side / 8), WHITE, INK, 0.25)]
    if art:
        items.append(Art(art, 0.12 * side, 0.12 * side, 0.76 * side, 0.76 * side))
    return in_rows(setter, [Group(items)] * count, side)
