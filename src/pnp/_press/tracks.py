"""Draws what takes the place of pieces in a quick kit: a list to fetch, tracks and tick boxes."""

from collections.abc import Sequence

from pnp._draw.scene import INK, WHITE, Art, Drawing, Group, Shape, placed
from pnp._draw.shapes import box, disc
from pnp._draw.text import Block, centred
from pnp._press.flow import Typesetter

COIN = 20.0  # A space of this many mm takes a small coin or a button.
_GAP = 1.0
_PAD = 2.0


def fetch(setter: Typesetter, things: Sequence[str]) -> Block:
    """Sets the framed lines that open a quick kit, and say what to fetch."""
    inner = setter.at(setter.width - 2 * _PAD - 1)
    text = inner.text(setter.words("quick.fetch", things=list(things)))
    height = text.height + 2 * _PAD
    frame = Shape(box(0, 0, setter.width, height, 2), WHITE, setter.theme.accent, 0.5)
    return Block(height, Group([frame, placed([text.drawing], _PAD + 0.5, _PAD)]))


def in_rows(setter: Typesetter, spaces: Sequence[Drawing], side: float) -> Block:
    """Lays square drawings out in the reading direction, in as many rows as they need."""
    step = side + _GAP
    columns = max(1, int((setter.width + _GAP + 1e-6) / step))
    items = [
        placed([space], setter.left(n % columns * step, side), n // columns * step)
        for n, space in enumerate(spaces)
    ]
    return Block(max(0, -(-len(spaces) // columns) * step - _GAP), Group(items))


def tick_boxes(setter: Typesetter, count: int, side: float = 5.0, art: str = "") -> Block:
    """Draws boxes to cross off with a pencil. Each shows the drawing `art`, if one is named."""
    items: list[Drawing] = [Shape(box(0, 0, side, side, side / 8), WHITE, INK, 0.25)]
    if art:
        items.append(Art(art, 0.12 * side, 0.12 * side, 0.76 * side, 0.76 * side))
    return in_rows(setter, [Group(items)] * count, side)


def track(
    setter: Typesetter, numbers: Sequence[int], side: float = COIN, start: int | None = None
) -> Block:
    """Draws numbered spaces along which a coin moves. The space `start` has a second ring."""
    middle, spaces = side / 2, []
    for number in numbers:
        rings = [middle - 0.2] + [middle - 1.1] * (number == start)
        items: list[Drawing] = [Shape(disc(middle, middle, r), WHITE, INK, 0.3) for r in rings]
        spaces.append(Group([*items, centred(setter.words.number(number), middle, middle, side)]))
    return in_rows(setter, spaces, side)
