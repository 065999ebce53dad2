import pytest

import pnp
from pnp._games import checking
from pnp._games.zombie_house.board import repair
from pnp._games.zombie_house.rules.actions import SPIN
from support.houses import at, do, ends, position, walk
from support.samples import findings, house, read

STAIRS = house(stairs="[B1-H8]")
STRAIGHT = house(stairs="[B1-H8]", house_rules="{moves: straight}")
TWO_STOREYS = """\
game: zombie-house
name: Two Storeys
grid: |
  . . . . ~ B B B
  . K K L ~ B B W
  . H H L ~ U U W
  . . . . ~ ~ ~ ~
rooms: {H: hall, U: hall}
doors: [B3-B4, B2-B3, C3-D3, F2-F3, G3-H3]
stairs: [B3-F3]
start: [A4]
exit: [D1]
waive: [size]
"""


def errors(text):
    return [(rule, cells) for rule, severity, cells in findings(text) if severity == "error"]


def test_stairs_are_one_step_both_ways():
    assert "H8" in ends(position(text=STAIRS, boris="B1"), 1)
    assert "A1" in ends(position(text=STAIRS, boris="H8"), 2)


def test_a_straight_move_ends_on_taking_stairs():
    state = position(text=STRAIGHT, boris="B2")
    assert ends(state, 4) == {"B6", "F2", "H8"}
    assert "ends when it takes the stairs" in state.objection(walk("B2 B1 H8 H7"))


def test_planks_cannot_bar_stairs():
    state = position(text=STAIRS, boris="B1 planks")
    do(state, SPIN, "runner")
    assert not any(move.planks for move in state.legal())
    assert "door or window" in state.objection(walk("B1 H8", planks=((at("B1"), at("H8")),)))


def test_bots_search_both_storeys(save):
    result = pnp.simulate(save(TWO_STOREYS), games=30)
    assert result.unvisited == ()
    assert result.wins["survivors"] > 10


def test_a_storey_without_stairs_gets_a_cure_that_works():
    layout = read(TWO_STOREYS.replace("stairs: [B3-F3]\n", ""))
    [error] = [p for p in checking.problems(layout) if p.severity == "error"]
    assert (error.rule, error.hint) == ("sealed-area", "add stairs, such as 'stairs: [B3-F3]'")
    assert repair.fix(layout).layout == read(TWO_STOREYS)


@pytest.mark.parametrize(("more", "cells"), [("F3-B3", "B3 F3"), ("A1-B1", "A1 B1")])
def test_stairs_must_lead_somewhere_new(more, cells):
    text = TWO_STOREYS.replace("[B3-F3]", f"[B3-F3, {more}]")
    assert errors(text) == [("stairs", cells)]
    assert repair.fix(read(text)).layout == read(TWO_STOREYS)


def test_stairs_cannot_stand_on_a_gap():
    with pytest.raises(pnp.LayoutError, match=r"board.yaml:10:.*E3.*no cell"):
        read(TWO_STOREYS.replace("B3-F3", "B3-E3"))


def test_a_house_is_measured_by_its_ground_storey():
    wide = house(stairs="[C3-N1]").replace(" .\n", " . ~ B B B B B B B B B B\n")
    assert findings(wide) == []
