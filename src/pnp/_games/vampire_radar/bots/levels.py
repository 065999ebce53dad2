"""A bot of each level for each seat."""

from functools import cached_property, lru_cache
from random import Random

from pnp._games.vampire_radar.bots.appraisal import Scales
from pnp._games.vampire_radar.bots.atlas import atlas_of
from pnp._games.vampire_radar.bots.beginners import BeginnerHunter, BeginnerSchemer
from pnp._games.vampire_radar.bots.belief import suspects
from pnp._games.vampire_radar.bots.foresight import WaryHiding
from pnp._games.vampire_radar.bots.hiding import Hiding
from pnp._games.vampire_radar.bots.hunches import HunterWithHunches
from pnp._games.vampire_radar.bots.hunter import Hunter, Tactics
from pnp._games.vampire_radar.bots.planner import Planner
from pnp._games.vampire_radar.bots.raids import Raider
from pnp._games.vampire_radar.bots.tracking import Tracker
from pnp._games.vampire_radar.bots.vampire import Schemer, Vampire, WarySchemer
from pnp._games.vampire_radar.bots.weights import Weights, fitted
from pnp._games.vampire_radar.rules.actions import VAMPIRE, Action
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._games.vampire_radar.rules.view import View
from pnp._layouts.grid import Cell
from pnp._play.protocol import LEVELS, RANDOM, Bot, Seat

BEGINNER, SKILLED, EXPERT = LEVELS


class RandomBot:
    def __init__(self, rng: Random) -> None:
        self._random = rng.random

    def choose(self, view: View) -> Action:
        actions = view.legal
        return actions[int(self._random() * len(actions))]


class School:
    """What the bots of one level share in one castle: weights, and caches of public facts."""

    def __init__(
        self, level: str, setup: Setup, weights: Weights, skilled: Weights | None = None
    ) -> None:
        """Expert hunters allow for the `skilled` vampire too; by default, for the stored one."""
        self._skilled = skilled or fitted()[SKILLED]
        self._is_expert, self._weights = level == EXPERT, weights.hunters
        self.raider = Raider(plain := Hiding(atlas_of(setup), weights.vampire))
        self.hiding = WaryHiding(plain) if self._is_expert else plain

    @cached_property
    def tracker(self) -> Tracker:
        hiding = self.hiding
        plainer = Hiding(hiding.atlas, self._skilled.vampire) if self._is_expert else hiding
        return Tracker(hiding, plainer, self._weights)

    @cached_property
    def tactics(self) -> Tactics:
        scales = Scales(self.hiding.atlas, self._weights)
        if self._is_expert:
            return Planner(self.tracker, scales, self.raider)
        return Tactics(self.tracker, scales)

    @cached_property
    def schemer(self) -> Schemer:
        if self._is_expert:
            return WarySchemer(self.raider, self.hiding, self.tracker)
        return Schemer(self.raider)

    def bot(self, seat: Seat, rng: Random) -> Bot:
        if seat == VAMPIRE:
            return Vampire(self.schemer, rng)
        return (HunterWithHunches if self._is_expert else Hunter)(self.tactics, rng)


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
        return Vampire(BeginnerSchemer(school.raider), rng)
    return BeginnerHunter(school.tactics.scales, rng)


def suspicion(view: View) -> dict[Cell, float]:
    """Expert hunters' belief, for a hunter's view: a share of 1 for each cell that is possible.

    During the vampire's turn, it is the belief from just before.
    """
    belief = school_of(EXPERT, view.setup).tracker.follow(view)[1]
    return {cell: weight / sum(belief) for cell, weight in suspects(belief)}
