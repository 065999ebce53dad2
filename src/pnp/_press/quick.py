"""Defines the quick kit, which is whole pages that need no scissors, glue or card."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pnp._base.words import Message, Words
from pnp._draw.scene import WHITE, Drawing, Group, Page, Shape, placed
from pnp._draw.shapes import box
from pnp._draw.text import SMALLEST, Block, paragraph
from pnp._layouts.layout import Layout
from pnp._press.chapters import Content, chapter
from pnp._press.flow import Palette, Typesetter, stack
from pnp._press.options import Options
from pnp._press.paper import FOOTER, MARGIN, PageMaker

COIN = 20.0  # A space of this many mm takes a small coin or a button.
_SIZES = (10, 9.5, 9, 8.5, 8, 7.5)  # points
_PAD = 2.0


class QuickPage(NamedTuple):
    """One page without its footer. `QuickArea.page` makes it."""

    title: str
    drawing: Drawing


class QuickKit(NamedTuple):
    """All that is printed for one board in a quick kit."""

    name: str  # This is the board's name.
    palette: Palette
    words: Words
    pages: Sequence[QuickPage]
    warnings: Sequence[Message] = ()


class QuickArea:
    """The part of a page that a game may draw on, with its top left corner at the origin.

    On larger paper, the page is enlarged by `zoom`. `gap` lies under a chapter's title.
    """

    def __init__(
        self,
        options: Options,
        words: Words,
        palette: Palette,
        margin: float = 8.0,
        gap: float = 3.0,
    ) -> None:
        options.require_reading_room()
        self._maker = maker = PageMaker(options, words, palette)
        self._margin, self._gap, self.zoom = max(margin, MARGIN), gap, maker.zoom
        width, height = maker.frame
        self.width = width - 2 * self._margin
        self.height = height - (self._margin + (MARGIN + FOOTER + 1) / self.zoom)
        self.setter = maker.setter.at(self.width)

    @property
    def body_height(self) -> float:
        """Returns the height that is left under a chapter's title."""
        return self.height - self.title_bar("").height - self._gap

    def title_bar(self, title: str) -> Block:
        return self._maker.title_bar(title, width=self.width)

    def chapter(self, title: str, write: Callable[[Typesetter], Content]) -> list[QuickPage]:
        """Sets a chapter under its title, on one page if it can."""
        room = self.body_height
        return [
            self.page(name, stack([self.title_bar(name), Block(room, body)], self._gap).drawing)
            for name, body in chapter(self.setter, room, title, write, _SIZES)
        ]

    def page(self, title: str, drawing: Drawing) -> QuickPage:
        """Puts a drawing of the area's size on a page. The title goes in the footer."""
        return QuickPage(title, self._maker.document(drawing, self._margin))


def fetch_list(setter: Typesetter, things: Sequence[str]) -> Block:
    """Sets the framed lines that open a quick kit, and say what to fetch."""
    inner = setter.at(setter.width - 2 * _PAD - 1)
    text = inner.text(setter.words("quick.fetch", things=list(things)))
    height = text.height + 2 * _PAD
    frame = Shape(box(0, 0, setter.width, height, 2), WHITE, setter.palette.accent, 0.5)
    return Block(height, Group([frame, placed([text.drawing], _PAD + 0.5, _PAD)]))


def small_print(setter: Typesetter, layout: Layout, more: str = "") -> list[Block]:
    """Sets the board's notes and author, and the credit to the game's designer."""
    look = setter.own_style(layout.author, size=SMALLEST)
    author = [paragraph(layout.author, setter.width, look)] * bool(layout.author)
    credit = setter.text(f"{setter.words('game.credit')} {more}".strip(), size=SMALLEST)
    return [stack([*setter.designer_notes(layout), *author, credit], 0.8)]


def finished_pages(kit: QuickKit, options: Options) -> list[Page]:
    """Adds footers, page numbers and bookmarks."""
    maker, pages = PageMaker(options, kit.words, kit.palette, kit.name), list[Page]()
    for index, (title, drawing) in enumerate(kit.pages):
        is_new = not index or title != kit.pages[index - 1].title
        pages.append(
            maker.page(drawing, [kit.words("game.title"), title], index + 1, [title] * is_new)
        )
    return pages
