"""Vampires that do not hide as the hunters expect. Hunters are fitted against them too."""

from random import Random

from pnp._games.vampire_radar.bots.atlas import atlas_of
from pnp._games.vampire_radar.bots.hiding import Hiding, Odds
from pnp._games.vampire_radar.bots.raids import Raider
from pnp._games.vampire_radar.bots.vampire import Schemer
from pnp._games.vampire_radar.rules.actions import END, Action, Attack, Heal
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._games.vampire_radar.rules.view import View


class Stranger(Schemer):
    """Draws by its odds raised to a power: 0 hides anywhere, and a high one in the safest cell."""

    def __init__(self, raider: Raider, hiding: Hiding, power: float) -> None:
        super().__init__(raider)
        self.hiding, self._power = hiding, power

    def weigh(self, odds: Odds) -> Odds:
        return [(chance / max(odds)) ** self._power for chance in odds]


class Camper:
    """Walks to the cell that is least in the open, and leaves it only for what is beside it."""

    def __init__(self, setup: Setup, rng: Random) -> None:
        self._atlas = atlas = atlas_of(setup)
        self._den = min(setup.grid.cells, key=lambda c: (atlas.sight[c].bit_count(), rng.random()))
        self._steps = atlas.read(atlas.away[self._den])

    def choose(self, view: View) -> Action:
        legal = view.legal
        if view.secret is None:
            return min(legal, key=lambda start: self._steps[start.to])
        for action in legal:
            if isinstance(action, Attack):
                return action
            if isinstance(action, Heal) and view.life < view.setup.max_life:
                return action
        if view.secret.cell == self._den:
            return END
        return min(view.setup.glides[view.secret.cell], key=lambda move: self._steps[move.to])
