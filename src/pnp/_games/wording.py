"""Gives the words that go with a layout."""

from pnp._base.catalogues import ENGLISH
from pnp._base.words import Words
from pnp._games import GAMES
from pnp._layouts.layout import Layout


def words_for(layout: Layout, language: str = ENGLISH) -> Words:
    """Returns the words of the layout's game, with its theme and its title."""
    return Words(language, GAMES[layout.game].folder, layout.theme).titled(layout.title)
