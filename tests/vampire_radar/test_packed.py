"""Holds the bots' packed arithmetic to plain versions, which work on one cell at a time."""

from collections import Counter
from dataclasses import replace
from math import exp
from random import Random

import pytest

from pnp._games.vampire_radar.board import generate
from pnp._games.vampire_radar.bots.belief import TOTAL, conditioned, normalized, observation
from pnp._games.vampire_radar.bots.evaluation import Evaluator
from pnp._games.vampire_radar.bots.geometry import Geometry
from pnp._games.vampire_radar.bots.hiding import COST_UNIT, Hiding
from pnp._games.vampire_radar.bots.hunter_costs import HIT, POINT, HunterCosts
from pnp._games.vampire_radar.bots.levels import make_bot
from pnp._games.vampire_radar.bots.packed import OFFSET, shot_indicator
from pnp._games.vampire_radar.bots.public_state import public_state
from pnp._games.vampire_radar.bots.weights import fitted
from pnp._games.vampire_radar.rules.actions import END, VAMPIRE, Move, Shoot
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._games.vampire_radar.rules.state import State
from support.samples import read

WIDE = read(
    "game: vampire-radar\nwaive: [size, tile-count]\ngrid: |\n"
    + "  bullet . radar wall-e . bat wall-s . .\n  . wall-n . . bullet . . radar bat\n" * 2
)
SETUPS = [Setup(generate.draw(Random("packed")), 4), Setup(WIDE, 3)]
each_setup = pytest.mark.parametrize("setup", SETUPS, ids=["6x6", "9x4"])
each_level = pytest.mark.parametrize("level", ["skilled", "expert"])


class PlainCastle:
    """The distances and the lines of fire, computed from the rules' set-up without any packing."""

    def __init__(self, setup):
        self.cells = setup.grid.cells
        self.steps = [self._steps_from(setup, cell) for cell in self.cells]
        self.in_sight = [set().union(*lines.values()) for lines in setup.lines_of_fire]
        self.in_range = [set().union(*(self.in_sight[c] for c in near)) for near in setup.reach]

    @staticmethod
    def _steps_from(setup, start):
        steps, queue = {start: 0}, [start]
        for cell in queue:
            for to in setup.exits[cell]:
                if to not in steps:
                    steps[to] = steps[cell] + 1
                    queue.append(to)
        return steps

    def steps_to(self, cell, goals):
        return min((self.steps[cell][goal] for goal in goals), default=0)


def random_belief(setup, rng):
    weights = [rng.random() ** 4 * (rng.random() < 0.3) for _ in setup.grid.cells]
    weights[rng.choice(setup.grid.cells)] += rng.choice((0.01, 1, 100))
    return normalized(weights)


def hunters_views(setup):
    """Yield the view before each hunter's action in a few games."""
    for seed in range(3):
        state, rng = State(setup), Random(seed)
        bots = {seat: make_bot("beginner", setup, seat, rng) for seat in setup.seats}
        while (seat := state.to_act) is not None:
            if seat != VAMPIRE:
                yield state.view(seat)
            state.apply(bots[seat].choose(state.view(seat)))


