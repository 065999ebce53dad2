"""Gives the drawings that go with a layout."""

from functools import partial
from pathlib import Path

from pnp._draw.gallery import Gallery, bundled_names
from pnp._draw.naming import split_drawing
from pnp._draw.sources import ArtFiles
from pnp._games import GAMES
from pnp._layouts.layout import Layout


def gallery_for(layout: Layout, files: ArtFiles | None = None, low_ink: bool = False) -> Gallery:
    """Returns a gallery that knows the layout's theme, and its own cards and characters."""
    game = GAMES[layout.game]
    own, id_named = game.parts.own_drawings(layout), partial(game.parts.id_named, layout)
    return Gallery(files, low_ink, game.theme(layout.theme), own, id_named)


def replaceable(layout: Layout) -> dict[str, Path]:
    """Returns each name that a user's picture may have, with the file that is drawn without one."""
    game = GAMES[layout.game]
    models = {name: name for name in bundled_names()}
    models |= map(split_drawing, game.parts.own_drawings(layout))
    return {name: game.theme(layout.theme).drawing(model) for name, model in models.items()}
