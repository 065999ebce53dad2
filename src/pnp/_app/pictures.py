"""Drawings as the page takes them."""

from base64 import b64encode

from pnp._draw.gallery import Gallery
from pnp._draw.scene import Page
from pnp._draw.svg import render_svg
from pnp._games import GAMES
from pnp._layouts.layout import Layout

_GALLERY = Gallery()


def board_svg(layout: Layout) -> bytes:
    picture, grid = GAMES[layout.game].picture, layout.grid
    page = Page(grid.width * picture.CELL, grid.height * picture.CELL, picture.board(layout))
    return render_svg(page, _GALLERY)


def link(svg: bytes) -> str:
    """For an `img`, in which an SVG can neither run nor fetch anything."""
    return f"data:image/svg+xml;base64,{b64encode(svg).decode()}"
