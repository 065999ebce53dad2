"""The expert hunter's policy, which is a pruned expectimax search over its own turn.

The search takes a first activation, averages over what a radar or a shot may reveal, takes the
best second activation for each result, and subtracts the value of the vampire's best reply.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from operator import attrgetter
from typing import NamedTuple

from pnp._games.vampire_radar.bots.belief import Belief, conditioned, consistent_with, is_uncertain
from pnp._games.vampire_radar.bots.cache import BoundedCache
from pnp._games.vampire_radar.bots.chains import ChainSearch
from pnp._games.vampire_radar.bots.evaluation import Evaluator, Option, by_gain
from pnp._games.vampire_radar.bots.geometry import Geometry
from pnp._games.vampire_radar.bots.hunter_costs import HIT, HunterCosts
from pnp._games.vampire_radar.bots.public_state import PublicState
from pnp._games.vampire_radar.rules import facts
from pnp._games.vampire_radar.rules.actions import END, Action, Hunter, Move, Shoot
from pnp._games.vampire_radar.rules.transitions import Pawns, after_move, after_shot
from pnp._games.vampire_radar.rules.view import View
from pnp._layouts.grid import Cell, Cells

# These numbers prune the search. The vampire's replies take most of its time.
_FIRST_ACTIONS = 4  # It follows up this many first activations.
_SECOND_ACTIONS = 2  # It tries this many second activations after each result of those.
_LAST_ACTIONS = 3  # It tries this many actions when only one activation is left.
_REPLIES = 4  # After this many replies, it takes up no further first activation.
_REPLY_WIDTH = 3  # This is the width of the search for each reply.
_MARGIN = 0.4 * HIT  # An action that is further behind the best is not worth a reply.
_NO_MARGIN = 99 * HIT
_TEMPERATURE = 0.01 * HIT  # It is below the skilled hunter's, as belief noise adds variety too.


class _Holdings(NamedTuple):
    """All that a hunter's own actions change in the search."""

    pawns: Pawns
    hand: int
    bullets: Cells  # These are the tokens that are still on the board.

    def after(self, action: Action) -> "_Holdings":
        if type(action) is Move:
            return _Holdings(*after_move(*self, action.origin, action.to))
        if type(action) is Shoot:
            return _Holdings(self.pawns, after_shot(self.hand), self.bullets)
        return self


@dataclass(slots=True)
class _Branch:
    """A first activation, with the probability and the second activations of each result."""

    action: Action
    gain: float
    holdings: _Holdings
    results: list[tuple[float, list[Option]]]
    expected_gain: float  # This is the gain of both activations, before the vampire's reply.


class ReplyValues:
    """Says what the vampire's best chain is worth to it, and caches the answers."""

    def __init__(self, chains: ChainSearch) -> None:
        self._chains = chains
        self._values: BoundedCache[float] = BoundedCache(8000)

    def best(self, state: PublicState, cell: Cell, round_number: int) -> float:
        """Return the value of the best chain from this cell, by the vampire's own weights."""
        if (value := self._values.get(key := (state, cell, round_number))) is not None:
            return value
        chains = self._chains.search(state, cell, facts.VAMPIRE_MOVES, round_number, _REPLY_WIDTH)
        return self._values.put(key, max(chains).value)


class ExpectimaxPolicy:
    """Plans both activations of a turn together, and caches the result for each position."""

    def __init__(self, costs: HunterCosts, replies: ReplyValues) -> None:
        self._costs, self._replies = costs, replies
        self._options: BoundedCache[Sequence[Option]] = BoundedCache(24_000)

    def best_options(
        self, view: View, seat: Hunter, belief: Belief, quiet_rounds: int
    ) -> Sequence[Option]:
        """Return the actions that begin a plan within the temperature of the best."""
        turn = view.round, quiet_rounds, seat, view.activations
        pieces = view.life, view.bats, view.bullets, *view.pawns.values(), *view.hands.values()
        if known := self._options.get(position := (belief, *turn, *pieces)):
            return known
        search = _Search(self._costs, self._replies, view, seat, belief, quiet_rounds)
        options = search.two_activations() if view.activations > 1 else search.one_activation()
        cutoff = max(map(by_gain, options)) - _TEMPERATURE
        return self._options.put(position, [option for option in options if option.gain >= cutoff])


