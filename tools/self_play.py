"""Fitting weights by playing games: an evolution strategy.

Each game is played with every weight nudged at random. A weight then moves the way that its
nudges went in the games that turned out well.
"""

from collections.abc import Callable, Iterable, Mapping
from math import inf
from random import Random
from statistics import fmean
from typing import NamedTuple

from pnp._games.vampire_radar.board import generate
from pnp._games.vampire_radar.board.checks import faults
from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.bots.weights import Weights
from pnp._games.vampire_radar.playtest import PLAYTEST
from pnp._games.vampire_radar.rules import facts
from pnp._games.vampire_radar.rules.actions import VAMPIRE
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._games.vampire_radar.rules.state import State
from pnp._layouts.grid import SIDES, Grid
from pnp._play.match import Match
from pnp._play.protocol import Bot, Seat

BotMaker = Callable[[Seat, Random], Bot]
Name = tuple[str, str]  # a side and one of its features
Nudges = dict[Name, float]  # in steps

# The size of a nudge to each weight, which only sets the scale of the search.
STEPS = {
    "hunters": {
        "finish": 0.4, "shot": 0.08, "scarce": 0.08, "thrift": 0.04,
        "pickup": 0.08, "rearm": 0.15, "clue": 0.08, "tip": 0.08, "probe": 0.08,
        "bitten": 0.08, "reached": 0.06, "far": 0.02, "off_bullet": 0.015,
        "off_bullet_unarmed": 0.03, "off_radar": 0.03, "view": 0.004,
        "touching": 0.06, "close": 0.03, "by_bat": 0.05, "urge": 0.007,
        "floor": 0.08, "passed_up": 0.6, "lingers": 0.12, "aim": 0.15, "own_clue": 0.15,
        "reply": 0.03, "plainer": 0.1,
    },
    "vampire": {
        "in_range": 0.4, "shot": 0.3, "second_shot": 0.3, "tipped_off": 0.3, "in_the_open": 0.1,
        "room": 0.05, "underfoot": 0.6, "prey": 0.2, "staying": 0.5, "one_step": 0.3,
        "off_bat": 0.2, "choosy": 0.3, "start": 0.2, "close_in": 0.15, "stalk": 0.04,
        "kill": 1, "last_pawn": 1, "disarm": 0.4, "heal": 0.8,
        "spare_move": 0.4, "unseen": 1, "urge": 0.1, "caution": 1,
        "struck": 0.25, "decoy": 0.25, "lethal": 0.5, "foresight": 1, "stepping_stone": 1,
    },
}  # fmt: skip
# What a whole round limit costs. A vampire that may lurk for free makes games long, not better.
_HURRY = {"hunters": 0.25, "vampire": 0.8}
_BOUNDS: dict[Name, tuple[float, float]] = {
    ("hunters", "floor"): (0.15, 0.9),  # strangers are rarer here than at a table
    ("hunters", "plainer"): (0, 0.5),  # its own kind of vampire stays the likeliest
    ("hunters", "lingers"): (0, 0.9),
    ("hunters", "shot"): (0.1, inf),  # no bullet is free
    ("hunters", "finish"): (0, inf),
    ("hunters", "aim"): (0, inf),
    ("vampire", "caution"): (0, inf),
    ("vampire", "choosy"): (-0.5, inf),
    ("vampire", "start"): (0, inf),
    ("vampire", "stepping_stone"): (-inf, -0.01),
    # Without these three, a game might never end.
    ("hunters", "urge"): (0.007, inf),
    ("vampire", "urge"): (0.1, inf),
    ("vampire", "stalk"): (0.04, inf),
}


def castle(rng: Random, side: int) -> Board:
    """A legal board; or, of another size, one that has the tiles in about the same proportion."""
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
    match = Match(PLAYTEST, setup, 0)
    makers = {seat: vampire if seat == VAMPIRE else hunters for seat in setup.seats}
    match.play({seat: make(seat, rng) for seat, make in makers.items()}, trusted=True)
    return match.state


def reward(state: State, side: str) -> float:
    """A win, and a little for its margin and speed, which tell more than the result alone."""
    setup = state.setup
    if state.winner is None:
        return -1
    if state.winner == "vampire":
        margin = state.life / setup.max_life
    else:
        margin = sum(map(len, state.pawns.values())) / sum(map(len, setup.pawns.values()))
    result = (1 + margin) / 2 if state.winner == side else -(1 + margin) / 2
    return result - _HURRY[side] * state.round / facts.ROUND_LIMIT


def moved(weights: Weights, nudges: Mapping[Name, float]) -> Weights:
    sides = {side: values._asdict() for side, values in weights._asdict().items()}
    for (side, feature), steps in nudges.items():
        least, most = _BOUNDS.get((side, feature), (-inf, inf))
        sides[side][feature] = min(
            max(sides[side][feature] + steps * STEPS[side][feature], least), most
        )
    return Weights(*(type(old)(**sides[side]) for side, old in weights._asdict().items()))


def nudges(names: Iterable[Name], rng: Random, size: float = 1) -> Nudges:
    return {name: rng.gauss(0, size) for name in names}


def slope(names: list[Name], game: Callable[[Nudges], State], games: int, rng: Random) -> Nudges:
    """Which way each of these weights should move. `game` plays one with them nudged."""
    trials = [(tried := nudges(names, rng), game(tried)) for _ in range(games)]
    total: Nudges = {}
    for side in facts.TEAMS:
        rewards = [reward(state, side) for _, state in trials]
        usual = fmean(rewards)
        for (tried, _), got in zip(trials, rewards, strict=True):
            for name, steps in tried.items():
                if name[0] == side:
                    total[name] = total.get(name, 0) + (got - usual) * steps
    return total


class Schedule(NamedTuple):
    generations: int
    first_rate: float  # steps that a weight moves, for a game that was 1 better than usual
    last_rate: float


def evolve(
    weights: Weights, schedule: Schedule, slopes: Callable[[Weights, int], Iterable[Nudges]]
) -> Weights:
    """`slopes` plays one generation. The result is the mean of the last third of them."""
    generations, first, last = schedule
    history = []
    for generation in range(generations):
        rate = first * (last / first) ** (generation / generations)
        for found in list(slopes(weights, generation)):
            weights = moved(weights, {name: rate * steps for name, steps in found.items()})
        history.append(weights)
    sides = zip(*history[generations * 2 // 3 :], strict=True)
    return Weights(
        *(type(s[0])(*(round(fmean(v), 4) for v in zip(*s, strict=True))) for s in sides)
    )
