"""Draws boards and covers for the app, as sketches or as SVG files."""

from functools import cache

from pnp._base.words import Words
from pnp._draw import data_links
from pnp._draw.gallery import Gallery
from pnp._draw.scene import Page
from pnp._draw.sketch import render_sketch
from pnp._draw.svg import render_svg
from pnp._games import GAMES
from pnp._jobs import fitting
from pnp._layouts.layout import Layout
from pnp._press.kit import NAME_PLATE
from pnp._press.options import Options

_COVER = (200, 270)  # mm


def board(layout: Layout) -> Page:
    picture, grid = GAMES[layout.game].picture, layout.grid
    return Page(grid.width * picture.CELL, grid.height * picture.CELL, picture.board(layout))


def cover(layout: Layout, lang: str) -> Page:
    """Returns the kit's cover, cut off above the label with the board's name."""
    width, height = _COVER
    scene = fitting.kit(layout, Options(lang=lang)).cover(width, height)
    return Page(width, height * (1 - NAME_PLATE), scene)


@cache
def _themed(game: str, theme: str) -> Gallery:
    return Gallery(theme=GAMES[game].theme(theme))


def sketch(page: Page, layout: Layout) -> str:
    """Returns a page's sketch, with the drawings of this layout's theme."""
    return render_sketch(page, _themed(layout.game, layout.theme))


def svg(page: Page, layout: Layout) -> bytes:
    return render_svg(page, _themed(layout.game, layout.theme))


def own_icons(layout: Layout, words: Words) -> dict[str, str]:
    """Returns the icons of the layout's own cards as data URLs, by their drawings' names."""
    icons = GAMES[layout.game].parts.own_icons(layout, words)
    return {name: data_links.link("svg+xml", svg(icon, layout)) for name, icon in icons.items()}
