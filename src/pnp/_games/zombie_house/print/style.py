"""Holds the sizes and colours that the board and the pieces share."""

from pnp._draw.scene import Drawing, Group, Outline, Shape, decoration
from pnp._draw.shapes import around, polygon
from pnp._games.zombie_house.rules import facts
from pnp._press.flow import Palette

CELL = 37.5
CARD = 0.8  # A card is this share of a cell, which leaves walls, doors and windows in sight.
TOKEN = 18.0  # This is the side of a heart or a lantern.
PALETTE = Palette("#463c78", "#d9453a", "#f1eef8")

PAPER = "#fffaf0"
LAMPLIGHT = "#fff0b0"
CARD_EDGE = "#ffffff"  # Every face and the back have this edge, so that no cut gives a card away.
CARD_BACK = "#c2b8ea"
SECTOR_COLOURS = dict(zip(facts.SECTORS, ("#d6e8fb", "#ffd0c6", "#dcf2b0", "#ffeea8"), strict=True))


def rays(x: float, y: float, radius: float, count: int) -> Outline:
    step = 360 / count
    ends = ((n * step, (n + 0.5) * step) for n in range(count))
    beams = (polygon([(x, y), *(around(x, y, radius, at) for at in pair)]) for pair in ends)
    return [segment for beam in beams for segment in beam]


def frame(outline: Outline, colour: str, width: float, saving: float = 0.15) -> Drawing:
    """Draws a bold line, which becomes a fine one when ink is to be saved."""
    fine = Shape(outline, None, colour, min(width, saving))
    return Group([fine, decoration([fine._replace(width=width)])])
