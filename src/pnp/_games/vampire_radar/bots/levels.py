"""Assembles a bot of each level for each seat."""

from functools import cached_property, lru_cache
from random import Random

from pnp._games.vampire_radar.bots.bayes_filter import BayesFilter
from pnp._games.vampire_radar.bots.beginners import BeginnerHunterBot, BeginnerVampirePolicy
from pnp._games.vampire_radar.bots.belief import possible_cells
from pnp._games.vampire_radar.bots.belief_noise import NoisyHunterBot
from pnp._games.vampire_radar.bots.chains import ChainSearch
from pnp._games.vampire_radar.bots.expectimax import ExpectimaxPolicy, ReplyValues
from pnp._games.vampire_radar.bots.geometry import geometry_of
from pnp._games.vampire_radar.bots.hiding import Hiding
from pnp._games.vampire_radar.bots.hunter import GreedyPolicy, HunterBot, HunterPolicy
from pnp._games.vampire_radar.bots.hunter_costs import HunterCosts
from pnp._games.vampire_radar.bots.lookahead import LookaheadHiding
from pnp._games.vampire_radar.bots.vampire import ExpertVampirePolicy, VampireBot, VampirePolicy
from pnp._games.vampire_radar.bots.weights import Weights, fitted
from pnp._games.vampire_radar.rules.actions import VAMPIRE, Action
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._games.vampire_radar.rules.view import View
from pnp._layouts.grid import Cell
from pnp._play.protocol import LEVELS, RANDOM, Bot, Seat

BEGINNER, SKILLED, EXPERT = LEVELS


class RandomBot:
    """Draws evenly among the legal actions."""

    def __init__(self, rng: Random) -> None:
        self._random = rng.random

    def choose(self, view: View) -> Action:
        actions = view.legal
        return actions[int(self._random() * len(actions))]


class BotFactory:
    """Makes the skilled or the expert bots of one castle, which share its policies and caches."""

    def __init__(
        self, level: str, setup: Setup, weights: Weights, skilled: Weights | None = None
    ) -> None:
        """Expert hunters also allow for the `skilled` vampire, by default the stored one."""
        self._is_expert = level == EXPERT
        self._weights, self._skilled = weights, skilled or fitted()[SKILLED]
        self.geometry = geometry_of(setup)
        self.hiding = Hiding(self.geometry, weights.vampire)
        self.chains = ChainSearch(self.hiding)
        self.replies = ReplyValues(self.chains)
        if self._is_expert:
            self.hiding = LookaheadHiding(self.geometry, weights.vampire)

    @cached_property
    def bayes_filter(self) -> BayesFilter:
        skilled = Hiding(self.geometry, self._skilled.vampire) if self._is_expert else self.hiding
        return BayesFilter(self.hiding, skilled, self._weights.hunters)

    @cached_property
    def hunter_policy(self) -> HunterPolicy:
        costs = HunterCosts(self.geometry, self._weights.hunters)
        return ExpectimaxPolicy(costs, self.replies) if self._is_expert else GreedyPolicy(costs)

    @cached_property
    def vampire_policy(self) -> VampirePolicy:
        if self._is_expert:
            return ExpertVampirePolicy(self.chains, self.hiding, self.bayes_filter)
        return VampirePolicy(self.chains, self.hiding)

    def bot(self, seat: Seat, rng: Random) -> Bot[View]:
        """Make a bot for one seat of one game."""
        if seat == VAMPIRE:
            return VampireBot(self.vampire_policy, rng)
        hunter = NoisyHunterBot if self._is_expert else HunterBot
        return hunter(self.bayes_filter, self.hunter_policy, rng)


@lru_cache(2)
def factory_of(level: str, setup: Setup) -> BotFactory:
    """Return the shared factory for the stored weights of the skilled or the expert bots."""
    return BotFactory(level, setup, fitted()[level])


def make_bot(level: str, setup: Setup, seat: Seat, rng: Random) -> Bot[View]:
    """Make a bot of any level. The beginners borrow the skilled bots' weights."""
    if level == RANDOM:
        return RandomBot(rng)
    if level != BEGINNER:
        return factory_of(level, setup).bot(seat, rng)
    skilled = factory_of(SKILLED, setup)
    if seat == VAMPIRE:
        return VampireBot(BeginnerVampirePolicy(skilled.chains, skilled.hiding), rng)
    return BeginnerHunterBot(skilled.hunter_policy, rng)


def suspicion(view: View) -> dict[Cell, float]:
    """Return the probability of each possible cell, as expert hunters with this view estimate it.

    During the vampire's turn, it is the belief from just before that turn.
    """
    belief = factory_of(EXPERT, view.setup).bayes_filter.estimate(view).belief
    return {cell: weight / sum(belief) for cell, weight in possible_cells(belief)}
