"""The beginners, who remember little and sometimes act at random."""

from random import Random

from pnp._games.vampire_radar.bots.belief import normalized
from pnp._games.vampire_radar.bots.chains import Chain
from pnp._games.vampire_radar.bots.hiding import Odds
from pnp._games.vampire_radar.bots.hunter import HunterPolicy
from pnp._games.vampire_radar.bots.vampire import Position, VampirePolicy
from pnp._games.vampire_radar.rules.actions import Action
from pnp._games.vampire_radar.rules.trail import trail
from pnp._games.vampire_radar.rules.view import View

_EVENTS_REMEMBERED = 8  # That is about one round.
_RANDOM_STEPS = 0.1  # This share of a hunter's activations is a step at random.
_RANDOM_HIDING = 0.4  # In this share of its turns, the vampire hides anywhere.


class BeginnerHunterBot:
    """Plays epsilon-greedily, on a uniform belief over the cells that the last events allow."""

    def __init__(self, policy: HunterPolicy, rng: Random) -> None:
        self._policy, self._rng = policy, rng

    def choose(self, view: View) -> Action:
        setup, seat, rng = view.setup, view.seat, self._rng
        assert isinstance(seat, int)
        if rng.random() < _RANDOM_STEPS and (moves := setup.moves[rng.choice(view.pawns[seat])]):
            return rng.choice(moves)
        start = setup.grid.cells if len(view.events) > _EVENTS_REMEMBERED else None
        possible = trail(setup, view.events[-_EVENTS_REMEMBERED:], start)
        belief = normalized([cell in possible for cell in setup.grid.squares])
        # It does not count the quiet rounds, but grows bolder as the game goes on.
        options = self._policy.best_options(view, seat, belief, quiet_rounds=view.round // 2)
        return rng.choice(options).action


class BeginnerVampirePolicy(VampirePolicy):
    """Takes the longest chain that a narrow search finds, wherever that leaves it."""

    search_width = 0

    def pick(self, chains: list[Chain], position: Position) -> Chain:
        return max(chains, key=lambda chain: len(chain.stops))

    def final_odds(self, odds: Odds) -> Odds:
        evenly, scale = _RANDOM_HIDING / len(odds), (1 - _RANDOM_HIDING) / sum(odds)
        return [evenly + scale * each for each in odds]
