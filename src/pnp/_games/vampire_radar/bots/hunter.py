"""The skilled hunter: it takes the activation that gains most, with a guess at the next."""

from collections.abc import Sequence
from random import Random

from pnp._games.vampire_radar.bots.appraisal import HIT, Appraisal, Scales
from pnp._games.vampire_radar.bots.belief import Belief
from pnp._games.vampire_radar.bots.notebook import Notebook
from pnp._games.vampire_radar.bots.tracking import Tracker
from pnp._games.vampire_radar.rules.actions import Action
from pnp._games.vampire_radar.rules.view import View

# Chance picks among the options that are this close to the best. Fitting would take it away,
# since no opponent there studies the hunters' habits, but a person does.
WHIM = 0.01 * HIT


class Tactics:
    """What a hunter would do in a position. It depends on public facts alone."""

    def __init__(self, tracker: Tracker, scales: Scales) -> None:
        self.tracker, self.scales = tracker, scales
        self.known: Notebook[Sequence[Action]] = Notebook(24_000)

    def favourites(self, view: View, seat: int, belief: Belief, lull: int) -> Sequence[Action]:
        options = Appraisal(self.scales, view, lull).options(
            belief, view.pawns[seat], view.hands[seat], view.bullets, view.activations > 1, WHIM
        )
        return (options[0][1],) if len(options) == 1 else [action for _, action in options]


class Hunter:
    def __init__(self, tactics: Tactics, rng: Random) -> None:
        self._tactics, self._random = tactics, rng.random

    def acted_on(self, belief: Belief, view: View) -> Belief:
        return belief

    def choose(self, view: View) -> Action:
        tactics, seat = self._tactics, view.seat
        assert isinstance(seat, int)
        _, belief, round_number, lull = tactics.tracker.follow(view)
        belief = self.acted_on(belief, view)
        position = (
            belief, round_number, lull, seat, view.activations, view.life, view.bats, view.bullets,
            *view.pawns.values(), *view.hands.values(),
        )  # fmt: skip
        if (actions := tactics.known.get(position)) is None:
            actions = tactics.known.note(position, tactics.favourites(view, seat, belief, lull))
        return actions[int(self._random() * len(actions))]
