"""Each rule of play, from a position set up for it. The kitchen's door is B4-C4."""

from collections import Counter
from random import Random

import pytest

from pnp._games.zombie_house.rules.actions import (
    DRIVE,
    END,
    FIGHT,
    SPIN,
    Break,
    Give,
    Use,
)
from pnp._games.zombie_house.rules.position import Phase
from support.houses import DOOR, STEPS, at, do, ends, go, position, walk
from support.samples import HOUSE, house

FIELD = HOUSE.replace("K ", ". ").replace("L ", ". ")
STRAIGHT = house(house_rules="{moves: straight}")
USED_UP = house(house_rules="{weapons: used-up}")

FIRST_AID = Use("first-aid")


def hands(now):
    return [list(each.hand) for each in now.everyone().values()]


def hearts(now):
    return [each.hearts for each in now.everyone().values()]


@pytest.mark.parametrize(
    ("text", "shares"),
    [(HOUSE, [2, 2, 1, 1]), (house(house_rules="{spinner: [1, 1, 1, 3]}"), [1, 1, 1, 3])],
)
def test_the_spinner_has_its_odds(text, shares):
    state, rng = position(boris="A1", text=text), Random(1)
    state.apply(SPIN)
    spun = Counter(state.draw(rng).name for _ in range(6000))
    assert [round(spun[sector] / 1000) for sector in STEPS.values()] == shares


@pytest.mark.parametrize(("steps", "walks"), [(1, 4), (2, 12), (3, 36), (4, 100)])
def test_open_ground_gives_every_self_avoiding_walk(steps, walks):
    state = position(boris="F7", text=FIELD)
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
    state = position(boris="J1", piles={"I1": "axe"})
    assert {"K1", "I1"} <= ends(state, 4)
    now = do(state, walk("J1 I1"))
    assert (hands(now)[0], now.dropped) == (["axe"], {})


def test_without_a_full_move_go_as_far_as_you_can():
    state = position(boris="A1", max="C1", sasha="B2", nadya="A3")
    assert ends(state, 2) == {"B1", "A2"}


def test_max_may_add_one():
    assert ends(position(max="A1"), 1) == {"B1", "A2", "C1", "B2", "A3"}


def test_boris_has_two_more_hearts():
    assert hearts(position(boris="A1", max="B1").position) == [5, 3]


def test_a_card_is_turned_over():
    assert hands(go(position(boris="A1", down={"B1": "axe"}), "A1 B1"))[0] == ["axe"]
    now = go(position(boris="A1", down={"B1": "hound"}), "A1 B1")
    assert (now.phase, now.monsters) == (Phase.FIGHT, {at("B1"): "hound"})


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
    now = do(position(up={"A1": "zombie"}, **{name: f"A1 {cards}"}), FIGHT, sector)
    assert (list(now.discards), hands(now)[0]) == (["zombie"] * kills, cards.split())
    assert now.phase == (Phase.AFTER if kills else Phase.FIGHT)


@pytest.mark.parametrize(
    ("monster", "weapon", "useless"),
    [("spider", "grenade", "launcher"), ("swamp-horror", "launcher", "grenade")],
)
def test_grenade_and_launcher(monster, weapon, useless):
    state = position(max="A1 grenade launcher", up={"A1": monster})
    assert Use(useless) not in state.legal()
    assert do(state, Use(weapon)).discards == (weapon, monster)


def test_no_blow_harms_the_swamp_horror():
    assert do(position(sasha="A1", up={"A1": "swamp-horror"}), FIGHT, "swords").phase == Phase.FIGHT


def test_fleeing_into_another_fight():
    state = position(boris="A1", up={"A1": "zombie", "B1": "hound"})
    assert hearts(do(state, FIGHT, "teeth")) == [4]
    do(state, FIGHT, "runner")
    now = go(state, "A1 B1")
    assert (now.phase, len(now.monsters)) == (Phase.FIGHT, 2)


def test_with_nowhere_to_flee_the_fight_goes_on():
    state = position(boris="A1", max="B1", sasha="A2", up={"A1": "zombie"})
    do(state, FIGHT, "runner")
    assert do(state, SPIN, "runner").phase == Phase.FIGHT


@pytest.mark.parametrize(("name", "after"), [("max", 4), ("nastya", 5)])
def test_a_kit_heals_without_a_cap(name, after):
    now = do(position(**{name: "A1 first-aid"}), FIRST_AID)
    assert (hearts(now), now.discards) == ([after], ("first-aid",))


def test_a_kit_at_the_last_bite():
    state = position(max="A1 first-aid", up={"A1": "zombie"}, hearts=1)
    do(state, FIGHT, "teeth")
    now = do(state, FIRST_AID)
    assert (hearts(now), now.phase) == ([1], Phase.FIGHT)


