"""The vampire's bots. In each turn they pick a chain of attacks and heals, and then hide."""

from bisect import bisect
from functools import cache
from itertools import accumulate
from math import log
from random import Random
from typing import NamedTuple

from pnp._games.vampire_radar.bots.bayes_filter import BayesFilter
from pnp._games.vampire_radar.bots.belief import Belief
from pnp._games.vampire_radar.bots.cache import BoundedCache
from pnp._games.vampire_radar.bots.chains import NOBODY, Chain, ChainSearch, after_chain
from pnp._games.vampire_radar.bots.hiding import Hiding, Odds
from pnp._games.vampire_radar.bots.public_state import PublicState, as_hunters_saw, public_state
from pnp._games.vampire_radar.rules.actions import END, Action, Attack, Glide, Heal
from pnp._games.vampire_radar.rules.view import Secret, View
from pnp._layouts.grid import Cell

# Looking an action up is faster than making it again.
_glide, _attack, _heal = cache(Glide), cache(Attack), cache(Heal)


class Position(NamedTuple):
    """All that the vampire's plan for a turn depends on."""

    state: PublicState
    cell: Cell
    moves_left: int
    round: int
    belief: Belief = b""  # Only the expert follows the hunters' belief and the quiet rounds.
    quiet_rounds: int = 0


class TurnPlan(NamedTuple):
    """The vampire's turn, up to the draw of its hiding place."""

    actions: tuple[Action, ...]  # These carry out the chain.
    cell: Cell
    moves_left: int
    odds: Odds  # These are for the destinations from that cell.


class VampirePolicy:
    """The skilled vampire's policy: it takes the chain of the highest value."""

    search_width = 6

    def __init__(self, chains: ChainSearch, hiding: Hiding) -> None:
        self._chains, self.hiding, self.geometry = chains, hiding, hiding.geometry
        self._plans: BoundedCache[TurnPlan] = BoundedCache(8000)

    def start_odds(self, view: View) -> Odds:
        """Return the odds of each of the set-up's starts."""
        return self.final_odds(self.hiding.at_start(public_state(view)))

    def plan(self, view: View, secret: Secret) -> TurnPlan:
        """Return the plan for the rest of this turn."""
        position = self.position(view, secret)
        return self._plans.get(position) or self._plans.put(position, self.new_plan(position))

    def position(self, view: View, secret: Secret) -> Position:
        """Return what this policy uses of a view."""
        return Position(public_state(view), secret.cell, secret.moves_left, view.round)

    def new_plan(self, position: Position) -> TurnPlan:
        """Search the chains, pick one, and turn it into actions."""
        cell, moves = position.cell, position.moves_left
        chains = self._chains.search(position.state, cell, moves, position.round, self.search_width)
        chain = self.pick(chains, position)
        actions: list[Action] = []
        for to, victim in chain.stops:
            actions += map(_glide, self.geometry.routes[cell][to][:-1])
            actions.append(_heal(to) if victim == NOBODY else _attack(to, victim))
            cell = to
        odds = self.final_odds(self.hiding_odds(chain, position))
        return TurnPlan(tuple(actions), chain.cell, chain.moves_left, tuple(odds))

    def pick(self, chains: list[Chain], position: Position) -> Chain:
        """Choose one of the chains that the search found."""
        return max(chains)

    def hiding_odds(self, chain: Chain, position: Position) -> Odds:
        """Return the odds of each cell on which the vampire can end its turn after this chain."""
        if chain.stops:
            state = after_chain(position.state, chain, self.geometry.setup.max_life)
            return self.hiding.after_chain(state, chain.cell, chain.moves_left)
        every_cell = self._odds_in_a_quiet_turn(position)
        return self.hiding.odds_from_cell(every_cell, chain.cell, chain.moves_left)

    def final_odds(self, odds: Odds) -> Odds:
        """Let a subclass draw by other odds than those that the hunters expect."""
        return odds

    def actions_to_hide(self, plan: TurnPlan, hiding_place: Cell) -> list[Action]:
        """Return all the actions of a turn that follows the plan and ends on this cell."""
        route = self.geometry.routes[plan.cell][hiding_place]
        actions = [*plan.actions, *map(_glide, route)]
        if len(route) < plan.moves_left:
            actions.append(END)
        return actions

    def _odds_in_a_quiet_turn(self, position: Position) -> Odds:
        return self.hiding.after_quiet_turn(position.state, position.round)


class ExpertVampirePolicy(VampirePolicy):
    """Searches wider, follows the hunters' belief, and re-ranks the best chains by lookahead."""

    search_width = 100
    chains_to_rerank = 3

    def __init__(self, chains: ChainSearch, lookahead: Hiding, bayes_filter: BayesFilter) -> None:
        super().__init__(chains, lookahead)
        self._without_lookahead = VampirePolicy(chains, chains.hiding)
        self._filter = bayes_filter

    def position(self, view: View, secret: Secret) -> Position:
        hunters = self._filter.estimate(view._replace(events=as_hunters_saw(view.events)))
        position = super().position(view, secret)
        return position._replace(belief=hunters.belief, quiet_rounds=hunters.quiet_rounds)

    def pick(self, chains: list[Chain], position: Position) -> Chain:
        def value_with_lookahead(chain: Chain) -> float:
            before = sum(self._without_lookahead.hiding_odds(chain, position))
            after = sum(self.hiding_odds(chain, position))
            return chain.value + self.hiding.weights.lookahead * log(after / before)

        best = sorted(chains, reverse=True)[: self.chains_to_rerank]
        return max(best, key=value_with_lookahead) if len(best) > 1 else best[0]

    def _odds_in_a_quiet_turn(self, position: Position) -> Odds:
        odds, _ = self._filter.after_quiet_turn(
            position.belief, position.state, position.round, position.quiet_rounds + 1
        )
        return odds


class VampireBot:
    """Plays its policy's plan one action at a time, and plans anew if its advice was not taken."""

    def __init__(self, policy: VampirePolicy, rng: Random) -> None:
        self._policy, self._rng = policy, rng
        self._to_do: list[Action] = []
        self._advice: Action = END
        self._events_after_advice = 0

    def choose(self, view: View) -> Action:
        events = view.events
        is_on_plan = (
            self._to_do
            and len(events) == self._events_after_advice
            and events[-1].action == self._advice
        )
        if not is_on_plan:
            self._to_do = self.plan_turn(view)
        self._advice, self._events_after_advice = self._to_do.pop(0), len(events) + 1
        return self._advice

    def plan_turn(self, view: View) -> list[Action]:
        """Return the actions for the rest of this turn."""
        policy = self._policy
        if view.secret is None:
            return [view.setup.starts[self._draw(policy.start_odds(view))]]
        plan = policy.plan(view, view.secret)
        cells = policy.geometry.destinations[plan.moves_left][plan.cell].cells
        return policy.actions_to_hide(plan, cells[self._draw(plan.odds)])

    def _draw(self, odds: Odds) -> int:
        """Draw an index by these odds."""
        sums = list(accumulate(odds))
        return bisect(sums, self._rng.random() * sums[-1], 0, len(sums) - 1)
