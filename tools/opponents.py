"""Vampires that do not hide as the hunters expect. Hunters are fitted and tested against them."""

from math import exp
from random import Random

from pnp._games.vampire_radar.bots.chains import ChainSearch
from pnp._games.vampire_radar.bots.geometry import geometry_of
from pnp._games.vampire_radar.bots.hiding import Hiding, Odds
from pnp._games.vampire_radar.bots.vampire import VampireBot, VampirePolicy
from pnp._games.vampire_radar.rules.actions import END, VAMPIRE, Action, Attack, Heal
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._games.vampire_radar.rules.state import State
from pnp._games.vampire_radar.rules.view import View
from self_play import BotMaker


class SharpenedPolicy(VampirePolicy):
    """Raises its odds to a power. With 0 it hides anywhere, and a high one favours safety."""

    def __init__(self, chains: ChainSearch, hiding: Hiding, power: float) -> None:
        super().__init__(chains, hiding)
        self._power = power

    def final_odds(self, odds: Odds) -> Odds:
        return [(each / max(odds)) ** self._power for each in odds]


class Camper:
    """Walks to the least exposed cell, and leaves it only for a pawn or a bat that is beside it."""

    def __init__(self, setup: Setup, rng: Random) -> None:
        geometry = geometry_of(setup)
        self._camp = min(setup.grid.cells, key=lambda c: (len(geometry.in_sight[c]), rng.random()))
        self._steps = geometry.packing.unpack(geometry.distances[self._camp])

    def choose(self, view: View) -> Action:
        legal = view.legal
        if view.secret is None:
            return min(legal, key=lambda start: self._steps[start.to])
        for action in legal:
            if isinstance(action, Attack):
                return action
            if isinstance(action, Heal) and view.life < view.setup.max_life:
                return action
        if view.secret.cell == self._camp:
            return END
        return min(view.setup.glides[view.secret.cell], key=lambda move: self._steps[move.to])


class MindReader(VampireBot):
    """Before it hides, it runs Monte Carlo rollouts of the next round against the hunters' code.

    The copies of the hunters draw their own random numbers, so it does not learn the real draws.
    """

    HIT_COST = 4  # Each hit that it expects takes this off the log odds of a hiding place.

    def __init__(
        self, policy: VampirePolicy, hunters: BotMaker, rng: Random, rollouts: int = 2
    ) -> None:
        super().__init__(policy, rng)
        self._hunters, self._rollouts = hunters, rollouts

    def plan_turn(self, view: View) -> list[Action]:
        state, policy = State(view.setup), self._policy
        for event in view.events:
            state.apply(event.action)
        if view.secret is None:
            turns, odds = [[start] for start in view.setup.starts], policy.start_odds(view)
        else:
            plan = policy.plan(view, view.secret)
            cells = policy.geometry.destinations[plan.moves_left][plan.cell].cells
            turns, odds = [policy.actions_to_hide(plan, cell) for cell in cells], plan.odds
        shifted = []
        for turn, each in zip(turns, odds, strict=True):
            hits = sum(self._hits_in_a_rollout(state, turn) for _ in range(self._rollouts))
            shifted.append(each * exp(-self.HIT_COST * hits / self._rollouts))
        [chosen] = self._rng.choices(turns, shifted)
        return chosen

    def _hits_in_a_rollout(self, state: State, turn: list[Action]) -> int:
        state = state.copy()
        for action in turn:
            if state.to_act == VAMPIRE:
                state.apply(action)
        life = state.life
        bots = {seat: self._hunters(seat, self._rng) for seat in state.setup.hunters}
        while state.to_act not in (VAMPIRE, None):
            state.apply(bots[state.to_act].choose(state.view(state.to_act)))
        return life - state.life
