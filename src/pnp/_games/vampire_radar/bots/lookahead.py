"""How the expert vampire hides: it simulates the hunters' next round, and avoids their shots.

The method is fictitious play. The vampire predicts the shots of hunters who know its odds, shifts
the odds away from the average of its predictions so far, and repeats that a few times.
"""

from collections.abc import Container, Sequence
from math import exp

from pnp._games.vampire_radar.bots.belief import Belief, possible_cells
from pnp._games.vampire_radar.bots.geometry import Geometry
from pnp._games.vampire_radar.bots.hiding import Hiding, Odds
from pnp._games.vampire_radar.bots.public_state import PublicState
from pnp._layouts.grid import Cell

# An information set holds the cells that the hunters cannot yet tell apart, with their odds.
InformationSet = dict[Cell, float]

_ITERATIONS = 3
_CERTAIN = 255  # A shot's chance is a whole number up to this, so that it fits in a `ShotVector`.
_CHANCE_TO_FIRE = 100  # The simulated hunters hold their fire below this chance.


class LookaheadHiding(Hiding):
    """Shifts the softmax odds away from the cells where hunters who knew them would hit."""

    def adjusted(self, state: PublicState, cells: Sequence[Cell], odds: Odds) -> Odds:
        own = dict(zip(cells, odds, strict=True))
        return list(self._fictitious_play(state, own, expected=own).values())

    def adjusted_to_belief(self, state: PublicState, odds: Odds, belief: Belief) -> Odds:
        expected: InformationSet = dict(possible_cells(belief))
        shifted = self._fictitious_play(state, {cell: odds[cell] for cell in expected}, expected)
        return [shifted.get(cell, each) for cell, each in enumerate(odds)]

    def _fictitious_play(
        self, state: PublicState, own: InformationSet, expected: InformationSet
    ) -> InformationSet:
        """Return the vampire's `own` odds, shifted against hunters who start from `expected`."""
        weights, life = self.weights, state.life
        per_miss, per_hit, death = (
            weights.expected_miss,
            weights.expected_hit,
            weights.expected_death,
        )
        gains, predicted = dict.fromkeys(expected, 0.0), expected
        for iteration in range(1, _ITERATIONS + 1):
            hits, misses = simulate_round(self.geometry, state, predicted)
            for cell in gains:
                is_fatal = hits[cell] >= life
                gains[cell] += per_miss * misses[cell] - per_hit * hits[cell] - death * is_fatal
            base = expected if iteration < _ITERATIONS else own
            predicted = {cell: odds * exp(gains[cell] / iteration) for cell, odds in base.items()}
        return predicted


def simulate_round(
    geometry: Geometry, state: PublicState, expected: InformationSet
) -> tuple[list[int], list[int]]:
    """Return the hits and the misses that a vampire on each cell would draw in the next round.

    The simulated hunters are simple. Each steps onto a radar if one is beside it and tells it
    something, and then takes its best shot. Every reading and shot splits the information sets.
    """
    hits, misses = [0] * len(geometry.routes), [0] * len(geometry.routes)
    uncertain = [expected]
    located: list[Cell] = []  # If the vampire is on one of these cells, the hunters now know it.
    for pawns, hand in zip(state.pawns, state.hands, strict=True):
        radars = [radar for pawn in pawns for radar in geometry.radars_beside[pawn]]
        if not (hand or radars):
            continue
        for cell in located:
            hits[cell] += _hits_on_known_cell(geometry, cell, pawns, hand, has_stepped=False)
        before, uncertain = uncertain, []
        for whole in before:
            parts, radar = _split_by_best_radar(geometry, radars, whole)
            has_stepped = radar is not None
            origins = pawns if radar is None else (*pawns, radar)
            for part in parts:
                if len(part) == 1:
                    [cell] = part
                    located.append(cell)
                    hits[cell] += _hits_on_known_cell(geometry, cell, origins, hand, has_stepped)
                    continue
                line, shots = _best_line(geometry, part, origins, hand, has_stepped)
                if not shots:
                    uncertain.append(part)
                    continue
                if_hit, if_missed = {}, {}
                for cell, odds in part.items():
                    if cell in line:
                        hits[cell] += shots
                        if_hit[cell] = odds
                    else:
                        misses[cell] += 1
                        if_missed[cell] = odds
                uncertain += (if_hit, if_missed) if if_missed else (if_hit,)
    return hits, misses


def _split_by_best_radar(
    geometry: Geometry, radars: list[Cell], whole: InformationSet
) -> tuple[Sequence[InformationSet], Cell | None]:
    """Return the most parts that one radar's readings give, and that radar if there is one."""
    best_parts, best_radar = [whole], None
    for radar in radars:
        if len(best_parts) == len(whole):
            break
        readings = geometry.setup.readings[radar]
        by_reading: dict[int, InformationSet] = {}
        for cell, odds in whole.items():
            by_reading.setdefault(readings[cell], {})[cell] = odds
        if len(by_reading) > len(best_parts):
            best_parts, best_radar = list(by_reading.values()), radar
    return best_parts, best_radar


def _hits_on_known_cell(
    geometry: Geometry, cell: Cell, origins: tuple[Cell, ...], hand: int, has_stepped: bool
) -> int:
    """Return how often a hunter with pawns on `origins` can hit this cell in what is left."""
    if not hand or geometry.in_range_from[cell].isdisjoint(origins):
        return 0
    if geometry.in_sight[cell].isdisjoint(origins):
        return 0 if has_stepped else 1
    return 1 if has_stepped or hand == 1 else 2


def _best_line(
    geometry: Geometry,
    cells: InformationSet,
    origins: tuple[Cell, ...],
    hand: int,
    has_stepped: bool,
) -> tuple[Container[Cell], int]:
    """Return the best line of fire, and the number of shots along it if the first one hits.

    The number is 0 if the hunter holds its fire.
    """
    if not hand:
        return (), 0
    scale = _CERTAIN / sum(cells.values())
    can_be_hit_from = geometry.in_sight if has_stepped else geometry.in_range_from
    shot_vector = within_reach = 0
    for cell, odds in cells.items():
        if not can_be_hit_from[cell].isdisjoint(origins):
            chance = int(odds * scale)
            within_reach += chance
            shot_vector += chance * geometry.shots_hitting[cell]
    if within_reach < _CHANCE_TO_FIRE:
        return (), 0
    by_shot = geometry.packing.unpack_shots(shot_vector)
    choice, after_a_step = geometry.shot_choices(origins)
    chances, shots = choice.select(by_shot), 1
    if not has_stepped:
        if hand > 1 and max(chances) >= _CHANCE_TO_FIRE:
            shots = 2
        else:
            choice, chances = after_a_step, after_a_step.select(by_shot)
    if (best := max(chances)) < _CHANCE_TO_FIRE:
        return (), 0
    return geometry.lines[choice.numbers[chances.index(best)]], shots
