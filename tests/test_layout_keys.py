"""Rules by the number of players, and a family's own names and rooms."""

import pytest

import pnp
from pnp._games.checking import problems
from pnp._jobs.generation import as_text
from support.samples import HOUSE, castle, findings, house, read

FAMILY = house(
    rooms="{K: {kind: Music Room, label: 'Mum, Dad: #1'}, L: {label: پذیرایی}}",
    characters="{boris: {name: Grandad, hearts: 7}, max: Sam, nadya: {hearts: 1}}",
    deck="{zombie: {2: 12}, hound: {2: 10}, planks: 7, grenade: 4, first-aid: 7}",
    house_rules="{hearts: {2: 5, 3: 4}, spinner: {5: [1, 1, 2, 2]}, moves: {3: straight}}",
)


def test_each_number_of_players_gets_a_plain_layout():
    board = read(castle("house-rules: {bullets: {3: 5, 4: 0}, life: 4}"))
    assert board.for_players(4) == read(castle("house-rules: {bullets: 0, life: 4}"))
    assert board.for_players(2) == read(castle("house-rules: {life: 4}"))
    assert board.varying() == {"bullets": {2: read(castle()).bullets, 3: 5, 4: 0}}
    two, three, five = map(read(FAMILY).for_players, (2, 3, 5))
    assert (two.hearts, two.deck["zombie"], two.deck["planks"], two.moves) == (5, 12, 7, "turning")
    assert (three.hearts, three.deck["zombie"], three.moves) == (4, 17, "straight")
    assert (five.hearts, five.weights) == (3, (1, 1, 2, 2))


def test_setting_a_rule_for_one_number_leaves_the_others():
    plan = read(house(house_rules="{hearts: 4}")).with_rule("hearts", 6, 2)
    assert plan.varying() == {"hearts": {2: 6, 3: 4, 4: 4, 5: 4}}
    assert plan.with_rule("hearts", 4, 2) == read(house(house_rules="{hearts: 4}"))
    assert plan.with_rule("hearts", None) == read(HOUSE)
    assert plan.with_rule("deck/key", 2, 5).for_players(5).deck["key"] == 2


def test_names_hearts_and_labels():
    plan = read(FAMILY)
    names = ["boris", "max", "nadya", "sasha"]
    assert [plan.name_of(name) for name in names] == ["Grandad", "Sam", "", ""]
    assert [plan.for_players(2).hearts_of(name) for name in names] == [7, 5, 1, 5]
    assert (plan.label_of("K"), plan.label_of("L")) == ("Mum, Dad: #1", "پذیرایی")
    assert read(as_text(plan).decode()) == plan


def test_an_unknown_kind_only_warns():
    (note,) = problems(read(house(rooms="{K: kichen}")))
    assert (note.severity, note.hint) == ("warning", "kichen: did you mean kitchen?")


def test_the_rules_hold_for_every_number_of_players():
    (problem,) = problems(read(house(deck="{key: {3: 0, 5: 0}, planks: {3: 9, 5: 9}}")))
    assert problem.message.startswith("with 3 or 5 players, the deck has no key")
    with pytest.raises(pnp.LayoutError, match="with 4 players, life is 6"):
        read(castle("house-rules: {life: {4: 6}, max-life: 5}"))
    with pytest.raises(pnp.LayoutError, match="limit of 400"):
        read(house(deck="{zombie: {5: 400}}"))


@pytest.mark.parametrize(("cells", "legal"), [(55, False), (58, True), (59, False)])
def test_the_marked_cells_suit_the_largest_deck(cells, legal):
    cards = read(HOUSE).grid.names(range(cells))
    text = house(deck="{zombie: {2: 9, 5: 20}}", waive="[deck-count]", cards=cards)
    assert (("card-cells", "error", "") not in findings(text)) == legal
