"""Each rule of play, from a position set up for it. The kitchen's door is B4-C4."""

import pytest
from pnp._games.zombie_house.rules.engine import State

from pnp._games.zombie_house.rules.actions import DRIVE, END, FIGHT, FIRST_AID, SPIN, Action
from pnp._games.zombie_house.rules.table import EATEN, Phase, Setup
from support.samples import HOUSE, house, read

SETUP = Setup(read(HOUSE))
at = SETUP.grid.find
DOOR = at("B4"), at("C4")
STEPS = {1: "runner", 2: "teeth", 3: "swords", 4: "target"}


def position(down=None, up=None, **seats):
    """Each seat is a cell and then its cards, or "eaten". The first seat is to play."""
    hidden = {at(cell): card for cell, card in {"L12": "key", **(down or {})}.items()}
    state = State(SETUP, list(seats), hidden)
    table = state.table
    table.monsters = {at(cell): card for cell, card in (up or {}).items()}
    for seat, words in enumerate(seats.values()):
        cell, *table.hands[seat] = words.split()
        table.cells[seat] = EATEN if cell == "eaten" else at(cell)
    if table.cells[0] == EATEN:
        table.phase = Phase.MONSTERS
    elif table.cells[0] in table.monsters:
        table.phase = Phase.FIGHT
    return state


def do(state, action, sector=""):
    assert action in state.legal()
    assert action.needs_spin == bool(sector)
    state.apply(action, sector)
    return state.table


def walk(cells, **rest):
    return Action("move", path=tuple(map(at, cells.split())), **rest)


def go(state, cells, **rest):
    do(state, SPIN, STEPS[len(cells.split()) - 1])
    return do(state, walk(cells, **rest))


def ends(state, steps):
    do(state, SPIN, STEPS[steps])
    return set(SETUP.grid.names(action.path[-1] for action in state.legal() if action.path))


def test_the_spinner_has_its_odds():
    assert SETUP.wheel == ["runner", "runner", "teeth", "teeth", "swords", "target"]
    assert Setup(read(house(house_rules="{spinner: [1, 1, 1, 2]}"))).wheel.count("target") == 2


@pytest.mark.parametrize(("steps", "walks"), [(1, 4), (2, 12), (3, 36), (4, 100)])
def test_open_ground_gives_every_self_avoiding_walk(steps, walks):
    field = HOUSE.replace("K ", ". ").replace("L ", ". ")
    state = State(Setup(read(field)), ["boris"], {})
    state.table.cells[0] = at("F7")
    do(state, SPIN, STEPS[steps])
    assert len(state.legal()) == walks


def test_moves_are_exact_and_may_turn():
    assert ends(position(boris="A1"), 2) == {"C1", "B2", "A3"}


def test_doors_and_windows_let_through_and_walls_do_not():
    assert ends(position(boris="C3"), 1) == {"D3", "C4"}
    assert "C4" in ends(position(boris="B4"), 1)
    assert "I4" in ends(position(boris="H4"), 1)


@pytest.mark.parametrize("where", ["down", "up"])
def test_cards_and_monsters_stop_a_move(where):
    assert ends(position(boris="A1", **{where: {"B1": "zombie"}}), 2) == {"B1", "B2", "A3"}


def test_friends_are_passed_but_share_only_the_cars():
    assert ends(position(boris="A1", max="B1", sasha="B2"), 2) == {"C1", "A3"}
    assert "K1" in ends(position(boris="J1", max="K1"), 1)
    assert "A12" in ends(position(boris="A11", max="A12"), 1)


def test_stopping_early_on_the_truck_and_on_dropped_cards():
    state = position(boris="J1")
    state.table.dropped[at("I1")] = ["axe"]
    assert {"K1", "I1"} <= ends(state, 4)
    table = do(state, walk("J1 I1"))
    assert (table.hands[0], table.dropped) == (["axe"], {})


def test_without_a_full_move_go_as_far_as_you_can():
    state = position(boris="A1", max="C1", sasha="B2", nadya="A3")
    assert ends(state, 2) == {"B1", "A2"}


def test_max_may_add_one():
    assert ends(position(max="A1"), 1) == {"B1", "A2", "C1", "B2", "A3"}


def test_boris_has_two_more_hearts():
    assert position(boris="A1", max="B1").table.hearts == [5, 3]


