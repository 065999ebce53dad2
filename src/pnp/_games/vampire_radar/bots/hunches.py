"""The expert hunter's hunches, which keep a vampire that knows its ways from being sure of them.

For each turn it draws one, and plays as if some cells were likelier than they are, and others less.
"""

from functools import cache, lru_cache
from math import exp
from operator import mul
from random import Random

from pnp._games.vampire_radar.bots.belief import Belief, shared_out
from pnp._games.vampire_radar.bots.hunter import Hunter, Tactics
from pnp._games.vampire_radar.rules import facts
from pnp._games.vampire_radar.rules.view import View

_HUNCHES = 6  # so few that positions still come again
# Of the logarithms of the factors. Fitting would take it away, since no opponent there reads minds.
_SPREAD = 0.6


@cache
def _factors(cells: int) -> list[tuple[float, ...]]:
    """For each hunch and cell. Every cell has the same factors, in an order of its own."""
    from statistics import NormalDist  # slow to import, and no build needs it

    steps = [exp(NormalDist(0, _SPREAD).inv_cdf((n + 0.5) / _HUNCHES)) for n in range(_HUNCHES)]
    orders = [Random(cell).sample(steps, _HUNCHES) for cell in range(cells)]
    return list(zip(*orders, strict=True))


@lru_cache(4096)
def _tilted(belief: Belief, hunch: int) -> Belief:
    return shared_out(list(map(mul, belief, _factors(len(belief))[hunch])))


class HunterWithHunches(Hunter):
    def __init__(self, tactics: Tactics, rng: Random) -> None:
        super().__init__(tactics, rng)
        self._hunch = 0

    def acted_on(self, belief: Belief, view: View) -> Belief:
        if view.activations == facts.ACTIVATIONS:
            self._hunch = int(self._random() * _HUNCHES)
        return _tilted(belief, self._hunch)
