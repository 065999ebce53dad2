"""Storeys, stairs and odd shapes, through the core's `handle`."""

from random import Random

import pytest

from pnp._jobs import bundled_layouts
from support.app import ask
from support.edits import edited, fill, random_edit, stroke
from support.samples import CASTLE, HOUSE, read

pytestmark = pytest.mark.usefixtures("no_pictures")

ADD = fill("add-storey/1")
HOME = edited(HOUSE, ADD)


def bundled(name):
    return bundled_layouts.load_bundled(name).origin.text


def view(text):
    return ask("view", text=text)


def at_home(tool, *names):
    return stroke(tool, *names, text=HOME)


def stairs(text):
    return list(map(read(text).grid.edge_name, read(text).stairs))


@pytest.mark.parametrize("name", ["hollow-oak-farm", "boathouse", "pumpkin-cottage"])
def test_a_new_storey_can_be_played_at_once_and_removed_again(name):
    before, text = read(bundled(name)), edited(bundled(name), ADD)
    house = read(text)
    _, upstairs = house.grid.islands()
    assert view(text)["legal"]
    assert (len(house.stairs), house.deck) == (1, before.deck)
    assert before.cards is None or len(set(house.cards) & set(upstairs)) >= 3
    assert "not on this board" in ask("edit", text=text, **ADD)["error"]
    again = edited(text, fill("remove-storey/1"))
    assert view(again)["legal"]
    assert (read(again).marks, read(again).doors, stairs(again)) == (before.marks, before.doors, [])


def test_storeys_are_offered_for_as_long_as_a_file_can_hold_them():
    text, count = HOME, 2
    while "text" in (answer := ask("edit", text=text, **fill(f"add-storey/{count}"))):
        text, count = answer["text"], count + 1
        assert answer["view"]["legal"]
    assert (count, read(text).grid.width) == (3, 26)
    assert "from 4 to 12" in ask("edit", text=text, **fill("width", 13))["error"]


def test_resizing_one_storey_moves_the_other_with_its_doors_and_stairs():
    wider = edited(HOME, fill("width", 14))
    assert (stairs(HOME), stairs(wider)) == (["N1-C3"], ["P1-C3"])
    assert view(edited(wider, {"waive": "size", "on": True}))["legal"]
    assert read(edited(HOME, *(fill("width/1", n) for n in (2, 4, 6)))) == read(HOME)
    longer = read(edited(HOME, fill("height/1", 7)))
    assert [longer.marks[longer.grid.find(name)] for name in ("N3", "N7")] == ["B", "B"]


def test_stairs_join_two_storeys_and_say_where_they_lead():
    text = edited(HOME, at_home("stairs", "G4", "Q1"), at_home("stairs", "C3"))
    cells = {cell["name"]: cell["holds"] for cell in view(text)["layout"]["cells"]}
    assert stairs(text) == ["Q1-G4"]
    assert "stairs to Q1 (Upstairs)" in cells["G4"]
    assert "stairs to G4 (Downstairs)" in cells["Q1"]
    assert (
        "one storey to another" in ask("edit", text=HOME, **at_home("stairs", "A1", "B1"))["error"]
    )


def test_fix_it_gives_stairs_to_a_storey_without_any():
    text = edited(HOME, at_home("stairs", "C3"))
    assert not view(text)["legal"]
    answer = ask("fix", text=text)
    assert (answer["view"]["legal"], len(stairs(answer["text"]))) == (True, 1)


@pytest.mark.parametrize(
    ("text", "corner"),
    [(CASTLE, ["E5", "F5", "E6", "F6"]), (bundled("hollow-oak-farm"), ["A11", "A12", "B12"])],
    ids=["castle", "house"],
)
def test_a_corner_is_cut_away_and_brought_back(text, corner):
    cut = edited(text, stroke("shape", *corner, text=text))
    assert sorted(read(cut).grid.names(read(cut).grid.gaps)) == sorted(corner)
    assert ask("fix", text=cut)["view"]["legal"]
    assert read(edited(cut, stroke("shape", *corner, text=text))).grid == read(text).grid


def test_a_cell_that_a_cut_leaves_stranded_goes_too():
    grid = read(edited(CASTLE, stroke("shape", "F5"), stroke("shape", "E6"))).grid
    assert grid.names(sorted(grid.gaps)) == ["F5", "E6", "F6"]


def test_a_cut_that_would_ruin_the_board_is_refused():
    def refusal(text, *names):
        return ask("edit", text=text, **stroke("shape", *names, text=text))["error"]

    assert "two parts" in refusal(CASTLE, *(f"C{row}" for row in range(1, 7)))
    assert "at least 12" in refusal(CASTLE, *(f"{x}{y}" for x in "ABCDE" for y in range(1, 7)))
    assert "Columns or Rows" in refusal(HOME, "S1", "S2", "S3")


@pytest.mark.parametrize("seed", range(6))
def test_fix_it_mends_whatever_is_done_to_a_house_with_storeys(seed):
    rng, text = Random(seed), [HOME, bundled("clocktower-house")][seed % 2]
    for _ in range(10):
        text = ask("edit", text=text, **random_edit(read(text), rng)).get("text", text)
    assert ask("fix", text=text)["view"]["legal"]


def test_a_shape_is_written_into_the_file_with_its_comments_kept():
    text = HOUSE.replace("  . . K K K L L L . . . .\n", "  . . K K K L L L . . . .  # Ours\n", 1)
    assert "L . . . . ~ B B W W A A  # Ours\n" in edited(text, ADD)
    assert edited(text, ADD, fill("remove-storey/1")) == text
