import shutil
import subprocess
import unicodedata

import pytest
from pypdf import PdfReader

import pnp
from pnp._draw import bidi
from pnp._draw.fonts import shape
from pnp._draw.gallery import Gallery
from pnp._draw.pdf import render_pdf
from pnp._draw.scene import Page
from pnp._draw.text import Style, paragraph
from support import pdf
from support.samples import CASTLE

PERSIAN = "شکارچی با گلولهٔ نقره بالای قلعه خون‌آشام را می‌بیند"


def glyphs(text, rtl=False):
    return [glyph for run in shape(text, "regular", rtl) for glyph in run.glyphs]


@pytest.mark.parametrize(("first", "second"), [("Castle ", "किला"), ("ปราสาท ", "क्षत्रिय")])
def test_each_script_is_shaped_as_it_is_alone(first, second):
    assert glyphs(first + second) == glyphs(first) + glyphs(second)


def test_a_vowel_sign_goes_before_its_consonant():
    assert glyphs("Castle किला")[len("Castle ") + 1] == glyphs("क")[0]


@pytest.mark.parametrize(
    ("text", "rtl", "levels"),
    [
        ("אב(גד[&ef]!)gh", True, "11111112211122"),
        ("אב(גד[&ef]!)gh", False, "11011000000000"),
        ("a(b[c)א", True, "2222221"),  # the square bracket has no partner
        ("a（b）א", True, "22221"),
        ("a(b)\u0301א", True, "222221"),
    ],
)
def test_brackets_pair_by_the_bidi_algorithm(text, rtl, levels):
    assert "".join(map(str, bidi.levels(text, rtl))) == levels


@pytest.mark.parametrize(
    ("text", "levels"),
    [
        ("ب 5%", "1121"),  # After an Arabic letter, a digit no longer takes in the percent sign.
        ("א 5%", "1122"),
        ("ب 1-2", "11212"),
    ],
)
def test_digits_after_an_arabic_letter_are_arabic_numbers(text, levels):
    """This is rule W2."""
    assert "".join(map(str, bidi.levels(text, True))) == levels


@pytest.mark.parametrize(
    ("text", "levels"),
    [("א 1.5", "11222"), ("א 1-2", "11222"), ("ب ۱۲:۳۰", "1122222"), ("א 1..5", "112112")],
)
def test_one_separator_between_digits_belongs_to_the_number(text, levels):
    """This is rule W4."""
    assert "".join(map(str, bidi.levels(text, True))) == levels


def test_brackets_pair_across_lines():
    _, second = paragraph("ب castle (one two) ب", 21, Style(rtl=True)).drawing.items
    assert second.source == "two) ب"
    assert "".join(second.runs[-1].letters) == "two)"


@pytest.fixture
def persian(tmp_path):
    drawing = paragraph(PERSIAN, 190, Style(rtl=True)).drawing
    path = tmp_path / "persian.pdf"
    path.write_bytes(render_pdf([Page(200, 20, drawing)], Gallery()))
    return path


def test_persian_is_copied_as_it_was_typed_in_pdfium(persian):
    assert pdf.texts(persian) == [PERSIAN]


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler")
def test_persian_is_copied_as_it_was_typed_in_poppler(persian):
    copied = subprocess.check_output(["pdftotext", "-enc", "UTF-8", persian, "-"]).decode()
    letters = (char for char in copied if unicodedata.bidirectional(char) not in ("RLE", "PDF"))
    assert "".join(letters).strip() == PERSIAN


def test_the_version_has_every_feature_that_we_use(persian):
    assert PdfReader(persian).pdf_header == "%PDF-1.7"


@pytest.mark.parametrize("layout", ["moonlit-crypt", "hollow-oak-farm"])
def test_a_persian_kit_has_a_persian_title(layout):
    built = pnp.build(layout, play=False, only=["setup"], lang="fa")
    metadata = PdfReader(built.file).metadata
    for text in (metadata.title, metadata.subject):
        assert {unicodedata.bidirectional(char) for char in text if char.isalpha()} == {"AL"}


def set_up_page(save, lines):
    layout = save(CASTLE + "notes: |\n" + "".join(f"  {line}\n" for line in lines))
    return pnp.build(layout, play=False, only=["setup"]).file


@pytest.mark.parametrize(("count", "columns"), [(3, 1), (40, 3)])
def test_notes_keep_their_lines(save, count, columns):
    letters = next(pdf.letters(set_up_page(save, ["¶ Shuffle the tokens"] * count)))
    starts = {(round(box[0]), round(box[1])) for char, _, box in letters if char == "¶"}
    assert (len(starts), len({left for left, _ in starts})) == (count, columns)


def test_notes_of_too_many_lines_run_on(save):
    [text] = pdf.texts(set_up_page(save, ["¶"] * 300))
    assert (text.count("¶"), "¶ / ¶" in text) == (300, True)
