"""Cutting machines' paths, laid over the rendered pages. No machine was tried."""

import math
import re
from itertools import combinations, pairwise
from pathlib import Path

import ezdxf
import pytest
from ezdxf.path import make_path
from PIL import Image
from svgelements import SVG
from svgelements import Path as SvgPath

import pnp
from pnp._jobs import fitting
from pnp._press.paginate import paginate
from support import pdf
from support.samples import CASTLE_KIT, HOUSE_KIT

BOTH = pytest.mark.parametrize("layout", [CASTLE_KIT, HOUSE_KIT])
A4 = 210, 297


def from_dxf(file, layer, height=A4[1]):
    """Returns each stroke as points, in mm from the top left."""
    document = ezdxf.readfile(file)
    audit = document.audit()
    assert audit.errors == audit.fixes == []
    assert document.acad_release == "R2000"  # Earlier versions have no $INSUNITS.
    assert b"\r" not in file.read_bytes()
    assert document.header["$INSUNITS"] == ezdxf.units.MM
    entities = document.modelspace().query(f'*[layer=="{layer}"]')
    return [[(v.x, height - v.y) for v in make_path(e).flattening(0.01)] for e in entities]


def from_svg(file, colour):
    strokes = []
    for path in SVG.parse(file, ppi=25.4).elements(lambda element: isinstance(element, SvgPath)):
        if path.stroke == colour:
            first, *segments = path
            strokes.append([tuple(first.end)])
            for segment in segments:
                steps = 16 if hasattr(segment, "control1") else 1
                strokes[-1] += [tuple(segment.point(n / steps)) for n in range(1, steps + 1)]
    return strokes


def length(strokes):
    return sum(math.dist(a, b) for stroke in strokes for a, b in pairwise(stroke))


def distance(point, strokes):
    x, y = point
    found = math.inf
    for (ax, ay), (bx, by) in (pair for stroke in strokes for pair in pairwise(stroke)):
        along = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / (
            math.dist((ax, ay), (bx, by)) ** 2 or 1
        )
        along = min(1, max(0, along))
        found = min(found, math.dist(point, (ax + along * (bx - ax), ay + along * (by - ay))))
    return found


def cut_files(built, suffix):
    files = (Path(file) for file in built.files if file.endswith(suffix))
    return {int(file.stem[4:]): file for file in files}


def edges_of_ink(page, top, bottom):
    """Finds where white paper meets ink, coming in from the left, the right, above and below."""
    for at in range(top * 10, bottom * 10, 37):
        if found := pdf.unlike(page.crop((0, at, page.width, at + 1)), by=6):
            yield from ((x / 10, (at + 0.5) / 10) for x in found[::2])
    for at in range(0, page.width, 37):
        if found := pdf.unlike(page.crop((at, top * 10, at + 1, bottom * 10)), by=6):
            yield from (((at + 0.5) / 10, top + y / 10) for y in found[1::2])


@pytest.mark.parametrize(
    ("layout", "only"),
    [(CASTLE_KIT, ["tile-1", "tokens", "pawns"]), (HOUSE_KIT, ["zombie", "spinner"])],
)
def test_a_silhouettes_paths_lie_on_the_printed_edges(monkeypatch, layout, only):
    """Without bleed, and with no piece's edge white, the ink ends where the cut must be."""

    def paginate_coloured(kit, *args):
        batches = [
            batch._replace(pieces=[piece._replace(edge="#406080") for piece in batch.pieces])
            for batch in kit.batches
        ]
        return paginate(kit._replace(batches=batches), *args)

    monkeypatch.setattr(fitting, "paginate", paginate_coloured)
    built = pnp.build(layout, play=False, cutter="silhouette", bleed=0, only=only)
    for number, file in cut_files(built, ".dxf").items():
        strokes = from_dxf(file, "CUT")
        edges = list(edges_of_ink(pdf.pictures(built.file, 254, [number])[0], 31, 266))
        assert len(edges) > 50
        assert max(distance(point, strokes) for point in edges) <= 0.2


@BOTH
def test_each_edge_is_cut_once_in_both_formats(kits, layout):
    built = kits(layout, cutter="silhouette")
    files = cut_files(built, ".dxf")
    assert set(files) == {piece.page for piece in built.pieces}
    for number, file in files.items():
        cuts, folds = from_dxf(file, "CUT"), from_dxf(file, "FOLD")
        for strokes, colour in ((cuts, "#ff0000"), (folds, "#0000ff")):
            drawn = from_svg(file.with_suffix(".svg"), colour)
            assert length(drawn) == pytest.approx(length(strokes), rel=1e-3)
            for ours, theirs in zip(drawn, strokes, strict=True):
                assert max(distance(point, [theirs]) for point in ours[::8] + ours[-1:]) < 0.05
        straight = [stroke for stroke in cuts + folds if len(stroke) == 2]
        for a, b in combinations(straight, 2):
            touching = {end for end in a if distance(end, [b]) < 0.01}
            touching |= {end for end in b if distance(end, [a]) < 0.01}
            assert all(math.dist(*pair) < 0.02 for pair in combinations(touching, 2))
        for x, y, width, height in (p.box for p in built.pieces if p.page == number):
            for side in ((x, y + height / 2), (x + width / 2, y)):
                assert distance(side, cuts + folds) < max(0.01, min(width, height) / 3)
        # "Centre to page" has to put them right, since an import may forget their place.
        for axis, side in enumerate(A4):
            along = [point[axis] for stroke in cuts for point in stroke]
            assert min(along) + max(along) == pytest.approx(side, abs=0.2)