@each_setup
def test_each_operation_on_vectors_agrees_with_lists(setup):
    packing, plain, rng = Geometry(setup).packing, PlainCastle(setup), Random(1)
    cells = setup.grid.cells

    def unpacked(vector):
        return list(packing.unpack(vector))

    for _ in range(50):
        largest = rng.choice((2, 256, OFFSET // 4))
        first, second = ([rng.randrange(largest) for _ in cells] for _ in range(2))
        some = sorted(rng.sample(cells, rng.randrange(6)))
        a, b, indicator = packing.pack(first), packing.pack(second), packing.indicator(some)
        pairs = list(zip(first, second, strict=True))
        assert unpacked(packing.offsets + a - 3 * b) == [OFFSET + x - 3 * y for x, y in pairs]
        assert unpacked(packing.excess(a, b)) == [max(x - y, 0) for x, y in pairs]
        assert unpacked(packing.masked(a, indicator)) == [first[c] * (c in some) for c in cells]
        assert list(packing.reader(some)(a)) == [first[c] for c in some]
        near = [not setup.reach[c].isdisjoint(some) for c in cells]
        assert unpacked(packing.dilated(indicator)) == near
        assert unpacked(packing.steps_to(some)) == [plain.steps_to(c, some) for c in cells]

        by_shot = [rng.randrange(256) for _ in range(4 * len(cells))]
        shots = sum(value * shot_indicator([number]) for number, value in enumerate(by_shot))
        assert list(packing.unpack_shots(shots)) == by_shot
        best_vector, best = packing.best_shots(shots)
        assert unpacked(best_vector) == list(best) == [max(by_shot[4 * c :][:4]) for c in cells]


@each_setup
def test_conditioning_agrees_with_bayes_rule_on_lists(setup):
    rng = Random(2)
    for _ in range(200):
        belief = random_belief(setup, rng)
        is_possible = [weight == max(belief) or rng.random() < 0.6 for weight in belief]
        kept = [weight * flag for weight, flag in zip(belief, is_possible, strict=True)]
        expected = belief if kept == list(belief) else normalized(kept)
        assert conditioned(belief, observation(is_possible)) == expected


def plain_hiding_cost(plain, weights, view, cell, pull=0.0):
    """Return the cost of hiding on one cell. Like the bots, it rounds weights to whole units."""

    def rounded(weight):
        return round(weight * COST_UNIT) / COST_UNIT

    steps, every_pawn = plain.steps[cell], [p for pawns in view.pawns.values() for p in pawns]
    cost = rounded(weights.exposure) * len(plain.in_sight[cell])
    cost -= rounded(weights.room) * sum(count <= 2 for count in steps.values())
    cost += rounded(weights.pawn_on_cell) * every_pawn.count(cell)
    cost -= rounded(weights.pawn_in_reach) * sum(steps[pawn] <= 2 for pawn in every_pawn)
    cost += rounded(pull) * max(plain.steps_to(cell, every_pawn) - 1, 0)
    if view.life < view.setup.max_life:
        cost += rounded(weights.from_bat) * plain.steps_to(cell, view.bats)
    is_in_range = False
    for hunter, pawns in view.pawns.items():
        extra = weights.later_shot if hunter > 1 else 0
        if view.hands[hunter] > 0 and any(cell in plain.in_range[pawn] for pawn in pawns):
            cost += rounded(weights.first_shot + extra)
            is_in_range = True
        if view.hands[hunter] > 1 and any(cell in plain.in_sight[pawn] for pawn in pawns):
            cost += rounded(weights.second_shot + extra)
    return cost + weights.in_range * is_in_range


@each_setup
@each_level
def test_the_vampires_odds_are_a_softmax_of_the_plain_costs(setup, level):
    weights, plain, rng = fitted()[level].vampire, PlainCastle(setup), Random(3)
    hiding, sharpness = Hiding(Geometry(setup), weights), 1 + weights.sharpness
    for view in list(hunters_views(setup))[::4]:
        pull = weights.from_pawn + weights.from_pawn_per_round * view.round
        costs = [plain_hiding_cost(plain, weights, view, cell, pull) for cell in plain.cells]
        odds = hiding.after_quiet_turn(public_state(view), view.round)
        assert odds == pytest.approx([exp(-sharpness * cost) for cost in costs], rel=1e-9, abs=0)

        origin, moves = rng.choice(plain.cells), rng.choice((1, 2))
        route_costs = weights.staying, weights.one_step, 0
        costs = [
            plain_hiding_cost(plain, weights, view, cell) + route_costs[steps]
            for cell, steps in sorted(plain.steps[origin].items())
            if steps <= moves
        ]
        odds = hiding.after_chain(public_state(view), origin, moves)
        assert odds == pytest.approx([exp(-sharpness * cost) for cost in costs], rel=1e-9, abs=0)


class PlainEvaluation:
    """The hunters' evaluation of one position, in hits, without the costs of a shot."""

    def __init__(self, plain, weights, view, belief, quiet_rounds, looks_ahead):
        self.plain, self.weights, self.view, self.setup = plain, weights, view, view.setup
        self.belief = {cell: weight / TOTAL for cell, weight in enumerate(belief) if weight}
        self.hand, self.pawns = view.hands[view.seat], view.pawns[view.seat]
        self.pressure = weights.pressure * max(quiet_rounds - 1, 0) ** 2
        self.looks_ahead = looks_ahead and self.hand > 0
        self.allies = sum(hunter > view.seat and hand > 0 for hunter, hand in view.hands.items())

    def chance(self, origin, side):
        return sum(self.belief.get(cell, 0) for cell in self.setup.lines_of_fire[origin][side])

    def best_chance(self, origin):
        return max(self.chance(origin, side) for side in "nesw")

    def steps_into_range(self, cell):
        plain = self.plain
        return sum(
            share * plain.steps_to(cell, [c for c in plain.cells if vampire in plain.in_range[c]])
            for vampire, share in self.belief.items()
        )

    def cost(self, cell):
        plain, weights, view, steps = self.plain, self.weights, self.view, self.plain.steps[cell]
        danger = {0: weights.beside_vampire, 1: weights.beside_vampire, 2: weights.in_vampire_reach}
        crowding = {0: weights.pawn_beside, 1: weights.pawn_beside, 2: weights.pawn_near}
        beside_radars = [c for radar in self.setup.radars for c in self.setup.exits[radar]]
        cost = sum(
            share * (danger.get(steps[vampire], 0) + weights.from_vampire * steps[vampire])
            for vampire, share in self.belief.items()
        )
        cost += sum(crowding.get(steps[p], 0) for pawns in view.pawns.values() for p in pawns)
        cost += weights.from_radar * plain.steps_to(cell, beside_radars)
        cost -= weights.cells_in_range * len(plain.in_range[cell])
        cost += weights.bat_beside * sum(steps[bat] <= 1 for bat in view.bats)
        if not self.hand:
            to_goal = plain.steps_to(cell, view.bullets or beside_radars)
            cost += (weights.from_bullet_unarmed + self.pressure) * to_goal
            return cost - (weights.pickup + weights.pickup_unarmed) * (cell in view.bullets)
        cost += weights.from_bullet * plain.steps_to(cell, view.bullets)
        cost -= weights.pickup * (cell in view.bullets)
        if self.pressure:
            nearest = min(self.pawns, key=lambda pawn: round(self.steps_into_range(pawn), 9))
            cost += self.pressure * self.steps_into_range(cell) * (steps[nearest] <= 1)
        return cost

    def gain(self, action):
        weights, hit = self.weights, 1 + self.weights.finishing / self.view.life
        next_shot = weights.next_shot * self.looks_ahead
        if isinstance(action, Shoot):
            chance = self.chance(action.origin, action.side)
            assert chance == pytest.approx(self.best_chance(action.origin))
            information = weights.shot_per_ally * self.allies * 4 * chance * (1 - chance)
            return chance * hit * (1 + next_shot * (self.hand > 1)) + information
        gain = self.cost(action.origin) - self.cost(action.to)
        gain += next_shot * hit * self.best_chance(action.to)
        if action.to in self.setup.radars:
            readings = Counter()
            for vampire, share in self.belief.items():
                readings[self.setup.grid.distance(action.to, vampire)] += share
            impurity = 1 - sum((share / readings.total()) ** 2 for share in readings.values())
            value = weights.radar + weights.radar_per_ally * self.allies
            gain += impurity * (value + weights.radar_for_self * self.looks_ahead)
        return gain


@each_setup
@each_level
def test_the_hunters_gains_agree_with_the_plain_evaluation(setup, level):
    # The costs of a shot are ordinary numbers, so this test leaves them out.
    costs_of_a_shot = "shot_cost", "scarcity", "quiet_shot_cost", "miss_cost", "miss_cost_per_bat"
    weights = replace(fitted()[level].hunters, **dict.fromkeys(costs_of_a_shot, 0))
    costs, plain, rng = HunterCosts(Geometry(setup), weights), PlainCastle(setup), Random(4)
    kinds = set()
    for view in list(hunters_views(setup))[::5]:
        belief, quiet_rounds = random_belief(setup, rng), rng.choice((0, 0, 5))
        looks_ahead = rng.random() < 0.5
        expected = PlainEvaluation(plain, weights, view, belief, quiet_rounds, looks_ahead)
        options = Evaluator(costs, view, view.seat, quiet_rounds).options(
            belief, expected.pawns, expected.hand, view.bullets, looks_ahead, 999 * HIT
        )
        moves = {option.action for option in options if isinstance(option.action, Move)}
        assert moves == {action for action in view.legal if isinstance(action, Move)}
        for option in options:
            kinds.add(type(option.action))
            gain = 0 if option.action == END else expected.gain(option.action)
            assert option.gain / HIT == pytest.approx(gain, abs=5 / POINT)
    assert len(kinds) == 3
