"""Players on their first evening: they remember little, and now and then they slip."""

from random import Random

from pnp._games.vampire_radar.bots.appraisal import Appraisal, Scales
from pnp._games.vampire_radar.bots.belief import shared_out
from pnp._games.vampire_radar.bots.hiding import Odds
from pnp._games.vampire_radar.bots.hunter import WHIM
from pnp._games.vampire_radar.bots.raids import Raid
from pnp._games.vampire_radar.bots.vampire import Position, Schemer
from pnp._games.vampire_radar.rules.actions import Action
from pnp._games.vampire_radar.rules.trail import trail
from pnp._games.vampire_radar.rules.view import View

MEMORY = 8  # events: about a round
HUNTER_SLIPS = 0.1  # of activations
VAMPIRE_SLIPS = 0.4  # of turns


class BeginnerHunter:
    """Thinks every cell alike that the last few events allow. A slip is a step at random."""

    def __init__(self, scales: Scales, rng: Random) -> None:
        self._scales, self._rng = scales, rng

    def choose(self, view: View) -> Action:
        setup, seat, rng = view.setup, view.seat, self._rng
        assert isinstance(seat, int)
        pawns, hand = view.pawns[seat], view.hands[seat]
        if rng.random() < HUNTER_SLIPS and (moves := setup.moves[rng.choice(pawns)]):
            return rng.choice(moves)
        start = setup.grid.cells if len(view.events) > MEMORY else None
        possible = trail(setup, view.events[-MEMORY:], start)
        belief = shared_out([cell in possible for cell in setup.grid.cells])
        # It does not count the quiet rounds, but grows bolder as the game goes on.
        appraisal = Appraisal(self._scales, view, lull=view.round // 2)
        options = appraisal.options(belief, pawns, hand, view.bullets, view.activations > 1, WHIM)
        return rng.choice(options)[1]


class BeginnerSchemer(Schemer):
    """Takes as much as it can see, wherever that leaves it. A slip is to hide without looking."""

    effort = 0

    def pick(self, raids: list[Raid], position: Position) -> Raid:
        return max(raids, key=lambda raid: len(raid[1]))

    def weigh(self, odds: Odds) -> Odds:
        evenly, scale = VAMPIRE_SLIPS / len(odds), (1 - VAMPIRE_SLIPS) / sum(odds)
        return [evenly + scale * chance for chance in odds]
