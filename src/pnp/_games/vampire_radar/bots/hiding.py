"""How the vampire chooses a hiding place: by a softmax over a linear cost for each cell.

The costs depend on public facts alone, so the hunters compute the same odds for their belief.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import chain
from math import exp
from operator import mul

from pnp._games.vampire_radar.bots.belief import Belief
from pnp._games.vampire_radar.bots.cache import BoundedCache
from pnp._games.vampire_radar.bots.geometry import Geometry
from pnp._games.vampire_radar.bots.packed import OFFSET, CellVector
from pnp._games.vampire_radar.bots.public_state import PublicState
from pnp._games.vampire_radar.bots.weights import VampireWeights
from pnp._games.vampire_radar.rules.transitions import Pawns
from pnp._layouts.grid import Cell, Cells

Odds = Sequence[float]  # These are probabilities that need not add up to 1.

COST_UNIT = 64  # Vectors hold whole numbers, so a cost of 1 is stored as this.
# The weight `in_range` counts once however many hunters are in range, which no sum can express.
# So each such hunter adds this marker, which is far above any cost, and `_odds_of` takes it out.
_IN_RANGE_MARKER = 1 << 24
_HIGHEST_COST = 200  # A higher cost could round the odds down to 0.


def _scaled(weight: float) -> int:
    return round(weight * COST_UNIT)


def _odds_of(weights: VampireWeights, number: int) -> float:
    """Turn one cell's number in a vector of costs into its odds."""
    hunters_in_range = round((number - OFFSET) / _IN_RANGE_MARKER)
    cost = (number - OFFSET - hunters_in_range * _IN_RANGE_MARKER) / COST_UNIT
    if hunters_in_range:
        cost += weights.in_range
    return exp(-min((1 + weights.sharpness) * cost, _HIGHEST_COST))


class _CostTerms:
    """The terms that add up to the cost of hiding on each cell."""

    def __init__(self, geometry: Geometry, weights: VampireWeights) -> None:
        self._geometry, self._weights = geometry, weights
        self._fixed = (
            geometry.packing.offsets
            + _scaled(weights.exposure) * geometry.count_in_sight
            - _scaled(weights.room) * geometry.count_within_a_turn
        )
        self._of_a_pawn = [
            _scaled(weights.pawn_on_cell) * own_cell - _scaled(weights.pawn_in_reach) * near
            for own_cell, near in zip(geometry.packing.units, geometry.within_a_turn, strict=True)
        ]

    def of_board(self, bats: Cells, life: int) -> CellVector:
        """Return the costs that depend on no hunter."""
        if life == self._geometry.setup.max_life:
            return self._fixed
        return self._fixed + _scaled(self._weights.from_bat) * self._geometry.steps_to(bats)

    def of_hunter(self, pawns: Pawns, hand: int, plays_later: bool) -> CellVector:
        """Return the costs that one hunter adds. All hunters but the first play later."""
        geometry, weights = self._geometry, self._weights
        costs = in_range = in_sight = 0
        for pawn in pawns:
            costs += self._of_a_pawn[pawn]
            in_range |= geometry.range_vectors[pawn]
            in_sight |= geometry.sight_vectors[pawn]
        extra = weights.later_shot if plays_later else 0
        if hand > 0:
            costs += (_IN_RANGE_MARKER + _scaled(weights.first_shot + extra)) * in_range
        if hand > 1:
            costs += _scaled(weights.second_shot + extra) * in_sight
        return costs


class Hiding:
    """The skilled vampire's odds of hiding on each cell. A cheaper cell is likelier."""

    def __init__(self, geometry: Geometry, weights: VampireWeights) -> None:
        self.geometry, self.weights = geometry, weights
        terms = _CostTerms(geometry, weights)
        self.board_costs = lru_cache(64)(terms.of_board)
        self.hunter_costs = lru_cache(4096)(terms.of_hunter)
        self._odds_of = cache(partial(_odds_of, weights))
        self._after_chain: BoundedCache[Odds] = BoundedCache(64)
        self._after_quiet_turn: BoundedCache[Odds] = BoundedCache(16)
        # Each destination's odds are also multiplied by a factor for the length of its route.
        route_costs = weights.staying, weights.one_step, 0
        by_length = [exp(-(1 + weights.sharpness) * cost) for cost in route_costs]
        self._route_factors = [
            [
                [by_length[len(routes[to])] for to in destinations.cells]
                for routes, destinations in zip(geometry.routes, by_cell, strict=True)
            ]
            for by_cell in geometry.destinations
        ]

    def costs(self, state: PublicState) -> CellVector:
        """Return the cost of hiding on each cell."""
        total = self.board_costs(state.bats, state.life)
        for index, pawns in enumerate(state.pawns):
            total += self.hunter_costs(pawns, state.hands[index], index > 0)
        return total

    def odds_from_costs(self, costs: CellVector, cell: Cell, moves: int) -> Iterator[float]:
        """Yield the odds of each destination from this cell."""
        numbers = self.geometry.destinations[moves][cell].read(costs)
        return map(mul, map(self._odds_of, numbers), self._route_factors[moves][cell])

    def odds_from_cell(self, every_cell: Odds, cell: Cell, moves: int) -> list[float]:
        """Return the odds of each destination from this cell, given the odds of every cell."""
        odds = map(every_cell.__getitem__, self.geometry.destinations[moves][cell].cells)
        return list(map(mul, odds, self._route_factors[moves][cell]))

    def at_start(self, state: PublicState) -> Odds:
        """Return the odds of each cell on which the vampire may start."""
        costs, cells = (
            self.geometry.packing.unpack(self.costs(state)),
            self.geometry.setup.start_cells,
        )
        odds = self.adjusted(state, cells, [self._odds_of(costs[cell]) for cell in cells])
        return [each**self.weights.start_sharpness for each in odds]

    def after_chain(self, state: PublicState, cell: Cell, moves: int) -> Odds:
        """Return the odds of each destination after a last attack or heal on this cell."""
        if known := self._after_chain.get(key := (state, cell, moves)):
            return known
        odds = list(self.odds_from_costs(self.costs(state), cell, moves))
        cells = self.geometry.destinations[moves][cell].cells
        return self._after_chain.put(key, self.adjusted(state, cells, odds))

    def after_quiet_turn(self, state: PublicState, round_number: int) -> Odds:
        """Return the odds of every cell after a turn without an attack or a heal.

        Hiding alone wins no game, so the vampire is drawn towards the pawns, more so each round.
        """
        if known := self._after_quiet_turn.get(key := (state, round_number)):
            return known
        geometry, weights, beside_pawns = self.geometry, self.weights, 0
        for pawn in chain(*state.pawns):
            beside_pawns |= geometry.within_a_step[pawn]
        pull = _scaled(weights.from_pawn + weights.from_pawn_per_round * round_number)
        costs = self.costs(state) + pull * geometry.packing.steps_to_indicated(beside_pawns)
        odds = list(map(self._odds_of, geometry.packing.unpack(costs)))
        return self._after_quiet_turn.put(key, odds)

    def adjusted(self, state: PublicState, cells: Sequence[Cell], odds: Odds) -> Odds:
        """Let a subclass change the odds of these cells, given that the hunters know the odds."""
        return odds

    def adjusted_to_belief(self, state: PublicState, odds: Odds, belief: Belief) -> Odds:
        """Let a subclass change the odds of every cell, given the belief that they lead to."""
        return odds
