"""Backs and the calibration sheet, measured on rendered pages."""

from pathlib import Path

import pytest
from PIL import ImageOps
from pypdf import PdfReader

import pnp
from pnp._base.words import Words
from pnp._draw.gallery import Gallery
from pnp._draw.pdf import render_pdf
from pnp._draw.scene import BLACK, WHITE, Shape
from pnp._draw.shapes import box
from pnp._games import GAMES
from pnp._press.flow import PLAIN
from pnp._press.kit import Batch, Cutout, Kit
from pnp._press.options import Options
from pnp._press.paginate import paginate
from support import pdf
from support.samples import HOUSE_KIT

DPI = 254  # ten pixels to the mm


def cards(number, width, height):
    """Each card has a dot near its top left corner, and another behind it on its back."""
    front, back = (Shape(box(x, 4, 2, 2), BLACK) for x in (4, width - 6))
    pieces = [Cutout(f"{width}x{height}", n, "card", front, WHITE, back) for n in range(number)]
    return Batch("cards", "Cards", width, height, pieces)


def dots(save, **options):
    """Returns the pages, and where each card's two dots are. The boxes only guide the search."""
    words = Words("en", GAMES["zombie-house"].folder)
    long = (200, 20) if options.get("paper") in ("a4", "letter") else (20, 185)  # it has to turn
    batches = [cards(8, 30, 30), cards(1, *long), cards(2, 20, 100)]
    kit = Kit("", "", PLAIN, words, None, None, [], batches, [], None, None)
    [volume] = paginate(kit, Options(only=("cards",), **options)).kit_files
    pages = pdf.pictures(save(render_pdf(volume.pages, Gallery()), "cards.pdf"), DPI)
    found = {}
    for page, face in volume.faces:
        left, top, right, bottom = pdf.unlike(pdf.crop(pages[page - 1], face.box, DPI, 1), by=128)
        x, y = (round((mm + 1) * 10) for mm in face.box[:2])
        found.setdefault(face.piece.id, []).append(
            (page, (x + (left + right) / 2) / 10, (y + (top + bottom) / 2) / 10)
        )
    assert len(found) == 11
    assert {face.turn for _, face in volume.faces if face.side == "front"} == {0, 90}
    return pages, found.values()


@pytest.mark.parametrize(
    ("paper", "flip", "offset", "sideways"),
    [
        ("a4", "long", (0, 0), True),
        ("letter", "long", (1.5, -0.8), True),
        ("a4", "short", (-2, 1.2), False),
        ("297x210", "long", (1, 1), False),
    ],
)
def test_duplex_backs_land_on_their_fronts_the_same_way_up(save, paper, flip, offset, sideways):
    width, height = Options(paper=paper).size
    _, pairs = dots(save, paper=paper, backs="duplex", flip=flip, back_offset=offset)
    for (page, x, y), (duplex_backs, back_x, back_y) in pairs:
        seen_through = (width - back_x, back_y) if sideways else (back_x, height - back_y)
        assert (page % 2, duplex_backs) == (1, page + 1)
        assert seen_through == pytest.approx((x + offset[0], y + offset[1]), abs=0.15)


def test_folded_backs_land_on_their_fronts_the_same_way_up(save):
    pages, pairs = dots(save)
    # The fold line alone reaches the margin.
    lines = [pdf.unlike(pdf.crop(page, (5, 0, 0.6, 280), DPI)) for page in pages]
    for (page, x, y), (same_page, back_x, back_y) in pairs:
        fold = (lines[page - 1][1] + lines[page - 1][3]) / 20
        assert page == same_page
        assert (back_x, 2 * fold - back_y) == pytest.approx((x, y), abs=0.15)


@pytest.mark.parametrize(
    ("options", "asked"),
    [
        ({"backs": "duplex"}, "/DuplexFlipLongEdge"),
        ({"backs": "duplex", "flip": "short"}, "/DuplexFlipShortEdge"),
        ({"flip": "short"}, None),
    ],
)
def test_the_file_asks_for_the_flip_that_it_is_laid_out_for(options, asked):
    built = pnp.build(HOUSE_KIT, play=False, only=["key"], **options)
    assert PdfReader(built.file).viewer_preferences.get("/Duplex") == asked


def test_a_whole_duplex_file_prints_in_one_go():
    built = pnp.build(HOUSE_KIT, play=False, backs="duplex")
    texts = pdf.texts(built.file)
    assert built.pages % 2 == 0
    assert all("flip on the long edge" in text for text in texts)
    backed = {piece.page for piece in built.pieces if piece.side == "back"}
    for piece in built.pieces:
        assert piece.page % 2 == (piece.side == "front")
        assert piece.side == "back" or piece.page + 1 in backed or "blank side" in texts[piece.page]


def test_no_backs():
    assert {
        piece.side
        for piece in pnp.build(HOUSE_KIT, play=False, backs="none", only=["cards"]).pieces
    } == {"front"}


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(("typed", "reading"), [("0,0", (-1.25, 0.5)), ("-1.25,0.5", (0, 0))])
def test_the_calibration_sheet_reads_the_offset_to_type(run, flip, typed, reading):
    """This printer puts the back 1.25 mm to the right and 0.5 mm up."""
    run("calibrate", "--flip", flip, f"--back-offset={typed}")
    file = Path("output/calibration.pdf")
    front, back = pdf.pictures(file, 254)
    back = (ImageOps.mirror if flip == "long" else ImageOps.flip)(back)

    def line(page, box, axis):
        found = pdf.unlike(pdf.crop(page, box, 254))
        return (found[axis] + found[axis + 2]) / 20 + box[axis]

    letters = next(pdf.letters(file))
    for axis, error in enumerate((1.25, -0.5)):
        step = 12 + 4 * reading[axis]
        at = (40, 103)[axis] + 6.5 * step - 2
        near, far = (((at, s, 4, 2), (s - 74, at, 2, 4))[axis] for s in (96, 103))
        assert line(back, far, axis) + error == pytest.approx(line(front, near, axis), abs=0.12)
        x, y, width, height = ((at - 2, 84, 8, 9), (7, at, 11, 4))[axis]
        printed = "".join(
            c for c, _, (left, top, *_) in letters if x < left < x + width and y < top < y + height
        )
        assert f"{reading[axis]:g}" in printed
