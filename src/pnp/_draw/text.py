"""Measures, wraps and fits text. Sizes are in points."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, Literal, NamedTuple

from pnp._base.catalogues import BOLD
from pnp._draw import bidi
from pnp._draw.fonts import Weight, ems, shape
from pnp._draw.scene import INK, MM_PER_POINT, Drawing, Group, Text, placed

SMALLEST = 7.0
_NARROWED = 1.2  # A line this many times too wide is still easy to read when it is narrowed.

Align = Literal["start", "middle", "end"]  # In right-to-left text, start is the right.


class Style(NamedTuple):
    size: float = 9.5
    weight: Weight = "regular"
    colour: str = INK
    align: Align = "start"
    rtl: bool = False

    @property
    def leading(self) -> float:
        """Returns the distance from one line to the next, in mm."""
        return self.size * MM_PER_POINT * (1.42 if self.rtl else 1.28)


class Block(NamedTuple):
    """A drawing that takes up some height in a column. Its top left corner is at the origin."""

    height: float
    drawing: Drawing
    with_next: bool = False  # If true, it stays in the same column as the next block.
    bookmarks: tuple[str, ...] = ()


def measure(text: str, style: Style) -> float:
    """Returns the width of one line in mm."""
    return ems(text, style.weight, style.rtl) * style.size * MM_PER_POINT


def label(text: str, x: float, y: float, style: Style, levels: bidi.Levels = ()) -> Text:
    """Draws one line, anchored at x by its alignment. y is the middle of its capitals."""
    size = style.size * MM_PER_POINT
    runs = shape(text, style.weight, style.rtl, levels)
    left = x - sum([run.width for run in runs]) * size * _share(style)
    return Text(left, y + 0.345 * size, size, style.colour, runs, text.replace(BOLD, ""))


def centred(
    text: str, x: float, y: float, size: float, colour: str = INK, weight: Weight = "bold"
) -> Text:
    """Draws a short text, such as a number or a cell's name, centred on a point."""
    return label(text, x, y, Style(max(size, SMALLEST), weight, colour, "middle"))


def _share(style: Style) -> float:
    """Returns the share of a line's width that lies to the left of its anchor."""
    return 0.5 if style.align == "middle" else float((style.align == "end") != style.rtl)


def wrap(text: str, width: float, style: Style) -> list[str]:
    """Breaks a text into lines, in logical order. Each line closes its own bold marks."""
    lines: list[str] = []
    size, weight, _, _, rtl = style
    space, bold = measure(" ", style), ""
    for passage in text.split("\n"):
        used = width
        for word in passage.split(" "):
            marked = bold + word
            if BOLD in marked:
                bold = BOLD * (marked.count(BOLD) % 2)
                marked += bold
            needed = ems(marked, weight, rtl) * size * MM_PER_POINT
            if used + space + needed <= width:
                lines[-1] += " " + marked
                used += space + needed
            else:
                lines += _broken(marked, width, style) if needed > width else [marked]
                used = measure(lines[-1], style)
    return lines


def _broken(word: str, width: float, style: Style) -> list[str]:
    """Breaks a word that is wider than a line."""
    parts = [""]
    for char in word.replace(BOLD, ""):
        if parts[-1] and measure(parts[-1] + char, style) > width:
            parts.append("")
        parts[-1] += char
    return parts


def in_lines(text: str, width: float, most: int, style: Style) -> str:
    """Breaks a name into at most this many lines, which `fitted` may then have to narrow.

    A word is broken only if it is much too wide for one line.
    """
    room = width * _NARROWED
    while len(lines := wrap(text, room, style)) > most:
        room *= 1.05
    return "\n".join(lines)


def _levels(text: str, lines: list[str], rtl: bool) -> Iterator[bidi.Levels]:
    """Yields each line's bidi levels.

    They come from the whole text, as brackets pair across lines.
    """
    plain, end = text.replace(BOLD, ""), 0
    if len(lines) == 1 or (not rtl and bidi.is_latin(plain)):
        yield from [()] * len(lines)
        return
    levels = [level for passage in plain.split("\n") for level in (*bidi.levels(passage, rtl), 0)]
    for line in lines:
        letters = line.replace(BOLD, "")
        start = plain.index(letters, end)
        yield tuple(levels[start : (end := start + len(letters))])


class _Labels(Sequence[Text]):
    """A paragraph's lines, shaped on first use.

    Most paragraphs only try a size, and are not drawn.
    """

    def __init__(self, text: str, lines: list[str], x: float, style: Style) -> None:
        self._text, self._lines, self._x, self._style = text, lines, x, style

    @cached_property
    def _shaped(self) -> list[Text]:
        lines, style = self._lines, self._style
        levels = _levels(self._text, lines, style.rtl)
        return [
            label(line, self._x, (n + 0.5) * style.leading, style, next(levels))
            for n, line in enumerate(lines)
        ]

    def __len__(self) -> int:
        return len(self._lines)

    def __getitem__(self, index: Any) -> Any:
        return self._shaped[index]


def paragraph(text: str, width: float, style: Style) -> Block:
    """Sets a text in a column of this width. Each line break in it starts a new line."""
    lines = wrap(text, width, style)
    labels = _Labels(text, lines, width * _share(style), style)
    return Block(len(lines) * style.leading, Group(labels))


def fits(text: str, width: float, height: float, style: Style) -> bool:
    """Tells whether the text fits the box without breaking a word."""
    if any(measure(word, style) > width for word in text.split()):
        return False
    return len(wrap(text, width, style)) * style.leading <= height + 0.01


def fitted(text: str, x: float, y: float, width: float, height: float, style: Style) -> Group:
    """Sets a text as large as fits the box.

    If SMALLEST is still too large, it narrows the letters.
    """
    style = style._replace(size=max(style.size, SMALLEST))
    while style.size > SMALLEST and not fits(text, width, height, style):
        style = style._replace(size=max(SMALLEST, style.size * 0.94))
    room, height_needed = width, max(height, style.leading * (text.count("\n") + 1))
    while not fits(text, room, height_needed, style):
        room *= 1.05
    block = paragraph(text, room, style)
    narrowed = Group([block.drawing], (width / room, 0, 0, 1, 0, 0))
    return placed([narrowed], x, y + (height - block.height) / 2)
