from collections import Counter, deque
from random import Random

import pytest
from pnp._games.zombie_house.rules.engine import State

from pnp._games.zombie_house.board import generate
from pnp._games.zombie_house.playtest import Rules
from pnp._games.zombie_house.rules import facts, play
from support.samples import HOUSE, HOUSE_KIT, read

SKILLED = {"survivors": "skilled", "monsters": "skilled"}


def every_card(state):
    table = state.table
    piles = [*table.hands, *table.dropped.values(), table.discards, ["planks"] * len(table.planks)]
    return Counter(
        [*state.hidden.values(), *table.monsters.values(), *(c for p in piles for c in p)]
    )


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize("survivors", ["skilled", "random"])
@pytest.mark.parametrize("monsters", ["skilled", "random"])
def test_no_card_is_lost_or_duplicated_and_bots_play_legally(
    monkeypatch, players, survivors, monsters
):
    class Watched(State):
        def apply(self, action, sector=""):
            assert action in self.legal()
            super().apply(action, sector)
            assert every_card(self) == Counter(facts.DECK)

    monkeypatch.setattr(play, "State", Watched)
    rng = Random(f"{players}{survivors}{monsters}")
    for _ in range(4):
        rules = Rules(generate.draw(rng), players)
        for _ in range(2):
            outcome = rules.play({"survivors": survivors, "monsters": monsters}, rng, True)
            deque(rules.replay(outcome.record), maxlen=0)


def test_bots_decide_the_same_whatever_lies_face_down(monkeypatch):
    """A whole game, and again with those cards shuffled that it never turned over."""
    rules, states, shuffled = Rules(read(HOUSE), 4), [], 0

    class Redealt(State):
        def __init__(self, setup, characters, deal):
            unseen = states.pop().hidden if states else {}
            cards = Random(1).sample(list(unseen.values()), len(unseen))
            super().__init__(setup, characters, deal | dict(zip(unseen, cards, strict=True)))
            if not unseen:
                states.append(self)

    monkeypatch.setattr(play, "State", Redealt)
    for seed in range(20):
        states.clear()
        first, second = (rules.play(SKILLED, Random(seed), True).record for _ in range(2))
        assert first["turns"] == second["turns"]
        shuffled += first["deal"] != second["deal"]
    assert shuffled >= 15


def test_every_action_occurs_on_the_bundled_board_and_games_end(run):
    result = run("simulate", HOUSE_KIT, "--games", 600, "--jobs", 1, "--json")
    counts = result["counts"]
    assert set(counts["events"]) >= {
        "turned-over", "took-weapon", "used-first-aid", "fetched-dropped", "laid-planks",
        "broke-planks", "handed-over", "drove-off", "fled-into-fight", "used-grenade",
        "used-launcher", "monster-chased", "monster-guarded", "monster-attacked",
        "monster-broke-planks",
    }  # fmt: skip
    assert result["endings"]["round-limit"] <= 0.02 * 600
    assert counts["got_away"]["0"] == 600 - result["wins"]["survivors"]
    assert sum(counts["survived"].values()) == sum(
        int(n) * g for n, g in counts["got_away"].items()
    )
    assert 0.44 < result["wins"]["survivors"] / 600 < 0.58


def test_skill_tells_on_both_sides():
    def escapes(**bots):
        rules, rng = Rules(read(HOUSE), 4), Random(1)
        return sum(rules.play(SKILLED | bots, rng, False).winner == "survivors" for _ in range(120))

    assert escapes(survivors="random") + 20 < escapes() < escapes(monsters="random") - 10
