"""Checking the real PDF files against the needs of printing and cutting."""

import gc
from collections import Counter
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest
from pypdf import PdfReader

import pnp
from pnp._draw.gallery import Gallery
from pnp._draw.pdf import render_pdf
from pnp._games.loading import load_text
from pnp._jobs import bundled_layouts, fitting
from pnp._press.options import CHOICES, Options, paper_size
from support import pdf
from support.samples import CASTLE_KIT, HOUSE_KIT, castle, house

LONG_TEXTS = f"author: {'Wolfeschlegelsteinhausen ' * 3}\nnotes: {'A long tale. ' * 150}\n"
VARIANTS = {
    "a4": {},
    "persian": {"lang": "fa", "paper": "letter", "link": "https://example.org/"},
    "lying": {"paper": "400x280", "bleed": 3, "backs": "none"},
    "travel": {"cell": 20, "bleed": 0, "ink": "low", "paper": "297x210"},
    "duplex": {"backs": "duplex", "flip": "short", "back_offset": (2, -3)},
}
LARGE_HOUSE = (
    "game: zombie-house\nwaive: [size]\nstart: A1\nexit: T20\ngrid: |\n" + f"  {'.' * 20}\n" * 20
)
BOTH = pytest.mark.parametrize("layout", [CASTLE_KIT, HOUSE_KIT])


def fronts(built):
    return Counter((piece.kind, piece.name) for piece in built.pieces if piece.side == "front")


def sizes(built, kind):
    return {piece.box[2:] for piece in built.pieces if piece.kind == kind}


def overlap(a, b, slack=0.01):
    return all(min(a[i + 2], b[i + 2]) - max(a[i], b[i]) > slack for i in (0, 1))


def check_pages(built, paper):
    width, height = paper_size(paper)
    for picture in pdf.pictures(built.file, 101.6):  # four pixels to the mm
        left, top, right, bottom = (pixels / 4 for pixels in pdf.unlike(picture))
        assert min(left, top, width - right, height - bottom) >= 4.75  # 5 mm, less one pixel
    for number, letters in enumerate(pdf.letters(built.file), 1):
        assert min(size for _, size, _ in letters) >= 6.99, number
    boxes = [(p.page, (x, y, x + w, y + h)) for p in built.pieces for x, y, w, h in [p.box]]
    assert not any(m == n and overlap(a, b) for (m, a), (n, b) in combinations(boxes, 2))


@pytest.mark.parametrize("variant", VARIANTS)
@BOTH
def test_margins_overlaps_and_type_size(kits, layout, variant):
    check_pages(kits(layout, **VARIANTS[variant]), VARIANTS[variant].get("paper", "a4"))


@pytest.mark.parametrize(
    "text",
    [
        castle(LONG_TEXTS).replace("Test Castle", "W" * 80),
        house() + LONG_TEXTS,
        "game: vampire-radar\nwaive: [size, tile-count]\ngrid: |\n"
        + ("  . bat . radar . bullet . . . . . .\n  " + ". " * 12 + "\n") * 6,
        LARGE_HOUSE,
    ],
    ids=["wordy castle", "wordy house", "large castle", "large house"],
)
def test_extreme_layouts_stay_on_the_page(save, text):
    check_pages(pnp.build(save(text), play=False, paper="letter", allow_invalid=True), "letter")


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("layout", "most"), [(CASTLE_KIT, 13), (HOUSE_KIT, 17)])
def test_the_file(kits, layout, most, paper):
    built = kits(layout) if paper == "a4" else kits(layout, paper=paper)
    reader = PdfReader(built.file)
    spare = 2 * (paper == "letter" and layout == CASTLE_KIT)
    assert len(reader.pages) == built.pages <= most + spare
    assert Path(built.file).stat().st_size < 1_000_000
    assert reader.viewer_preferences["/PrintScaling"] == "/None"
    assert {"Cover", "Rules", "Set-up map"} <= {entry.title for entry in reader.outline}
    for number, (page, text) in enumerate(zip(reader.pages, pdf.texts(built.file), strict=True), 1):
        assert [side * pdf.MM for side in page.mediabox[2:]] == pytest.approx(
            paper_size(paper), abs=0.01
        )
        for font in page["/Resources"]["/Font"].values():
            [glyphs] = font.get_object()["/DescendantFonts"]
            assert "/FontFile2" in glyphs.get_object()["/FontDescriptor"]
        assert f"page {number} | print at 100%" in text
        assert "50 mm" in text