def test_a_card_is_turned_over():
    assert go(position(boris="A1", down={"B1": "axe"}), "A1 B1").hands[0] == ["axe"]
    table = go(position(boris="A1", down={"B1": "hound"}), "A1 B1")
    assert (table.phase, table.monsters) == (Phase.FIGHT, {at("B1"): "hound"})


@pytest.mark.parametrize(
    ("name", "cards", "sector", "kills"),
    [
        ("max", "axe", "swords", True),
        ("max", "crossbow", "swords", True),
        ("max", "axe", "target", False),
        ("max", "rifle", "target", True),
        ("max", "rifle", "swords", False),
        ("sasha", "", "swords", True),
        ("sasha", "", "target", False),
        ("nadya", "", "target", True),
        ("nadya", "", "swords", False),
    ],
)
def test_weapons_kill_on_their_sector_and_are_kept(name, cards, sector, kills):
    table = do(position(up={"A1": "zombie"}, **{name: f"A1 {cards}"}), FIGHT, sector)
    assert (table.discards, table.hands[0]) == (["zombie"] * kills, cards.split())
    assert table.phase == (Phase.AFTER if kills else Phase.FIGHT)


@pytest.mark.parametrize(
    ("monster", "weapon", "useless"),
    [("spider", "grenade", "launcher"), ("swamp-horror", "launcher", "grenade")],
)
def test_grenade_and_launcher(monster, weapon, useless):
    state = position(max="A1 grenade launcher", up={"A1": monster})
    assert Action("use", useless) not in state.legal()
    assert do(state, Action("use", weapon)).discards == [weapon, monster]


def test_no_blow_harms_the_swamp_horror():
    assert do(position(sasha="A1", up={"A1": "swamp-horror"}), FIGHT, "swords").phase == Phase.FIGHT


def test_fleeing_into_another_fight():
    state = position(boris="A1", up={"A1": "zombie", "B1": "hound"})
    assert do(state, FIGHT, "teeth").hearts == [4]
    do(state, FIGHT, "runner")
    table = go(state, "A1 B1")
    assert (table.phase, len(table.monsters)) == (Phase.FIGHT, 2)


def test_with_nowhere_to_flee_the_fight_goes_on():
    state = position(boris="A1", max="B1", sasha="A2", up={"A1": "zombie"})
    do(state, FIGHT, "runner")
    assert do(state, SPIN, "runner").phase == Phase.FIGHT


@pytest.mark.parametrize(("name", "hearts"), [("max", 4), ("nastya", 5)])
def test_a_kit_heals_without_a_cap(name, hearts):
    table = do(position(**{name: "A1 first-aid"}), FIRST_AID)
    assert (table.hearts, table.discards) == ([hearts], ["first-aid"])


def test_a_kit_at_the_last_bite():
    state = position(max="A1 first-aid", up={"A1": "zombie"})
    state.table.hearts[0] = 1
    do(state, FIGHT, "teeth")
    table = do(state, FIRST_AID)
    assert (table.hearts, table.phase) == ([1], Phase.FIGHT)


def test_handing_over_both_ways():
    state = position(sasha="B4 axe", max="C4 key")
    assert Action("give", "knife", seats=(0, 1)) not in state.legal()
    do(state, Action("give", "axe", seats=(0, 1)))
    assert do(state, Action("give", "key", seats=(1, 0))).hands == [["key"], ["axe"]]


def test_no_handing_over_through_walls_or_planks():
    barred = position(sasha="B4 axe", max="C4")
    barred.table.set_planks([DOOR])
    for state in (barred, position(sasha="B3 axe", max="C3"), position(sasha="A1 axe", max="B2")):
        assert "give" not in {action.do for action in state.legal()}


def test_planks_are_laid_in_mid_move_and_stop_everyone():
    state = position(boris="B4 planks", sasha="A4")
    assert go(state, "B4 C4 D4", planks=(DOOR,)).hands[0] == []
    do(state, END)
    assert "C4" not in ends(state, 2)


@pytest.mark.parametrize(
    ("cards", "card", "sector", "broken"),
    [("axe", "", "swords", True), ("axe", "", "target", False), ("grenade", "grenade", "", True)],
)
def test_breaking_planks_takes_the_turn(cards, card, sector, broken):
    state = position(boris=f"B4 {cards}")
    state.table.set_planks([DOOR])
    table = do(state, Action("break", card, planks=(DOOR,)), sector)
    assert ("planks" in table.discards, not table.planks, state.legal()) == (broken, broken, [END])


