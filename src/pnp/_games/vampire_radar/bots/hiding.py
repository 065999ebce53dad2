"""The odds by which the vampire draws a hiding place.

They depend on public facts alone, so the hunters work out the same odds for their belief.
"""

from collections.abc import Sequence
from itertools import chain
from math import exp

from pnp._games.vampire_radar.bots.atlas import Atlas
from pnp._games.vampire_radar.bots.belief import Belief
from pnp._games.vampire_radar.bots.maps import LEVEL, Map
from pnp._games.vampire_radar.bots.table import Table
from pnp._games.vampire_radar.bots.weights import VampireWeights
from pnp._layouts.grid import Cell, Cells
from pnp._play.memory import remembering

Odds = Sequence[float]  # for each of some cells

_UNIT = 64  # a cost of 1, in the whole numbers that maps hold
_DEAREST = 200  # beyond this, odds would round to nothing


class _OddsOfCost(dict[int, float]):
    def __missing__(self, cost: int) -> float:
        odds = self[cost] = exp(-min((cost - LEVEL) / _UNIT, _DEAREST))
        return odds


class Hiding:
    """Adds up a cost for each cell. The cheaper a cell, the likelier it is."""

    def __init__(self, atlas: Atlas, weights: VampireWeights) -> None:
        self.atlas, self.weights = atlas, weights
        self._walls = atlas.level + round(weights.in_the_open * _UNIT) * atlas.openness
        # The costs of a first and a second shot: of the first hunter, then of the others.
        self._fire = [
            (round((weights.shot + more) * _UNIT), round((weights.second_shot + more) * _UNIT))
            for more in (0, weights.tipped_off)
        ]
        self.odds_of_cost = _OddsOfCost().__getitem__
        self.ground = remembering(64, self._ground)
        self.threat = remembering(4096, self._threat)
        self.odds = remembering(64, self._odds)
        self.stalking = remembering(8, self._stalking)

    def at_start(self, table: Table) -> Odds:
        """For the set-up's lairs."""
        return [odds**self.weights.start for odds in self.odds(table, (*self.atlas.setup.lairs,))]

    def _odds(self, table: Table, ends: tuple[Cell, ...]) -> Odds:
        costs = self.atlas.picker(ends)(self.costs(table).to_bytes(self.atlas.size, "little"))
        return list(map(self.odds_of_cost, costs))

    def second_thoughts(self, table: Table, odds: Odds, belief: Belief) -> Odds:
        """The odds for every cell, given where those make the hunters expect it."""
        return odds

    def _stalking(self, table: Table, round_number: int) -> Odds:
        """For every cell, after a turn without a raid. Hiding wins no game, so it closes in."""
        atlas, prey = self.atlas, 0
        for pawn in chain(*table[0]):
            prey |= atlas.reach[pawn]
        pull = round(self.weights.stalk * _UNIT) * round_number
        costs = atlas.read(self.costs(table) + pull * atlas.steps_from(prey))
        return list(map(self.odds_of_cost, costs))

    def costs(self, table: Table) -> Map:
        pawns, hands, bats, life = table
        total = self.ground(bats, life)
        for index, hand in enumerate(hands):
            if hand:
                total += self.threat(pawns[index], hand, index > 0)
        return total

    def _ground(self, bats: Cells, life: int) -> Map:
        if life == self.atlas.setup.max_life:
            return self._walls
        return self._walls + round(self.weights.off_bat * _UNIT) * self.atlas.steps_to(bats)

    def _threat(self, pawns: tuple[Cell, ...], hand: int, is_later: bool) -> Map:
        """What one hunter adds to the costs."""
        atlas, (shot, second_shot) = self.atlas, self._fire[is_later]
        cover = sight = 0
        for pawn in pawns:
            cover |= atlas.cover[pawn]
            sight |= atlas.sight[pawn]
        return shot * (hand > 0) * cover + second_shot * (hand > 1) * sight
