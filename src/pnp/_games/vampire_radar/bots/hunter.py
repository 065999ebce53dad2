"""The skilled hunter: it takes the activation that gains most, with a guess at the next."""

from random import Random

from pnp._games.vampire_radar.bots.appraisal import Appraisal, Option, Scales
from pnp._games.vampire_radar.bots.belief import Belief, Tracker
from pnp._games.vampire_radar.rules.actions import END, Action
from pnp._games.vampire_radar.rules.view import View

# The most that chance adds to an option, in hits. Fitting would take it away, since no opponent
# there studies the hunters' habits; a person does.
WHIM = 0.04


class Hunter:
    def __init__(self, tracker: Tracker, scales: Scales, rng: Random) -> None:
        self._tracker, self._scales, self._random = tracker, scales, rng.random
        self._round = 0
        self._appraisal: Appraisal

    def choose(self, view: View) -> Action:
        _, belief, lull = self._tracker.follow(view)
        if view.round != self._round:
            self._round, self._appraisal = view.round, self._appraise(view, lull)
        choice: Action = END
        best, random = -1e9, self._random
        for gain, action in self._options(view, belief):
            if gain + WHIM > best and (gain := gain + WHIM * random()) > best:
                best, choice = gain, action
        return choice

    def _appraise(self, view: View, lull: int) -> Appraisal:
        return Appraisal(self._scales, view, lull)

    def _options(self, view: View, belief: Belief) -> list[Option]:
        seat = view.seat
        assert isinstance(seat, int)
        pawns, hand = view.pawns[seat], view.hands[seat]
        return self._appraisal.options(belief, pawns, hand, view.bullets, view.activations > 1)
