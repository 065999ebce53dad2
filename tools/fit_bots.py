"""Fits the weights of Vampire Radar's skilled and expert bots by self-play. See docs/bots.md."""

import argparse
import json
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from opponents import Camper, MindReader, SharpenedPolicy
from pnp._base.garbage import collect_rarely
from pnp._games.vampire_radar.bots import weights as stored
from pnp._games.vampire_radar.bots.chains import ChainSearch
from pnp._games.vampire_radar.bots.geometry import geometry_of
from pnp._games.vampire_radar.bots.hiding import Hiding
from pnp._games.vampire_radar.bots.levels import EXPERT, SKILLED, BotFactory, RandomBot
from pnp._games.vampire_radar.bots.vampire import VampireBot
from pnp._games.vampire_radar.bots.weights import HunterWeights, VampireWeights, Weights
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._games.vampire_radar.rules.state import State
from self_play import (
    STEPS,
    BotMaker,
    Change,
    Name,
    Schedule,
    evolve,
    gradient,
    noise,
    play,
    random_castle,
    usual_reward,
    with_change,
)

# The stages run in this order. Their names go into the seeds.
SCHEDULES = {
    SKILLED: Schedule(140, 0.035, 0.004),
    "settling": Schedule(100, 0.012, 0.003),
    EXPERT: Schedule(120, 0.015, 0.003),
    "patience": Schedule(30, 0.015, 0.005),
}
BOARDS_PER_GENERATION = 16
GAMES_PER_BOARD = 30
# Each board draws its size, its bullets and the vampire's bats from these. Close games teach most,
# so expert hunters meet a stronger vampire.
SIDES = (6, 6, 6, 6, 6, 6, 6, 6, 4, 5, 7, 8)
BULLETS = (6, 6, 6, 6, 6, 6, 4, 5, 8, 10)
LIVES = {SKILLED: (3, 4, 4, 4, 5, 6), EXPERT: (4, 4, 4, 5, 6)}

# The skilled bots start from zeros. The experts start from the skilled bots and from this change.
ZEROS = Weights(HunterWeights(), VampireWeights())
EXPERT_START: Change = {
    ("hunters", "reply"): 2,
    ("hunters", "skilled_share"): 4,
    ("vampire", "expected_hit"): 4,
    ("vampire", "expected_miss"): 3,
    ("vampire", "expected_death"): 3,
    ("vampire", "lookahead"): 4,
    ("vampire", "wasted_heal"): -4,
}
# The last stage starts from the experts and from these values. Few generated boards have a dead
# end that is worth camping in, so `camper_rounds` cannot be learnt, and keeps its value.
PATIENCE_START = {
    "miss_cost": 1,
    "miss_cost_per_bat": 0.3,
    "bullets_at_risk": 0.4,
    "camper_rounds": 7,
}
NO_BULLETS_PENALTY = 0.4  # In the last stage, running out of bullets costs this much more reward.
# The expert vampire shares the hunters' Bayes filter, so the last stage leaves these alone.
FILTER_FEATURES = ("uniform_share", "missed_attack", "staying_share", "skilled_share")


class Options(NamedTuple):
    """How to run a fit."""

    seed: int
    scale: float  # This share of each stage's generations is played.
    map: Callable  # This is `map`, or that of a pool of processes.


def names(level: str, *sides: str) -> list[Name]:
    """Return the weights of these sides that the level's own stage fits."""
    every = [(side, name) for side in sides for name in STEPS[side] if name not in PATIENCE_START]
    return [name for name in every if level == EXPERT or name not in EXPERT_START]


def random_setup(level: str, rng: Random) -> Setup:
    """Draw a board, its rules and the number of players."""
    rules = {"life": rng.choice(LIVES[level]), "bullets": rng.choice(BULLETS)}
    return Setup(random_castle(rng, rng.choice(SIDES)).with_rules(rules), rng.choice((3, 4)))


def self_play_gradient(skilled: Weights | None, weights: Weights, seed: str) -> Change:
    """Play on one new board. The bots are experts if the `skilled` weights are given.

    On some boards the hunters know the vampire's noisy weights, which fits odds that hold up when
    they are known. On others they know only its mean weights, so that no surprise is left that
    pays. On the rest, one side learns against an opponent of another kind.
    """
    rng, level = Random(seed), EXPERT if skilled else SKILLED
    setup = random_setup(level, rng)
    kind, hunters, vampire = rng.random(), None, None
    if skilled and kind < 0.15:
        learners, hunters = names(level, "vampire"), BotFactory(SKILLED, setup, skilled).bot
    elif skilled and kind < 0.45:
        learners, hunters = names(level, "vampire"), BotFactory(level, setup, weights, skilled).bot
    elif kind < 0.6:
        learners = names(level, "hunters", "vampire")
    elif skilled and kind < 0.75:
        learners, vampire = names(level, "hunters"), BotFactory(SKILLED, setup, skilled).bot
    else:
        learners, vampire = names(level, "hunters"), unusual_vampire(weights, setup, rng)

    def game(change: Change) -> State:
        noisy = BotFactory(level, setup, with_change(weights, change), skilled).bot
        return play(setup, hunters or noisy, vampire or noisy, rng)

    return gradient(learners, game, GAMES_PER_BOARD, rng)


