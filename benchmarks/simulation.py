"""The simulator's speed beside OpenSpiel's python_tic_tac_toe."""

import json
import random
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median
from timeit import timeit

import pyspiel
from open_spiel.python.games import tic_tac_toe  # noqa: F401 (it registers the game)

from measure import CASTLE, HOUSE, PNP, benchmark, run
from pnp._games import GAMES
from pnp._jobs import catalogue
from pnp._play.series import among_equals

ROUNDS = 5
RANDOM = ("--bot", "hunters=random", "--bot", "vampire=random")
MATCHES = {
    "Vampire Radar, random bots": (5, (CASTLE, "--games", 2000, *RANDOM)),
    "Vampire Radar, skilled bots": (1.5, (CASTLE, "--games", 1000)),
    "Vampire Radar, expert bots": (0.2, (CASTLE, "--games", 200, "--level", "expert")),
    "Zombie House, skilled bots": (0.8, (HOUSE, "--games", 400)),
}


def yardstick() -> float:
    """Random moves a second."""
    game, rng, moves = pyspiel.load_game("python_tic_tac_toe"), random.Random(1), 0
    began = time.perf_counter()
    for _ in range(4000):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
            moves += 1
    return moves / (time.perf_counter() - began)


def simulate(*args: object) -> dict:
    return json.loads(run(*PNP, "simulate", *args, "--json").output)


def speed(*args: object, jobs: int = 1) -> float:
    played = simulate(*args, "--jobs", jobs)
    return played["actions"] / played["seconds"]


def side_by_side(*args: object) -> float:
    """Two processes that share nothing: what this machine's second core can add."""
    with ThreadPoolExecutor(2) as pool:
        return sum(pool.map(lambda _: speed(*args), range(2)))


def copy_in_actions(layout: str) -> float:
    """What copying a state in mid-game costs, in actions of random bots."""
    board = catalogue.load_bundled(layout)
    series = among_equals(GAMES[board.game].playtest, board, 4, 1, "random")
    began = time.perf_counter()
    actions = sum(len(match.state.events) for match in series.play(range(50)))
    an_action = (time.perf_counter() - began) / actions
    [state] = [match.state for match in series.play([0])]
    return timeit(state.copy, number=20_000) / 20_000 / an_action


with benchmark() as targets:
    # The two sides of a ratio take turns, so that a busy machine slows both.
    for name, (least, args) in MATCHES.items():
        pairs = [(speed(*args), yardstick()) for _ in range(ROUNDS)]
        ours, theirs = map(median, zip(*pairs, strict=True))
        what = f"{name}: {ours:,.0f} against {theirs:,.0f} a second"
        targets.at_least(what, median(a / b for a, b in pairs), least)
    for game, games, least in (("vampire-radar", 1000, 1.5), ("zombie-house", 400, 0.8)):
        made = json.loads(run(*PNP, "generate", game, "--count", 5, "--seed", 1, "--json").output)
        ratios = sorted(speed(each["file"], "--games", games) / yardstick() for each in made)
        what = f"{game}, skilled, 5 new boards: {ratios[0]:.2f}x to {ratios[-1]:.2f}x, median"
        targets.at_least(what, median(ratios), least)
    for layout in (CASTLE, HOUSE):
        targets.at_most(f"A copy of a state, {layout}", copy_in_actions(layout), 10, " actions")
    for args in ((CASTLE, "--games", 3000), (HOUSE, "--games", 800)):
        runs = [(speed(*args, jobs=2), speed(*args), side_by_side(*args)) for _ in range(ROUNDS)]
        limit = median(apart / one for _, one, apart in runs)
        what = f"Two workers, {args[0]} (two processes: {limit:.2f}x)"
        targets.at_least(what, median(two / one for two, one, _ in runs), 1.7)
