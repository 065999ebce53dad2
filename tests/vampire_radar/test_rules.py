"""Each rule of play, from a position set up for it. The sample has walls at A1|A2 and C2|D2."""

import pytest

from pnp._games.vampire_radar.rules import facts
from pnp._games.vampire_radar.rules.actions import (
    END,
    VAMPIRE,
    Attack,
    Glide,
    Heal,
    Move,
    Shoot,
    Start,
)
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._games.vampire_radar.rules.state import State
from pnp._games.vampire_radar.rules.trail import trail
from support.samples import CASTLE, castle, read

GRID = read(CASTLE).grid
at = GRID.find


def position(vampire, *hunters, turn=1, players=4, text=CASTLE):
    state = State(Setup(read(text), players))
    state.apply(Start(at(vampire)))
    given = {n: tuple(sorted(map(at, cells.split()))) for n, cells in enumerate(hunters, 1)}
    state.pawns, state.to_act = state.pawns | given, turn
    return state


def move(start, end):
    return Move(at(start), at(end))


def shoot(start, side):
    return Shoot(at(start), side)


def glide(end):
    return Glide(at(end))


def attack(end, hunter=1):
    return Attack(at(end), hunter)


def heal(end):
    return Heal(at(end))


def do(state, *actions):
    for action in actions:
        assert action in state.legal()
        state.apply(action)
    return state.events[-1]


def each(by_hunter):
    return list(by_hunter.values())


@pytest.mark.parametrize(
    ("players", "pawns", "hands", "most"),
    [(2, [4, 4], [3, 3], 4), (3, [4, 4], [3, 3], 4), (4, [3, 3, 3], [2, 2, 2], 5)],
)
def test_set_up(players, pawns, hands, most):
    table = position("C3", players=players)
    assert (list(map(len, each(table.pawns))), each(table.hands)) == (pawns, hands)
    assert (table.life, table.setup.max_life, len(table.setup.start_cells)) == (4, most, 16)
    assert (len(table.bullets), len(table.bats)) == (8, 4)


def test_house_rules_and_pawns():
    extra = "house-rules: {bullets: 7, life: 2, max-life: 3}\n"
    extra += "pawns: {three-hunters: [[B1], [C1], [D1]]}"
    table = position("C3", text=castle(extra))
    assert (each(table.hands), table.life, table.setup.max_life) == ([3, 2, 2], 2, 3)
    assert each(table.pawns) == [(1,), (2,), (3,)]


def test_the_opening_has_the_actions_that_one_counts_by_hand():
    # A wall leaves each of A1, F6 and A6 one step; each pawn has four shots; or pass.
    assert len(position("C3").legal()) == 3 + 12 + 1


def test_two_activations_each_and_then_the_vampire():
    state, order = position("C3"), []
    for _ in range(8):
        order.append(state.to_act)
        state.apply(state.legal()[1])
    assert order == [1, 1, 2, 2, 3, 3, VAMPIRE, VAMPIRE]
    assert (state.turn, state.round) == (1, 2)


def test_nothing_crosses_a_wall():
    assert move("C2", "D2") not in position("C4", "C2").legal()
    assert not {glide("D2"), heal("D2"), attack("D2")} & set(
        position("C2", "D2", turn=VAMPIRE).legal()
    )


def test_a_bullet_is_taken_once():
    state = position("C4", "D1 D1")
    do(state, move("D1", "E1"), move("D1", "E1"))
    assert state.hands[1] == 3


def test_a_radar_reads_through_walls_and_only_on_entering():
    state = position("C2", "D4 D3")
    assert do(state, move("D4", "D3")).radar == 2
    assert do(state, move("D3", "D4")).radar is None


@pytest.mark.parametrize(
    ("vampire", "hit"), [("A2", 1), ("B2", 1), ("C2", 1), ("D2", 0), ("B3", 0)]
)
def test_a_shot_covers_its_own_cell_and_runs_to_a_wall(vampire, hit):
    state = position(vampire, "A2", "B2")
    assert do(state, shoot("A2", "e")).hit == hit
    assert (state.life, state.hands[1], state.pawns[2]) == (
        4 - hit,
        1,
        (at("B2"),),
    )


def test_no_shot_without_a_bullet():
    state = position("C3", "C1")
    state.hands = state.hands | {1: 0}
    assert shoot("C1", "s") not in state.legal()


def test_heal_move_attack_attack_in_place_move():
    state = position("E2", "D4 D4 A1", turn=VAMPIRE)
    do(state, heal("D2"), glide("D3"), attack("D4"), attack("D4"))
    assert state.turn == VAMPIRE
    do(state, glide("D5"))
    assert (state.turn, state.life, state.pawns[1]) == (1, 5, (at("A1"),))
    assert state.secret.cell == at("D5")