class _Search:
    """The search from one position."""

    def __init__(
        self,
        costs: HunterCosts,
        replies: ReplyValues,
        view: View,
        seat: Hunter,
        belief: Belief,
        quiet_rounds: int,
    ) -> None:
        self._costs, self._replies, self._view, self._seat = costs, replies, view, seat
        self._belief = belief
        self._holdings = _Holdings(view.pawns[seat], view.hands[seat], view.bullets)
        self._options = Evaluator(costs, view, seat, quiet_rounds).options
        # Every reply starts from this one cell, whatever a plan reveals, so that plans compare.
        self._likeliest_cell = belief.index(max(belief))
        self._reply_costs: dict[tuple[Pawns, int], float] = {}

    def one_activation(self) -> list[Option]:
        """Return the promising last activations, each with its gain after the vampire's reply."""
        options = self._options(self._belief, *self._holdings, False, _MARGIN)[:_LAST_ACTIONS]
        if len(options) == 1:
            return options
        return [Option(self._after_reply(each, self._holdings), each.action) for each in options]

    def two_activations(self) -> list[Option]:
        """Return the promising first activations, each with the gain of the best plan after it."""
        plans: list[Option] = []
        for branch in sorted(self._branches(), key=attrgetter("expected_gain"), reverse=True):
            gain = branch.gain
            for probability, options in branch.results:
                best = max([self._after_reply(option, branch.holdings) for option in options])
                gain += probability * best
            plans.append(Option(gain, branch.action))
            if len(self._reply_costs) >= _REPLIES and len(plans) > 1:
                break
        return plans

    def _branches(self) -> list[_Branch]:
        """Expand the first activations that the greedy policy would like best."""
        belief, holdings = self._belief, self._holdings
        ranked = on_their_own = self._options(belief, *holdings, False, _NO_MARGIN)
        if holdings.hand:  # Without a bullet, looking ahead does not change the ranking.
            ranked = self._options(belief, *holdings, True, _NO_MARGIN)
        branches = []
        for first in ranked[:_FIRST_ACTIONS]:
            action = first.action
            gain = next(option.gain for option in on_their_own if option.action is action)
            branch = _Branch(action, gain, holdings.after(action), [], gain)
            for probability, posterior in _posteriors(self._costs.geometry, belief, action):
                if action is END:
                    options = [Option(0, END)]
                else:
                    options = self._options(posterior, *branch.holdings, False, _MARGIN)
                branch.results.append((probability, options[:_SECOND_ACTIONS]))
                branch.expected_gain += probability * options[0].gain
            branches.append(branch)
        return branches

    def _after_reply(self, option: Option, before: _Holdings) -> float:
        """Return the option's gain, less the cost of the vampire's best reply to it."""
        pawns, hand, _ = before.after(option.action)
        if (cost := self._reply_costs.get((pawns, hand))) is None:
            view, seat = self._view, self._seat
            all_pawns, hands = {**view.pawns, seat: pawns}, {**view.hands, seat: hand}
            state = PublicState((*all_pawns.values(),), (*hands.values(),), view.bats, view.life)
            value = self._replies.best(state, self._likeliest_cell, view.round)
            cost = self._reply_costs[pawns, hand] = value * self._costs.weights.reply * HIT
        return option.gain - cost


def _posteriors(geometry: Geometry, belief: Belief, action: Action) -> list[tuple[float, Belief]]:
    """Return each belief that the action may lead to, with its probability."""
    if type(action) is Shoot and is_uncertain(belief):
        origin, side = action.origin, action.side
        observations = [geometry.shot_observation(origin, side, hit) for hit in (False, True)]
    elif type(action) is Move and action.to in geometry.setup.radars and is_uncertain(belief):
        readings = set(compress(geometry.setup.readings[action.to], belief))
        observations = [geometry.radar_observations[action.to][each] for each in readings]
    else:
        return [(1, belief)]
    total = sum(belief)
    return [
        (weight / total, conditioned(belief, seen))
        for seen in observations
        if (weight := sum(consistent_with(belief, seen)))
    ]