@BOTH
def test_no_letter_prints_over_another(kits, layout):
    for number, letters in enumerate(pdf.letters(kits(layout).file), 1):
        boxes = sorted(box for _, _, box in letters)
        for index, box in enumerate(boxes):
            near = (other for other in boxes[index + 1 : index + 60] if other[0] < box[2])
            assert not any(overlap(box, other, 0.9) for other in near), (number, box)


@BOTH
def test_pieces_fill_their_sheets(kits, layout):
    """Margins, marks and bleed leave 190 by 277 mm of A4."""
    pieces = kits(layout).pieces
    covered = sum(piece.box[2] * piece.box[3] for piece in pieces)
    assert covered / (190 * 277 * len({piece.page for piece in pieces})) >= 0.65


@pytest.mark.parametrize(("layout", "released"), [(CASTLE_KIT, 2.05), (HOUSE_KIT, 2.70)])
def test_ink(kits, layout, released):
    """Ink is counted in solid black pages. A coarse picture would widen the lines of low ink."""
    full, low = (
        sum(map(pdf.darkness, pdf.pictures(built.file, dpi))) / 255
        for built, dpi in ((kits(layout), 150), (kits(layout, ink="low"), 200))
    )
    assert full <= 1.15 * released
    assert 0.05 < low / full < 0.3


@BOTH
def test_the_cover_fills_its_page_and_the_notes_are_inside(kits, layout):
    built = kits(layout)
    [cover] = pdf.pictures(built.file, 25.4, [1])
    assert pdf.unlike(cover.crop((0, 0, 210, 283))) == pytest.approx((5, 5, 205, 282), abs=1)
    outside, inside = pdf.texts(built.file)[:2]
    assert pnp.load(layout).name in outside
    assert ("Making it" in outside, "Making it" in inside) == (False, True)
    card = sorted({piece.page for piece in built.pieces})
    assert f"go on card: {card[0]}–{card[-1]}." in inside


def test_the_cover_holds_together_for_hundreds_of_pages(save):
    layout = load_text(LARGE_HOUSE, "large.yaml")
    [volume] = fitting.paginated(layout, Options(cell=100, backs="duplex")).kit_files
    file = save(render_pdf(volume.pages[:2], Gallery()), "cover.pdf")
    assert len(volume.pages) > 400
    assert f"–{len(volume.pages)}." in pdf.texts(file)[1]
    for page in pdf.pictures(file, 101.6):
        assert pdf.unlike(page)[3] / 4 <= 292.25
        assert pdf.unlike(pdf.crop(page, (0, 282.75, 210, 0.75), 101.6)) is None  # above the footer


@pytest.mark.parametrize("lang", CHOICES["lang"])
def test_bundled_boards_have_names_and_notes_for_the_table(lang):
    for name in bundled_layouts.bundled():
        listed = bundled_layouts.load_bundled(name)
        printed = fitting.with_printed_name(listed, lang)
        assert printed.notes not in ("", listed.notes)
        assert (printed.name == listed.name) == printed.notes.isascii() == (lang == "en")
        own = replace(listed, notes="My own notes.")
        assert fitting.with_printed_name(own, lang) == own


@BOTH
def test_a_note_for_the_list_is_not_printed(kits, layout):
    text, listed = " ".join(pdf.texts(kits(layout).file)), bundled_layouts.load_bundled(layout)
    assert listed.notes.startswith("The default")
    assert "The default" not in text
    assert fitting.with_printed_name(listed, "en").notes in text


def test_the_ruler_measures_50_mm(kits):
    [page] = pdf.pictures(kits(CASTLE_KIT).file, 254, [3])
    left, _, right, _ = pdf.unlike(pdf.crop(page, (140, 284, 70, 2), 254))
    assert right - left == pytest.approx(501.5, abs=1.5)


@BOTH
def test_a_build_leaves_nothing_for_the_garbage_collector(layout, tmp_path):
    """The command seldom looks for garbage, so memory would grow with every layout."""
    pnp.build(layout, tmp_path)
    gc.collect()
    gc.disable()
    try:
        pnp.build(layout, tmp_path)
        assert gc.collect() == 0
    finally:
        gc.enable()
