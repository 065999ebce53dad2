"""The terms of the hunters' linear evaluation: what it costs a pawn to stand on each cell."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import mul

from pnp._games.vampire_radar.bots.belief import TOTAL, Belief, possible_cells
from pnp._games.vampire_radar.bots.geometry import Geometry
from pnp._games.vampire_radar.bots.packed import CellVector
from pnp._games.vampire_radar.bots.weights import HunterWeights
from pnp._games.vampire_radar.rules.transitions import Pawns
from pnp._layouts.grid import Cell, Cells

# Vectors hold whole numbers, so all of the hunters' costs and gains are scaled. A weight of 1,
# which is the worth of one hit, becomes `HIT`, or `POINT` for each point of a belief.
POINT = 4096
HIT = POINT * TOTAL


@dataclass(slots=True)
class BeliefTerms:
    """What one belief means for each cell. A shot's chance of a hit is out of `TOTAL`."""

    danger: CellVector
    shot_chances: bytes  # These are in the order of `shot_number`.
    best_chances: bytes  # This is the best shot's chance from each cell.
    best_chance_vector: CellVector  # This is the same, packed.


class _Terms:
    """Computes each term. `HunterCosts` puts caches in front of these methods."""

    def __init__(self, geometry: Geometry, weights: HunterWeights) -> None:
        self._geometry, self._weights = geometry, weights
        beside = round(POINT * weights.beside_vampire)
        in_reach = round(POINT * weights.in_vampire_reach)
        per_step = round(POINT * weights.from_vampire)
        pawn_beside, pawn_near = round(HIT * weights.pawn_beside), round(HIT * weights.pawn_near)
        # These are the costs that a vampire, or a pawn, on each cell puts on all the cells.
        self._danger, self._crowding = [], []
        for cell in geometry.setup.grid.squares:
            one_step = geometry.within_a_step[cell]
            two_steps = geometry.within_a_turn[cell] - one_step
            distances = geometry.distances[cell]
            self._danger.append(beside * one_step + in_reach * two_steps + per_step * distances)
            self._crowding.append(pawn_beside * one_step + pawn_near * two_steps)
        beside_radars = [cell for cell, radars in enumerate(geometry.radars_beside) if radars]
        self._steps_to_radar = geometry.packing.steps_to(beside_radars)
        self._fixed = (
            geometry.packing.offsets
            + round(HIT * weights.from_radar) * self._steps_to_radar
            - round(HIT * weights.cells_in_range) * geometry.count_in_range
        )

    def of_pawns(self, pawns: Pawns) -> CellVector:
        """Return the cost of standing near these pawns, where one attack leads to the next."""
        return sum(map(self._crowding.__getitem__, pawns))

    def of_belief(self, belief: Belief) -> BeliefTerms:
        """Return the expected danger on each cell, and the chance of every shot."""
        packing, shots_hitting = self._geometry.packing, self._geometry.shots_hitting
        danger_from, danger, chances = self._danger, 0, 0
        for cell, weight in possible_cells(belief):
            danger += weight * danger_from[cell]
            chances += weight * shots_hitting[cell]
        best_vector, best = packing.best_shots(chances)
        return BeliefTerms(danger, packing.unpack_shots(chances), best, best_vector)

    def of_tokens(self, bats: Cells, bullets: Cells, is_armed: bool, pressure: float) -> CellVector:
        """Return the costs that depend on no pawn and no belief."""
        geometry, weights = self._geometry, self._weights
        beside_bats = sum(map(geometry.within_a_step.__getitem__, bats))
        costs = self._fixed + round(HIT * weights.bat_beside) * beside_bats
        if is_armed:
            costs += round(HIT * weights.from_bullet) * geometry.steps_to(bullets)
            pickup = weights.pickup
        else:
            steps = geometry.steps_to(bullets) if bullets else self._steps_to_radar
            costs += round(HIT * (weights.from_bullet_unarmed + pressure)) * steps
            pickup = weights.pickup + weights.pickup_unarmed
        return costs - round(HIT * pickup) * geometry.packing.indicator(bullets)

    def steps_into_range(self, belief: Belief) -> tuple[CellVector, Sequence[int]]:
        """Return the weighted steps to have the vampire in range, both packed and unpacked."""
        by_cell = self._geometry.steps_into_range
        steps = sum([weight * by_cell[cell] for cell, weight in possible_cells(belief)])
        return steps, self._geometry.packing.unpack(steps)

    def radar_information(self, belief: Belief, radar: Cell) -> float:
        """Return the Gini impurity of a radar's reading: the chance that two draws differ."""
        setup = self._geometry.setup
        readings, by_reading = setup.readings[radar], [0] * (setup.grid.width + setup.grid.height)
        for cell, weight in possible_cells(belief):
            by_reading[readings[cell]] += weight
        return 1 - sum(map(mul, by_reading, by_reading)) / sum(by_reading) ** 2


class HunterCosts:
    """The hunters' weights in one castle, with a cache for each term that they go into."""

    def __init__(self, geometry: Geometry, weights: HunterWeights) -> None:
        self.geometry, self.weights = geometry, weights
        terms = _Terms(geometry, weights)
        self.of_pawns = lru_cache(4096)(terms.of_pawns)
        self.of_belief = lru_cache(1024)(terms.of_belief)
        self.of_tokens = lru_cache(512)(terms.of_tokens)
        self.steps_into_range = lru_cache(256)(terms.steps_into_range)
        self.radar_information = lru_cache(1024)(terms.radar_information)
