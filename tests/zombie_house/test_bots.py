from collections import Counter
from random import Random

import pytest

import pnp
from pnp._games import GAMES
from pnp._games.zombie_house.board import generate
from pnp._games.zombie_house.bots.levels import make_bot
from pnp._games.zombie_house.rules import content, facts
from pnp._games.zombie_house.rules.actions import DRIVE, END, FIGHT, SPIN
from pnp._play.series import Series
from support.houses import DOOR, at, do, position
from support.samples import HOUSE_KIT

PLAYTEST = GAMES["zombie-house"].playtest
GOOD = pytest.mark.parametrize("level", ["skilled", "expert"])


def choices(state, level):
    view = state.view(state.to_act)
    return {make_bot(level, state.setup, view.seat, Random(n)).choose(view) for n in range(20)}


def ends(state, level):
    return {state.setup.grid.name(move.path[-1]) for move in choices(state, level)}


@pytest.mark.parametrize("level", ["random", "beginner", "skilled", "expert"])
@pytest.mark.parametrize("rules", [{}, {"moves": "straight", "weapons": "used-up"}])
def test_bots_play_legally_and_no_card_is_lost_or_doubled(level, rules):
    rng = Random(f"{level}{rules}")
    for players in facts.PLAYERS:
        house = generate.draw(rng).with_rules(rules)
        bots = dict.fromkeys(facts.TEAMS, level)
        for match in Series(PLAYTEST, house, players, bots, 1, checked=True).play(range(2)):
            now, deal = match.state.position, match.state.deal
            cards = [
                *now.monsters.values(),
                *now.discards,
                *["planks"] * len(now.planks),
            ]
            cards += [deal.cards[cell] for cell in now.face_down]
            for pile in (
                *now.dropped.values(),
                *(c.hand for c in now.everyone().values()),
            ):
                cards += pile
            assert Counter(cards) == Counter(content.DECK)


@GOOD
@pytest.mark.parametrize("cards", ["", "axe"])
def test_on_its_last_heart_it_flees_to_a_safe_cell(level, cards):
    state = position(max=f"A1 {cards}", hearts=1, up={"A1": "zombie"}, down={"B1": "key"})
    do(state, FIGHT, "runner")
    do(state, SPIN, "runner")
    assert "B1" not in ends(state, level)


@GOOD
@pytest.mark.parametrize("up", [{}, {"B1": "zombie"}])
def test_it_takes_a_dropped_key_before_any_card(level, up):
    down = {"A2": "petrol", "L12": "axe"}
    state = position(boris="A1 axe", max="eaten", down=down, up=up, piles={"B1": "key"})
    do(state, SPIN, "runner")
    assert ends(state, level) == {"B1"}


@GOOD
def test_it_waits_for_a_friend_who_can_come_until_danger_nears(level):
    driver = {"max": "K1 key petrol"}
    assert choices(position(**driver, boris="A12"), level) == {END}
    assert choices(position(**driver, boris="L1"), level) == {DRIVE}
    chased = position(**driver, boris="A12", sasha="eaten", up={"K3": "hound"})
    assert choices(chased, level) == {DRIVE}
    boarded_in = position(**driver, boris="D4", planks=[DOOR, (at("E4"), at("F4"))])
    assert choices(boarded_in, level) == {DRIVE}


@GOOD
def test_it_turns_a_card_over_when_that_is_the_only_way_on(level):
    state = position(boris="A1 key petrol", down={"B1": "axe", "B2": "axe", "A3": "axe"})
    do(state, SPIN, "runner")
    assert ends(state, level) == {"B1"}


def test_every_action_occurs_on_the_bundled_board_and_games_end():
    result = pnp.simulate(HOUSE_KIT, games=300)
    counts = result.counts
    assert set(counts["events"]) >= {
        "turned-over", "took-weapon", "used-first-aid", "fetched-dropped", "laid-planks",
        "broke-planks", "handed-over", "drove-off", "fled-into-fight", "used-grenade",
        "used-launcher", "monster-chased", "monster-guarded", "monster-attacked",
        "monster-broke-planks",
    }  # fmt: skip
    assert result.endings["round-limit"] <= 0.02 * 300
    assert counts["got_away"]["0"] == 300 - result.wins["survivors"]
    assert sum(counts["survived"].values()) == sum(
        int(n) * games for n, games in counts["got_away"].items()
    )


@pytest.mark.slow
def test_skill_tells_on_both_sides():
    """The steps between neighbouring levels take more games: see benchmarks/house_bots.py."""

    def escapes(**bots):
        return pnp.simulate(HOUSE_KIT, games=100, bots=bots).wins["survivors"]

    assert escapes(survivors="beginner") + 15 < escapes(survivors="expert")
    assert escapes(monsters="expert") + 8 < escapes(monsters="beginner")
