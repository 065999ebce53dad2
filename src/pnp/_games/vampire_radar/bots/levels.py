"""A bot of each level for each seat."""

from functools import cached_property, lru_cache
from random import Random

from pnp._games.vampire_radar.bots.appraisal import Scales
from pnp._games.vampire_radar.bots.beginners import BeginnerHunter, BeginnerVampire
from pnp._games.vampire_radar.bots.belief import Tracker
from pnp._games.vampire_radar.bots.hiding import Hiding, WaryHiding
from pnp._games.vampire_radar.bots.hunter import Hunter
from pnp._games.vampire_radar.bots.maps import atlas_of
from pnp._games.vampire_radar.bots.planner import Planner
from pnp._games.vampire_radar.bots.vampire import Search, Vampire
from pnp._games.vampire_radar.bots.weights import Weights, fitted
from pnp._games.vampire_radar.rules.actions import VAMPIRE, Action
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._games.vampire_radar.rules.view import View
from pnp._layouts.grid import Cell
from pnp._play.protocol import LEVELS, RANDOM, Bot, Seat

BEGINNER, SKILLED, EXPERT = LEVELS

SEARCHES = {
    SKILLED: Search(followed=2, compared=2, stepping_stones=False),
    EXPERT: Search(followed=8, compared=12, stepping_stones=True),
}


class RandomBot:
    def __init__(self, rng: Random) -> None:
        self._random = rng.random

    def choose(self, view: View) -> Action:
        actions = view.legal
        return actions[int(self._random() * len(actions))]


class School:
    """What the bots of one level share in one castle: weights, and caches of public facts."""

    def __init__(self, level: str, setup: Setup, weights: Weights) -> None:
        self.level, self.weights = level, weights
        self.hiding = (WaryHiding if level == EXPERT else Hiding)(atlas_of(setup), weights.vampire)

    @cached_property
    def tracker(self) -> Tracker:
        return Tracker(self.hiding, self.weights.hunters)

    @cached_property
    def scales(self) -> Scales:
        return Scales(self.hiding.atlas, self.weights.hunters)

    def bot(self, seat: Seat, rng: Random) -> Bot:
        if seat == VAMPIRE:
            return Vampire(self.hiding, SEARCHES[self.level], rng)
        return (Planner if self.level == EXPERT else Hunter)(self.tracker, self.scales, rng)


@lru_cache(2)
def school_of(level: str, setup: Setup) -> School:
    return School(level, setup, fitted()[level])


def make_bot(level: str, setup: Setup, seat: Seat, rng: Random) -> Bot:
    if level == RANDOM:
        return RandomBot(rng)
    if level != BEGINNER:
        return school_of(level, setup).bot(seat, rng)
    school = school_of(SKILLED, setup)
    if seat == VAMPIRE:
        return BeginnerVampire(school.hiding, rng)
    return BeginnerHunter(school.scales, rng)


def suspicion(view: View) -> dict[Cell, float]:
    """Expert hunters' belief, for a hunter's view: a share of 1 for each cell that is possible.

    During the vampire's turn, it is the belief from just before.
    """
    belief = school_of(EXPERT, view.setup).tracker.follow(view).belief
    total = sum(weight for _, weight in belief)
    return {cell: weight / total for cell, weight in sorted(belief)}
