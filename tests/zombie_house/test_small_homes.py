"""A flat as a parent would type it."""

import re

import pytest

import pnp
from pnp._games.checking import problems
from support.samples import findings, read

FLAT = """\
game: zombie-house
grid: |
  KKKLLL
  KKKLLL
  HHHHHH
  BBWWPP
  BBWWPP
start: A3
exit: F3
"""
DOORS = "doors: [B2-B3, E2-E3, B3-B4, C3-C4, E3-E4]\nwaive: [size]\n"


def test_the_hints_lead_to_a_flat_that_plays(save):
    hints = " ".join(p.hint for p in problems(read(FLAT)) if p.severity == "error")
    doors, waiver = re.findall(r"such as (\w+-\w+)", hints), re.search("'(waive: .*?)'", hints)[1]
    result = pnp.validate(save(f"{FLAT}doors: [{', '.join(doors)}]\n{waiver}\n"))
    assert (result.ok, result.playable) == (True, True)


def test_the_deck_shrinks_around_the_given_counts():
    flat = read(FLAT + DOORS + "deck: {planks: 8, hound: {2: 0}}")
    two, five = flat.for_players(2).deck, flat.for_players(5).deck
    assert (two["planks"], two["hound"], five["hound"], five["key"]) == (8, 0, 2, 1)
    assert read(FLAT + DOORS).largest_deck() == 18


def test_a_deck_that_fits_is_left_alone():
    text = FLAT + DOORS + "deck: {zombie: 3, hound: 1, spider: 1, planks: 1, first-aid: 2}"
    assert (read(text).largest_deck(), read(text).deck["grenade"]) == (22, 4)
    assert ("card-cells", "error", "") in findings(FLAT + DOORS + "deck: {zombie: 30}")


@pytest.mark.parametrize("door", ["F3-G3", "F3", "A0-A1"])
def test_a_front_door_on_the_rim_is_explained(door):
    with pytest.raises(pnp.LayoutError, match="outer edge"):
        read(f"{FLAT}doors: [{door}]")
