"""Typesets text, lists, tables and figures in columns, in either reading direction."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate
from math import ceil
from typing import Any, NamedTuple

from pnp._base.words import Message, Words
from pnp._draw.bidi import starts_rtl
from pnp._draw.scene import WHITE, Art, Drawing, Group, Shape, placed
from pnp._draw.shapes import box, disc, line
from pnp._draw.text import SMALLEST, Block, Style, fitted, paragraph
from pnp._layouts.layout import Layout

GUTTER = 6.0
GREY = "#8a8494"

TableCell = str | Block

_NOTES_HEIGHT = 50  # Taller notes, in mm, would leave too little room for the map above them.


class Palette(NamedTuple):
    """The three colours of a game's printed pages."""

    dark: str
    accent: str
    tint: str


PLAIN = Palette("#3f2768", "#d6334a", "#efeaf6")


def stack(blocks: Iterable[Block], gap: float = 1.4) -> Block:
    """Joins blocks into one, from top to bottom."""
    items, y, bookmarks = [], 0.0, list[str]()
    for block in blocks:
        items.append(placed([block.drawing], 0, y))
        y += block.height + gap
        bookmarks += block.bookmarks
    return Block(max(0, y - gap), Group(items), bookmarks=tuple(bookmarks))


def space(height: float) -> Block:
    return Block(height, Group([]))


