"""The skilled hunter, which plays greedily by the evaluation function."""

from collections.abc import Sequence
from random import Random
from typing import Protocol

from pnp._games.vampire_radar.bots.bayes_filter import BayesFilter
from pnp._games.vampire_radar.bots.belief import Belief
from pnp._games.vampire_radar.bots.evaluation import Evaluator, Option
from pnp._games.vampire_radar.bots.hunter_costs import HIT, HunterCosts
from pnp._games.vampire_radar.rules.actions import Action, Hunter
from pnp._games.vampire_radar.rules.view import View

# The temperature is a cut-off: a hunter draws evenly among the actions this close to the best.
# With less, games repeat, and one fixed habit can win them all. It is set by hand, because no
# opponent in the skilled bots' fitting looks for such a habit.
TEMPERATURE = 0.06 * HIT


class HunterPolicy(Protocol):
    """A way to choose a hunter's actions. It depends on public facts alone."""

    def best_options(
        self, view: View, seat: Hunter, belief: Belief, quiet_rounds: int
    ) -> Sequence[Option]:
        """Return the actions among which the hunter draws one."""


class GreedyPolicy:
    """Values one activation at a time, with only a rough estimate of the next."""

    def __init__(self, costs: HunterCosts) -> None:
        self._costs = costs

    def best_options(
        self, view: View, seat: Hunter, belief: Belief, quiet_rounds: int
    ) -> Sequence[Option]:
        """Return the actions that are within the temperature of the best."""
        pawns, hand, looks_ahead = view.pawns[seat], view.hands[seat], view.activations > 1
        evaluator = Evaluator(self._costs, view, seat, quiet_rounds)
        return evaluator.options(belief, pawns, hand, view.bullets, looks_ahead, TEMPERATURE)


class HunterBot:
    """Takes its belief from the Bayes filter, and draws one of its policy's best actions."""

    def __init__(self, bayes_filter: BayesFilter, policy: HunterPolicy, rng: Random) -> None:
        self._filter, self._policy, self._random = bayes_filter, policy, rng.random

    def choose(self, view: View) -> Action:
        seat, estimate = view.seat, self._filter.estimate(view)
        assert isinstance(seat, int)
        belief = self._belief_to_act_on(estimate.belief, view)
        options = self._policy.best_options(view, seat, belief, estimate.quiet_rounds)
        return options[int(self._random() * len(options))].action

    def _belief_to_act_on(self, belief: Belief, view: View) -> Belief:
        return belief
