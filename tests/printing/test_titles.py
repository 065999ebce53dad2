"""A language that has no drawing of a game's title gets the title as text."""

import pytest

from pnp._base.words import Words
from pnp._draw.gallery import Gallery
from pnp._draw.scene import Art, Page
from pnp._draw.svg import render_svg
from pnp._press.titles import game_title

ENGLISH = Art("house-title", 0, 0, 170, 80)
COLOURS = ("#ffffff", "#000000")


class Titled(Words):
    """Stands for a language in which every entry is this title."""

    def __init__(self, language, title):
        self.language, self.rtl, self._title = language, False, title

    def __call__(self, id):
        return self._title


def drawn(language, title):
    return game_title(Titled(language, title), ENGLISH, COLOURS, COLOURS)


def test_a_language_gets_its_own_drawing():
    assert drawn("en", "Zombie House").name == "house-title"
    assert drawn("fa", "Zombie House").name == "house-title-fa"


@pytest.mark.parametrize("title", ["La casa de los zombis", "Zombiehaus"])
def test_without_a_drawing_the_title_is_set_as_text(title):
    svg, other = (
        render_svg(Page(170, 80, drawn("xx", text)), Gallery()) for text in (title, title[:-1])
    )
    assert b"art-house-title" not in svg
    assert svg != other
