from collections import Counter, deque
from random import Random

import pytest
from pnp._games.vampire_radar.rules.engine import END_TURN, VAMPIRE, State

from pnp._games.vampire_radar.board import generate
from pnp._games.vampire_radar.playtest import Rules
from pnp._games.vampire_radar.rules import play
from pnp._layouts.grid import cells_of
from support.samples import CASTLE, read

BOARDS = [generate.draw(Random(f"bots/{n}")) for n in range(20)]


def results(hunters, vampire, games):
    found = Counter()
    for number, board in enumerate(BOARDS):
        rules, rng = Rules(board, 4), Random(number)
        bots = {"hunters": hunters, "vampire": vampire}
        found.update(rules.play(bots, rng, False).winner for _ in range(games))
    return {winner: count / found.total() for winner, count in found.items()}


def test_skilled_hunters_beat_a_random_vampire():
    assert results("skilled", "random", 60)["hunters"] >= 0.95


def test_a_skilled_vampire_beats_random_hunters():
    assert results("random", "skilled", 60)["vampire"] >= 0.99


def test_skilled_games_end():
    assert results("skilled", "skilled", 60).get(None, 0) <= 0.01


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("hunters", ["skilled", "random"])
@pytest.mark.parametrize("vampire", ["skilled", "random"])
def test_the_trail_holds_the_vampire_and_bots_play_legally(monkeypatch, players, hunters, vampire):
    states, lengths = [], []

    class Watched(State):
        def __init__(self, *args):
            super().__init__(*args)
            states.append(self)

        def apply(self, action):
            assert action in self.legal()
            return super().apply(action)

    monkeypatch.setattr(play, "State", Watched)
    for number, board in enumerate(BOARDS):
        rules = Rules(board, players)

        def check(table, cell, trail, rng, turn=rules.vampires[vampire].turn):
            assert trail >> cell & 1
            lengths.append(trail.bit_count())
            return turn(table, cell, trail, rng)

        def suspect(table, trail, *rest, suspect=rules.hunters[hunters].suspect):
            assert trail >> states[-1].vampire & 1
            return suspect(table, trail, *rest)

        rules.vampires[vampire].turn, rules.hunters[hunters].suspect = check, suspect
        for game in range(3):
            outcome = rules.play(
                {"hunters": hunters, "vampire": vampire}, Random(f"{number}/{game}"), True
            )
            deque(rules.replay(outcome.record), maxlen=0)
    assert min(lengths) <= 2  # it also rules cells out


def test_hunters_decide_the_same_wherever_the_vampire_hides():
    """Whole games, which may differ only from the first public answer that differs."""

    def seen(lair, seed):
        rules.setup.lairs = [lair]
        record = rules.play({"hunters": "skilled", "vampire": "skilled"}, Random(seed), True).record
        return [action for turn in record["turns"] for action in turn["actions"]]

    rules, compared = Rules(read(CASTLE), 4), 0
    lairs, rules.vampires["skilled"].turn = rules.setup.lairs, lambda *view: [END_TURN]
    for seed in range(10):
        first, *others = (seen(lair, seed) for lair in lairs)
        for other in others:
            for a, b in zip(first, other, strict=False):
                assert a | {"hit": 0, "radar": 0} == b | {"hit": 0, "radar": 0}
                compared += 1
                if a != b:
                    break
    assert compared > 500


def test_the_vampire_takes_a_chain_of_pawns():
    rules = Rules(read(CASTLE), 4)
    at, state = rules.setup.grid.find, State(rules.setup, 14)
    state.table.pawns, state.table.turn = [[at("D3"), at("D4")], [at("D5")], [at("A1")]], VAMPIRE
    for action in rules.vampires["skilled"].turn(state.table, state.vampire, 1 << 14, Random(1)):
        if state.table.turn == VAMPIRE:
            state.apply(action)
    assert state.table.pawns == [[], [], [at("A1")]]


def test_a_radar_reading_leaves_one_ring():
    rules = Rules(read(CASTLE), 4)
    grid = rules.setup.grid
    trail = rules.tracker.after_answer(
        rules.tracker.at_start, (0, grid.find("D4"), grid.find("D3")), 1
    )
    assert grid.names(cells_of(trail)) == ["D2", "C3", "E3", "D4"]


def test_on_a_large_board_the_vampire_goes_looking_for_pawns():
    rows = f"  {'bullet ' * 12}\n" * 12
    rules, rng = Rules(read(f"game: vampire-radar\ngrid: |\n{rows}"), 2), Random(1)
    games = (rules.play({"hunters": "random", "vampire": "skilled"}, rng, False) for _ in range(20))
    assert sum(game.winner == "vampire" for game in games) >= 10
