"""The odds by which the vampire draws a hiding place.

They depend on public facts alone, so the hunters work out the same odds for their belief.
"""

from collections.abc import Sequence
from itertools import chain
from math import exp
from operator import mul

from pnp._games.vampire_radar.bots.atlas import Atlas
from pnp._games.vampire_radar.bots.belief import Belief
from pnp._games.vampire_radar.bots.maps import LEVEL, Map
from pnp._games.vampire_radar.bots.table import Table
from pnp._games.vampire_radar.bots.weights import VampireWeights
from pnp._layouts.grid import Cell, Cells
from pnp._play.memory import remembering

Odds = Sequence[float]  # for each of some cells

_UNIT = 64  # a cost of 1, in the whole numbers that maps hold
# Only the first hunter in range adds `in_range`, which no sum of maps can say. So each adds this,
# far more than any cost, and the count is taken out again when a cost becomes odds.
_A_HUNTER = 1 << 24
_DEAREST = 200  # beyond this, odds would round to nothing


class _OddsOfCost(dict[int, float]):
    def __init__(self, weights: VampireWeights) -> None:
        self._in_range, self._times = weights.in_range, 1 + weights.choosy

    def __missing__(self, number: int) -> float:
        hunters = round((number - LEVEL) / _A_HUNTER)
        cost = (number - LEVEL - hunters * _A_HUNTER) / _UNIT + self._in_range * (hunters > 0)
        odds = self[number] = exp(-min(self._times * cost, _DEAREST))
        return odds


class Hiding:
    """Adds up a cost for each cell. The cheaper a cell, the likelier it is."""

    def __init__(self, atlas: Atlas, weights: VampireWeights) -> None:
        self.atlas, self.weights = atlas, weights
        self._walls = atlas.level + round(weights.in_the_open * _UNIT) * atlas.openness
        self._walls -= round(weights.room * _UNIT) * atlas.room
        underfoot, prey = round(weights.underfoot * _UNIT), round(weights.prey * _UNIT)
        self._lures = [
            underfoot * dot - prey * reach
            for dot, reach in zip(atlas.dots, atlas.reach, strict=True)
        ]
        by_steps = [exp(-(1 + weights.choosy) * w) for w in (weights.staying, weights.one_step, 0)]
        # By the moves left, then by its cell: a factor for the odds of each of the atlas's ends.
        self.strides = [
            [[by_steps[steps] for steps in each] for each in by_cell] for by_cell in atlas.strides
        ]
        # The costs of a first and a second shot: of the first hunter, then of the others.
        self._fire = [
            (round((weights.shot + more) * _UNIT), round((weights.second_shot + more) * _UNIT))
            for more in (0, weights.tipped_off)
        ]
        self.odds_of_cost = _OddsOfCost(weights).__getitem__
        self.ground = remembering(64, self._ground)
        self.threat = remembering(4096, self._threat)
        self.odds = remembering(64, self._odds)
        self.stalking = remembering(8, self._stalking)

    def at_start(self, table: Table) -> Odds:
        """For the set-up's lairs."""
        costs, lairs = self.atlas.read(self.costs(table)), self.atlas.setup.lairs
        odds = [self.odds_of_cost(costs[lair]) for lair in lairs]
        return [chance**self.weights.start for chance in self._bent(table, lairs, odds)]

    def _odds(self, table: Table, cell: Cell, moves: int) -> Odds:
        """For the atlas's ends from the last stop of a raid."""
        atlas = self.atlas
        costs = atlas.end_pickers[moves][cell](self.costs(table).to_bytes(atlas.size, "little"))
        odds = list(map(mul, map(self.odds_of_cost, costs), self.strides[moves][cell]))
        return self._bent(table, atlas.ends[moves][cell], odds)

    def _bent(self, table: Table, cells: Sequence[Cell], odds: Odds) -> Odds:
        """The odds for these cells, given that the hunters know them."""
        return odds

    def second_thoughts(self, table: Table, odds: Odds, belief: Belief) -> Odds:
        """The odds for every cell, given where those make the hunters expect it."""
        return odds

    def _stalking(self, table: Table, round_number: int) -> Odds:
        """For every cell, after a turn without a raid. Hiding wins no game, so it closes in."""
        atlas, weights, prey = self.atlas, self.weights, 0
        for pawn in chain(*table[0]):
            prey |= atlas.beside[pawn]
        pull = round((weights.close_in + weights.stalk * round_number) * _UNIT)
        costs = atlas.read(self.costs(table) + pull * atlas.steps_from(prey))
        return list(map(self.odds_of_cost, costs))

    def costs(self, table: Table) -> Map:
        pawns, hands, bats, life = table
        total = self.ground(bats, life)
        for index, hand in enumerate(hands):
            total += self.threat(pawns[index], hand, index > 0)
        return total

    def _ground(self, bats: Cells, life: int) -> Map:
        if life == self.atlas.setup.max_life:
            return self._walls
        return self._walls + round(self.weights.off_bat * _UNIT) * self.atlas.steps_to(bats)

    def _threat(self, pawns: tuple[Cell, ...], hand: int, is_later: bool) -> Map:
        """What one hunter adds to the costs."""
        atlas, (shot, second_shot) = self.atlas, self._fire[is_later]
        cover = sight = lures = 0
        for pawn in pawns:
            cover |= atlas.cover[pawn]
            sight |= atlas.sight[pawn]
            lures += self._lures[pawn]
        return lures + (_A_HUNTER + shot) * (hand > 0) * cover + second_shot * (hand > 1) * sight
