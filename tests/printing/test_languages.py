import re
import unicodedata

import pytest
from PIL import ImageOps

import pnp
from pnp._draw import bidi
from pnp._draw.fonts import font, shape
from pnp._press.options import CHOICES
from support import pdf
from support.samples import CASTLE, CASTLE_KIT, HOUSE_KIT


@pytest.mark.parametrize("layout", [CASTLE_KIT, HOUSE_KIT])
def test_a_persian_kit_has_no_english_and_the_same_pieces(layout):
    english, persian = (pnp.build(layout, lang, play=False, lang=lang) for lang in ("en", "fa"))
    latin = set(re.findall("[A-Za-z]*[a-z]{2}", " ".join(pdf.texts(persian.file))))
    house_rules = ["weapons", "used", "up", "moves", "straight"]  # as a layout names them
    assert latin <= {*pnp.load(layout).name.split(), "Kaboheru", "Magellan", *house_rules}
    assert [piece.box for piece in persian.pieces] == [piece.box for piece in english.pieces]
    wordless = english.pieces[1]  # The house's first panel has the sign Exit.
    a, b = (
        pdf.crop(pdf.pictures(kit.file, 72, [wordless.page])[0], wordless.box, 72)
        for kit in (english, persian)
    )
    # A board is never mirrored. Only its labels differ.
    assert pdf.difference(a, b) <= 0.05 * pdf.difference(a, ImageOps.mirror(b))


def test_persian_letters_are_joined():
    [run] = shape("ببب", "regular", True)
    assert len(set(run.glyphs)) == 3
    assert font("regular").shaper.get_nominal_glyph(ord("ب")) not in run.glyphs


def test_cell_names_digits_and_brackets_run_the_right_way():
    text = "خانه (A3) و ۱۲ تا"
    runs = [(text[start:end], rtl) for start, end, rtl in bidi.runs(bidi.levels(text, True))]
    assert runs == [(" تا", True), ("۱۲", False), (") و ", True), ("A3", False), ("خانه (", True)]
    opening, closing = (font("regular").shaper.get_nominal_glyph(ord(char)) for char in "()")
    _, _, before, _, after = shape(text, "regular", True)
    assert (before.glyphs[-1], after.glyphs[0]) == (opening, closing)


def test_persian_text_starts_on_the_right():
    letters = next(pdf.letters(pnp.build(CASTLE_KIT, play=False, lang="fa", only=["rules"]).file))
    assert min(box[0] for _, size, box in letters if size > 16.5) > 150  # the title


@pytest.mark.parametrize("lang", CHOICES["lang"])
@pytest.mark.parametrize("name", ["Зомби в доме", "Château Żółć", "قلعه"])
def test_names_in_other_scripts(save, lang, name):
    built = pnp.build(
        save(CASTLE.replace("Test Castle", name)), play=False, lang=lang, only=["cover"]
    )
    assert built.warnings == ()
    assert set(name) <= set(unicodedata.normalize("NFKC", pdf.texts(built.file)[0]))


def test_a_missing_glyph_is_reported(run, save):
    output = run("build", save(CASTLE.replace("Test", "城")), "--no-play", "--only", "cover").stderr
    assert "cannot print '城' in the name" in output
