"""Fits the weights of Vampire Radar's skilled and expert bots by self-play. See docs/bots.md."""

import argparse
import gc
import json
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from pnp._games.vampire_radar.bots import weights as stored
from pnp._games.vampire_radar.bots.atlas import atlas_of
from pnp._games.vampire_radar.bots.hiding import Hiding
from pnp._games.vampire_radar.bots.levels import EXPERT, SKILLED, RandomBot, School
from pnp._games.vampire_radar.bots.raids import Raider
from pnp._games.vampire_radar.bots.vampire import Vampire
from pnp._games.vampire_radar.bots.weights import HunterWeights, VampireWeights, Weights
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._games.vampire_radar.rules.state import State
from self_play import (
    STEPS,
    BotMaker,
    Name,
    Nudges,
    Schedule,
    castle,
    evolve,
    moved,
    nudges,
    play,
    slope,
)
from sparring import Camper, Stranger

SCHEDULES = {SKILLED: Schedule(140, 0.035, 0.004), EXPERT: Schedule(120, 0.015, 0.003)}
SETTLING = Schedule(100, 0.012, 0.003)
BOARDS = 16  # a generation
GAMES = 30  # a board
SIDES = (6, 6, 6, 6, 6, 6, 6, 6, 4, 5, 7, 8)
BULLETS = (6, 6, 6, 6, 6, 6, 4, 5, 8, 10)
# The vampire's bats at the start. Close games teach most, and expert hunters need a harder one.
LIVES = {SKILLED: (3, 4, 4, 4, 5, 6), EXPERT: (4, 4, 4, 5, 6)}
# The skilled bots start from zeros. The experts start from them, and from these many steps along
# each feature that is theirs alone.
ZEROS = Weights(HunterWeights(), VampireWeights())
EXPERTS_OWN: Nudges = {
    ("hunters", "reply"): 2,
    ("hunters", "plainer"): 4,
    ("vampire", "struck"): 4,
    ("vampire", "decoy"): 3,
    ("vampire", "lethal"): 3,
    ("vampire", "foresight"): 4,
    ("vampire", "stepping_stone"): -4,
}
# Expert hunters', in rounds. Few generated boards have a dead end that is worth camping in, so
# they do not learn it.
PATIENCE = 7


class Effort(NamedTuple):
    seed: int
    scale: float  # the share of the generations to play
    spread: Callable  # `map`, or a pool's


def names(level: str, *sides: str) -> list[Name]:
    every = [(side, feature) for side in sides for feature in STEPS[side]]
    return [name for name in every if level == EXPERT or name not in EXPERTS_OWN]


def lesson(skilled: Weights | None, weights: Weights, seed: str) -> Nudges:
    """Games on one new board: of experts if `skilled` is already fitted.

    In some, the hunters know the vampire's nudged weights, which fits odds that hold up when
    known. In others they know only its usual ones, which leaves no surprise that pays. In the
    rest, one side learns against an opponent of another kind.
    """
    rng, level = Random(seed), EXPERT if skilled else SKILLED
    rules = {"life": rng.choice(LIVES[level]), "bullets": rng.choice(BULLETS)}
    board = castle(rng, rng.choice(SIDES)).with_rules(rules)
    setup = Setup(board, rng.choice((3, 4)))
    kind, hunters, vampire = rng.random(), None, None
    if skilled and kind < 0.45:
        foes = (SKILLED, setup, skilled) if kind < 0.15 else (level, setup, weights, skilled)
        learners, hunters = names(level, "vampire"), School(*foes).bot
    elif kind < 0.6:
        learners = names(level, "hunters", "vampire")
    elif skilled and kind < 0.75:
        learners, vampire = names(level, "hunters"), School(SKILLED, setup, skilled).bot
    else:
        learners, vampire = names(level, "hunters"), stranger(weights, setup, rng)

    def game(tried: Nudges) -> State:
        school = School(level, setup, moved(weights, tried), skilled)
        return play(setup, hunters or school.bot, vampire or school.bot, rng)

    return slope(learners, game, GAMES, rng)


