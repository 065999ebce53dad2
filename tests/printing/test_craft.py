"""What a kit costs to make, and what its making page says."""

import math

import pytest

import pnp
from pnp._draw.gallery import Gallery
from pnp._draw.pdf import render_pdf
from pnp._draw.scene import Group
from pnp._draw.shapes import disc
from pnp._jobs import fitting
from pnp._jobs.bundled_layouts import load_bundled
from pnp._press import craft
from pnp._press.impose import impose
from pnp._press.kit import Batch, Cutout, Step
from pnp._press.options import Options
from pnp._press.paginate import paginate
from support import pdf
from support.samples import CASTLE_KIT, HOUSE_KIT

SQUARE = Cutout("card", 1, "card", Group([]), "#ffffff")


def counted(piece, number=1, **options):
    return craft.count(impose([Batch("cards", "", 20, 20, [piece] * number)], Options(**options)))


def test_a_shared_cut_counts_once_and_a_machines_not_at_all():
    assert counted(SQUARE) == (1, 80, 0, 0)
    assert counted(SQUARE, 3).cut_mm == 2 * 60 + 4 * 20
    assert counted(SQUARE._replace(outline=disc(10, 10, 10))).cut_mm == round(20 * math.pi)
    assert counted(SQUARE, 3, cutter="silhouette") == (3, 0, 0, 0)


def test_folds_and_joints_follow_the_pieces_and_their_backs():
    tent = SQUARE._replace(folds=[((0, 10), (20, 10))], joints=2)
    assert counted(tent, 3)[2:] == (3, 6)
    card = SQUARE._replace(back=Group([]))
    assert counted(card, 3)[2:] == (1, 1)  # The sheet is folded and glued once.
    assert counted(card, 3, backs="duplex")[2:] == (0, 0)


def test_the_formula_gives_two_hours_for_the_first_house():
    assert craft.Craft(123, 14000, 31, 23).minutes == 115
    assert craft.Craft().minutes == 5


@pytest.mark.parametrize("layout", [CASTLE_KIT, HOUSE_KIT])
def test_the_json_the_command_and_the_page_agree(run, layout):
    command = ("build", layout, "--no-play", "--only", "cover,pawns")
    [built] = run(*command, "--json")
    assert list(built["craft"]) == ["pieces", "cut_mm", "folds", "joints", "minutes"]
    assert built["craft"]["pieces"] == sum(piece["side"] == "front" for piece in built["pieces"])
    estimate = f"Allow about {built['craft']['minutes']} minutes"
    assert estimate in " ".join(run(*command).output.split())
    assert estimate in pdf.texts(built["file"])[1]


def opening(only=(), **changes):
    """The text of the first two pages of a kit that has made-up steps, and its number of pages."""
    options = Options(only=only)
    kit = fitting.kit(load_bundled(CASTLE_KIT), options)._replace(
        assembly=[Step("pawns", "Pawnfolding."), Step("tokens", "Tokenpunching.")],
        household={"pawns": "Thimbles.", "tokens": "Beans."},
        **changes,
    )
    [file] = paginate(kit, options).kit_files
    return pdf.texts(render_pdf(file.pages[:2], Gallery())), len(file.pages)


def test_a_partial_kit_explains_its_own_parts_and_what_to_bring():
    words = ("Pawnfolding", "Tokenpunching", "Thimbles", "Beans", "only part of the kit")
    (_, whole), _ = opening()
    (_, partial), _ = opening(("cover", "pawns"))
    assert [word in whole for word in words] == [True, True, True, True, False]
    assert [word in partial for word in words] == [True, False, False, True, True]


def test_a_compact_kit_has_its_cover_and_guide_on_one_page():
    (first, _), pages = opening(compact=True)
    assert pnp.load(CASTLE_KIT).name in first
    assert "Pawnfolding" in first
    assert pages == opening()[1] - 1
