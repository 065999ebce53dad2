"""Draws a game's title for its cover and box, as text if there is no drawing of it."""

from itertools import combinations, pairwise

from pnp._base.catalogues import ENGLISH
from pnp._base.words import Words
from pnp._draw.bidi import starts_rtl
from pnp._draw.fonts import UNITS, ems, outlined
from pnp._draw.scene import INK, Art, Drawing, Group, Shape, decoration, placed
from pnp._draw.shapes import box

Colours = tuple[str, str]  # These are the colours of the letters' upper and lower parts.
_WIDTH, _HEIGHT = 540.0, 262.0  # The text is laid out at this size, and then scaled.
_MARGIN = 15.0
_TALLEST = 142.0  # No line is taller than this.
_MOST_LINES = 4
_LONGEST_WORD = 24  # A longer word may be broken between lines.


def _line(text: str, rtl: bool, top: float, height: float, colours: Colours) -> Drawing:
    """Draws one line from the font's outlines, with a border and a shadow like a drawn title's."""
    outline, pen = outlined(text, "display", rtl)
    scale = height / UNITS
    light, deep = colours
    lower_half = Group([Shape(box(0, -UNITS / 5, pen, UNITS), deep)], clip=outline)
    layers: list[Drawing] = [
        decoration([placed([Shape(outline, INK, INK, 90)], 14, 44)]),
        Shape(outline, INK, INK, 90),
        Shape(outline, light),
        decoration([lower_half]),
    ]
    return placed(layers, (_WIDTH - pen * scale) / 2, top + height * 0.72, scale)


def _heights(lines: list[str], rtl: bool) -> list[float]:
    """Returns each line's height. A short line may be taller than the longest, but not by much."""
    widest = [(_WIDTH - 2 * _MARGIN) / max(ems(line, "display", rtl), 0.1) for line in lines]
    heights = [min(each, 1.4 * min(widest), _TALLEST) for each in widest]
    shrunk = min(1, (_HEIGHT - _MARGIN) / sum(heights))
    return [shrunk * height for height in heights]


def _lines(title: str, rtl: bool) -> list[str]:
    """Breaks a title into the lines that make its smallest letters largest."""
    words = [
        word[at : at + _LONGEST_WORD]
        for word in title.split()
        for at in range(0, len(word), _LONGEST_WORD)
    ]
    # A title of very many words is broken only after every few of them.
    places = range(0, len(words), 1 + len(words) // 12)[1:]
    ways = (
        [" ".join(words[start:end]) for start, end in pairwise((0, *breaks, len(words)))]
        for count in range(_MOST_LINES)
        for breaks in combinations(places, count)
    )
    return max(ways, key=lambda lines: min(_heights(lines, rtl)))


def game_title(words: Words, english: Art, upper: Colours, lower: Colours) -> Drawing:
    """Returns the title, fitted into the box of the English drawing.

    Another language's drawing has its code added to the name, as in `house-title-fa`. Without such
    a drawing, or if the layout has a title of its own, `game.title` is set as text.
    """
    name, x, y, width, height = english[:5]
    name += f"-{words.language}" * (words.language != ENGLISH)
    if not words.own_title and words.theme.drawing(name).is_file():
        return english._replace(name=name)
    title = words("game.title")
    rtl = starts_rtl(title)
    lines = _lines(title, rtl)
    heights, drawn = _heights(lines, rtl), list[Drawing]()
    top = (_HEIGHT - sum(heights)) / 2
    for number, (line, tall) in enumerate(zip(lines, heights, strict=True), 1):
        drawn.append(_line(line, rtl, top, tall, upper if number <= len(lines) / 2 else lower))
        top += tall
    scale = min(width / _WIDTH, height / _HEIGHT)
    return placed(
        drawn, x + (width - _WIDTH * scale) / 2, y + (height - _HEIGHT * scale) / 2, scale
    )
