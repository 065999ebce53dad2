"""The house rule by which everyone wins or loses together."""

import re
from dataclasses import replace
from random import Random

import pytest

import pnp
from pnp._base.resources import LAYOUTS
from pnp._games import GAMES
from pnp._games.zombie_house.bots.levels import make_bot
from pnp._games.zombie_house.rules.actions import DRIVE, END, FIGHT
from pnp._games.zombie_house.rules.stalemate import is_stalemate
from pnp._jobs.bundled_layouts import load_bundled
from pnp._play.series import among_equals
from support import pdf
from support.houses import DOOR, at, do, position
from support.samples import HOUSE_KIT, house, read

PLAYTEST = GAMES["zombie-house"].playtest
LANTERNS = house(house_rules="{lanterns: 2}")
LEVELS = pytest.mark.parametrize("level", ["beginner", "skilled", "expert"])
KITCHEN_BARRED = [DOOR, (at("E4"), at("F4"))]


def played_out(state, level):
    rng = Random(1)
    bot = make_bot(level, state.setup, 1, rng)
    while (seat := state.to_act) is not None:
        state.apply(state.draw(rng) if seat == "chance" else bot.choose(state.view(seat)))
    return state


def test_the_last_heart_costs_a_lantern_and_sends_the_character_back():
    state = position(text=LANTERNS, boris="D4 key", max="A1", hearts=1, up={"D4": "zombie"})
    now = do(state, FIGHT, "teeth")
    assert (now.lanterns, now.turn, now.eaten, now.dropped) == (1, 2, {}, {})
    assert now.living[1] == replace(now.living[1], cell=at("A12"), hearts=5, hand=("key",))
    assert now.monsters == {at("D4"): "zombie"}


def test_every_number_of_players_gets_lanterns_if_one_does():
    layout = read(house(house_rules="{lanterns: {2: 3, 4: 5}}"))
    assert [layout.rule("lanterns", players) for players in layout.player_counts] == [3, 3, 5, 5]


def test_all_lose_with_the_last_lantern():
    state = position(text=LANTERNS, boris="D4", max="A1", hearts=1, up={"D4": "zombie"})
    state.position = replace(state.position, lanterns=1)
    do(state, FIGHT, "teeth")
    assert (state.ending, state.winner, state.to_act) == ("lanterns-out", "monsters", None)


def test_choosing_not_to_heal_is_recorded():
    state = position(text=LANTERNS, max="D4 first-aid", boris="A1", hearts=1, up={"D4": "zombie"})
    do(state, FIGHT, "teeth")
    assert do(state, END).living[1].hand == ("first-aid",)
    assert PLAYTEST.notation(state.setup).is_recorded(state.events[-1])


def test_the_truck_leaves_only_with_everyone():
    state = position(text=LANTERNS, max="K1 key petrol", boris="J1")
    assert DRIVE not in state.legal()
    assert "wait for Boris" in state.objection(DRIVE)
    state = position(text=LANTERNS, max="K1 key", boris="L1 petrol")
    do(state, DRIVE)
    assert (state.winner, state.escaped) == ("survivors", [1, 2])


def test_a_friend_who_is_shut_in_for_good_makes_a_draw():
    shut_in = {"text": LANTERNS, "down": {}, "planks": KITCHEN_BARRED, "boris": "D4"}
    assert is_stalemate(position(**shut_in, max="K1 key petrol").position)
    assert not is_stalemate(position(**shut_in, max="K1 key petrol axe").position)
    assert not is_stalemate(position(**shut_in, max="K1 key petrol", up={"D3": "hound"}).position)


@LEVELS
def test_bots_free_a_friend_whom_a_person_has_shut_in(level):
    seats = {"sasha": "K1 key petrol", "boris": "D4"}
    state = position(text=LANTERNS, down={}, planks=KITCHEN_BARRED, **seats)
    assert played_out(state, level).escaped == [1, 2]


@pytest.mark.parametrize("level", ["skilled", "expert"])
def test_bots_leave_a_monster_on_the_truck_to_the_friend_who_can_beat_it(level):
    seats = {"max": "J1 key petrol", "boris": "A12 launcher"}
    state = played_out(position(text=LANTERNS, down={}, up={"K1": "swamp-horror"}, **seats), level)
    fighters = {r.seat for event in state.events for r in event.results if r.what == "began-fight"}
    assert (state.escaped, fighters) == ([1, 2], {2})


@LEVELS
def test_bots_lay_no_planks_and_win_or_lose_together(level):
    layout = load_bundled(HOUSE_KIT).with_rule("lanterns", 3)
    for players in (2, 5):
        for match in among_equals(PLAYTEST, layout, players, 1, level).play(range(4)):
            state = match.state
            assert not any(r.what == "laid-planks" for e in state.events for r in e.results)
            assert state.ending == "lanterns-out" or len(state.escaped) == players


def test_the_commands_speak_of_a_team(run, save):
    said = run("simulate", save(LANTERNS), "--games", 6, "--record", "games.jsonl").output
    assert "Lanterns lost: " in said
    assert "team" in said.splitlines()[-2]
    assert "monsters" not in said
    assert "Lanterns: 2 of 2." in run("replay", "board.yaml", "games.jsonl").output
    assert "To play alone" in run("simulate", "board.yaml", "--players", 1, status=2).output


@pytest.mark.slow
def test_balance_tunes_the_lanterns_first(tmp_path):
    cottage = load_bundled("pumpkin-cottage").origin.text
    (tmp_path / "dark.yaml").write_text(cottage.replace("lanterns: 3", "lanterns: 1"))
    result = pnp.balance(tmp_path / "dark.yaml", players=[3], level="beginner")
    assert result.reached
    assert list(result.changes) == ["With 3 players, the team has 3\u00a0lanterns, not 1."]


def test_the_cottage_is_small_and_has_no_planks():
    cottage = load_bundled("pumpkin-cottage")
    assert cottage.largest_deck() <= 20
    assert "planks" not in cottage.most_copies()


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_beginners_win_four_short_games_in_five_at_the_cottage(players):
    series = among_equals(PLAYTEST, load_bundled("pumpkin-cottage"), players, 1, "beginner")
    wins, spins = 0, []
    for match in series.play(range(1000)):
        wins += match.state.winner == "survivors"
        spins.append(sum(bool(event.sector) for event in match.state.events))
    assert 750 <= wins <= 850
    if players == 3:
        assert sorted(spins)[500] <= 90
        assert sorted(spins)[950] <= 150


def test_the_report_speaks_of_a_team(save):
    pnp.simulate(save(LANTERNS), games=3, level="beginner", report="report.pdf")
    [text] = pdf.texts("report.pdf")
    assert "Where lanterns go out" in text
    assert "eaten" not in text
    assert "Wins of the monsters" not in text
    assert "Wins of the survivors (beginner)" in text


@pytest.mark.parametrize(
    ("lanterns", "steps"), [(1, ["add a"]), (3, ["add a", "take a"]), (9, ["take a"])]
)
def test_short_rules_offer_only_the_lanterns_that_there_can_be(save, lanterns, steps):
    text = (LAYOUTS / "pumpkin-cottage.yaml").read_text("utf-8")
    board = save(text.replace("lanterns: 3", f"lanterns: {lanterns}"))
    printed = " ".join(pdf.texts(pnp.build(board, play=False, only="rules,cover").file))
    assert re.findall("in a row, (add a|take a) lantern", printed) == steps
    assert "Set-up map" not in printed  # The whole kit has none to bring.
