"""Fits the weights of Vampire Radar's skilled and expert bots by self-play. See docs/bots.md."""

import argparse
import json
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random

from pnp._games.vampire_radar.bots import weights as stored
from pnp._games.vampire_radar.bots.levels import EXPERT, SKILLED, RandomBot, School
from pnp._games.vampire_radar.bots.weights import HunterWeights, VampireWeights, Weights
from pnp._games.vampire_radar.rules.setup import Setup
from self_play import STEPS, Name, Nudges, Schedule, castle, evolve, moved, nudges, play, slope

SCHEDULES = {SKILLED: Schedule(200, 0.03, 0.004), EXPERT: Schedule(100, 0.02, 0.005)}
BOARDS = 12  # a generation
GAMES = 40  # a board
SIDES = (6, 6, 6, 6, 6, 6, 6, 6, 4, 5, 7, 8)
UNUSED = {
    SKILLED: {"assist", "haul", "traced", "targeted", "lethal", "wasted_bat"},
    EXPERT: {"aim", "own_clue"},
}


def names(level: str, *sides: str) -> list[Name]:
    return [(side, name) for side in sides for name in STEPS[side] if name not in UNUSED[level]]


def lesson(level: str, weights: Weights, seed: str) -> Nudges:
    """Games on one new board. Most are against hunters who know the vampire's nudged weights.

    That fits odds which hold up when known. In the rest, the hunters meet a vampire that they
    do not know, and only they learn.
    """
    rng = Random(seed)
    life = rng.randint(4, 6)
    board = castle(rng, rng.choice(SIDES)).with_rule("life", life)
    setup = Setup(board, rng.choice((3, 4)))
    if rng.random() < 0.7:
        learners, vampire = names(level, "hunters", "vampire"), None
    else:
        learners, vampire = names(level, "hunters"), stranger(level, weights, setup, rng)
    trials = []
    for _ in range(GAMES):
        tried = nudges(learners, rng)
        school = School(level, setup, moved(weights, tried))
        trials.append((tried, play(setup, school.bot, vampire or school.bot, rng)))
    return slope(trials)


def stranger(level: str, weights: Weights, setup: Setup, rng: Random) -> Callable:
    kind = rng.random()
    if kind < 0.1:
        return lambda seat, rng: RandomBot(rng)
    weights = moved(weights, nudges(names(level, "vampire"), rng, size=2))
    if kind < 0.25:  # one that lies low
        shy = weights.vampire._replace(unseen=weights.vampire.kill * 2, urge=0, stalk=0)
        weights = weights._replace(vampire=shy)
    return School(level, setup, weights).bot


def fit(level: str, start: Weights, seed: int, scale: float, spread: Callable) -> Weights:
    schedule = SCHEDULES[level]
    schedule = schedule._replace(generations=max(1, round(schedule.generations * scale)))

    def slopes(weights: Weights, generation: int) -> Iterable[Nudges]:
        print(
            f"\r{level}: generation {generation + 1} of {schedule.generations}", end="", flush=True
        )
        seeds = [f"fit/{seed}/{level}/{generation}/{board}" for board in range(BOARDS)]
        return spread(partial(lesson, level, weights), seeds)

    weights = evolve(moved(start, {}), schedule, slopes)
    print()
    return weights


def written(levels: dict[str, Weights], command: str) -> str:
    plain = {
        level: {
            side: {
                name: value for name, value in values._asdict().items() if name not in UNUSED[level]
            }
            for side, values in weights._asdict().items()
        }
        for level, weights in levels.items()
    }
    return json.dumps({"command": command, "levels": plain}, indent=2) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1, help="the share of the games to play")
    parser.add_argument("--jobs", type=int, help="processes; they do not change the result")
    parser.add_argument("-o", type=Path, default=Path(stored.__file__).with_suffix(".json"))
    options = parser.parse_args()
    levels, weights = {}, Weights(HunterWeights(), VampireWeights())
    with ProcessPoolExecutor(options.jobs) as pool:
        for level in (SKILLED, EXPERT):  # the first starts from zeros, the second from the first
            levels[level] = weights = fit(level, weights, options.seed, options.scale, pool.map)
    command = f"python tools/fit_bots.py --seed {options.seed} --scale {options.scale:g}"
    options.o.write_text(written(levels, command), "utf-8")


if __name__ == "__main__":
    main()
