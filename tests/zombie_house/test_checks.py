import pytest

from support.samples import HOUSE, findings, house, read

CELLS = read(HOUSE).grid.names(range(55))


def test_the_sample_is_legal():
    assert findings(HOUSE) == findings(house(cards=CELLS)) == []


@pytest.mark.parametrize(
    ("entries", "rule", "cells"),
    [
        ({"start": "[]"}, "cars", ""),
        ({"start": "[A12, B12, C12, D12, E12]"}, "cars", "A12 B12 C12 D12 E12"),
        ({"start": "[A12, C12]"}, "cars", "A12 C12"),
        ({"start": "[C5]", "exit": "[L12]"}, "cars", "C5"),
        ({"exit": "[B1]"}, "cars-apart", "B1 A12 B12"),
        ({"windows": "[A1-B1]"}, "opening-misplaced", "A1 B1"),
        ({"windows": "[B2-C3]"}, "opening-misplaced", "B2 C3"),
        ({"windows": "[C4-B4]"}, "opening-misplaced", "B4 C4"),
        ({"doors": "[]"}, "sealed-area", "C3 D3 E3 C4 D4 E4 C5 D5 E5"),
        ({"deck": "{zombie: 3}"}, "deck-count", ""),
        ({"deck": "{key: 0, planks: 9}"}, "escape-items", ""),
        ({"deck": "{launcher: 0, axe: 2}"}, "boss-weapon", ""),
        ({"cards": CELLS[1:]}, "card-cells", ""),
        ({"cards": [*CELLS[1:], "B1"]}, "card-cells", "B1"),
        ({"cards": [*CELLS[1:], "A12"]}, "card-cells", "A12"),
    ],
)
def test_each_rule_names_its_cells(entries, rule, cells):
    assert findings(house(**entries)) == [(rule, "error", cells)]


def test_twelve_steps_apart_is_enough():
    assert findings(house(exit="[C1]")) == []


def test_cars_share_no_cell():
    assert ("cars", "error", "B12") in findings(house(exit="[B12]"))


def test_a_deck_needs_cells():
    text = house(deck="{zombie: 105}", waive="[deck-count]")
    assert findings(text) == [("deck-count", "warning", ""), ("card-cells", "error", "")]


def test_size():
    wider = HOUSE.replace(" .\n", " . .\n")
    assert findings(wider) == [("size", "error", "")]
    assert findings(wider + "waive: [size]") == [("size", "warning", "")]


@pytest.mark.parametrize(
    "rule", ["cars", "sealed-area", "escape-items", "card-cells", "unplayable"]
)
def test_firm_rules_cannot_be_waived(rule):
    assert findings(house(waive=f"[{rule}]")) == [(rule, "error", "")]


def test_the_message_draws_walls_and_openings(run, save):
    output = run("validate", save(house(doors="[E4-F4]", exit="[B1]")), status=1).output
    assert " 4   .   . | K   K   K / L   L   L o .   ." in output
    assert "+---+---+---+" in output
    assert "[t]" in output