def settling_gradient(weights: Weights, seed: str) -> Change:
    """Play on one new board, mostly to teach the skilled vampire a best response to the hunters."""
    rng = Random(seed)
    if rng.random() < 0.4:
        return self_play_gradient(None, weights, f"{seed}/usual")
    setup = Setup(random_castle(rng, 6), rng.choice((3, 4)))
    hunters = BotFactory(SKILLED, setup, weights).bot

    def game(change: Change) -> State:
        vampire = BotFactory(SKILLED, setup, with_change(weights, change)).bot
        return play(setup, hunters, vampire, rng)

    return gradient(names(SKILLED, "vampire"), game, GAMES_PER_BOARD, rng)


def patience_gradient(skilled: Weights, weights: Weights, seed: str) -> Change:
    """Play on one new board, to teach only the expert hunters, who now also weigh each miss."""
    rng = Random(seed)
    setup = random_setup(EXPERT, rng)
    mean, kind = BotFactory(EXPERT, setup, weights, skilled), rng.random()

    def mind_reader(_: object, rng: Random) -> MindReader:
        return MindReader(mean.vampire_policy, mean.bot, rng, rollouts=1)

    if kind < 0.05:  # A game against the mind reader takes about ten times as long as another.
        vampire = mind_reader
    elif kind < 0.65:
        vampire = mean.bot
    elif kind < 0.8:
        vampire = BotFactory(SKILLED, setup, skilled).bot
    else:
        vampire = unusual_vampire(weights, setup, rng)

    def game(change: Change) -> State:
        noisy = BotFactory(EXPERT, setup, with_change(weights, change), skilled)
        # The noise changes neither of these, so all the games can share their caches.
        noisy.bayes_filter, noisy.replies = mean.bayes_filter, mean.replies
        return play(setup, noisy.bot, vampire, rng)

    def reward(state: State, side: str) -> float:
        return usual_reward(state, side) - NO_BULLETS_PENALTY * (state.ending == "no-bullets")

    learners = [("hunters", name) for name in STEPS["hunters"] if name not in FILTER_FEATURES]
    return gradient(learners, game, GAMES_PER_BOARD, rng, reward)


def unusual_vampire(weights: Weights, setup: Setup, rng: Random) -> BotMaker:
    """Draw a vampire that the hunters do not expect."""
    kind, geometry = rng.random(), geometry_of(setup)
    if kind < 0.1:
        return lambda _, rng: RandomBot(rng)
    if kind < 0.4:
        return lambda _, rng: Camper(setup, rng)
    own = with_change(weights, noise(names(SKILLED, "vampire"), rng, deviation=1.5)).vampire
    if kind < 0.5:  # This one seldom attacks.
        own = replace(own, quiet_turn=own.kill, quiet_turn_per_round=0, from_pawn_per_round=0)
    chains = ChainSearch(Hiding(geometry, own))
    if kind < 0.75:
        policy = SharpenedPolicy(chains, chains.hiding, rng.choice((0, 0, 1, 3)))
    else:  # This one has a random habit of hiding, which may have nothing to do with safety.
        habit = with_change(ZEROS, noise(names(SKILLED, "vampire"), rng, deviation=4)).vampire
        policy = SharpenedPolicy(
            chains, Hiding(geometry, replace(habit, staying=3, sharpness=0)), 1
        )
    return lambda _, rng: VampireBot(policy, rng)


def run_stage(name: str, board_gradient: Callable, start: Weights, options: Options) -> Weights:
    """Run one stage of the fit. `board_gradient` takes the present weights and a seed."""
    count = max(1, round(SCHEDULES[name].generations * options.scale))

    def gradients(weights: Weights, generation: int) -> Iterable[Change]:
        end = "\n" if generation + 1 == count else ""
        print(f"\r{name}: generation {generation + 1} of {count}", end=end, flush=True)
        prefix = f"fit/{options.seed}/{name}/{generation}"
        seeds = [f"{prefix}/{board}" for board in range(BOARDS_PER_GENERATION)]
        return options.map(partial(board_gradient, weights), seeds)

    return evolve(start, SCHEDULES[name]._replace(generations=count), gradients)


def fit(options: Options) -> dict[str, Weights]:
    """Run every stage, and return the weights of each level."""
    skilled = run_stage(SKILLED, partial(self_play_gradient, None), ZEROS, options)
    skilled = run_stage("settling", settling_gradient, skilled, options)
    expert = with_change(skilled, EXPERT_START)
    expert = run_stage(EXPERT, partial(self_play_gradient, skilled), expert, options)
    expert = replace(expert, hunters=replace(expert.hunters, **PATIENCE_START))
    expert = run_stage("patience", partial(patience_gradient, skilled), expert, options)
    return {SKILLED: skilled, EXPERT: expert}


def as_json(levels: dict[str, Weights], command: str) -> str:
    """Return the text of weights.json, with only the weights that each level uses."""
    plain: dict = {level: {side: {} for side in STEPS} for level in levels}
    for level, weights in levels.items():
        used = names(level, *STEPS)
        if level == EXPERT:
            used += [("hunters", feature) for feature in PATIENCE_START]
        for side, feature in sorted(used):
            plain[level][side][feature] = getattr(getattr(weights, side), feature)
    return json.dumps({"command": command, "levels": plain}, indent=2) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1, help="the share of the games to play")
    parser.add_argument("--jobs", type=int, help="processes; they do not change the result")
    parser.add_argument("-o", type=Path, default=Path(stored.__file__).with_suffix(".json"))
    args = parser.parse_args()
    with ProcessPoolExecutor(args.jobs, initializer=collect_rarely) as pool:
        levels = fit(Options(args.seed, args.scale, pool.map))
    command = f"python tools/fit_bots.py --seed {args.seed} --scale {args.scale:g}"
    args.o.write_text(as_json(levels, command), "utf-8")


if __name__ == "__main__":
    main()
