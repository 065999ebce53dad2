"""Packing, and the lines to cut along."""

import random
from itertools import combinations

import pytest

from pnp._draw.gallery import Gallery
from pnp._draw.pdf import render_pdf
from pnp._draw.scene import Group, Page
from pnp._draw.shapes import disc
from pnp._jobs import bundled_layouts, fitting
from pnp._press import cuts, sheets
from pnp._press.impose import MARK, impose, printable_area
from pnp._press.kit import Batch, Cutout
from pnp._press.options import Options
from pnp._press.pack import Rect
from support import pdf
from support.samples import CASTLE_KIT, HOUSE_KIT

BLANK = Group([])


def batch(width, height, edges, back=None, kind="piece"):
    pieces = [Cutout(kind, n, kind, BLANK, edge, back) for n, edge in enumerate(edges)]
    return Batch("pieces", kind, width, height, pieces)


def random_sheets(seed):
    rng = random.Random(seed)
    options = Options(
        paper=rng.choice(["a4", "letter", "420x297"]),
        backs=rng.choice(["fold", "duplex", "none"]),
        bleed=rng.choice([0, 1, 2, 3.5]),
    )
    batches = [
        batch(
            rng.uniform(12, 110),
            rng.uniform(12, 110),
            rng.choices(["#000080", "#ffe000"][: rng.randint(1, 2)], k=rng.randint(1, 14)),
            rng.choice([None, None, BLANK]),
            f"kind{n}",
        )
        for n in range(6)
    ]
    return batches, impose(batches, options)


def parts_with_straight_cuts(boxes):
    for start, size in ((0, 2), (1, 3)):
        for at in {box[start] for box in boxes}:
            before = [box for box in boxes if box[start] + box[size] <= at + 1e-6]
            after = [box for box in boxes if box[start] >= at - 1e-6]
            if before and len(before) + len(after) == len(boxes):
                return parts_with_straight_cuts(before) and parts_with_straight_cuts(after)
    return len(boxes) == 1


@pytest.mark.parametrize("seed", range(25))
def test_any_pieces_are_placed_once_and_part_with_straight_cuts(seed):
    batches, imposed = random_sheets(seed)
    placed = [face.piece.id for sheet in imposed for face in sheet.fronts()]
    assert sorted(placed) == sorted(piece.id for each in batches for piece in each.pieces)
    for sheet in imposed:
        inside = printable_area(sheet.options).grown(1e-6)
        for x, y, width, height in (face.box for face in sheet.faces()):
            assert inside.x <= x < x + width <= inside.right
            assert inside.y <= y < y + height <= inside.bottom + MARK  # folded backs need no marks
        assert parts_with_straight_cuts([face.box for face in sheet.faces()])


@pytest.mark.parametrize("seed", range(25))
def test_no_mark_is_doubled_or_crosses_a_piece(seed):
    for sheet in random_sheets(seed)[1]:
        ends = (sorted(xy for _, xy in shape.outline) for shape in cuts.guides(sheet).items)
        lines = [Rect(x, y, far_x - x, far_y - y) for (x, y), (far_x, far_y) in ends]
        assert not any(
            face.box.grown(-0.01).meets(line) for line in lines for face in sheet.faces()
        )
        level = [Rect(x + 0.01, y - 0.4, w - 0.02, 0.8) for x, y, w, h in lines if w > h]
        upright = [Rect(x - 0.4, y + 0.01, 0.8, h - 0.02) for x, y, w, h in lines if w < h]
        assert not any(a.meets(b) for each in (level, upright) for a, b in combinations(each, 2))


@pytest.mark.parametrize("each", [2, 9])
def test_neighbours_of_different_colours_each_keep_their_own_bleed(save, each):
    [sheet] = impose([batch(20, 20, ["#ff0000", "#0000ff"] * each)], Options())
    page = Page(210, 297, sheets.faces(sheet.faces(), sheet.options))
    [picture] = pdf.pictures(save(render_pdf([page], Gallery()), "sheet.pdf"), 127)
    for face in sheet.faces():
        [(_, colour)] = pdf.crop(picture, face.box, 127, -1.6).getcolors()
        assert bytes(colour).hex() == face.piece.edge[1:]


def test_pieces_of_one_colour_share_their_cuts():
    [sheet] = impose([batch(20, 20, ["#ff0000"] * 2)], Options())
    first, second = sheet.fronts()
    assert first.box.right == second.box.x


@pytest.mark.parametrize(
    ("layout", "options"), [(CASTLE_KIT, {}), (CASTLE_KIT, {"ink": "low"}), (HOUSE_KIT, {})]
)
def test_every_edge_has_a_line_of_its_own(kits, layout, options):
    """This way, no cut takes away the marks for the next."""
    built, dpi = kits(layout, **options), 152.4
    batches = fitting.kit(bundled_layouts.load_bundled(layout), Options()).batches
    square = {piece.id for each in batches for piece in each.pieces if not piece.outline}
    fronts = [piece for piece in built.pieces if piece.side == "front" and piece.id in square]
    for number in sorted({piece.page for piece in fronts}):
        page = pdf.pictures(built.file, dpi, [number])[0].convert("L")

        def shows(x, y, dx, dy, page=page):
            greys = [
                page.getpixel((int(x * 6) + n * dx, int(y * 6) + n * dy)) for n in range(-3, 4)
            ]
            return max(abs(grey - (greys[0] + greys[-1]) / 2) for grey in greys[2:5]) > 25

        for piece in (piece for piece in fronts if piece.page == number):
            x, y, width, height = piece.box
            shares = [n / 20 for n in range(1, 20)]
            sides = [[shows(at, y + s * height, 1, 0) for s in shares] for at in (x, x + width)]
            sides += [[shows(x + s * width, at, 0, 1) for s in shares] for at in (y, y + height)]
            assert min(map(sum, sides)) >= 14, piece


def test_round_pieces_have_circles_and_share_whole_lines_to_cut_square():
    piece = Cutout("token", 1, "token", BLANK, "#ffffff", outline=disc(10, 10, 10))
    [sheet] = impose([Batch("tokens", "", 20, 20, [piece] * 2)], Options())
    x, y, *_ = sheet.fronts()[0].box
    first, second, *straight = cuts.guides(sheet).items
    assert (first.outline, second.outline) == (disc(x + 10, y + 10, 10), disc(x + 30, y + 10, 10))
    lines = {tuple((round(a - x), round(b - y)) for _, (a, b) in each.outline) for each in straight}
    assert {((-2, at), (42, at)) for at in (0, 20)} <= lines
    assert {((at, -2), (at, 22)) for at in (0, 20, 40)} <= lines


def test_bleed_and_crop_marks_are_where_the_json_says(kits):
    built = kits(CASTLE_KIT, only=["tile-1"])
    [(x, y, width, _)] = (piece.box for piece in built.pieces)
    [page] = pdf.pictures(built.file, 254)
    assert pdf.unlike(pdf.crop(page, (x + 5, y - 4, 10, 5), 254))[1] == pytest.approx(20, abs=1)
    left, top, right, _ = pdf.unlike(pdf.crop(page, (x + width - 2, y - 5.2, 4, 3), 254))
    assert ((left + right) / 2, top) == pytest.approx((20, 2), abs=1)
