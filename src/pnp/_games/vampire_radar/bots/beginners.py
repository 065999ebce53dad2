"""Players on their first evening: they remember little, and now and then they slip."""

from random import Random

from pnp._games.vampire_radar.bots.appraisal import Appraisal, Scales
from pnp._games.vampire_radar.bots.belief import shared_out
from pnp._games.vampire_radar.bots.hiding import Hiding
from pnp._games.vampire_radar.bots.vampire import Raid, Search, Vampire
from pnp._games.vampire_radar.rules.actions import Action
from pnp._games.vampire_radar.rules.trail import trail
from pnp._games.vampire_radar.rules.view import View
from pnp._layouts.grid import Cell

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
        pawns = view.pawns[seat]
        if rng.random() < HUNTER_SLIPS and (moves := setup.moves[rng.choice(pawns)]):
            return rng.choice(moves)
        start = setup.grid.cells if len(view.events) > MEMORY else None
        cells = sorted(trail(setup, view.events[-MEMORY:], start))
        belief = shared_out([(cell, 1) for cell in cells], len(cells))
        appraisal = Appraisal(self._scales, view, lull=view.round // 2)
        options = appraisal.options(
            belief, pawns, view.hands[seat], view.bullets, view.activations > 1
        )
        return max(options, key=lambda option: option[0])[1]


class BeginnerVampire(Vampire):
    """Grabs whatever is richest, stop by stop. A slip is to hide without looking."""

    def __init__(self, hiding: Hiding, rng: Random) -> None:
        super().__init__(hiding, Search(followed=1, compared=1, stepping_stones=False), rng)

    def _pick_raid(self, no_raid: Raid, round_number: int) -> Raid:
        return next(iter(self._raids(no_raid)), no_raid)

    def _pick_end(self, raid: Raid, round_number: int) -> Cell:
        _, _, cell, moves, _ = raid
        if self._rng.random() < VAMPIRE_SLIPS:
            return self._rng.choice(self._atlas.ends[moves][cell])
        return super()._pick_end(raid, round_number)
