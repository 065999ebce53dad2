"""Measures the simulator's speed as a multiple of that of OpenSpiel's python_tic_tac_toe."""

import json
import random
import time
from statistics import median
from timeit import timeit

import pyspiel
from open_spiel.python.games import tic_tac_toe  # noqa: F401 (it registers the game)

from measure import CASTLE, HOUSE, PNP, benchmark, run
from pnp._games import GAMES
from pnp._jobs import bundled_layouts
from pnp._play.series import among_equals

ROUNDS = 5
RANDOM = ("--bot", "hunters=random", "--bot", "vampire=random")
SKILLED_FLOOR = 0.7
# Each match has the least multiple that it must reach, and its arguments.
MATCHES = {
    "Vampire Radar, random bots": (4, (CASTLE, "--games", 2000, *RANDOM)),
    "Vampire Radar, skilled bots": (SKILLED_FLOOR, (CASTLE, "--games", 1000)),
    "Vampire Radar, expert bots": (0.15, (CASTLE, "--games", 200, "--level", "expert")),
    "Zombie House, skilled bots": (SKILLED_FLOOR, (HOUSE, "--games", 400)),
    "Zombie House, own cards and stairs": (SKILLED_FLOOR, ("clocktower-house", "--games", 400)),
}


def reference_speed() -> float:
    """Return the random moves that OpenSpiel plays in a second."""
    game, rng, moves = pyspiel.load_game("python_tic_tac_toe"), random.Random(1), 0
    began = time.perf_counter()
    for _ in range(4000):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
            moves += 1
    return moves / (time.perf_counter() - began)


def speed(*args: object) -> float:
    """Return the actions that `pnp simulate` plays in a second, in one process."""
    played = json.loads(run(*PNP, "simulate", *args, "--jobs", 1, "--json").output)
    return played["actions"] / played["seconds"]


def copy_in_actions(layout: str) -> float:
    """Return the time that copying a state takes, counted in actions of random bots."""
    board = bundled_layouts.load_bundled(layout)
    series = among_equals(GAMES[board.game].playtest, board, 4, 1, "random")
    began = time.perf_counter()
    actions = sum(len(match.state.events) for match in series.play(range(50)))
    an_action = (time.perf_counter() - began) / actions
    [state] = [match.state for match in series.play([0])]
    return timeit(state.copy, number=20_000) / 20_000 / an_action


with benchmark() as targets:
    # The two sides of a ratio take turns, so that a busy machine slows both.
    for name, (least, args) in MATCHES.items():
        pairs = [(speed(*args), reference_speed()) for _ in range(ROUNDS)]
        ours, theirs = map(median, zip(*pairs, strict=True))
        what = f"{name}: {ours:,.0f} against {theirs:,.0f} a second"
        targets.at_least(what, median(a / b for a, b in pairs), least)
    for game, games in (("vampire-radar", 1000), ("zombie-house", 400)):
        made = json.loads(run(*PNP, "generate", game, "--count", 5, "--seed", 1, "--json").output)
        ratios = sorted(speed(each["file"], "--games", games) / reference_speed() for each in made)
        what = f"{game}, skilled, 5 new boards: {ratios[0]:.2f}x to {ratios[-1]:.2f}x, median"
        targets.at_least(what, median(ratios), SKILLED_FLOOR)
    for layout in (CASTLE, HOUSE):
        targets.at_most(f"A copy of a state, {layout}", copy_in_actions(layout), 10, " actions")
