"""The skilled hunter: it takes the activation that gains most, with a guess at the next."""

from collections.abc import Sequence
from random import Random

from pnp._games.vampire_radar.bots.appraisal import HIT, Appraisal, Option, Scales
from pnp._games.vampire_radar.bots.belief import Belief
from pnp._games.vampire_radar.bots.tracking import Tracker
from pnp._games.vampire_radar.rules.actions import Action
from pnp._games.vampire_radar.rules.view import View

# Chance picks among the options that are this close to the best. With less, games repeat, and
# one habit can win them all. Fitting would take it away, since no opponent there finds that habit.
WHIM = 0.06 * HIT


class Tactics:
    """What a hunter would do in a position. It depends on public facts alone."""

    def __init__(self, tracker: Tracker, scales: Scales) -> None:
        self.tracker, self.scales = tracker, scales

    def favourites(self, view: View, seat: int, belief: Belief, lull: int) -> Sequence[Option]:
        return Appraisal(self.scales, view, lull).options(
            belief, view.pawns[seat], view.hands[seat], view.bullets, view.activations > 1, WHIM
        )


class Hunter:
    def __init__(self, tactics: Tactics, rng: Random) -> None:
        self._tactics, self._random = tactics, rng.random

    def acted_on(self, belief: Belief, view: View) -> Belief:
        return belief

    def choose(self, view: View) -> Action:
        tactics, seat = self._tactics, view.seat
        assert isinstance(seat, int)
        _, belief, _, lull = tactics.tracker.follow(view)
        options = tactics.favourites(view, seat, self.acted_on(belief, view), lull)
        return options[int(self._random() * len(options))][1]
