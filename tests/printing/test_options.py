import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image
from pypdf import PdfReader

import pnp
from pnp._games import GAMES
from support import pdf
from support.samples import CASTLE_KIT, HOUSE_KIT

BOTH = pytest.mark.parametrize("layout", [CASTLE_KIT, HOUSE_KIT])


def build(layout, output="output", **options):
    return pnp.build(layout, output, play=False, **options)


def test_pieces_follow_the_cell():
    sizes = {
        piece.kind: piece.box[2]
        for piece in build(HOUSE_KIT, cell=20, only=["board", "key"]).pieces
    }
    assert (sizes["card"], sizes["panel"] % 20) == (16, 0)
    assert build(CASTLE_KIT, cell=60, only=["tile-1"]).pieces[0].box[2:] == (60, 60)


@BOTH
@pytest.mark.parametrize("option", ["--cell", "--bleed"])
def test_what_cannot_fit_is_refused_with_the_largest_that_would(run, layout, option):
    command = ("build", layout, "--no-play", "--only", "tile-1,panel-1,key", option)
    largest = float(re.search(rf"{option} (\d+\.?\d*)\.", run(*command, 1e9, status=2).output)[1])
    assert not Path("output").exists()
    run(*command, largest + 0.1, status=2)
    run(*command, largest)


def test_too_small_a_cell_is_refused(run):
    assert "smallest is --cell 20" in run("build", CASTLE_KIT, "--cell", 5, status=2).output


@BOTH
def test_the_parts_add_up_to_the_kit(kits, layout):
    names = GAMES[pnp.load(layout).game].kit.PARTS
    parts = [build(layout, only=[part]) for part in names if part != "blanks"]
    assert all(part.pages for part in parts)
    instead_of_tiles = {"panel"} if layout == CASTLE_KIT else set()
    found = [p.id for part in parts for p in part.pieces if p.kind not in instead_of_tiles]
    assert sorted(found) == sorted(p.id for p in kits(layout).pieces)


@pytest.mark.parametrize(
    ("layout", "wanted"), [(HOUSE_KIT, "Key"), (HOUSE_KIT, "panel-2"), (CASTLE_KIT, "tile-17")]
)
def test_a_lost_piece_prints_alone_with_its_back_at_its_size(kits, layout, wanted):
    def faces(pieces):
        return [(piece.id, piece.side, sorted(piece.box[2:])) for piece in pieces]

    spare = build(layout, only=[wanted])
    assert spare.pages == 1
    assert faces(spare.pieces) == faces(
        p for p in kits(layout).pieces if wanted.lower() in (p.id, p.name)
    )


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["--only", "kye"], "Did you mean key?"),
        ([CASTLE_KIT, "--only", "tile-170"], "Did you mean tile-17, "),
        ([CASTLE_KIT, "--only", "rules,tyles"], "Did you mean tiles"),
        ([CASTLE_KIT, "--only", "key"], "this kit has no key"),
        (["--paper", "leter"], "did you mean letter?"),
        (["--paper", "8.5x11"], "is in mm"),
        (["--paper", "200x250"], "too small for pages to read"),
        (["--paper", "a1", "--format", "png", "--dpi", 600], "--dpi 321 or less"),
    ],
)
def test_a_refusal_names_the_cure(run, args, words):
    assert words in run("build", "--no-play", *args, status=2).output
    assert not Path("output").exists()


@pytest.mark.parametrize(
    ("layout", "paper", "size"),
    [(HOUSE_KIT, "a1", (594, 841)), (CASTLE_KIT, "400X300.5", (400, 300.5))],
)
def test_a_board_in_one_piece_has_true_page_boxes(layout, paper, size):
    built = build(layout, paper=paper, only=["board"], bleed=3)
    [(x, y, width, height)] = (piece.box for piece in built.pieces)
    [page] = PdfReader(built.file).pages
    bottom = size[1] - y - height
    for found, bleed in ((page.trimbox, 0), (page.bleedbox, 3)):
        wanted = (x - bleed, bottom - bleed, x + width + bleed, bottom + height + bleed)
        assert [side * pdf.MM for side in found] == pytest.approx(wanted, abs=0.01)
    assert [side * pdf.MM for side in page.mediabox[2:]] == pytest.approx(size, abs=0.01)
    [picture] = pdf.pictures(built.file, 50.8)
    above = pdf.crop(picture, (x + 5, y - 10, width - 10, 10), 50.8)
    assert pdf.unlike(above)[1] == pytest.approx(14, abs=1)


def test_a_bare_build_leaves_out_a_kit_without_the_part(run):
    [built] = run("build", "--only", "Cards", "--no-play", "--json")
    assert {piece["kind"] for piece in built["pieces"]} == {"card"}


def test_split_tells_the_shop_what_to_print_on_what(run):
    command = (
        "build",
        HOUSE_KIT,
        "--no-play",
        "--split",
        "--backs",
        "duplex",
        "--only",
        "setup,key",
    )
    [built] = run(*command, "--json")
    paper, card = built["files"]
    assert (Path(paper).name, Path(card).name) == (
        f"{HOUSE_KIT}-paper.pdf",
        f"{HOUSE_KIT}-card.pdf",
    )
    assert {piece["file"] for piece in built["pieces"]} == {card}
    both, plain, stiff = built["instructions"]
    assert "100% on 210 × 297 mm, in colour, two-sided (flip on the long edge)" in both
    assert f"-paper ({len(pdf.texts(paper))} pages): plain paper" in plain
    assert f"-card ({len(pdf.texts(card))} pages): matt card" in stiff
    assert stiff in run(*command).output


def test_png_pages_have_their_true_size():
    built = build(CASTLE_KIT, format="png", dpi=127, only=["tiles"])
    assert [Path(file).name for file in built.files] == ["01.png", "02.png"]
    with Image.open(built.files[0]) as picture:
        assert picture.size == pytest.approx((1050, 1485), abs=1)
        assert picture.info["dpi"] == pytest.approx((127, 127), abs=0.1)


def test_svg_pages_need_no_font():
    for file in build(CASTLE_KIT, format="svg", only=["rules"], lang="fa").files:
        root = ElementTree.parse(file).getroot()
        assert (root.get("width"), root.get("height")) == ("210mm", "297mm")
        assert not any(element.tag.endswith("text") for element in root.iter())