def test_handing_over_both_ways():
    state = position(sasha="B4 axe", max="C4 key")
    assert Give("knife", 1, 2) not in state.legal()
    do(state, Give("axe", 1, 2))
    assert hands(do(state, Give("key", 2, 1))) == [["key"], ["axe"]]


def test_no_handing_over_through_walls_or_planks():
    barred = position(sasha="B4 axe", max="C4", planks=[DOOR])
    for state in (barred, position(sasha="B3 axe", max="C3"), position(sasha="A1 axe", max="B2")):
        assert Give not in {type(action) for action in state.legal()}


def test_planks_are_laid_in_mid_move_and_stop_everyone():
    state = position(boris="B4 planks", sasha="A4")
    assert hands(go(state, "B4 C4 D4", planks=(DOOR,)))[0] == []
    do(state, END)
    assert "C4" not in ends(state, 2)


@pytest.mark.parametrize(
    ("cards", "card", "sector", "broken"),
    [("axe", "", "swords", True), ("axe", "", "target", False), ("grenade", "grenade", "", True)],
)
def test_breaking_planks_takes_the_turn(cards, card, sector, broken):
    state = position(boris=f"B4 {cards}", planks=[DOOR])
    now = do(state, Break(DOOR, card), sector)
    assert ("planks" in list(now.discards), not now.planks, state.legal()) == (
        broken,
        broken,
        [END],
    )


@pytest.mark.parametrize(("sector", "planks"), [("teeth", []), ("swords", [DOOR])])
def test_a_monster_breaks_planks_with_teeth(sector, planks):
    state = position(max="eaten", boris="D4", up={"B4": "zombie"}, planks=[DOOR])
    assert do(state, Break(DOOR, monster=at("B4")), sector).planks == set(planks)


def test_the_eaten_drop_their_cards_under_a_guard():
    state = position(max="A1 axe petrol", sasha="B1", up={"A1": "zombie"}, hearts=1)
    assert do(state, FIGHT, "teeth").dropped == {at("A1"): ("axe", "petrol")}
    assert hands(go(state, "B1 A1"))[1] == []
    assert hands(do(state, FIGHT, "swords"))[1] == ["axe", "petrol"]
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
    assert at("A3") in do(state, walk("A1 A2 A3")).face_down


def test_a_monster_may_stop_early_to_guard():
    state = position(max="eaten", boris="L7", up={"J1": "spider"}, piles={"I1": "petrol"})
    assert {"K1", "I1"} <= ends(state, 4)
    assert END in state.legal()


def test_a_monster_attacks_one_of_its_choice():
    state = position(max="eaten", boris="A12", sasha="A12", up={"A11": "spider"})
    do(state, SPIN, "target")
    now = do(state, walk("A11 A12", victim=3))
    assert (now.actor, now.phase) == (3, Phase.FIGHT)


def test_no_monster_moves_twice_in_a_round():
    state = position(max="eaten", sasha="eaten", boris="L7", up={"A1": "spider"})
    go(state, "A1 B1")
    assert state.legal() == [END]


def test_the_card_under_a_killed_monster_is_turned_over():
    now = do(position(sasha="A1", up={"A1": "zombie"}, down={"A1": "hound"}), FIGHT, "swords")
    assert (now.phase, now.monsters) == (Phase.FIGHT, {at("A1"): "hound"})


def test_those_on_the_truck_escape_with_key_and_petrol_between_them():
    state = position(max="K1", boris="L1 key petrol", sasha="J1")
    do(state, DRIVE)
    assert (state.ending, state.escaped) == ("escaped", [1, 2])


def test_no_escape_without_both_or_with_a_guard():
    assert DRIVE not in position(max="K1 key", boris="J1 petrol").legal()
    assert DRIVE not in position(max="K1 key petrol", up={"L1": "zombie"}).legal()
    assert END in position(max="K1 key petrol").legal()


def test_the_monsters_win_with_the_last_character():
    state = position(max="A1", boris="eaten", up={"A1": "zombie"}, hearts=1)
    assert do(state, FIGHT, "teeth").ending == "all-eaten"


@pytest.mark.parametrize(("weapon", "ending"), [("", "stalemate"), ("axe", "")])
def test_boarded_in_without_a_weapon_nobody_can_win(weapon, ending):
    state = position(boris=f"D4 key petrol {weapon}", planks=[DOOR, (at("E4"), at("F4"))])
    go(state, "D4 D3")
    assert do(state, END).ending == ending


