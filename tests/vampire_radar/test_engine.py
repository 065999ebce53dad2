"""Each rule of play, from a position set up for it. The sample has walls at A1|A2 and C2|D2."""

import pytest
from pnp._games.vampire_radar.rules.engine import END_TURN, VAMPIRE, Setup, State

from pnp._games.vampire_radar.rules import engine
from support.samples import CASTLE, castle, read

at = read(CASTLE).grid.find


def position(vampire, *hunters, turn=0, players=4, text=CASTLE):
    state = State(Setup(read(text), players), at(vampire))
    for number, cells in enumerate(hunters):
        state.table.pawns[number] = [at(name) for name in cells.split()]
    state.table.turn = turn
    return state


def move(start, end):
    return engine.MOVE, at(start), at(end)


def shoot(start, side):
    return engine.SHOOT, at(start), "nesw".index(side)


def glide(end):
    return engine.GLIDE, at(end), 0


def attack(end, hunter=0):
    return engine.ATTACK, at(end), hunter


def heal(end):
    return engine.HEAL, at(end), 0


def do(state, *actions):
    for action in actions:
        assert action in state.legal()
        answer = state.apply(action)
    return answer


@pytest.mark.parametrize(
    ("players", "pawns", "hands", "most"),
    [(2, [4, 4], [3, 3], 4), (3, [4, 4], [3, 3], 4), (4, [3, 3, 3], [2, 2, 2], 5)],
)
def test_set_up(players, pawns, hands, most):
    table = position("C3", players=players).table
    assert (list(map(len, table.pawns)), table.hands) == (pawns, hands)
    assert (table.life, table.setup.max_life, len(table.setup.lairs)) == (4, most, 16)
    assert (table.bullets.bit_count(), table.bats.bit_count()) == (8, 4)


def test_house_rules_and_pawns():
    extra = "house-rules: {bullets: 7, life: 2, max-life: 3}\n"
    extra += "pawns: {three-hunters: [[B1], [C1], [D1]]}"
    table = position("C3", text=castle(extra)).table
    assert (table.hands, table.life, table.setup.max_life) == ([3, 2, 2], 2, 3)
    assert table.pawns == [[1], [2], [3]]


def test_the_opening_has_the_actions_that_one_counts_by_hand():
    # A wall leaves each of A1, F6 and A6 one step; each pawn has four shots; or pass.
    assert len(position("C3").legal()) == 3 + 12 + 1


def test_two_activations_each_and_then_the_vampire():
    state, order = position("C3"), []
    for _ in range(8):
        order.append(state.table.turn)
        state.apply(state.legal()[1])
    assert order == [0, 0, 1, 1, 2, 2, VAMPIRE, VAMPIRE]
    assert (state.table.turn, state.table.round) == (0, 2)


def test_nothing_crosses_a_wall():
    assert move("C2", "D2") not in position("C4", "C2").legal()
    assert not {glide("D2"), heal("D2"), attack("D2")} & set(
        position("C2", "D2", turn=VAMPIRE).legal()
    )


def test_a_bullet_is_taken_once():
    state = position("C4", "D1 D1")
    do(state, move("D1", "E1"), move("D1", "E1"))
    assert state.table.hands[0] == 3


def test_a_radar_reads_through_walls_and_only_on_entering():
    state = position("C2", "D4 D3")
    assert do(state, move("D4", "D3")) == 2
    assert do(state, move("D3", "D4")) is None


@pytest.mark.parametrize(
    ("vampire", "hit"), [("A2", 1), ("B2", 1), ("C2", 1), ("D2", 0), ("B3", 0)]
)
def test_a_shot_covers_its_own_cell_and_runs_to_a_wall(vampire, hit):
    state = position(vampire, "A2", "B2")
    assert do(state, shoot("A2", "e")) == hit
    assert (state.table.life, state.table.hands[0], state.table.pawns[1]) == (
        4 - hit,
        1,
        [at("B2")],
    )


def test_no_shot_without_a_bullet():
    state = position("C3", "C1")
    state.table.hands[0] = 0
    assert shoot("C1", "s") not in state.legal()


def test_heal_move_attack_attack_in_place_move():
    state = position("E2", "D4 D4 A1", turn=VAMPIRE)
    do(state, heal("D2"), glide("D3"), attack("D4"), attack("D4"))
    assert state.table.turn == VAMPIRE
    do(state, glide("D5"))
    table = state.table
    assert (table.turn, table.life, table.pawns[0], state.vampire) == (0, 5, [at("A1")], at("D5"))


def test_the_second_move_ends_the_turn_at_once():
    state = position("B3", "D4", turn=VAMPIRE)
    do(state, glide("C3"), glide("D3"))
    assert attack("D4") not in state.legal()


def test_at_the_maximum_a_bat_token_leaves_the_game():
    state = position("E2", turn=VAMPIRE, players=3)
    do(state, heal("D2"))
    assert (state.table.life, state.table.bats.bit_count()) == (4, 3)


def test_a_hunter_without_pawns_is_skipped_and_loses_its_bullets():
    state = position("C3", "C3", turn=VAMPIRE)
    do(state, attack("C3"), END_TURN)
    assert (state.table.turn, state.table.hands) == (1, [0, 2, 2])


@pytest.mark.parametrize(("side", "ending"), [("s", "slain"), ("n", "no-bullets")])
def test_the_last_bullet(side, ending):
    state = position("C3", "C1")
    state.table.hands, state.table.bullets, state.table.life = [1, 0, 0], 0, 1
    do(state, shoot("C1", side))
    assert (state.table.ending, state.legal()) == (ending, [])


def test_the_last_bullets_can_leave_with_their_hunter():
    state = position("C3", "C3", turn=VAMPIRE)
    state.table.hands, state.table.bullets = [2, 0, 0], 0
    do(state, attack("C3"))
    assert state.table.ending == "no-bullets"


def test_the_vampire_wins_with_the_last_pawn():
    state = position("C3", "C3", "D3", "D4", turn=VAMPIRE)
    do(state, attack("C3", 0), attack("D3", 1), attack("D4", 2))
    assert state.table.ending == "no-pawns"


def test_the_round_limit():
    state, turns = position("C3"), 0
    while state.legal():
        turns += 1
        state.apply(END_TURN)
    assert (state.table.ending, turns) == ("round-limit", 60 * 4)
