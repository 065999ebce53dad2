"""Draws a game's title for its cover and box, as text if the language has no drawing of it."""

from pnp._base.catalogues import ENGLISH
from pnp._base.resources import ART
from pnp._base.words import Words
from pnp._draw.fonts import UNITS, shape
from pnp._draw.scene import INK, Art, Drawing, Group, Segment, Shape, decoration, placed
from pnp._draw.shapes import box

Colours = tuple[str, str]  # These are the colours of the letters' upper and lower parts.
_WIDTH, _HEIGHT = 540.0, 262.0  # The text is laid out at this size, and then scaled.


def _line(text: str, rtl: bool, top: float, height: float, colours: Colours) -> Drawing:
    """Draws one line from the font's outlines, with a border and a shadow like a drawn title's."""
    pen, outline = 0.0, list[Segment]()
    for run in shape(text, "display", rtl):
        for glyph, (advance, right, up) in zip(run.glyphs, run.places, strict=True):
            for command, points in run.font.outline(glyph):
                moved = (-n - up if i % 2 else n + pen + right for i, n in enumerate(points))
                outline.append((command, tuple(moved)))
            pen += advance
    scale = min((_WIDTH - 30) / pen, height / UNITS)
    light, deep = colours
    lower_half = Group([Shape(box(0, -UNITS / 5, pen, UNITS), deep)], clip=outline)
    layers: list[Drawing] = [
        decoration([placed([Shape(outline, INK, INK, 90)], 14, 44)]),
        Shape(outline, INK, INK, 90),
        Shape(outline, light),
        decoration([lower_half]),
    ]
    return placed(layers, (_WIDTH - pen * scale) / 2, top + height * 0.72, scale)


def game_title(words: Words, english: Art, upper: Colours, lower: Colours) -> Drawing:
    """Returns the title, fitted into the box of the English drawing.

    Another language's drawing has its code added to the name, as in `house-title-fa`. Without such
    a drawing, `game.title` is set as text, with its last word on a line of its own.
    """
    if words.language == ENGLISH:
        return english
    name, x, y, width, height = english[:5]
    if (ART / f"{name}-{words.language}.svg").is_file():
        return english._replace(name=f"{name}-{words.language}")
    first, _, last = words("game.title").strip().rpartition(" ")
    lines = [_line(first, words.rtl, 12, 102, upper)] if first else []
    lines.append(_line(last, words.rtl, 118 if first else 60, 142, lower))
    scale = min(width / _WIDTH, height / _HEIGHT)
    return placed(
        lines, x + (width - _WIDTH * scale) / 2, y + (height - _HEIGHT * scale) / 2, scale
    )
