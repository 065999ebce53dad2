import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

import pnp
from pnp._games import GAMES
from support import pdf
from support.samples import CASTLE_KIT, HOUSE_KIT

BOTH = pytest.mark.parametrize("layout", [CASTLE_KIT, HOUSE_KIT])


def build(layout, output="output", **options):
    return pnp.build(layout, output, play=False, **options)


@BOTH
def test_low_ink_takes_a_quarter_at_most(layout):
    full, low = (
        sum(map(pdf.darkness, pdf.pictures(build(layout, ink=ink).file, 150)))
        for ink in ("full", "low")
    )
    assert 0.05 < low / full <= 0.25


def test_pieces_follow_the_cell():
    sizes = {piece.kind: piece.box[2] for piece in build(HOUSE_KIT, cell=20).pieces}
    assert (sizes["card"], sizes["panel"] % 20) == (16, 0)
    assert build(CASTLE_KIT, cell=60).pieces[0].box[2:] == (60, 60)


@BOTH
@pytest.mark.parametrize("option", ["--cell", "--bleed"])
def test_what_cannot_fit_is_refused_with_the_largest_that_would(run, layout, option):
    command = ("build", layout, "--no-play", "--only", "tiles,board,cards", option)
    largest = float(re.search(rf"{option} (\d+\.?\d*)\.", run(*command, 1e9, status=2).output)[1])
    assert not Path("output").exists()
    run(*command, largest + 0.1, status=2)
    run(*command, largest)


def test_too_small_a_cell_is_refused(run):
    assert "smallest is --cell 20" in run("build", CASTLE_KIT, "--cell", 5, status=2).output


@BOTH
def test_the_parts_add_up_to_the_kit(layout):
    parts = [build(layout, only=[part]) for part in GAMES[pnp.load(layout).game].kit.PARTS]
    assert all(0 < part.pages <= 4 for part in parts)
    assert sorted(p.id for part in parts for p in part.pieces) == sorted(
        p.id for p in build(layout).pieces
    )


def test_a_bare_build_leaves_out_a_kit_without_the_part(run):
    [built] = run("build", "--only", "Cards", "--no-play", "--json")
    assert {piece["kind"] for piece in built["pieces"]} == {"card"}


def test_split():
    built = build(CASTLE_KIT, split=True)
    paper, card = built.files
    assert (Path(paper).name, Path(card).name) == (
        f"{CASTLE_KIT}-paper.pdf",
        f"{CASTLE_KIT}-card.pdf",
    )
    assert (len(pdf.texts(paper)), len(pdf.texts(card))) == (7, 5)
    assert {piece.file for piece in built.pieces} == {card}


def test_png_pages_have_their_true_size_and_replace_stale_ones(save):
    stale, mine = (save("", f"output/{CASTLE_KIT}/{name}") for name in ("09.png", "notes.png"))
    built = build(CASTLE_KIT, format="png", dpi=127, only=["tiles"])
    assert [Path(file).name for file in built.files] == ["01.png", "02.png"]
    assert (stale.exists(), mine.exists()) == (False, True)
    with Image.open(built.files[0]) as picture:
        assert picture.size == pytest.approx((1050, 1485), abs=1)
        assert picture.info["dpi"] == pytest.approx((127, 127), abs=0.1)


def test_svg_pages_need_no_font():
    for file in build(CASTLE_KIT, format="svg", only=["rules"], lang="fa").files:
        root = ElementTree.parse(file).getroot()
        assert (root.get("width"), root.get("height")) == ("210mm", "297mm")
        assert not any(element.tag.endswith("text") for element in root.iter())


def test_cut_lines_lie_on_the_trim_boxes():
    built = build(HOUSE_KIT, only=["cards"], cut_lines=True)
    assert [Path(file).name for file in built.files[1:]] == ["cut-01.svg", "cut-02.svg"]
    for page, file in enumerate(built.files[1:], 1):
        paths = [element.attrib for element in ElementTree.parse(file).iter() if element.get("d")]
        corners = [
            re.findall(r"[\d.]+", path["d"]) for path in paths if path["stroke"] == "#ff0000"
        ]
        boxes = [p.box for p in built.pieces if (p.page, p.side) == (page, "front")]
        assert [float(c[i]) for c in corners for i in (0, 1, 4, 5)] == pytest.approx(
            [mm for x, y, w, h in boxes for mm in (x, y, x + w, y + h)], abs=0.01
        )
        assert len(paths) == len(boxes) + 1  # and the fold