@pytest.mark.parametrize(("sector", "planks"), [("teeth", []), ("swords", [DOOR])])
def test_a_monster_breaks_planks_with_teeth(sector, planks):
    state = position(max="eaten", boris="D4", up={"B4": "zombie"})
    state.table.set_planks([DOOR])
    assert do(state, Action("break", "", (at("B4"),), (DOOR,)), sector).planks == planks


def test_the_eaten_drop_their_cards_under_a_guard():
    state = position(max="A1 axe petrol", sasha="B1", up={"A1": "zombie"})
    state.table.hearts[0] = 1
    assert do(state, FIGHT, "teeth").dropped == {at("A1"): ["axe", "petrol"]}
    assert go(state, "B1 A1").hands[1] == []
    assert do(state, FIGHT, "swords").hands[1] == ["axe", "petrol"]
    assert do(state, END).phase == Phase.MONSTERS


@pytest.mark.parametrize(
    ("monster", "furthest"),
    [("zombie", "B7"), ("spider", "C7"), ("swamp-horror", "C7"), ("hound", "D7")],
)
def test_monster_speeds(monster, furthest):
    found = ends(position(max="eaten", boris="L7", up={"A7": monster}), 2)
    assert max(cell for cell in found if cell.endswith("7")) == furthest


def test_monsters_cross_cards_and_each_other():
    state = position(
        max="eaten",
        boris="L7",
        up={"A1": "spider", "B1": "zombie", "B2": "zombie"},
        down={"A2": "axe", "A3": "axe"},
    )
    do(state, SPIN, "teeth")
    assert walk("A1 B1 C1") in state.legal()
    assert walk("A1 B1 B2") not in state.legal()
    assert do(state, walk("A1 A2 A3")).face_down >> at("A3") & 1


def test_a_monster_may_stop_early_to_guard():
    state = position(max="eaten", boris="L7", up={"J1": "spider"})
    state.table.dropped[at("I1")] = ["petrol"]
    assert {"K1", "I1"} <= ends(state, 4)
    assert END in state.legal()


def test_a_monster_attacks_one_of_its_choice():
    state = position(max="eaten", boris="A12", sasha="A12", up={"A11": "spider"})
    do(state, SPIN, "target")
    table = do(state, walk("A11 A12", seats=(2,)))
    assert (table.actor, table.phase) == (2, Phase.FIGHT)


def test_no_monster_moves_twice_in_a_round():
    state = position(max="eaten", sasha="eaten", boris="L7", up={"A1": "spider"})
    go(state, "A1 B1")
    assert state.legal() == [END]


def test_the_card_under_a_killed_monster_is_turned_over():
    table = do(position(sasha="A1", up={"A1": "zombie"}, down={"A1": "hound"}), FIGHT, "swords")
    assert (table.phase, table.monsters) == (Phase.FIGHT, {at("A1"): "hound"})


def test_those_on_the_truck_escape_with_key_and_petrol_between_them():
    table = do(position(max="K1 key", boris="L1 petrol", sasha="J1"), DRIVE)
    assert (table.ending, table.escaped) == ("escaped", [0, 1])


def test_no_escape_without_both_or_with_a_guard():
    assert DRIVE not in position(max="K1 key", boris="J1 petrol").legal()
    assert DRIVE not in position(max="K1 key petrol", up={"L1": "zombie"}).legal()
    assert END in position(max="K1 key petrol").legal()


def test_the_monsters_win_with_the_last_character():
    state = position(max="A1", boris="eaten", up={"A1": "zombie"})
    state.table.hearts[0] = 1
    assert do(state, FIGHT, "teeth").ending == "all-eaten"


@pytest.mark.parametrize(("weapon", "ending"), [("", "stalemate"), ("axe", "")])
def test_boarded_in_without_a_weapon_nobody_can_win(weapon, ending):
    state = position(boris=f"D4 key petrol {weapon}")
    state.table.set_planks([DOOR, (at("E4"), at("F4"))])
    go(state, "D4 D3")
    assert do(state, END).ending == ending
