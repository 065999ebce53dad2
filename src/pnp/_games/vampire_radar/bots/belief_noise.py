"""Belief noise, which keeps a vampire that knows the expert hunters from predicting their shots.

For each turn, a hunter draws a pattern of log-normal factors and multiplies its belief by them.
"""

from functools import cache, lru_cache
from math import exp
from operator import mul
from random import Random
from statistics import NormalDist

from pnp._games.vampire_radar.bots.bayes_filter import BayesFilter
from pnp._games.vampire_radar.bots.belief import Belief, normalized
from pnp._games.vampire_radar.bots.hunter import HunterBot, HunterPolicy
from pnp._games.vampire_radar.rules import facts
from pnp._games.vampire_radar.rules.view import View

_PATTERNS = 6  # There are few patterns, so that positions still repeat and the caches help.
# This is the standard deviation of the factors' logarithms. It is set by hand, because the noise
# costs wins against every opponent that does not predict the hunters.
_DEVIATION = 0.6


@cache
def _patterns(cells: int) -> list[tuple[float, ...]]:
    """Return each pattern's factor for each cell. All cells get the same factors, shuffled."""
    normal = NormalDist(0, _DEVIATION)
    factors = [exp(normal.inv_cdf((n + 0.5) / _PATTERNS)) for n in range(_PATTERNS)]
    by_cell = [Random(cell).sample(factors, _PATTERNS) for cell in range(cells)]
    return list(zip(*by_cell, strict=True))


@lru_cache(4096)
def _with_noise(belief: Belief, pattern: int) -> Belief:
    return normalized(list(map(mul, belief, _patterns(len(belief))[pattern])))


class NoisyHunterBot(HunterBot):
    """A hunter that acts on a noisy belief, and keeps one pattern for both activations."""

    def __init__(self, bayes_filter: BayesFilter, policy: HunterPolicy, rng: Random) -> None:
        super().__init__(bayes_filter, policy, rng)
        self._pattern = 0

    def _belief_to_act_on(self, belief: Belief, view: View) -> Belief:
        if view.activations == facts.ACTIVATIONS:
            self._pattern = int(self._random() * _PATTERNS)
        return _with_noise(belief, self._pattern)