@pytest.mark.parametrize(("paper", "size"), [("a4", A4), ("letter", (215.9, 279.4))])
def test_registration_marks_stand_alone_in_their_corners(kits, paper, size):
    built = kits(HOUSE_KIT, cutter="silhouette", paper=paper, only=["cards"], ink="low", lang="fa")
    [page] = pdf.pictures(built.file, 254, [1])
    right, bottom = size[0] - 31.5, size[1] - 31.5
    for corner, mark, area in (
        ((0, 0), (97.5, 97.5, 152.5, 152.5), 30.25),
        ((right, 0), (15, 97.5, 217.5, 300), 20),
        ((0, bottom), (97.5, 15, 300, 217.5), 20),
    ):
        region = pdf.crop(page, (*corner, 31.5, 31.5), 254)
        assert pdf.unlike(region) == pytest.approx(mark, abs=1.5)
        assert pdf.darkness(region) / 255 * 31.5**2 == pytest.approx(area, rel=0.25)
        assert region.convert("L").getextrema()[0] == 0


def test_a_silhouettes_owner_is_told_to_import_at_true_size(kits):
    for lang in ("en", "fa"):
        [advice] = kits(HOUSE_KIT, cutter="silhouette", only=["key"], lang=lang).instructions
        assert "As-is" in advice


def test_a_machine_scores_between_a_card_and_its_back(kits):
    built = kits(HOUSE_KIT, cutter="silhouette", only=["key"])
    (x, y, width, height), back = (piece.box for piece in built.pieces)
    assert back == pytest.approx((x, y + height, width, height), abs=0.01)
    [file] = cut_files(built, ".dxf").values()
    [[start, end]] = from_dxf(file, "FOLD")
    assert (*start, *end) == pytest.approx((x, y + height, x + width, y + height), abs=0.01)
    assert length(from_dxf(file, "CUT")) == pytest.approx(2 * width + 4 * height, abs=0.02)


@pytest.mark.parametrize(("layout", "ink"), [(CASTLE_KIT, "low"), (HOUSE_KIT, "full")])
def test_a_cricuts_sheets_fit_and_are_opaque_only_on_the_pieces(kits, layout, ink):
    built = kits(layout, cutter="cricut", dpi=64, ink=ink)
    [advice] = built.instructions
    widths = dict(re.findall(r"(\d+\.png) ([\d.]+) mm", advice))
    assert set(widths) == {Path(file).name for file in built.files[1:]}
    for number, file in enumerate(built.files[1:], 1):
        with Image.open(file) as picture:
            alpha = picture.getchannel("A")
        assert alpha.width <= 6.75 * 64
        assert alpha.height <= 9.25 * 64
        left, _, right, _ = alpha.getbbox()
        assert (right - left) * 25.4 / 64 == pytest.approx(float(widths[Path(file).name]), abs=0.6)
        pieces = [p for p in built.pieces if (p.file, p.page) == (str(Path(file).parent), number)]
        for piece in pieces:
            inset = min(piece.box[2:]) * 0.42
            assert pdf.crop(alpha, piece.box, 64, inset).getextrema() == (255, 255)
        for x, y, width, height in (piece.box for piece in pieces):
            sides = (x - 0.5, y - 0.5, x + width + 0.5, y + height + 0.5)
            alpha.paste(0, [round(mm * 64 / 25.4) for mm in sides])
        assert alpha.getbbox() is None
        for a, b in combinations(pieces, 2):
            apart = (
                abs(a.box[i] - b.box[i] + (a.box[i + 2] - b.box[i + 2]) / 2)
                - (a.box[i + 2] + b.box[i + 2]) / 2
                for i in (0, 1)
            )
            assert a.id == b.id or max(apart) > 2.9


def test_a_cricuts_edges_are_true_to_a_fifth_of_a_mm(kits):
    built = kits(HOUSE_KIT, cutter="cricut", dpi=254, only=["key", "die"], cut_lines=True)
    picture, paths = built.files
    with Image.open(picture) as opened:
        shadow = opened.getchannel("A").point(lambda alpha: 255 * (alpha < 128)).convert("RGB")
    edges = list(edges_of_ink(shadow, 0, shadow.height // 10))
    strokes = from_svg(paths, "#ff0000")
    assert len(edges) > 50
    assert max(distance(point, strokes) for point in edges) <= 0.2


def test_what_is_too_large_for_the_machine_is_left_to_the_hand():
    built = pnp.build(CASTLE_KIT, play=False, cutter="cricut", cell=180, only=["tile-1"])
    assert built.file.endswith(".pdf")
    assert "cut by hand" in built.warnings[0]


def test_a_cricut_cannot_print_duplex(run):
    refused = run("build", "--cutter", "cricut", "--backs", "duplex", status=2)
    assert "one side only" in refused.output


def test_cut_lines_trace_a_shared_edge_once(kits):
    built = kits(HOUSE_KIT, only=["zombie"], cut_lines=True)
    [file] = cut_files(built, ".svg").values()
    edges = set()
    for x, y, w, h in (piece.box for piece in built.pieces if piece.side == "front"):
        middles = ((x + w / 2, y), (x + w / 2, y + h), (x, y + h / 2), (x + w, y + h / 2))
        edges |= {(round(x, 2), round(y, 2)) for x, y in middles}
    cuts = from_svg(file, "#ff0000")
    assert max(distance(edge, cuts) for edge in edges) < 0.02
    assert length(cuts) == pytest.approx(len(edges) * w, abs=0.1)
    assert len(from_svg(file, "#0000ff")) == 1  # the sheet's fold
