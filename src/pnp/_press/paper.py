"""Adds what every page has: margins, a footer and, on a document, a title."""

from collections.abc import Callable, Sequence
from typing import Any

from pnp._base.words import Message, Words
from pnp._draw.bidi import set_apart
from pnp._draw.scene import Drawing, Group, Page, Shape, placed, turned
from pnp._draw.shapes import box, line
from pnp._draw.text import SMALLEST, Block, fitted, measure
from pnp._press import machines
from pnp._press.flow import Palette, Typesetter
from pnp._press.options import PAPERS, Options

MARGIN = 5.3  # PDF viewers shrink a page that has ink within 5 mm of its edge.
FOOTER = 8.5
RULER = 50
_READING_MARGIN = 11.0
_TITLE = 11.0


class TooLarge(Exception):
    """Something does not fit the paper. `what` names it, for use within a sentence."""

    def __init__(self, what: Message) -> None:
        super().__init__(what)
        self.what = what


class PageMaker:
    """Makes the pages of one kit.

    On larger paper, a document is its A4 or Letter page, enlarged.
    """

    def __init__(self, options: Options, words: Words, palette: Palette, name: str = "") -> None:
        self.options, self.words, self.name = options, words, name
        self.width, self.height = width, height = options.size
        (narrow, tall), (wide, low) = PAPERS["a4"], PAPERS["letter"]
        self._lying = width > height and height < low
        if self._lying:
            width, height = height, width
        self.zoom = zoom = max(1, min(width / narrow, height / tall))
        # This is the size of a document's page before it is enlarged and centred on the paper.
        self.frame = max(narrow, min(wide, width / zoom)), max(low, min(tall, height / zoom))
        self._left = (width - self.frame[0] * zoom) / 2
        self.setter = Typesetter(words, palette, self.frame[0] - 2 * _READING_MARGIN)
        self.full_height = self.frame[1] - (MARGIN + FOOTER + 2.5) / zoom - _READING_MARGIN
        self.body_height = self.full_height - _TITLE - 3

    def title_bar(self, title: str, own: bool = False, width: float | None = None) -> Block:
        """Draws a page's title. `own` marks a user's text, which may run in the other direction."""
        setter = self.setter.at(width)
        look: dict[str, Any] = {"size": 17, "weight": "display", "colour": setter.palette.dark}
        style = setter.own_style(title, **look) if own else setter.style(**look)
        bar = Shape(
            box(0, 0, setter.width, _TITLE, 2), setter.palette.tint, setter.palette.dark, 0.4
        )
        return Block(_TITLE, Group([bar, fitted(title, 4, 0, setter.width - 8, _TITLE, style)]))

    def titled(self, title: str, body: Drawing) -> Drawing:
        return Group([self.title_bar(title).drawing, placed([body], 0, _TITLE + 3)])

    def _upright(self, drawing: Drawing) -> Drawing:
        """Turns a drawing by a quarter if the paper is too low for an upright page."""
        return turned([drawing], -90, self.height / 2, self.height / 2) if self._lying else drawing

    def document(self, drawing: Drawing, margin: float = _READING_MARGIN) -> Drawing:
        """Moves and scales a document's content to lie within the page's margins."""
        corner = margin * self.zoom
        return self._upright(placed([drawing], self._left + corner, corner, self.zoom))

    def whole_page(self, scene: Callable[[float, float], Drawing]) -> Drawing:
        """Returns an illustration that fills the page out to its margins."""
        zoom, (width, height) = self.zoom, self.frame
        picture = scene(width - 2 * MARGIN / zoom, height - (2 * MARGIN + FOOTER + 1) / zoom)
        return self._upright(placed([picture], self._left + MARGIN, MARGIN, zoom))

    def page(
        self,
        drawing: Drawing,
        about: Sequence[str],
        number: int,
        bookmarks: Sequence[str] = (),
        reading: bool = True,
        notes: Sequence[str] = (),
        marked: bool = False,
    ) -> Page:
        """Adds the footer, which begins with the texts in `about`.

        `reading` is false for a sheet to cut. A `marked` page has a cutting machine's marks, from
        which the footer keeps away.
        """
        turn, indent = reading and self._lying, machines.CORNER if marked else MARGIN
        width, height = (self.height, self.width) if turn else (self.width, self.height)
        footer = self._footer(about, number, notes, width - indent - MARGIN - 1)
        footer = placed([footer], indent + 0.5, height - MARGIN - FOOTER + 0.5)
        both = Group([drawing, self._upright(footer) if turn else footer])
        return Page(self.width, self.height, both, bookmarks)

    def _footer(
        self, about: Sequence[str], number: int, notes: Sequence[str], width: float
    ) -> Drawing:
        words, strip = self.words, self.setter.at(width, SMALLEST)
        room, half = strip.width - RULER - 4, FOOTER / 2 - 0.4
        advice = [words("footer.page", n=number), words("footer.scale")]
        if self.options.duplex:
            advice.append(words(f"footer.flip-{self.options.flip}"))
        named = min(
            measure(self.name, strip.own_style(self.name)) + 0.5, room * (0.4 if notes else 0.99)
        )
        left = strip.left(strip.width - RULER, RULER)
        ticks = [(left + mm, 2.4 if mm % 10 == 0 else 1.4) for mm in range(0, RULER + 1, 5)]
        about = [set_apart(text, words.rtl) for text in about]
        items: list[Drawing] = [
            strip.fit(" | ".join([*about, *advice]), 0, 0, room, half),
            fitted(self.name, strip.left(0, named), half, named, half, strip.own_style(self.name)),
            strip.fit(" | ".join(["", *notes]), named, half, room - named, half),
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
        return Group(items)