@pytest.mark.parametrize(
    ("guard", "cards", "ending"),
    [
        ("swamp-horror", "axe grenade", "stalemate"),
        ("swamp-horror", "launcher", ""),
        ("zombie", "axe", ""),
        ("zombie", "", "stalemate"),
    ],
)
def test_a_guard_on_the_truck_that_nobody_can_kill(guard, cards, ending):
    state = position(boris=f"A1 key petrol {cards}", up={"K1": guard}, down={})
    go(state, "A1 B1")
    assert do(state, END).ending == ending


def test_a_killed_monster_leaves_no_mark_on_its_cell():
    state = position(max="eaten", sasha="B1", boris="eaten", up={"A1": "spider", "B2": "hound"})
    go(state, "A1 B1", victim=2)
    assert state.position.moved == {at("B1")}
    assert do(state, FIGHT, "swords").moved == set()


def test_a_monster_turned_up_where_one_was_killed_can_still_move():
    state = position(
        max="eaten", boris="eaten", sasha="B1", up={"A1": "spider"}, down={"B1": "hound"}
    )
    go(state, "A1 B1", victim=3)
    do(state, FIGHT, "swords")
    do(state, FIGHT, "runner")
    go(state, "B1 C1")
    do(state, END)
    assert SPIN in state.legal()


def test_a_turn_that_begins_on_a_monster_begins_with_a_fight():
    state = position(max="A12", boris="A12", up={"A12": "zombie"})
    do(state, FIGHT, "runner")
    go(state, "A12 A11")
    assert (do(state, END).phase, state.to_act) == (Phase.FIGHT, 2)


def test_a_kit_and_a_gift_between_the_runner_and_the_flight():
    state = position(max="A1 first-aid key", boris="B1", up={"A1": "zombie"})
    do(state, FIGHT, "runner")
    do(state, FIRST_AID)
    now = do(state, Give("key", 1, 2))
    assert (hearts(now), hands(now), now.phase) == ([4, 5], [[], ["key"]], Phase.FLEE)


def test_straight_moves_do_not_turn():
    assert ends(position(boris="A2", text=STRAIGHT), 2) == {"C2", "A4"}
    assert ends(position(max="A1", text=STRAIGHT), 2) == {"C1", "D1", "A3", "A4"}
    assert ends(position(boris="D3", text=STRAIGHT), 4) == {"D5"}  # as far as it can
    monsters = position(max="eaten", boris="L7", up={"A1": "hound"}, text=STRAIGHT)
    assert ends(monsters, 2) == {"D1", "A4"}


@pytest.mark.parametrize(
    ("name", "monster", "sector", "left"),
    [
        ("max", "zombie", "swords", ["rifle", "crossbow"]),
        ("max", "zombie", "target", ["axe", "crossbow"]),
        ("max", "zombie", "teeth", ["axe", "rifle", "crossbow"]),
        ("max", "swamp-horror", "swords", ["axe", "rifle", "crossbow"]),
        ("sasha", "zombie", "swords", ["axe", "rifle", "crossbow"]),
    ],
)
def test_a_weapon_card_that_kills_is_used_up(name, monster, sector, left):
    state = position(up={"A1": monster}, text=USED_UP, **{name: "A1 axe rifle crossbow"})
    assert hands(do(state, FIGHT, sector)) == [left]


@pytest.mark.parametrize(
    ("action", "rule"),
    [
        (walk("B3 C3 D3"), "a wall stands between B3 and C3"),
        (walk("B3 B4 C4"), "planks bar the way between B4 and C4"),
        (walk("B3 B2 B1"), "the face-down card at B2 cannot be passed"),
        (walk("B3 A3 A4"), "a friend stands at A4"),
        (walk("B3 A3"), "as far as the spin allows"),
        (walk("B3 A3 A2 A1"), "the spin allows 2 steps, not 3"),
        (walk("B3 A3 B3"), "may not come back to B3"),
        (walk("A1 A2 A3"), "must begin at B3, where Boris stands"),
        (END, "Boris has spun, and must now move"),
    ],
)
def test_the_rule_that_forbids_it(action, rule):
    state = position(boris="B3", max="A4", down={"B2": "key"}, planks=[DOOR])
    do(state, SPIN, "teeth")
    assert rule in state.objection(action)


@pytest.mark.parametrize(
    ("text", "seats", "counts"),
    [
        (FIELD, {"boris": "A1"}, [2, 4, 10, 24]),
        (FIELD, {"max": "F7"}, [4 + 12, 12 + 36, 36 + 100, 100 + 284]),
        (STRAIGHT, {"boris": "F7"}, [4, 3, 3, 3]),
        (HOUSE, {"boris": "B4 planks"}, [5, 12, 24, 48]),
    ],
)
def test_action_counts_for_each_spin(text, seats, counts):
    found = []
    for sector in STEPS.values():
        state = position(text=text, **seats)
        do(state, SPIN, sector)
        found.append(len(state.legal()))
    assert found == counts
