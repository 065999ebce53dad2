"""The odds by which the vampire draws a hiding place.

They depend on public facts alone, so the hunters work out the same odds for their belief.
"""

from collections.abc import Sequence
from itertools import chain
from math import exp

from pnp._games.vampire_radar.bots.maps import LEVEL, Atlas, Map, joined
from pnp._games.vampire_radar.bots.table import Table
from pnp._games.vampire_radar.bots.weights import VampireWeights
from pnp._layouts.grid import Cell, Cells
from pnp._play.memory import remembering

Odds = Sequence[float]  # for each of some cells

# Maps hold whole numbers. A cost of 1 is _UNIT in them, and fire is scaled in _PARTS of that.
_PARTS = 64
_UNIT = _PARTS * _PARTS


class Hiding:
    """Adds up a cost for each cell. The cheaper a cell, the likelier it is."""

    def __init__(self, atlas: Atlas, weights: VampireWeights) -> None:
        self.atlas, self.weights = atlas, weights
        self._no_prey = round(weights.no_prey * _UNIT)
        self._walls = (LEVEL + self._no_prey) * atlas.everywhere
        self._walls -= round(weights.cramped * _UNIT) * atlas.sizes(atlas.reach)
        self._fear = [
            round(_PARTS * (1 + weights.frail / max(life, 1)))
            for life in range(atlas.setup.max_life + 1)
        ]
        self._ground = remembering(64, self._find_ground)
        self._threat = remembering(4096, self._find_threat)
        self.odds = remembering(4096, self._find_odds)

    def at_start(self, table: Table) -> Odds:
        """For the set-up's lairs."""
        return [odds**self.weights.start for odds in self.odds(table, (*self.atlas.setup.lairs,))]

    def stalking(self, table: Table, ends: tuple[Cell, ...], round_number: int) -> Odds:
        """For a turn without a raid. Hiding wins no game, so it draws ever nearer to the pawns."""
        steps = self.atlas.read(self.atlas.steps_to(frozenset(chain(*table[0]))))
        nearest, pull = min([steps[end] for end in ends]), self.weights.stalk * round_number
        pairs = zip(ends, self.odds(table, ends), strict=True)
        return [odds * exp(pull * (nearest - steps[end])) for end, odds in pairs]

    def _find_odds(self, table: Table, ends: tuple[Cell, ...]) -> Odds:
        pawns, hands, bats, life = table
        total, fire, prey, is_later = self._ground(bats, life), 0, 0, False
        for cells, hand in zip(pawns, hands, strict=True):
            if cells:
                shots, beside, reach = self._threat(cells, hand if hand < 2 else 2, is_later)
                fire += shots
                total += beside
                prey |= reach
                is_later = True
        costs = self.atlas.read(total + fire * self._fear[life] - prey * self._no_prey)
        return [exp((LEVEL - costs[end]) / _UNIT) for end in ends]

    def _find_ground(self, bats: Cells, life: int) -> Map:
        if life == self.atlas.setup.max_life:
            return self._walls
        return self._walls + round(self.weights.off_bat * _UNIT) * self.atlas.steps_to(bats)

    def _find_threat(self, pawns: tuple[Cell, ...], shots: int, is_later: bool) -> tuple[Map, ...]:
        """For one hunter: the cost of its fire and of being beside it, and where it is prey."""
        atlas, weights = self.atlas, self.weights
        fire, beside, more = 0, 0, weights.tipped_off * is_later
        if shots:
            fire = round((weights.shot + more) * _PARTS) * joined(atlas.cover, pawns)
        if shots > 1:
            fire += round((weights.second_shot + more) * _PARTS) * joined(atlas.sight, pawns)
        for pawn in pawns:
            beside += atlas.beside[pawn]
        return fire, round(weights.beside_pawn * _UNIT) * beside, joined(atlas.reach, pawns)


class WaryHiding(Hiding):
    """Also asks what hunters who knew the plain odds would do: where they would read and fire."""

    def __init__(self, atlas: Atlas, weights: VampireWeights) -> None:
        super().__init__(atlas, weights)
        self._twins = remembering(1024, self._find_twins)

    def _find_odds(self, table: Table, ends: tuple[Cell, ...]) -> Odds:
        atlas, weights = self.atlas, self.weights
        pawns, hands, _, life = table
        plain = super()._find_odds(table, ends)
        scale = 255 / sum(plain)
        chances = atlas.read_bytes(
            sum([int(o * scale) * atlas.shots_at[end] for end, o in zip(ends, plain, strict=True)])
        )
        fire, radars, usable = 0, atlas.setup.radars, set[Cell]()
        targeted = dict.fromkeys(ends, 0)
        for cells, hand in zip(pawns, hands, strict=True):
            for cell in cells:
                usable.update(radars.intersection(atlas.setup.exits[cell]))
            if hand:
                fire += joined(atlas.cover, cells) + (joined(atlas.sight, cells) if hand > 1 else 0)
                shots = atlas.shots_of(cells)
                best = max(choice := shots.any(chances))
                for cell in atlas.lines[shots.numbers[choice.index(best)]].intersection(ends):
                    targeted[cell] += best
        hits, twins = atlas.read(fire), self._twins(ends, frozenset(usable))
        traced, aimed_at, lethal = weights.traced, weights.targeted / 255, weights.lethal
        return [
            odds
            * exp(
                -traced * hits[end] / alike
                - aimed_at * targeted[end]
                - lethal * (hits[end] >= life)
            )
            for end, odds, alike in zip(ends, plain, twins, strict=True)
        ]

    def _find_twins(self, ends: tuple[Cell, ...], radars: Cells) -> list[float]:
        """For each cell, how many of them give its reading, on average over the radars."""
        twins = [0.0 if radars else len(ends)] * len(ends)
        for radar in sorted(radars):
            readings = [self.atlas.readings[radar][end] for end in ends]
            for index, reading in enumerate(readings):
                twins[index] += readings.count(reading) / len(radars)
        return twins