@dataclass(frozen=True)
class Typesetter:
    """Typesets blocks for a column of one width, in one language and type size."""

    words: Words
    palette: Palette
    width: float
    size: float = 9.5
    # A page adds here what it had to leave out. Every copy shares the list.
    warnings: list[Message] = field(default_factory=list, compare=False)

    def at(self, width: float | None = None, size: float | None = None) -> "Typesetter":
        """Returns a copy with another width or type size."""
        return replace(self, width=width or self.width, size=max(SMALLEST, size or self.size))

    def share(self, columns: int) -> "Typesetter":
        """Returns a copy for one of this many equal columns."""
        return self.at((self.width + GUTTER) / columns - GUTTER)

    def style(self, **changes: Any) -> Style:
        return Style(**{"size": self.size, "rtl": self.words.rtl, **changes})

    def left(self, start: float, width: float) -> float:
        """Returns the left edge of something that begins `start` mm along the reading direction."""
        return self.width - start - width if self.words.rtl else start

    def text(self, text: str, **style: Any) -> Block:
        return paragraph(text, self.width, self.style(**style))

    def fit(
        self, text: str, start: float, y: float, width: float, height: float, **style: Any
    ) -> Group:
        """Shrinks a text to fit a box that begins `start` mm along the reading direction."""
        return fitted(text, self.left(start, width), y, width, height, self.style(**style))

    def own_style(self, text: str, **changes: Any) -> Style:
        """Returns the style for a user's text, which keeps its direction but lines up with ours."""
        style = self.style(**changes)
        if starts_rtl(text) == style.rtl:
            return style
        swapped: Any = {"start": "end", "end": "start"}.get(style.align, "middle")
        return style._replace(rtl=not style.rtl, align=swapped)

    def designer_notes(self, layout: Layout) -> list[Block]:
        """Sets the layout's notes line for line, in columns if they are long.

        If that is still too tall, the lines are joined into one paragraph.
        """
        spaced = "\n".join(" ".join(line.split()) for line in layout.notes.strip().splitlines())
        if not spaced:
            return []
        lines = re.sub("\n{3,}", "\n\n", spaced).split("\n")
        ways = [(8.5, 1)] * (len(spaced) < 600) + [(SMALLEST, count) for count in (1, 2, 3, 4)]
        for size, count in ways:
            if (block := self._lines_in_columns(lines, size, count)).height <= _NOTES_HEIGHT:
                return [block]
        return [self._lines_in_columns([" / ".join(filter(None, lines))], SMALLEST, 1)]

    def _lines_in_columns(self, lines: list[str], size: float, count: int) -> Block:
        width, each = (self.width + 4) / count - 4, ceil(len(lines) / count)
        blocks = [paragraph(line, width, self.own_style(line, size=size)) for line in lines]
        stacks = [stack(blocks[at : at + each], 0) for at in range(0, len(blocks), each)]
        items = [
            placed([s.drawing], self.left(n * (width + 4), width)) for n, s in enumerate(stacks)
        ]
        return Block(max(column.height for column in stacks), Group(items))

    def heading(self, text: str) -> Block:
        block = self.text(text, size=self.size * 1.35, weight="display", colour=self.palette.dark)
        bottom = block.height + 1.6
        rule = line((0, bottom), (self.width, bottom), self.palette.accent, 0.4)
        return Block(bottom + 0.6, Group([placed([block.drawing], 0, 1.5), rule]), with_next=True)

    def bullets(self, texts: Iterable[str]) -> list[Block]:
        dot = disc(self.left(1.2, 0), self.style().leading / 2, 0.65)
        return [
            self._indented(text, 3.8, Shape(dot, self.palette.accent, self.palette.accent, 0.2))
            for text in texts
        ]

    def steps(self, texts: Iterable[str]) -> list[Block]:
        """Sets a numbered list."""
        style: dict[str, Any] = {"weight": "bold", "colour": self.palette.accent}
        return [
            self._indented(
                text, 5, self.fit(self.words.number(n), 0, 0, 4.5, self.style().leading, **style)
            )
            for n, text in enumerate(texts, 1)
        ]

    def _indented(self, text: str, indent: float, sign: Drawing) -> Block:
        block = self.at(self.width - indent).text(text)
        return Block(
            block.height,
            Group([sign, placed([block.drawing], self.left(indent, self.width - indent))]),
        )

    def row(
        self, cells: Sequence[tuple[float, Block]], gap: float = GUTTER, middle: bool = False
    ) -> Block:
        """Puts blocks of the given widths side by side. `middle` centres them vertically."""
        height, start, items = max(block.height for _, block in cells), 0.0, []
        for width, block in cells:
            items.append(
                placed(
                    [block.drawing], self.left(start, width), (height - block.height) / 2 * middle
                )
            )
            start += width + gap
        return Block(height, Group(items))

    def rows(self, blocks: Sequence[Block], across: int) -> list[Block]:
        """Puts blocks that are set for `share(across)` in rows of that many."""
        width, starts = self.share(across).width, range(0, len(blocks), across)
        return [self.row([(width, block) for block in blocks[n : n + across]]) for n in starts]

    def beside(self, art: str, side: float, *texts: str) -> Block:
        """Sets a square drawing with text next to it."""
        rest = self.at(self.width - side - 2.5)
        return self.row(
            [(side, icon(art, side)), (rest.width, stack(map(rest.text, texts), 0.3))], 2.5, True
        )

    def table(
        self,
        rows: Sequence[Sequence[TableCell]],
        shares: Sequence[float],
        pad: float = 0.8,
        ruled: bool = False,
    ) -> Block:
        """Sets a table whose first row is its head. `shares` are the columns' relative widths."""
        widths = [(self.width - 2 * len(shares) - 1) * share / sum(shares) for share in shares]
        lines = []
        for index, row in enumerate(rows):
            style: dict[str, Any] = {} if index else {"weight": "bold", "colour": self.palette.dark}
            cells = [
                (width, self.at(width).text(cell, **style) if isinstance(cell, str) else cell)
                for width, cell in zip(widths, row, strict=True)
            ]
            content = self.row(cells, 2, middle=True)
            height = content.height + 2 * pad
            shade = WHITE if index else self.palette.tint
            rule, weight = (GREY, 0.15) if index else (self.palette.dark, 0.4)
            items: list[Drawing] = [
                Shape(box(0, 0, self.width, height), shade),
                placed([content.drawing], -1.5 if self.words.rtl else 1.5, pad),
                line((0, height - 0.2), (self.width, height - 0.2), rule, weight),
            ]
            for start in accumulate(width + 2 for width in widths[:-1] if ruled):
                items.append(line((x := self.left(start + 0.5, 0), 0), (x, height), GREY, 0.1))
            lines.append(Block(height, Group(items)))
        return stack(lines, 0)

    def figure(self, drawing: Drawing, width: float, height: float, caption: str = "") -> Block:
        """Centres a drawing in the column, with its caption under it."""
        blocks = [Block(height, placed([drawing], (self.width - width) / 2))]
        if caption:
            blocks.append(
                self.at(size=self.size * 0.88).text(
                    caption, align="middle", colour=self.palette.dark
                )
            )
        return stack(blocks, 1)


def icon(name: str, side: float) -> Block:
    return Block(side, Art(name, 0, 0, side, side))


def fill(blocks: list[Block], height: float, gap: float) -> list[Block]:
    """Distributes the blocks over columns of this height, and returns each column as a block."""
    return [stack(column, gap) for column in broken_into_columns(blocks, height, gap)]


def broken_into_columns(blocks: list[Block], height: float, gap: float) -> list[list[Block]]:
    """Breaks the blocks into columns greedily, and keeps each heading with what follows it."""
    columns: list[list[Block]] = [[]]
    used = 0.0
    for block, following in zip(blocks, [*blocks[1:], space(0)], strict=True):
        if used and used + block.height + block.with_next * (gap + following.height) > height:
            columns.append([])
            used = 0
        columns[-1].append(block)
        used += block.height + gap
    return columns
