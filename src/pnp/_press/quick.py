"""Defines the quick kit, which is whole pages that need no scissors, glue or card."""

from collections.abc import Sequence
from typing import NamedTuple

from pnp._base.words import Message, Words
from pnp._draw.scene import Drawing, Group, Page
from pnp._draw.text import Block
from pnp._press.flow import Theme
from pnp._press.options import Options
from pnp._press.paper import FOOTER, MARGIN, PageMaker


class QuickPage(NamedTuple):
    """One page without its footer. `QuickArea.page` makes it."""

    title: str
    drawing: Drawing


class QuickKit(NamedTuple):
    """All that is printed for one board in a quick kit."""

    name: str  # This is the board's name.
    theme: Theme
    words: Words
    pages: Sequence[QuickPage]
    warnings: Sequence[Message] = ()


class QuickArea:
    """The part of a page that a game may draw on, with its top left corner at the origin.

    A landscape page is turned onto upright paper, so that no printer shrinks it. On larger paper,
    the page is enlarged by `zoom`.
    """

    def __init__(
        self,
        options: Options,
        words: Words,
        theme: Theme,
        landscape: bool = False,
        margin: float = 8.0,
    ) -> None:
        options.require_reading_room()
        self._maker = maker = PageMaker(options, words, theme)
        self._landscape, self._margin, self.zoom = landscape, max(margin, MARGIN), maker.zoom
        width, height = maker.frame
        width -= 2 * self._margin
        height -= self._margin + (MARGIN + FOOTER + 1) / self.zoom
        self.width, self.height = (height, width) if landscape else (width, height)
        self.setter = maker.setter.at(self.width)

    def title_bar(self, title: str, own: bool = False) -> Block:
        """Draws a title across the area. `own` marks a user's text."""
        return self._maker.title_bar(title, own, self.width)

    def page(self, title: str, drawing: Drawing) -> QuickPage:
        """Puts a drawing of the area's size on a page. The title goes in the footer."""
        if self._landscape:
            drawing = Group([drawing], (0, -1, 1, 0, 0, self.width))
        return QuickPage(title, self._maker.document(drawing, self._margin))


def finished_pages(kit: QuickKit, options: Options) -> list[Page]:
    """Adds footers, page numbers and bookmarks."""
    maker, pages = PageMaker(options, kit.words, kit.theme, kit.name), list[Page]()
    for index, (title, drawing) in enumerate(kit.pages):
        is_new = not index or title != kit.pages[index - 1].title
        pages.append(
            maker.page(drawing, [kit.words("game.title"), title], index + 1, [title] * is_new)
        )
    return pages
