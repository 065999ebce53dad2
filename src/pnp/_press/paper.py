"""What every page has: margins, a footer and, on a document, a title."""

from collections.abc import Sequence
from typing import Any

from pnp._draw.scene import INK, WHITE, Drawing, Group, Page, Shape, placed
from pnp._draw.shapes import box, line
from pnp._draw.text import SMALLEST, Block, fitted
from pnp._press.flow import Setter, Theme
from pnp._press.options import PAPERS, Options
from pnp._press.words import Words

MARGIN = 5.3  # viewers shrink a page that has ink within 5 mm of its edge
FOOTER = 8.5
RULER = 50
_READING_MARGIN = 11.0
_TITLE = 11.0


class Paper:
    """Pages of one kit. A document on A3 is its A4 page, enlarged."""

    def __init__(self, options: Options, words: Words, theme: Theme, name: str = "") -> None:
        self.options, self.words, self.name = options, words, name
        self.width, self.height = options.size
        self._zoom = self.width / PAPERS["a4"][0] if options.paper == "a3" else 1
        self.setter = Setter(words, theme, self.width / self._zoom - 2 * _READING_MARGIN)
        self.full_height = (self.height - MARGIN - FOOTER - 2.5) / self._zoom - _READING_MARGIN
        self.body_height = self.full_height - _TITLE - 3

    def title_bar(self, title: str, own: bool = False) -> Block:
        """`own` is for a user's text, which may run the other way."""
        setter = self.setter
        look: dict[str, Any] = {"size": 17, "weight": "display", "colour": WHITE}
        style = setter.own_style(title, **look) if own else setter.style(**look)
        bar = Shape(box(0, 0, setter.width, _TITLE, 2), setter.theme.dark, INK, 0.3)
        return Block(_TITLE, Group([bar, fitted(title, 4, 0, setter.width - 8, _TITLE, style)]))

    def titled(self, title: str, body: Drawing) -> Drawing:
        return Group([self.title_bar(title).drawing, placed([body], 0, _TITLE + 3)])

    def document(self, drawing: Drawing) -> Drawing:
        corner = _READING_MARGIN * self._zoom
        return placed([drawing], corner, corner, self._zoom)

    def page(
        self, drawing: Drawing, about: Sequence[str], number: int, bookmarks: Sequence[str] = ()
    ) -> Page:
        return Page(
            self.width, self.height, Group([drawing, self._footer(about, number)]), bookmarks
        )

    def _footer(self, about: Sequence[str], number: int) -> Drawing:
        words = self.words
        strip = self.setter.at(self.width - 2 * MARGIN - 1, SMALLEST)
        room, half = strip.width - RULER - 4, FOOTER / 2 - 0.4
        advice = [words("footer.page", n=number), words("footer.scale")]
        if self.options.duplex:
            advice.append(words(f"footer.flip-{self.options.flip}"))
        left = strip.left(strip.width - RULER, RULER)
        ticks = [(left + mm, 2.4 if mm % 10 == 0 else 1.4) for mm in range(0, RULER + 1, 5)]
        items: list[Drawing] = [
            strip.fit(" | ".join([*about, *advice]), 0, 0, room, half),
            fitted(self.name, strip.left(0, room), half, room, half, strip.own_style(self.name)),
            line((left, 1), (left + RULER, 1), width=0.15),
            *(line((x, 1), (x, 1 + length), width=0.15) for x, length in ticks),
            strip.fit(
                words("footer.ruler", n=RULER),
                strip.width - RULER,
                half,
                RULER,
                half,
                align="middle",
            ),
        ]
        return placed(items, MARGIN + 0.5, self.height - MARGIN - FOOTER + 0.5)