def test_the_second_move_ends_the_turn_at_once():
    state = position("B3", "D4", turn=VAMPIRE)
    do(state, glide("C3"), glide("D3"))
    assert attack("D4") not in state.legal()


def test_at_the_maximum_a_bat_token_leaves_the_game():
    state = position("E2", turn=VAMPIRE, players=3)
    do(state, heal("D2"))
    assert (state.life, len(state.bats)) == (4, 3)


def test_a_hunter_without_pawns_is_skipped_and_loses_its_bullets():
    state = position("C3", "C3", turn=VAMPIRE)
    do(state, attack("C3"), END)
    assert (state.turn, each(state.hands)) == (2, [0, 2, 2])


@pytest.mark.parametrize(("side", "ending"), [("s", "slain"), ("n", "no-bullets")])
def test_the_last_bullet(side, ending):
    state = position("C3", "C1")
    state.hands, state.bullets, state.life = {1: 1, 2: 0, 3: 0}, frozenset(), 1
    do(state, shoot("C1", side))
    assert (state.ending, state.legal()) == (ending, [])


def test_the_last_bullets_can_leave_with_their_hunter():
    state = position("C3", "C3", turn=VAMPIRE)
    state.hands, state.bullets = {1: 2, 2: 0, 3: 0}, frozenset()
    do(state, attack("C3"))
    assert state.ending == "no-bullets"


def test_the_vampire_wins_with_the_last_pawn():
    state = position("C3", "C3", "D3", "D4", turn=VAMPIRE)
    do(state, attack("C3", 1), attack("D3", 2), attack("D4", 3))
    assert state.ending == "no-pawns"


def test_the_round_limit():
    state, turns = position("C3"), 0
    while state.legal():
        turns += 1
        state.apply(END)
    assert (state.ending, turns) == ("round-limit", 60 * 4)


@pytest.mark.parametrize(
    ("state", "counts"),
    [
        (State(Setup(read(CASTLE), 4)), [16, 16 * 16]),
        # All ways to take one, two and three actions.
        (position("C3"), [16, 263, 4476]),
        (position("E2", "D4 D4 E1", "F3", turn=VAMPIRE), [7, 47, 619]),
    ],
)
def test_action_counts_from_fixed_positions(state, counts):
    states = [state]
    for count in counts:
        states = [after(each, action) for each in states for action in each.legal()]
        assert len(states) == count


def after(state, action):
    later = state.copy()
    later.apply(action)
    return later


@pytest.mark.parametrize(
    ("turn", "action", "rule"),
    [
        (1, move("C2", "D2"), "a wall stands between C2 and D2"),
        (1, move("A1", "F6"), "F6 is not next to A1, and a pawn moves one cell"),
        (1, move("B1", "C1"), "hunter 1 has no pawn at B1"),
        (1, heal("D2"), "only the vampire"),
        (VAMPIRE, glide("D4"), "never diagonally"),
        (VAMPIRE, attack("A1"), "reaches only its own cell and the next"),
        (VAMPIRE, attack("C2", 2), "hunter 2 has no pawn at C2"),
        (VAMPIRE, heal("C2"), "no bat token lies at C2"),
    ],
)
def test_the_rule_that_forbids_it(turn, action, rule):
    assert rule in position("C3", "A1 C2", turn=turn).objection(action)


def test_hunters_see_neither_the_moves_nor_their_number():
    views = set()
    for turn in ([END], [glide("B3"), END], [glide("B3"), glide("B2")]):
        state = position("C3", turn=VAMPIRE)
        before = state.view(1)
        for action in turn:
            assert state.view(1)[1:] == before[1:]
            do(state, action)
        views.add(repr(state.view(1)[1:]))
    assert len(views) == 1


@pytest.mark.parametrize("moves", [1, 2, 3])
def test_the_trail_is_every_cell_that_fits_what_the_hunters_saw(monkeypatch, moves):
    monkeypatch.setattr(facts, "VAMPIRE_MOVES", moves)
    setup = Setup(read(CASTLE), 4)
    states = [after(State(setup), start) for start in setup.starts]
    for action in (move("A1", "B1"), shoot("B1", "s"), END, END):
        states = [after(state, action) for state in states]
    ends = {}
    while states:
        state = states.pop()
        if state.to_act == VAMPIRE:
            states += [after(state, action) for action in state.legal()]
        else:
            ends.setdefault(state.view(1).events, set()).add(state.secret.cell)
    assert len(ends) > 5
    assert all(trail(setup, events) == cells for events, cells in ends.items())


def test_a_radar_reading_leaves_one_ring():
    state = position("C3", "D4")
    do(state, move("D4", "D3"))
    assert GRID.names(sorted(trail(state.setup, state.view(1).events))) == ["D2", "C3", "E3", "D4"]
