"""Fits weights by playing games, with an evolution strategy.

Each game is played with Gaussian noise added to every weight. The noise, multiplied by how much
better than average the game went, is an estimate of the gradient. The weights follow it.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import astuple, replace
from math import inf
from random import Random
from statistics import fmean
from typing import NamedTuple

from pnp._games.vampire_radar.board import generate
from pnp._games.vampire_radar.board.checks import faults
from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.bots.weights import HunterWeights, VampireWeights, Weights
from pnp._games.vampire_radar.playtest import PLAYTEST
from pnp._games.vampire_radar.rules import facts
from pnp._games.vampire_radar.rules.actions import VAMPIRE
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._games.vampire_radar.rules.state import State
from pnp._layouts.grid import SIDES, Grid
from pnp._play.match import Match
from pnp._play.protocol import Bot, Seat

BotMaker = Callable[[Seat, Random], Bot]
Name = tuple[str, str]  # A weight is named by its side and its feature.
Change = dict[Name, float]  # A change to each weight is counted in that weight's steps.

# A weight's step is the standard deviation of its noise. It only sets the scale of the search.
STEPS = {
    "hunters": {
        "finishing": 0.4, "shot_cost": 0.08, "scarcity": 0.08, "quiet_shot_cost": 0.04,
        "pickup": 0.08, "pickup_unarmed": 0.15,
        "radar": 0.08, "radar_per_ally": 0.08, "shot_per_ally": 0.08,
        "beside_vampire": 0.08, "in_vampire_reach": 0.06, "from_vampire": 0.02,
        "from_bullet": 0.015, "from_bullet_unarmed": 0.03, "from_radar": 0.03,
        "cells_in_range": 0.004, "pawn_beside": 0.06, "pawn_near": 0.03, "bat_beside": 0.05,
        "pressure": 0.007, "uniform_share": 0.08, "missed_attack": 0.6, "staying_share": 0.12,
        "next_shot": 0.15, "radar_for_self": 0.15, "reply": 0.03, "skilled_share": 0.1,
        "miss_cost": 0.5, "miss_cost_per_bat": 0.2, "bullets_at_risk": 0.4,
    },
    "vampire": {
        "in_range": 0.4, "first_shot": 0.3, "second_shot": 0.3, "later_shot": 0.3,
        "exposure": 0.1, "room": 0.05, "pawn_on_cell": 0.6, "pawn_in_reach": 0.2,
        "staying": 0.5, "one_step": 0.3, "from_bat": 0.2, "sharpness": 0.3,
        "start_sharpness": 0.2, "from_pawn": 0.15, "from_pawn_per_round": 0.04,
        "kill": 1, "last_pawn": 1, "lost_bullet": 0.4, "heal": 0.8, "spare_move": 0.4,
        "quiet_turn": 1, "quiet_turn_per_round": 0.1, "caution": 1,
        "expected_hit": 0.25, "expected_miss": 0.25, "expected_death": 0.5,
        "lookahead": 1, "wasted_heal": 1,
    },
}  # fmt: skip
_BOUNDS: dict[Name, tuple[float, float]] = {
    ("hunters", "uniform_share"): (0.15, 0.9),  # People hide unexpectedly more often than bots.
    ("hunters", "skilled_share"): (0, 0.5),  # The expert vampire stays the likelier kind.
    ("hunters", "staying_share"): (0, 0.9),
    ("hunters", "shot_cost"): (0.1, inf),  # No bullet is free.
    ("hunters", "finishing"): (0, inf),
    ("hunters", "next_shot"): (0, inf),
    ("hunters", "miss_cost"): (0, inf),
    ("hunters", "miss_cost_per_bat"): (0, inf),
    ("hunters", "bullets_at_risk"): (0, inf),
    ("vampire", "caution"): (0, inf),
    ("vampire", "sharpness"): (-0.5, inf),
    ("vampire", "start_sharpness"): (0, inf),
    ("vampire", "wasted_heal"): (-inf, -0.01),
    # Without these three bounds, a game might never end.
    ("hunters", "pressure"): (0.007, inf),
    ("vampire", "quiet_turn_per_round"): (0.1, inf),
    ("vampire", "from_pawn_per_round"): (0.04, inf),
}
# A side loses this much reward over a game as long as the round limit. Without that cost, the
# vampire learns to lurk, which makes games longer and no better.
_TIME_COST = {"hunters": 0.25, "vampire": 0.8}


def random_castle(rng: Random, side: int) -> Board:
    """Draw a legal board. One of another size has the tiles in about the usual proportions."""
    if (grid := Grid(side, side)) == facts.GRID:
        return generate.draw(rng)
    kinds, counts = zip(*facts.TILES.items(), strict=True)
    while True:
        drawn = rng.choices(kinds, counts, k=len(grid.cells))
        tiles = tuple(f"wall-{rng.choice(SIDES)}" if kind == "wall" else kind for kind in drawn)
        board = Board(grid=grid, tiles=tiles)
        if "radar" in drawn and all(fault.rule != "sealed-area" for fault in faults(board)):
            return board


def play(setup: Setup, hunters: BotMaker, vampire: BotMaker, rng: Random) -> State:
    """Play one game, and return its last state."""
    match = Match(PLAYTEST, setup, 0)
    makers = {seat: vampire if seat == VAMPIRE else hunters for seat in setup.seats}
    match.play({seat: make(seat, rng) for seat, make in makers.items()}, trusted=True)
    return match.state


def usual_reward(state: State, side: str) -> float:
    """Reward a win, and also its margin and its speed, which tell more than the result alone."""
    setup = state.setup
    if state.winner is None:
        return -1
    if state.winner == "vampire":
        margin = state.life / setup.max_life
    else:
        margin = sum(map(len, state.pawns.values())) / sum(map(len, setup.pawns.values()))
    result = (1 + margin) / 2 if state.winner == side else -(1 + margin) / 2
    return result - _TIME_COST[side] * state.round / facts.ROUND_LIMIT


def with_change(weights: Weights, change: Mapping[Name, float]) -> Weights:
    """Return the weights after a change, each within its bounds."""
    new: dict[str, dict[str, float]] = {"hunters": {}, "vampire": {}}
    for (side, feature), steps in change.items():
        least, most = _BOUNDS.get((side, feature), (-inf, inf))
        value = getattr(getattr(weights, side), feature) + steps * STEPS[side][feature]
        new[side][feature] = min(max(value, least), most)
    hunters = replace(weights.hunters, **new["hunters"])
    return Weights(hunters, replace(weights.vampire, **new["vampire"]))


def noise(names: Iterable[Name], rng: Random, deviation: float = 1) -> Change:
    """Draw a Gaussian change to each of these weights."""
    return {name: rng.gauss(0, deviation) for name in names}


def gradient(
    names: list[Name],
    game: Callable[[Change], State],
    games: int,
    rng: Random,
    reward: Callable[[State, str], float] = usual_reward,
) -> Change:
    """Estimate the gradient of each side's reward. `game` plays once with the given change."""
    trials = [(change := noise(names, rng), game(change)) for _ in range(games)]
    total = dict.fromkeys(names, 0.0)
    for side in facts.TEAMS:
        rewards = [reward(state, side) for _, state in trials]
        baseline = fmean(rewards)
        for (change, _), earned in zip(trials, rewards, strict=True):
            for (owner, feature), steps in change.items():
                if owner == side:
                    total[owner, feature] += (earned - baseline) * steps
    return total


class Schedule(NamedTuple):
    """The length of a fit, and its learning rate, which falls geometrically."""

    generations: int
    first_rate: float
    last_rate: float


def evolve(
    weights: Weights, schedule: Schedule, gradients: Callable[[Weights, int], Iterable[Change]]
) -> Weights:
    """Follow the gradients of each generation, and return the mean weights of the last third."""
    generations, first, last = schedule
    history = []
    for generation in range(generations):
        rate = first * (last / first) ** (generation / generations)
        for found in list(gradients(weights, generation)):
            weights = with_change(weights, {name: rate * steps for name, steps in found.items()})
        history.append(weights)
    last_third = history[generations * 2 // 3 :]
    hunters = HunterWeights(*_means([astuple(each.hunters) for each in last_third]))
    return Weights(hunters, VampireWeights(*_means([astuple(each.vampire) for each in last_third])))


def _means(rows: Sequence[Sequence[float]]) -> list[float]:
    return [round(fmean(column), 4) for column in zip(*rows, strict=True)]
