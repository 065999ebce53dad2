"""A title that has no drawing, because of its language or its layout, is set as text."""

from pathlib import Path

import pytest

import pnp
from pnp._base.words import Words
from pnp._draw.gallery import Gallery
from pnp._draw.pdf import render_pdf
from pnp._draw.scene import Art, Page, placed
from pnp._draw.svg import render_svg
from pnp._games import GAMES
from pnp._press.titles import game_title
from support import pdf
from support.samples import house

ENGLISH = Art("house-title", 0, 0, 170, 80)
COLOURS = ("#ffffff", "#000000")


def drawn(words):
    return game_title(words, ENGLISH, COLOURS, COLOURS)


def words_of(language, title=""):
    return Words(language, GAMES["zombie-house"].folder).titled(title)


def svg(words):
    return render_svg(Page(170, 80, drawn(words)), Gallery())


def test_a_language_gets_its_own_drawing():
    assert drawn(words_of("en")).name == "house-title"
    assert drawn(words_of("fa")).name == "house-title-fa"


def test_without_a_drawing_the_title_is_set_as_text():
    words = words_of("en")
    words.language = "xx"
    assert b"art-house-title" not in svg(words)
    assert svg(words) == svg(words_of("en", "Zombie House"))


@pytest.mark.parametrize("language", ["en", "fa"])
@pytest.mark.parametrize(
    "title", ["Zombiehaus", "La casa de los zombis", "فرار بزرگ", "W" * 80, "a b " * 20, "*{}<>"]
)
def test_a_layouts_title_replaces_the_drawing_and_fits_its_box(language, title):
    words = words_of(language, title)
    assert b"art-house-title" not in svg(words)
    assert svg(words) != svg(words_of(language, title[1:]))
    page = Page(190, 100, placed([drawn(words)], 10, 10))
    Path("title.pdf").write_bytes(render_pdf([page], Gallery()))
    [picture] = pdf.pictures("title.pdf", 25.4)
    left, top, right, bottom = pdf.unlike(picture)
    assert (min(left, top) >= 9, right <= 181, bottom <= 91) == (True, True, True)
    assert right - left > 80


def test_a_persian_title_does_not_take_the_number_that_follows_it_in_a_footer(save):
    kit = pnp.build(save(house(title="فرار")), play=False, only="cards")
    footer = [(box[0], char) for char, _, box in next(pdf.letters(kit.file)) if box[1] > 280]
    leftmost = {char: x for x, char in sorted(footer, reverse=True)}
    assert leftmost["ف"] < leftmost["5"] < leftmost["c"]
