"""Backs and the calibration sheet, measured on rendered pages."""

from pathlib import Path

import pytest
from PIL import ImageOps

import pnp
from pnp._press.options import PAPERS
from support import pdf
from support.samples import HOUSE_KIT

DPI = 508  # twenty pixels to the mm
SQUARE = '<svg viewBox="0 0 10 10"><rect width="10" height="10" fill="white"/></svg>'


def centre(page, box):
    """Of what is printed in a card's border; the box only says where to look."""
    x, y = (round((mm + 0.6) * 20) for mm in box[:2])
    region = pdf.crop(page, box, DPI, 0.6)
    left, top, right, bottom = pdf.unlike(region, region.getpixel((0, 0)))
    return (x + (left + right) / 2) / 20, (y + (top + bottom) / 2) / 20


def centres(save, **options):
    save(SQUARE, "art/card-back.svg")
    built = pnp.build(HOUSE_KIT, play=False, only=["cards"], art="art", **options)
    pages = pdf.pictures(built.file, DPI)
    found = {(p.id, p.side): (p.page, *centre(pages[p.page - 1], p.box)) for p in built.pieces}
    assert len(found) == 110
    return pages, [
        (found[card, "front"], found[card, "back"]) for card, side in found if side == "front"
    ]


@pytest.mark.parametrize(
    ("paper", "flip", "offset"),
    [("a4", "long", (0, 0)), ("letter", "long", (1.5, -0.75)), ("a4", "short", (-2, 1.25))],
)
def test_duplex_backs_land_on_their_fronts(save, paper, flip, offset):
    width, height = PAPERS[paper]
    _, pairs = centres(save, paper=paper, backs="duplex", flip=flip, back_offset=offset)
    for (page, x, y), (overleaf, back_x, back_y) in pairs:
        seen_through = (width - back_x, back_y) if flip == "long" else (back_x, height - back_y)
        assert (page % 2, overleaf) == (1, page + 1)
        assert seen_through == pytest.approx((x + offset[0], y + offset[1]), abs=0.1)


def test_folded_backs_land_on_their_fronts(save):
    pages, pairs = centres(save)
    # The fold line alone reaches the margin.
    lines = [pdf.unlike(pdf.crop(page, (5, 0, 2, 280), DPI)) for page in pages]
    for (page, x, y), (same_page, back_x, back_y) in pairs:
        fold = (lines[page - 1][1] + lines[page - 1][3]) / 40
        assert page == same_page
        assert (back_x, 2 * fold - back_y) == pytest.approx((x, y), abs=0.1)


def test_a_whole_duplex_file_prints_in_one_go():
    built = pnp.build(HOUSE_KIT, play=False, backs="duplex")
    texts = pdf.texts(built.file)
    assert built.pages % 2 == 0
    assert all("flip on the long edge" in text for text in texts)
    for piece in built.pieces:
        assert piece.page % 2 == (piece.side == "front")
        assert piece.kind == "card" or "blank side" in texts[piece.page]


def test_no_backs():
    assert {piece.side for piece in pnp.build(HOUSE_KIT, play=False, backs="none").pieces} == {
        "front"
    }


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(("typed", "reading"), [("0,0", (-1.25, 0.5)), ("-1.25,0.5", (0, 0))])
def test_the_calibration_sheet_reads_the_offset_to_type(run, flip, typed, reading):
    """A printer that puts the back 1.25 mm to the right and 0.5 mm up."""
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