def settling_lesson(weights: Weights, seed: str) -> Nudges:
    """For skilled bots: the vampire learns whatever pays against hunters who do not expect it."""
    rng = Random(seed)
    if rng.random() < 0.4:
        return lesson(None, weights, f"{seed}/usual")
    setup = Setup(castle(rng, SIDES[0]), rng.choice((3, 4)))
    hunters = School(SKILLED, setup, weights).bot

    def game(tried: Nudges) -> State:
        return play(setup, hunters, School(SKILLED, setup, moved(weights, tried)).bot, rng)

    return slope(names(SKILLED, "vampire"), game, GAMES, rng)


def stranger(weights: Weights, setup: Setup, rng: Random) -> BotMaker:
    kind = rng.random()
    if kind < 0.1:
        return lambda _, rng: RandomBot(rng)
    if kind < 0.4:
        return lambda _, rng: Camper(setup, rng)
    own = moved(weights, nudges(names(SKILLED, "vampire"), rng, size=1.5)).vampire
    if kind < 0.5:  # one that lies low
        own = own._replace(unseen=own.kill, urge=0, stalk=0)
    raider = Raider(Hiding(atlas_of(setup), own))
    if kind < 0.75:
        schemer = Stranger(raider, raider.hiding, rng.choice((0, 0, 1, 3)))
    else:  # one with a habit, which may have nothing to do with safety
        habit = moved(ZEROS, nudges(names(SKILLED, "vampire"), rng, size=4)).vampire
        schemer = Stranger(raider, Hiding(atlas_of(setup), habit._replace(staying=3, choosy=0)), 1)
    return lambda _, rng: Vampire(schemer, rng)


def course(
    name: str, teach: Callable, start: Weights, schedule: Schedule, effort: Effort
) -> Weights:
    count = max(1, round(schedule.generations * effort.scale))

    def slopes(weights: Weights, generation: int) -> Iterable[Nudges]:
        last = "\n" * (generation + 1 == count)
        print(f"\r{name}: generation {generation + 1} of {count}", end=last, flush=True)
        seeds = [f"fit/{effort.seed}/{name}/{generation}/{board}" for board in range(BOARDS)]
        return effort.spread(partial(teach, weights), seeds)

    return evolve(start, schedule._replace(generations=count), slopes)


def fit(effort: Effort) -> dict[str, Weights]:
    skilled = course(SKILLED, partial(lesson, None), ZEROS, SCHEDULES[SKILLED], effort)
    skilled = course("settling", settling_lesson, skilled, SETTLING, effort)
    start = moved(skilled, EXPERTS_OWN)
    expert = course(EXPERT, partial(lesson, skilled), start, SCHEDULES[EXPERT], effort)
    hunters = expert.hunters._replace(patience=PATIENCE)
    return {SKILLED: skilled, EXPERT: expert._replace(hunters=hunters)}


def written(levels: dict[str, Weights], command: str) -> str:
    plain: dict = {level: {side: {} for side in STEPS} for level in levels}
    for level, weights in levels.items():
        by_hand = [("hunters", "patience")] * (level == EXPERT)
        for side, feature in sorted(names(level, *STEPS) + by_hand):
            plain[level][side][feature] = getattr(getattr(weights, side), feature)
    return json.dumps({"command": command, "levels": plain}, indent=2) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1, help="the share of the games to play")
    parser.add_argument("--jobs", type=int, help="processes; they do not change the result")
    parser.add_argument("-o", type=Path, default=Path(stored.__file__).with_suffix(".json"))
    options = parser.parse_args()
    with ProcessPoolExecutor(
        options.jobs, initializer=gc.set_threshold, initargs=(200_000,)
    ) as pool:
        levels = fit(Effort(options.seed, options.scale, pool.map))
    command = f"python tools/fit_bots.py --seed {options.seed} --scale {options.scale:g}"
    options.o.write_text(written(levels, command), "utf-8")


if __name__ == "__main__":
    main()
