"""The simulator's speed beside OpenSpiel's python_tic_tac_toe, and the balance search."""

import json
import random
import time
from statistics import median

import pyspiel
from open_spiel.python.games import tic_tac_toe  # noqa: F401 (it registers the game)

from measure import CASTLE, HOUSE, PNP, benchmark, run

ROUNDS = 5
RANDOM = ("--bot", "hunters=random", "--bot", "vampire=random")
MATCHES = {
    "Vampire Radar, random bots": (8, (CASTLE, "--games", 6000, *RANDOM)),
    "Vampire Radar, skilled bots": (3, (CASTLE, "--games", 4000)),
    "  a shorter run, of 1,000 games": (3, (CASTLE, "--games", 1000)),
    "Zombie House, skilled bots": (1, (HOUSE, "--games", 400)),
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


with benchmark() as targets:
    # The two sides of a ratio take turns, so that a busy machine slows both.
    for name, (least, args) in MATCHES.items():
        pairs = [(speed(*args), yardstick()) for _ in range(ROUNDS)]
        ours, theirs = map(median, zip(*pairs, strict=True))
        what = f"{name}: {ours:,.0f} against {theirs:,.0f} a second"
        targets.at_least(what, median(a / b for a, b in pairs), least)
    for game, games, least in (("vampire-radar", 4000, 3), ("zombie-house", 300, 1)):
        made = json.loads(run(*PNP, "generate", game, "--count", 9, "--seed", 1, "--json").output)
        ratios = sorted(speed(each["file"], "--games", games) / yardstick() for each in made)
        what = f"{game}, skilled, 9 new boards: {ratios[0]:.1f}x to {ratios[-1]:.1f}x, median"
        targets.at_least(what, median(ratios), least)
    for args in ((CASTLE, "--games", 20_000), (HOUSE, "--games", 2000)):
        ratios = [speed(*args, jobs=2) / speed(*args) for _ in range(ROUNDS)]
        targets.at_least(f"Two workers against one, {args[0]}", median(ratios), 1.7)

    search = ("generate", "vampire-radar", "--balance", 50, "--players", 4, "--jobs", 2, "--json")
    searches = [run(*PNP, *search, "--seed", seed) for seed in range(1, ROUNDS + 1)]
    boards = [json.loads(each.output)[0]["file"] for each in searches]
    wins = [simulate(b, "--games", 4000, "--seed", 999)["wins"]["hunters"] / 40 for b in boards]
    targets.at_most("--balance 50, the slowest search", max(s.seconds for s in searches), 60, " s")
    targets.at_least("  lowest share of 4,000 games with another seed", min(wins), 45, "%")
    targets.at_most("  highest share", max(wins), 55, "%")
