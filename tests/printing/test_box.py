"""The fold-up box: that its nets make a tray and a lid, and that the pieces go in."""

import math
from collections import Counter

import pytest

import pnp
from pnp._jobs import bundled_layouts, fitting
from pnp._press import box
from pnp._press.options import Options
from support import pdf
from support.samples import CASTLE_KIT, HOUSE_KIT

CASES = pytest.mark.parametrize(
    ("layout", "options"),
    [
        (CASTLE_KIT, Options()),
        (CASTLE_KIT, Options(cell=60, paper="letter")),
        (HOUSE_KIT, Options()),
        (HOUSE_KIT, Options(paper="letter", cell=24)),
        (HOUSE_KIT, Options(paper="a3")),
    ],
)


def floor_length_needed(sizes, floor):
    """The large pieces lie at the bottom, and piles of like pieces stand in rows on them."""
    large = [size for size in sizes if size.width * size.length > floor.width * floor.length / 4]
    free = floor.depth - sum(size.depth for size in large)
    piles = []
    for size, number in Counter(size for size in sizes if size not in large).items():
        piles += [size] * math.ceil(number / (free // size.depth))
    x = y = row = 0
    for width, length, _ in sorted(piles, key=lambda size: -size.length):
        if x + width > floor.width:
            x, y, row = 0, y + row, 0
        x, row = x + width, max(row, length)
    return y + row


@CASES
def test_the_pieces_go_in(layout, options):
    batches = fitting.kit(bundled_layouts.load_bundled(layout), options).batches
    sizes = [box.packed_size(batch, piece) for batch in batches for piece in batch.pieces]
    tray = box.inner_size(batches)
    assert all(size.width < tray.width and size.length < tray.length for size in sizes)
    assert floor_length_needed(sizes, tray) <= tray.length


def area(outline):
    points = [xy for _, xy in outline if xy]
    return (
        abs(
            sum(
                a[0] * b[1] - a[1] * b[0] for a, b in zip(points, points[1:] + points, strict=False)
            )
        )
        / 2
    )


@CASES
def test_the_parts_make_a_tray_and_a_lid_that_slides_over_it(layout, options):
    kit = fitting.kit(bundled_layouts.load_bundled(layout), options)
    pieces = [piece for batch in box.box_batches(kit, options) for piece in batch.pieces]
    width, length, depth = box.inner_size(kit.batches)
    for name, more in (("tray", 0), ("lid", 2)):
        parts = [piece for piece in pieces if piece.name == name]
        across, along = width + more, length + more
        walls_and_floor = across * along + 2 * depth * (across + along)
        tabs, laps = 4 * 14 * (depth - 3), (len(parts) - 1) * 12 * (across + 2 * depth)
        assert sum(area(p.outline) for p in parts) == pytest.approx(walls_and_floor + tabs + laps)
        creases = sum(math.dist(*fold) for piece in parts for fold in piece.folds)
        assert creases == pytest.approx(2 * (across + along) + 4 * depth + (len(parts) - 1) * 24)


@pytest.mark.parametrize("layout", [CASTLE_KIT, HOUSE_KIT])
def test_the_box_is_printed_only_when_asked_for(kits, layout):
    assert "box" not in {piece.kind for piece in kits(layout).pieces}
    built = kits(layout, only=["box"])
    assert {piece.name for piece in built.pieces} == {"lid", "tray"}
    text = " ".join(pdf.texts(built.file))
    assert built.pages <= 4
    assert pnp.load(layout).name in text
    assert "Making the box" in text
