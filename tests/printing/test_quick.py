"""What every game's quick kit shares: its file, and the options that it follows or refuses."""

import re
from pathlib import Path

import pytest

import pnp
from pnp._base.resources import LAYOUTS
from pnp._press.options import paper_size
from support import pdf
from support.samples import CASTLE_KIT, HOUSE_KIT


@pytest.mark.parametrize(
    ("option", "reason"),
    [
        ("--only rules", "printed whole"),
        ("--split", "needs no card"),
        ("--backs duplex", "no backs"),
        ("--flip short", "no backs"),
        ("--back-offset 1,1", "no backs"),
        ("--bleed 3", "is cut out"),
        ("--cell 30", "larger --paper"),
        ("--cutter cricut", "is cut out"),
        ("--cut-lines", "is cut out"),
    ],
)
def test_an_option_for_cutting_is_refused_with_the_reason(run, option, reason):
    said = run("build", CASTLE_KIT, "--quick", *option.split(), status=2).output
    assert f"--quick cannot go with {option.split()[0]}" in said
    assert reason in " ".join(said.split())
    assert not Path("output").exists()


@pytest.mark.parametrize("layout", [CASTLE_KIT, HOUSE_KIT])
def test_it_follows_the_paper_the_language_and_the_ink_and_needs_no_cutting(run, layout):
    options = ("--paper", "letter", "--lang", "fa", "--ink", "low")
    [built] = run("build", layout, "--no-play", "--quick", *options, "--json")
    assert Path(built["file"]) == Path("output", f"{layout}-quick.pdf")
    assert built["craft"] == {"pieces": 0, "cut_mm": 0, "folds": 0, "joints": 0, "minutes": 5}
    assert "مداد" in pdf.texts(built["file"])[0]
    for page in pdf.pictures(built["file"], 25.4):
        assert page.size == pytest.approx(paper_size("letter"), abs=1)
        assert pdf.difference(page, page.convert("L").convert("RGB")) < 0.05


@pytest.mark.parametrize("layout", [CASTLE_KIT, HOUSE_KIT])
def test_a_link_changes_the_pages_but_not_their_number(kits, layout):
    plain, linked = kits(layout, quick=True), kits(layout, quick=True, link="https://example.org/")
    assert plain.pages == linked.pages
    assert pdf.pictures(plain.file, 20) != pdf.pictures(linked.file, 20)


@pytest.mark.parametrize(
    ("layout", "designer"),
    [(CASTLE_KIT, "Kaneko"), (HOUSE_KIT, "Kolodin"), ("pumpkin-cottage", "Kolodin")],
)
@pytest.mark.parametrize("quick", [True, False])
def test_the_designer_the_author_and_the_notes_are_printed(save, layout, designer, quick):
    text = re.sub(
        r"(?m)^(notes|author):.*\n( .*\n)*", "", (LAYOUTS / f"{layout}.yaml").read_text("utf-8")
    )
    board = save(text + "title: Ours\nauthor: The *Smiths*\nnotes: Bedtime at {eight}\n")
    printed = " ".join(pdf.texts(pnp.build(board, play=False, quick=quick).file))
    assert [w for w in (designer, "The *Smiths*", "Bedtime at {eight}") if w not in printed] == []
